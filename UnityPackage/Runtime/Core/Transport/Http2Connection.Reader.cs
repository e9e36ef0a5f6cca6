using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading;
using Bonecast.Messages;

namespace Bonecast.Transport
{
    // This part is the thread that acts on the server's frames.
    sealed partial class Http2Connection
    {
        const int MaxHeaderBytes = 1 << 16, MaxHeaders = 256, RefusedCode = 7, CalmDownCode = 11, InsecureCode = 12;

        readonly Hpack hpack = new Hpack();
        readonly Repeated<byte> headerBlock = new Repeated<byte>();
        int connectionCredit;

        void ReadFrames()
        {
            try
            {
                while (true) Handle(framer.Read());
            }
            catch (InvalidDataException error)
            {
                Fail(new RpcException(StatusCode.Internal, "The other end does not speak gRPC without TLS. " + error.Message));
            }
            catch (Exception error) when (IsWireError(error))
            {
                Lost(error);
            }
        }

        void Handle(Http2Frame frame)
        {
            switch (frame.Type)
            {
                case FrameType.Data: OnData(frame); break;
                case FrameType.Headers: OnHeaders(frame); break;
                case FrameType.Reset: OnReset(frame.StreamId, frame.Number(0)); break;
                case FrameType.Settings when !frame.Has(Http2Frame.Ack): OnSettings(frame); break;
                case FrameType.Ping when !frame.Has(Http2Frame.Ack): Send(FrameType.Ping, Http2Frame.Ack, 0, frame.Payload); break;
                case FrameType.GoAway: OnGoAway(frame.Number(0) & int.MaxValue); break;
                case FrameType.WindowUpdate: OnWindowUpdate(frame.StreamId, frame.Number(0) & int.MaxValue); break;
                case FrameType.PushPromise:
                case FrameType.Continuation: throw new InvalidDataException($"It sent an unexpected {frame.Type} frame.");
            }
        }

        void OnData(Http2Frame frame)
        {
            ReadOnlySpan<byte> content = frame.Content();
            int credit = 0;
            lock (gate)
            {
                if (streams.TryGetValue(frame.StreamId, out Http2Stream stream) && !stream.Ended)
                {
                    stream.Put(content);
                    stream.Credit += frame.Payload.Length - content.Length;
                    credit = TakeCredit(stream);
                    if (frame.Has(Http2Frame.EndStream)) End(stream, null);
                    Monitor.PulseAll(gate);
                }
            }
            if (credit > 0) Send(FrameType.WindowUpdate, frame.StreamId, credit);
            // Each stream's window bounds memory, so the connection's is refilled without waiting for a reader.
            if ((connectionCredit += frame.Payload.Length) < ConnectionWindow / 2) return;
            Send(FrameType.WindowUpdate, 0, connectionCredit);
            connectionCredit = 0;
        }

        void OnHeaders(Http2Frame first)
        {
            headerBlock.Set(first.Content());
            for (Http2Frame frame = first; !frame.Has(Http2Frame.EndHeaders); headerBlock.Append(frame.Payload))
            {
                frame = framer.Read();
                if (frame.Type != FrameType.Continuation || frame.StreamId != first.StreamId || headerBlock.Count > MaxHeaderBytes)
                    throw new InvalidDataException("Its headers do not end.");
            }
            lock (gate)
            {
                // A closed stream's headers still change the table.
                bool open = streams.TryGetValue(first.StreamId, out Http2Stream stream) && !stream.Ended;
                hpack.Decode(headerBlock.Span, open ? stream.Headers : new Dictionary<string, string>());
                if (open && stream.Headers.Count > MaxHeaders) throw new InvalidDataException("It sent too many headers.");
                if (open && first.Has(Http2Frame.EndStream)) End(stream, null);
            }
        }

        void OnReset(int streamId, uint code)
        {
            StatusCode status = code switch
            {
                RefusedCode => StatusCode.Unavailable,
                CancelCode => StatusCode.Cancelled,
                CalmDownCode => StatusCode.ResourceExhausted,
                InsecureCode => StatusCode.PermissionDenied,
                _ => StatusCode.Internal,
            };
            lock (gate)
                if (streams.Remove(streamId, out Http2Stream stream))
                    End(stream, new RpcException(status, $"The service reset the call (HTTP/2 error {code})."));
        }

        void OnSettings(Http2Frame frame)
        {
            lock (gate)
            {
                for (int at = 0; at < frame.Payload.Length; at += 6)
                {
                    long value = frame.Number(at + 2);
                    int setting = frame.Payload[at] << 8 | frame.Payload[at + 1];
                    if (setting == InitialWindowSize)
                    {
                        foreach (Http2Stream stream in streams.Values) stream.SendWindow += value - initialSendWindow;
                        initialSendWindow = value;
                    }
                    else if (setting == MaxFrameSize)
                    {
                        if (value < Http2Framer.DefaultMaxPayload) throw new InvalidDataException("Its frame size is too small.");
                        maxPayload = (int)Math.Min(value, Http2Framer.MaxSentPayload);
                    }
                }
                Monitor.PulseAll(gate);
            }
            // A frame that was sized under the old settings must not follow this acknowledgement.
            lock (sizing) Send(FrameType.Settings, Http2Frame.Ack, 0, default);
        }

        void OnGoAway(long lastStreamId)
        {
            lock (gate)
            {
                refusal ??= new RpcException(StatusCode.Unavailable, "The service is closing the connection.");
                foreach (Http2Stream stream in streams.Values.Where(s => s.Id > lastStreamId)) End(stream, refusal);
            }
        }

        void OnWindowUpdate(int streamId, long increment)
        {
            lock (gate)
            {
                if (streamId == 0) sendWindow += increment;
                else if (streams.TryGetValue(streamId, out Http2Stream stream)) stream.SendWindow += increment;
                Monitor.PulseAll(gate);
            }
        }
    }
}
