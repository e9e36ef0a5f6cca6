using System;

namespace Bonecast.Messages
{
    /// <summary>A list of values that can be read as a span. Clearing it keeps its storage.</summary>
    public sealed class Repeated<T>
    {
        T[] items = Array.Empty<T>();

        public int Count { get; private set; }

        /// <summary>The values. It is valid until the list next changes.</summary>
        public Span<T> Span => new Span<T>(items, 0, Count);

        public ref T this[int index] => ref Span[index];

        public void Clear() => Count = 0;

        public void Add(T item) => Extend(1)[0] = item;

        public void Append(ReadOnlySpan<T> values) => values.CopyTo(Extend(values.Length));

        public void Set(ReadOnlySpan<T> values)
        {
            Count = 0;
            Append(values);
        }

        /// <summary>Adds room for <paramref name="count"/> values, which the caller must fill.</summary>
        public Span<T> Extend(int count)
        {
            int start = Count, end = checked(start + count);
            // The slack absorbs the few bytes by which one frame's message outgrows the last.
            if (end > items.Length) Array.Resize(ref items, Math.Max(end + end / 8, 2 * items.Length));
            Count = end;
            return new Span<T>(items, start, count);
        }

        public T[] ToArray() => Span.ToArray();

        public Span<T>.Enumerator GetEnumerator() => Span.GetEnumerator();
    }

    /// <summary>A list of messages that reuses them after it is cleared. Copy one to keep it.</summary>
    public sealed class RepeatedMessage<T> where T : class, IMessage, new()
    {
        readonly Repeated<T> pool = new Repeated<T>();

        public int Count { get; private set; }

        public ReadOnlySpan<T> Span => pool.Span.Slice(0, Count);

        public T this[int index] => Span[index];

        public void Clear() => Count = 0;

        /// <summary>Appends an empty message and returns it.</summary>
        public T Add()
        {
            if (Count == pool.Count) pool.Add(null);
            return Wire.Reuse(ref pool[Count++]);
        }

        public ReadOnlySpan<T>.Enumerator GetEnumerator() => Span.GetEnumerator();
    }
}
