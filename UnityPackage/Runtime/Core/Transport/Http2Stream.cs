using System;
using System.Collections.Generic;
using System.IO;

namespace Bonecast.Transport
{
    /// <summary>The state of one HTTP/2 stream. Its connection's lock guards all of it.</summary>
    sealed class Http2Stream
    {
        /// <summary>The most unread bytes that the server may send, so the inbox never grows.</summary>
        public const int ReceiveWindow = 1 << 18;

        readonly byte[] ring = new byte[ReceiveWindow];
        int start;

        public int Id;
        public long SendWindow;
        /// <summary>Bytes that were read but not yet given back to the server's window.</summary>
        public int Credit;
        /// <summary>The response's headers and trailers together.</summary>
        public readonly Dictionary<string, string> Headers = new Dictionary<string, string>();
        /// <summary>The server has sent everything, or Error says why it will not.</summary>
        public bool Ended;
        public RpcException Error;

        public int Unread { get; private set; }

        public void Put(ReadOnlySpan<byte> bytes)
        {
            if (bytes.Length > ring.Length - Unread) throw new InvalidDataException("It overran the flow-control window.");
            int end = (start + Unread) % ring.Length, first = Math.Min(bytes.Length, ring.Length - end);
            bytes.Slice(0, first).CopyTo(ring.AsSpan(end));
            bytes.Slice(first).CopyTo(ring);
            Unread += bytes.Length;
        }

        public int Take(Span<byte> target)
        {
            int count = Math.Min(Math.Min(target.Length, Unread), ring.Length - start);
            ring.AsSpan(start, count).CopyTo(target);
            start = (start + count) % ring.Length;
            Unread -= count;
            Credit += count;
            return count;
        }
    }
}
