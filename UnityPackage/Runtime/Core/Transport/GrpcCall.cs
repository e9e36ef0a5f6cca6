using System;
using System.Buffers.Binary;
using System.IO;
using Bonecast.Messages;

namespace Bonecast.Transport
{
    public enum ReadResult { Message, NotYet, End }

    /// <summary>One streaming call. One thread may write while another reads; any may cancel.</summary>
    public sealed class GrpcCall : IDisposable
    {
        /// <summary>gRPC's usual limit on an answer. It holds the poses of a thousand people.</summary>
        public const int MaxReceivedBytes = 4 << 20;
        const int PrefixSize = 5;

        readonly Http2Connection connection;
        readonly Http2Stream stream;
        readonly Deadline deadline;
        readonly WireWriter output = new WireWriter();
        readonly Repeated<byte> input = new Repeated<byte>();
        int filled;

        internal GrpcCall(Http2Connection connection, Http2Stream stream, Deadline deadline)
        {
            this.connection = connection;
            this.stream = stream;
            this.deadline = deadline;
            input.Extend(PrefixSize);
        }

        /// <summary>Blocks while the server holds the sender back. False once the call is over; Read says why.</summary>
        public bool Write(IMessage message)
        {
            output.Clear();
            output.Varint(0);
            output.Fixed32(0);
            message.WriteTo(output);
            BinaryPrimitives.WriteInt32BigEndian(output.Head.Slice(1), output.Length - PrefixSize);
            if (Send(output.Head) && Send(output.Borrowed) && Send(output.Tail)) return true;
            if (deadline.Passed) Abort(Late());
            return false;
        }

        /// <summary>Tells the server that no more messages will come.</summary>
        public void CompleteWrites() => connection.Write(stream, default, true, deadline);

        /// <summary>Blocks for the next message, but gives up at <paramref name="patience"/> and can be called again.</summary>
        /// <exception cref="RpcException">The call ended with any status but OK.</exception>
        public ReadResult Read(IMessage message, Deadline patience)
        {
            while (filled < input.Count)
            {
                int count = connection.Read(stream, input.Span.Slice(filled), deadline.OrSooner(patience));
                if (count < 0) return deadline.Passed ? throw Abort(Late()) : ReadResult.NotYet;
                if (count == 0) return Finish();
                if ((filled += count) == PrefixSize) input.Extend(Length(input.Span));
            }
            try { message.Parse(input.Span.Slice(PrefixSize)); }
            catch (InvalidDataException error) { throw Abort(new RpcException(StatusCode.Internal, error.Message)); }
            input.Clear();
            input.Extend(PrefixSize);
            filled = 0;
            return ReadResult.Message;
        }

        /// <summary>Cancels the call if it is still open.</summary>
        public void Dispose() => Abort(new RpcException(StatusCode.Cancelled, "The call was cancelled."));

        bool Send(ReadOnlySpan<byte> bytes) => bytes.IsEmpty || connection.Write(stream, bytes, false, deadline);

        int Length(ReadOnlySpan<byte> prefix)
        {
            uint length = BinaryPrimitives.ReadUInt32BigEndian(prefix.Slice(1));
            // A proxy's error page is no message.
            if (connection.HttpStatus(stream) is string http && http != "200") throw Abort(NotGrpc(http));
            if (prefix[0] != 0) throw Abort(new RpcException(StatusCode.Internal, "The answer is compressed, or is not gRPC."));
            if (length > MaxReceivedBytes) throw Abort(new RpcException(StatusCode.ResourceExhausted, $"An answer of {length} bytes is too large."));
            return (int)length;
        }

        ReadResult Finish()
        {
            // A server resets a call whose time is up, and may do so before this end has noticed.
            if (stream.Error?.Code == StatusCode.Cancelled && deadline.Passed) throw Late();
            if (stream.Error != null) throw new RpcException(stream.Error.Code, stream.Error.Message);
            if (!stream.Headers.TryGetValue("grpc-status", out string status)) throw NotGrpc(connection.HttpStatus(stream));
            bool known = uint.TryParse(status, out uint number) && number <= (uint)StatusCode.Unauthenticated;
            StatusCode code = known ? (StatusCode)number : StatusCode.Unknown;
            if (code != StatusCode.Ok)
                throw new RpcException(code, stream.Headers.TryGetValue("grpc-message", out string text) ? Uri.UnescapeDataString(text) : code.ToString());
            return filled == 0 ? ReadResult.End : throw new RpcException(StatusCode.Internal, "The last answer is cut short.");
        }

        static RpcException NotGrpc(string http) => new RpcException(
            http switch
            {
                "400" => StatusCode.Internal,
                "401" => StatusCode.Unauthenticated,
                "403" => StatusCode.PermissionDenied,
                "404" => StatusCode.Unimplemented,
                "429" or "502" or "503" or "504" => StatusCode.Unavailable,
                _ => StatusCode.Unknown,
            },
            $"The answer (HTTP {http}) has no gRPC status.");

        static RpcException Late() => new RpcException(StatusCode.DeadlineExceeded, "The service did not answer in time.");

        RpcException Abort(RpcException reason)
        {
            connection.Reset(stream, reason);
            return reason;
        }
    }
}
