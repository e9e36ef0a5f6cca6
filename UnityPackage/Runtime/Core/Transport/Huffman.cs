using System;
using System.IO;
using System.Linq;
using System.Text;

namespace Bonecast.Transport
{
    /// <summary>Decodes HPACK's Huffman strings (RFC 7541, appendix B).</summary>
    static class Huffman
    {
        const int EndOfString = 256, MaxBits = 30;

        // The code is canonical, so each symbol's length in bits defines it.
        static readonly byte[] Bits =
        {
            13, 23, 28, 28, 28, 28, 28, 28, 28, 24, 30, 28, 28, 30, 28, 28, 28, 28, 28, 28, 28, 28, 30, 28, 28, 28,
            28, 28, 28, 28, 28, 28, 6, 10, 10, 12, 13, 6, 8, 11, 10, 10, 8, 11, 8, 6, 6, 6, 5, 5, 5, 6,
            6, 6, 6, 6, 6, 6, 7, 8, 15, 6, 12, 10, 13, 6, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7,
            7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 8, 7, 8, 13, 19, 13, 14, 6, 15, 5, 6, 5, 6, 5, 6, 6,
            6, 5, 7, 7, 6, 6, 6, 5, 6, 7, 6, 5, 5, 6, 7, 7, 7, 7, 7, 15, 11, 14, 13, 28, 20, 22,
            20, 20, 22, 22, 22, 23, 22, 23, 23, 23, 23, 23, 24, 23, 24, 24, 22, 23, 24, 23, 23, 23, 23, 21, 22, 23,
            22, 23, 23, 24, 22, 21, 20, 22, 22, 23, 23, 21, 23, 22, 22, 24, 21, 22, 23, 23, 21, 21, 22, 21, 23, 22,
            23, 23, 20, 22, 22, 22, 23, 22, 22, 23, 26, 26, 20, 19, 22, 23, 22, 25, 26, 26, 26, 27, 27, 26, 24, 25,
            19, 21, 26, 27, 27, 26, 27, 24, 21, 21, 26, 26, 28, 27, 27, 27, 20, 24, 20, 21, 22, 21, 21, 23, 22, 22,
            25, 25, 24, 24, 26, 23, 26, 27, 26, 26, 27, 27, 27, 27, 27, 28, 27, 27, 27, 27, 27, 26, 30,
        };
        static readonly int[] SymbolsByCode = Enumerable.Range(0, Bits.Length).OrderBy(symbol => Bits[symbol]).ToArray();
        static readonly int[] CodesOfLength = Enumerable.Range(0, MaxBits + 1).Select(n => Bits.Count(bits => bits == n)).ToArray();

        public static string Decode(ReadOnlySpan<byte> bytes)
        {
            var text = new StringBuilder();
            // `rank` is the code read so far, less the first code of its length; `shorter` counts shorter codes.
            int length = 0, rank = 0, shorter = 0;
            bool allOnes = true;
            for (int i = 0; i < 8 * bytes.Length; i++)
            {
                int bit = bytes[i / 8] >> 7 - i % 8 & 1, count = CodesOfLength[++length];
                rank = 2 * rank + bit;
                allOnes &= bit == 1;
                if (rank >= count)
                {
                    rank -= count;
                    shorter += count;
                    continue;
                }
                int symbol = SymbolsByCode[shorter + rank];
                if (symbol == EndOfString) throw new InvalidDataException("A header holds an end mark.");
                text.Append((char)symbol);
                length = rank = shorter = 0;
                allOnes = true;
            }
            if (length > 7 || !allOnes) throw new InvalidDataException("A header has bad padding.");
            return text.ToString();
        }
    }
}
