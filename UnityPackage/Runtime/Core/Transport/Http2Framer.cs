using System;
using System.Buffers.Binary;
using System.IO;

namespace Bonecast.Transport
{
    enum FrameType : byte { Data, Headers, Priority, Reset, Settings, PushPromise, Ping, GoAway, WindowUpdate, Continuation }

    readonly ref struct Http2Frame
    {
        public const byte EndStream = 1, Ack = 1, EndHeaders = 4, Padded = 8, HasPriority = 0x20;

        public readonly FrameType Type;
        public readonly byte Flags;
        public readonly int StreamId;
        public readonly ReadOnlySpan<byte> Payload;

        public Http2Frame(FrameType type, byte flags, int streamId, ReadOnlySpan<byte> payload)
        {
            Type = type;
            Flags = flags;
            StreamId = streamId;
            Payload = payload;
        }

        public bool Has(byte flag) => (Flags & flag) != 0;

        /// <summary>The payload of DATA or HEADERS, without padding and priority.</summary>
        public ReadOnlySpan<byte> Content()
        {
            int start = (Has(Padded) ? 1 : 0) + (Type == FrameType.Headers && Has(HasPriority) ? 5 : 0);
            int padding = Has(Padded) && !Payload.IsEmpty ? Payload[0] : 0;
            if (start + padding > Payload.Length) throw new InvalidDataException("A frame's padding is too long.");
            return Payload.Slice(start, Payload.Length - start - padding);
        }

        public uint Number(int at) => at + 4 <= Payload.Length
            ? BinaryPrimitives.ReadUInt32BigEndian(Payload.Slice(at))
            : throw new InvalidDataException("A frame is too short.");
    }

    /// <summary>Cuts a byte stream into HTTP/2 frames (RFC 9113, section 4). One thread reads; any may write.</summary>
    sealed class Http2Framer
    {
        /// <summary>The protocol's first limit on a payload. This end never raises its own.</summary>
        public const int DefaultMaxPayload = 1 << 14;
        /// <summary>Large enough for few system calls, small enough to stay in the processor's cache.</summary>
        public const int MaxSentPayload = 1 << 18;
        const int HeaderSize = 9;

        readonly Stream wire;
        readonly byte[] input = new byte[2 * (HeaderSize + DefaultMaxPayload)], output = new byte[HeaderSize + MaxSentPayload];
        int start, end;

        public Http2Framer(Stream wire) => this.wire = wire;

        /// <summary>Blocks for the next frame, whose payload is valid until the next call.</summary>
        public Http2Frame Read()
        {
            ReadOnlySpan<byte> header = Take(HeaderSize);
            int length = header[0] << 16 | header[1] << 8 | header[2];
            if (length > DefaultMaxPayload) throw new InvalidDataException("A frame is too large.");
            int streamId = BinaryPrimitives.ReadInt32BigEndian(header.Slice(5)) & int.MaxValue;
            return new Http2Frame((FrameType)header[3], header[4], streamId, Take(length));
        }

        public void Write(FrameType type, byte flags, int streamId, ReadOnlySpan<byte> payload)
        {
            lock (output)
            {
                BinaryPrimitives.WriteInt32BigEndian(output, payload.Length << 8 | (byte)type);
                output[4] = flags;
                BinaryPrimitives.WriteInt32BigEndian(output.AsSpan(5), streamId);
                payload.CopyTo(output.AsSpan(HeaderSize));
                wire.Write(output, 0, HeaderSize + payload.Length);
            }
        }

        public void Write(FrameType type, int streamId, int number)
        {
            Span<byte> payload = stackalloc byte[4];
            BinaryPrimitives.WriteInt32BigEndian(payload, number);
            Write(type, 0, streamId, payload);
        }

        ReadOnlySpan<byte> Take(int count)
        {
            if (end - start < count)
            {
                Buffer.BlockCopy(input, start, input, 0, end -= start);
                start = 0;
            }
            while (end - start < count)
            {
                int read = wire.Read(input, end, input.Length - end);
                end += read > 0 ? read : throw new EndOfStreamException("The other end closed it.");
            }
            start += count;
            return input.AsSpan(start - count, count);
        }
    }
}
