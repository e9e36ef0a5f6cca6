using System;
using System.Buffers.Binary;
using System.IO;
using System.Runtime.InteropServices;
using System.Text;

namespace Bonecast.Messages
{
    /// <summary>Reads protobuf's wire format. Damaged input throws only InvalidDataException.</summary>
    public ref struct WireReader
    {
        // Protobuf's own limit. It keeps nested input from exhausting the stack.
        const int MaxDepth = 100;
        static readonly Encoding StrictUtf8 = new UTF8Encoding(false, true);

        readonly ReadOnlySpan<byte> bytes;
        readonly int depth;
        int at, fieldStart;

        public WireReader(ReadOnlySpan<byte> bytes) : this(bytes, 0) { }

        WireReader(ReadOnlySpan<byte> bytes, int depth)
        {
            if (depth > MaxDepth) throw Damaged("it is nested too deeply");
            this.bytes = bytes;
            this.depth = depth;
            at = fieldStart = 0;
        }

        public bool AtEnd => at == bytes.Length;

        /// <summary>Moves to the next field. A tag is its number times 8, plus its wire type.</summary>
        public bool Next(out uint tag)
        {
            fieldStart = at;
            tag = AtEnd ? 0 : Tag();
            return tag != 0;
        }

        public ulong Varint()
        {
            ulong value = 0;
            for (int shift = 0; shift < 70; shift += 7)
            {
                byte next = Take(1)[0];
                value |= (ulong)(next & 0x7F) << shift;
                if (next < 0x80) return value;
            }
            throw Damaged("a number is too long");
        }

        public uint Fixed32() => BinaryPrimitives.ReadUInt32LittleEndian(Take(4));

        public ulong Fixed64() => BinaryPrimitives.ReadUInt64LittleEndian(Take(8));

        public float Float() => BitConverter.Int32BitsToSingle((int)Fixed32());

        public double Double() => BitConverter.Int64BitsToDouble((long)Fixed64());

        public ReadOnlySpan<byte> Bytes() => Take(Varint());

        public WireReader Nested() => new WireReader(Bytes(), depth + 1);

        public string String()
        {
            try { return StrictUtf8.GetString(Bytes().ToArray()); }
            catch (DecoderFallbackException) { throw Damaged("a string is not UTF-8"); }
        }

        /// <summary>Appends packed floats in one copy; every platform of Unity's is little-endian.</summary>
        public void Floats(Repeated<float> list)
        {
            ReadOnlySpan<byte> packed = Bytes();
            if (packed.Length % 4 != 0) throw Damaged("a list of floats is cut short");
            packed.CopyTo(MemoryMarshal.AsBytes(list.Extend(packed.Length / 4)));
        }

        /// <summary>Keeps the current field, which this version does not know, to write it back.</summary>
        public void Keep(uint tag, Repeated<byte> unknown)
        {
            Skip(tag, depth);
            unknown.Append(bytes.Slice(fieldStart, at - fieldStart));
        }

        void Skip(uint tag, int level)
        {
            switch (tag & 7)
            {
                case 0: Varint(); break;
                case 1: Take(8); break;
                case 2: Bytes(); break;
                case 5: Take(4); break;
                case 3 when level < MaxDepth:
                    // A group runs to the end tag with its number.
                    for (uint inner = Tag(); inner != tag + 1; inner = Tag()) Skip(inner, level + 1);
                    break;
                default: throw Damaged("a field has no valid type");
            }
        }

        uint Tag()
        {
            ulong tag = Varint();
            if (tag < 8 || tag > uint.MaxValue) throw Damaged("a field has no valid number");
            return (uint)tag;
        }

        ReadOnlySpan<byte> Take(ulong count)
        {
            if (count > (ulong)(bytes.Length - at)) throw Damaged("it is cut short");
            at += (int)count;
            return bytes.Slice(at - (int)count, (int)count);
        }

        static InvalidDataException Damaged(string cause) => new InvalidDataException($"A message is damaged: {cause}.");
    }
}
