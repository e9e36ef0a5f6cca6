using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Bonecast.Messages;
using Bonecast.Transport;
using Bonecast.V1;

namespace Bonecast.Tests
{
    /// <summary>Decodes what pytest sends on stdin, a base64 line at a time, and prints the result.</summary>
    public static class Decoding
    {
        public static IEnumerable<byte[]> Input()
        {
            for (string line; (line = Console.ReadLine()) != null;) yield return Convert.FromBase64String(line);
        }

        /// <summary>Parses, copies and writes again. The objects are reused, so anything stale would show.</summary>
        public static void RoundTrip(string typeName)
        {
            Type type = Type.GetType(typeName, true);
            IMessage parsed = (IMessage)Activator.CreateInstance(type), copy = (IMessage)Activator.CreateInstance(type);
            foreach (byte[] bytes in Input())
            {
                try
                {
                    type.GetMethod("CopyFrom").Invoke(copy, new object[] { parsed.Parse(bytes) });
                    Console.WriteLine(Convert.ToBase64String(copy.ToByteArray()));
                }
                catch (InvalidDataException)
                {
                    Console.WriteLine("damaged");
                }
            }
        }

        public static void Headers()
        {
            var hpack = new Hpack();
            foreach (byte[] block in Input())
            {
                var headers = new Dictionary<string, string>();
                hpack.Decode(block, headers);
                Console.WriteLine(string.Join(" ", headers.Select(h => Hex(h.Key) + "=" + Hex(h.Value))));
            }
        }

        public static void Take(string path)
        {
            try
            {
                using var take = new TakeReader(path);
                Console.WriteLine($"{take.Header.FrameRateHz} {take.Header.Description.Bones.Count}");
                for (var poses = new Poses(); take.TryRead(poses);)
                    Console.WriteLine($"{poses.TimeS} {poses.People.Count} {(poses.People.Count > 0 ? poses.People[0].HipsM[1] : 0)}");
            }
            catch (InvalidDataException error)
            {
                Console.WriteLine(error.Message);
            }
        }

        static string Hex(string text) => string.Concat(text.Select(letter => ((int)letter).ToString("x2")));
    }
}
