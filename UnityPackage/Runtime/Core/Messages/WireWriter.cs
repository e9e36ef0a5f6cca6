using System;
using System.Buffers.Binary;
using System.Runtime.InteropServices;

namespace Bonecast.Messages
{
    /// <summary>Writes protobuf's wire format into a buffer that it reuses.</summary>
    public sealed class WireWriter
    {
        readonly Repeated<byte> buffer = new Repeated<byte>();

        public Span<byte> Written => buffer.Span;

        public void Clear() => buffer.Clear();

        public void Raw(ReadOnlySpan<byte> bytes) => buffer.Append(bytes);

        public void Varint(ulong value) => Put(value, buffer.Extend(Size(value)));

        public void Fixed32(uint value) => BinaryPrimitives.WriteUInt32LittleEndian(buffer.Extend(4), value);

        public void Fixed64(ulong value) => BinaryPrimitives.WriteUInt64LittleEndian(buffer.Extend(8), value);

        public void Float(float value) => Fixed32((uint)BitConverter.SingleToInt32Bits(value));

        public void Double(double value) => Fixed64((ulong)BitConverter.DoubleToInt64Bits(value));

        public void String(string value) => Bytes(System.Text.Encoding.UTF8.GetBytes(value));

        public void Floats(ReadOnlySpan<float> values) => Bytes(MemoryMarshal.AsBytes(values));

        public void Bytes(ReadOnlySpan<byte> bytes)
        {
            Varint((ulong)bytes.Length);
            Raw(bytes);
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
            int length = buffer.Count - start, size = Size((ulong)length);
            buffer.Extend(size);
            Written.Slice(start, length).CopyTo(Written.Slice(start + size));
            Put((ulong)length, Written.Slice(start, size));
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
