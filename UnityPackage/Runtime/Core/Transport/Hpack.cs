using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;

namespace Bonecast.Transport
{
    /// <summary>HTTP/2's header compression (RFC 7541). One instance decodes one connection.</summary>
    sealed class Hpack
    {
        const int DefaultTableSize = 4096, EntryOverhead = 32;

        static readonly (string Name, string Value)[] StaticTable = (
            ":authority|:method=GET|:method=POST|:path=/|:path=/index.html|:scheme=http|:scheme=https|:status=200|" +
            ":status=204|:status=206|:status=304|:status=400|:status=404|:status=500|accept-charset|" +
            "accept-encoding=gzip, deflate|accept-language|accept-ranges|accept|access-control-allow-origin|age|allow|" +
            "authorization|cache-control|content-disposition|content-encoding|content-language|content-length|" +
            "content-location|content-range|content-type|cookie|date|etag|expect|expires|from|host|if-match|" +
            "if-modified-since|if-none-match|if-range|if-unmodified-since|last-modified|link|location|max-forwards|" +
            "proxy-authenticate|proxy-authorization|range|referer|refresh|retry-after|server|set-cookie|" +
            "strict-transport-security|transfer-encoding|user-agent|vary|via|www-authenticate")
            .Split('|').Select(entry => (entry + "=").Split('=')).Select(parts => (parts[0], parts[1])).ToArray();

        readonly List<(string Name, string Value)> newestFirst = new List<(string, string)>();
        int size, capacity = DefaultTableSize;

        /// <summary>Plain literals that are never indexed: a call sends its few headers once.</summary>
        public static byte[] Encode(IEnumerable<(string Name, string Value)> headers)
        {
            // A table of size 0. A server that has lowered its limit refuses a block that states no size (RFC 9113, 4.3.1).
            var block = new List<byte> { 0x20 };
            foreach (var (name, value) in headers)
            {
                block.Add(0x10);
                AddString(block, name);
                AddString(block, value);
            }
            return block.ToArray();
        }

        /// <summary>Adds a block's headers to <paramref name="headers"/>. The last of a name wins.</summary>
        public void Decode(ReadOnlySpan<byte> block, Dictionary<string, string> headers)
        {
            while (!block.IsEmpty)
            {
                byte first = block[0];
                if ((first & 0xE0) == 0x20)
                {
                    capacity = ReadInteger(ref block, 5);
                    if (capacity > DefaultTableSize) throw new InvalidDataException("The header table is too large.");
                    Evict();
                    continue;
                }
                bool indexed = first >= 0x80, remember = !indexed && first >= 0x40;
                int index = ReadInteger(ref block, indexed ? 7 : remember ? 6 : 4);
                string name = indexed || index > 0 ? Entry(index).Name : ReadString(ref block);
                string value = headers[name] = indexed ? Entry(index).Value : ReadString(ref block);
                if (!remember) continue;
                newestFirst.Insert(0, (name, value));
                size += name.Length + value.Length + EntryOverhead;
                Evict();
            }
        }

        (string Name, string Value) Entry(int index)
        {
            if (index < 1 || index > StaticTable.Length + newestFirst.Count)
                throw new InvalidDataException("A header is not in the table.");
            return index <= StaticTable.Length ? StaticTable[index - 1] : newestFirst[index - 1 - StaticTable.Length];
        }

        void Evict()
        {
            for (int last = newestFirst.Count - 1; size > capacity; newestFirst.RemoveAt(last--))
                size -= newestFirst[last].Name.Length + newestFirst[last].Value.Length + EntryOverhead;
        }

        static int ReadInteger(ref ReadOnlySpan<byte> block, int prefixBits)
        {
            int mask = (1 << prefixBits) - 1, value = Take(ref block, 1)[0] & mask;
            if (value < mask) return value;
            for (int shift = 0; shift < 28; shift += 7)
            {
                byte next = Take(ref block, 1)[0];
                value += (next & 0x7F) << shift;
                if (next < 0x80) return value;
            }
            throw new InvalidDataException("A header holds too large a number.");
        }

        static string ReadString(ref ReadOnlySpan<byte> block)
        {
            bool huffman = !block.IsEmpty && block[0] >= 0x80;
            int length = ReadInteger(ref block, 7);
            ReadOnlySpan<byte> bytes = Take(ref block, length);
            return huffman ? Huffman.Decode(bytes) : new string(Array.ConvertAll(bytes.ToArray(), b => (char)b));
        }

        static ReadOnlySpan<byte> Take(ref ReadOnlySpan<byte> block, int count)
        {
            if (count > block.Length) throw new InvalidDataException("The headers are cut short.");
            ReadOnlySpan<byte> head = block.Slice(0, count);
            block = block.Slice(count);
            return head;
        }

        static void AddString(List<byte> block, string text)
        {
            int rest = text.Length - 0x7F;
            block.Add((byte)Math.Min(text.Length, 0x7F));
            for (; rest >= 0x80; rest >>= 7) block.Add((byte)(rest | 0x80));
            if (rest >= 0) block.Add((byte)rest);
            block.AddRange(Encoding.ASCII.GetBytes(text));
        }
    }
}
