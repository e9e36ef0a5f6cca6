using System;
using System.Buffers.Binary;
using System.Runtime.InteropServices;

namespace Bonecast.Messages
{
    /// <summary>Writes protobuf's wire format into a buffer that it reuses.</summary>
    /// <remarks>A picture is borrowed, not copied, so what was written is Head, then Borrowed, then Tail.</remarks>
    public sealed class WireWriter
    {
        const int SmallestBorrowed = 1 << 14;

        readonly Repeated<byte> buffer = new Repeated<byte>();
        Repeated<byte> borrowed;
        int borrowedAt;

        public Span<byte> Head => borrowed == null ? buffer.Span : buffer.Span.Slice(0, borrowedAt);

        public Span<byte> Borrowed => borrowed == null ? default : borrowed.Span;

        public Span<byte> Tail => buffer.Span.Slice(Head.Length);

        public int Length => buffer.Count + Borrowed.Length;

        public void Clear()
        {
            buffer.Clear();
            borrowed = null;
        }

        public void Raw(ReadOnlySpan<byte> bytes) => buffer.Append(bytes);

        public void Varint(ulong value) => Put(value, buffer.Extend(Size(value)));

        public void Fixed32(uint value) => BinaryPrimitives.WriteUInt32LittleEndian(buffer.Extend(4), value);

        public void Fixed64(ulong value) => BinaryPrimitives.WriteUInt64LittleEndian(buffer.Extend(8), value);

        public void Float(float value) => Fixed32((uint)BitConverter.SingleToInt32Bits(value));

        public void Double(double value) => Fixed64((ulong)BitConverter.DoubleToInt64Bits(value));

        public void String(string value) => Sized(System.Text.Encoding.UTF8.GetBytes(value));

        public void Floats(ReadOnlySpan<float> values) => Sized(MemoryMarshal.AsBytes(values));

        public void Bytes(Repeated<byte> bytes)
        {
            Varint((ulong)bytes.Count);
            if (borrowed == null && bytes.Count >= SmallestBorrowed) (borrowed, borrowedAt) = (bytes, buffer.Count);
            else Raw(bytes.Span);
        }

        public void Message(uint tag, IMessage message)
        {
            int start = Begin(tag);
            message.WriteTo(this);
            End(start);
        }

        /// <summary>Starts a field whose length is not yet known. Pass the result to End.</summary>
        public int Begin(uint tag)
        {
            Varint(tag);
            return buffer.Count;
        }

        public void End(int start)
        {
            bool holdsBorrowed = borrowed != null && borrowedAt > start;
            int own = buffer.Count - start, length = own + (holdsBorrowed ? borrowed.Count : 0), size = Size((ulong)length);
            buffer.Extend(size);
            buffer.Span.Slice(start, own).CopyTo(buffer.Span.Slice(start + size));
            Put((ulong)length, buffer.Span.Slice(start, size));
            if (holdsBorrowed) borrowedAt += size;
        }

        void Sized(ReadOnlySpan<byte> bytes)
        {
            Varint((ulong)bytes.Length);
            Raw(bytes);
        }

        static int Size(ulong value)
        {
            int size = 1;
            while ((value >>= 7) != 0) size++;
            return size;
        }

        static void Put(ulong value, Span<byte> target)
        {
            for (int i = 0; i < target.Length; i++, value >>= 7)
                target[i] = (byte)(value > 0x7F ? value | 0x80 : value);
        }
    }
}
