using System;

namespace Bonecast.Messages
{
    /// <summary>A generated protobuf message. A message field that is not set is null.</summary>
    public interface IMessage
    {
        void Clear();
        void MergeFrom(WireReader reader);
        void WriteTo(WireWriter writer);
    }

    /// <summary>Messages to and from bytes, and the small rules that generated code shares.</summary>
    public static class Wire
    {
        /// <summary>Replaces the message's contents, reusing its storage.</summary>
        /// <exception cref="System.IO.InvalidDataException">The bytes are not a message.</exception>
        public static T Parse<T>(this T message, ReadOnlySpan<byte> bytes) where T : IMessage
        {
            message.Clear();
            message.MergeFrom(new WireReader(bytes));
            return message;
        }

        public static byte[] ToByteArray(this IMessage message)
        {
            var writer = new WireWriter();
            message.WriteTo(writer);
            var bytes = new byte[writer.Length];
            writer.Head.CopyTo(bytes);
            writer.Borrowed.CopyTo(bytes.AsSpan(writer.Head.Length));
            writer.Tail.CopyTo(bytes.AsSpan(bytes.Length - writer.Tail.Length));
            return bytes;
        }

        internal static T Reuse<T>(ref T message) where T : class, IMessage, new()
        {
            (message ??= new T()).Clear();
            return message;
        }

        // Negative zero is not the default value, so it is sent.
        internal static bool IsSet(double value) => BitConverter.DoubleToInt64Bits(value) != 0;

        internal static ulong Zig(long value) => (ulong)(value << 1 ^ value >> 63);

        internal static long Unzig(ulong value) => (long)(value >> 1) ^ -(long)(value & 1);
    }
}
