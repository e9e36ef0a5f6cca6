using System;
using System.Collections.Generic;
using System.IO;
using System.Net.Sockets;
using System.Text;
using System.Threading;

namespace Bonecast.Transport
{
    /// <summary>The client's end of a cleartext HTTP/2 connection. This part is what callers do.</summary>
    /// <remarks>Nothing writes to the wire while it holds <c>gate</c>, so a blocked write never blocks Dispose.</remarks>
    sealed partial class Http2Connection : IDisposable
    {
        const int DefaultWindow = 65535, ConnectionWindow = 1 << 22, CancelCode = 8;
        const byte EnablePush = 2, InitialWindowSize = 4, MaxFrameSize = 5;

        readonly object gate = new object(), opening = new object(), sizing = new object();
        readonly Dictionary<int, Http2Stream> streams = new Dictionary<int, Http2Stream>();
        readonly Http2Framer framer;
        readonly Action hangUp;
        long sendWindow = DefaultWindow, initialSendWindow = DefaultWindow;
        int maxPayload = Http2Framer.DefaultMaxPayload, nextId = 1;
        RpcException refusal;

        /// <param name="hangUp">Closes <paramref name="wire"/> so that a blocked read or write returns.</param>
        public Http2Connection(Stream wire, Action hangUp)
        {
            this.hangUp = hangUp;
            framer = new Http2Framer(wire);
            byte[] preface = Encoding.ASCII.GetBytes("PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n");
            wire.Write(preface, 0, preface.Length);
            byte[] settings = { 0, EnablePush, 0, 0, 0, 0, 0, InitialWindowSize, 0, Http2Stream.ReceiveWindow >> 16, 0, 0 };
            framer.Write(FrameType.Settings, 0, 0, settings);
            framer.Write(FrameType.WindowUpdate, 0, ConnectionWindow - DefaultWindow);
            new Thread(ReadFrames) { IsBackground = true, Name = "Bonecast HTTP/2" }.Start();
        }

        public Http2Stream Open(IEnumerable<(string, string)> headers)
        {
            byte[] block = Hpack.Encode(headers);
            if (block.Length > Http2Framer.DefaultMaxPayload)
                throw new RpcException(StatusCode.InvalidArgument, "The token is too long.");
            var stream = new Http2Stream();
            // Ids must reach the wire in order.
            lock (opening)
            {
                lock (gate)
                {
                    if (refusal != null) throw new RpcException(refusal.Code, refusal.Message);
                    stream.SendWindow = initialSendWindow;
                    streams.Add(stream.Id = nextId, stream);
                    nextId += 2;
                }
                Send(FrameType.Headers, Http2Frame.EndHeaders, stream.Id, block);
            }
            return stream;
        }

        /// <summary>Blocks until the windows let all the bytes go. False if the stream or the time ran out.</summary>
        public bool Write(Http2Stream stream, ReadOnlySpan<byte> bytes, bool last, Deadline deadline)
        {
            while (true)
            {
                lock (gate)
                    while (!stream.Ended && !bytes.IsEmpty && Room(stream) == 0)
                        if (!Wait(deadline)) return false;
                lock (sizing)
                {
                    int count;
                    lock (gate)
                    {
                        if (stream.Ended) return false;
                        count = Math.Min(Room(stream), bytes.Length);
                        sendWindow -= count;
                        stream.SendWindow -= count;
                    }
                    bool all = count == bytes.Length;
                    if (all || count > 0) Send(FrameType.Data, last && all ? Http2Frame.EndStream : (byte)0, stream.Id, bytes.Slice(0, count));
                    if (all) return true;
                    bytes = bytes.Slice(count);
                }
            }
        }

        /// <summary>Blocks for some bytes and says how many: 0 at the stream's end, -1 at the deadline.</summary>
        public int Read(Http2Stream stream, Span<byte> target, Deadline deadline)
        {
            int count, credit = 0;
            lock (gate)
            {
                while (stream.Unread == 0 && !stream.Ended)
                    if (!Wait(deadline)) return -1;
                count = stream.Take(target);
                if (!stream.Ended) credit = TakeCredit(stream);
            }
            if (credit > 0) Send(FrameType.WindowUpdate, stream.Id, credit);
            return count;
        }

        /// <summary>Null until the response's headers have come.</summary>
        public string HttpStatus(Http2Stream stream)
        {
            lock (gate) return stream.Headers.TryGetValue(":status", out string status) ? status : null;
        }

        /// <summary>Ends the stream at both ends. If it was still open, readers get <paramref name="reason"/>.</summary>
        public void Reset(Http2Stream stream, RpcException reason)
        {
            lock (gate)
            {
                End(stream, reason);
                if (!streams.Remove(stream.Id)) return;
            }
            Send(FrameType.Reset, stream.Id, CancelCode);
        }

        public void Dispose() => Fail(new RpcException(StatusCode.Cancelled, "The connection was closed."));

        static int TakeCredit(Http2Stream stream) =>
            stream.Credit < Http2Stream.ReceiveWindow / 2 ? 0 : Interlocked.Exchange(ref stream.Credit, 0);

        static bool IsWireError(Exception error) => error is IOException || error is SocketException || error is ObjectDisposedException;

        int Room(Http2Stream stream) => (int)Math.Max(0, Math.Min(Math.Min(sendWindow, stream.SendWindow), maxPayload));

        bool Wait(Deadline deadline)
        {
            if (deadline.Passed) return false;
            Monitor.Wait(gate, deadline.RemainingMs);
            return true;
        }

        void Send(FrameType type, byte flags, int streamId, ReadOnlySpan<byte> payload)
        {
            try { framer.Write(type, flags, streamId, payload); }
            catch (Exception error) when (IsWireError(error)) { Lost(error); }
        }

        void Send(FrameType type, int streamId, int number)
        {
            try { framer.Write(type, streamId, number); }
            catch (Exception error) when (IsWireError(error)) { Lost(error); }
        }

        void End(Http2Stream stream, RpcException error)
        {
            if (!stream.Ended) stream.Error = error;
            stream.Ended = true;
            Monitor.PulseAll(gate);
        }

        void Lost(Exception cause) =>
            Fail(new RpcException(StatusCode.Unavailable, "The connection was lost: " + cause.GetBaseException().Message));

        void Fail(RpcException error)
        {
            lock (gate)
            {
                refusal ??= error;
                foreach (Http2Stream stream in streams.Values) End(stream, error);
                streams.Clear();
            }
            hangUp();
        }
    }
}
