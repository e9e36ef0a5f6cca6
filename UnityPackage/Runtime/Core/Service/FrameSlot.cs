using System;
using Bonecast.V1;

namespace Bonecast.Service
{
    /// <summary>A frame on its way to the service. Its pixels are in shared memory once the service has lent some.</summary>
    sealed class FrameSlot
    {
        public readonly Frame Frame = new Frame();
        /// <summary>When it was filled, on the steady clock.</summary>
        public double SubmittedS;

        readonly uint number;
        SharedMemory memory;

        public FrameSlot(int number) => this.number = (uint)number;

        public void Fill(ReadOnlySpan<byte> bytes, in FrameInfo info, bool share)
        {
            share &= info.Encoding != Encoding.Jpeg && !bytes.IsEmpty;
            if (!share || memory?.Size != bytes.Length) Release();
            if (memory != null) bytes.CopyTo(memory.Span);
            info.Fill(Frame, memory != null ? default : bytes);
            Frame.Slot = share ? number : 0;
        }

        /// <summary>Takes the memory that this frame asked for. False if it is out of reach.</summary>
        public bool Borrow(string name)
        {
            Release();
            return (memory = SharedMemory.Open(name, Frame.Data.Count)) != null;
        }

        public void Release()
        {
            memory?.Dispose();
            memory = null;
        }
    }
}
