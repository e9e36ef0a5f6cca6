using System;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;

namespace Bonecast.Service
{
    /// <summary>Memory that a service on this machine has lent, by the name in <see cref="V1.Poses.SlotName"/>.</summary>
    /// <remarks>MemoryMappedFile opens names only on Windows, so this asks the system itself.</remarks>
    sealed class SharedMemory : IDisposable
    {
        const int FileMapWrite = 2, OpenReadWrite = 2, MapReadWrite = 3, MapShared = 1;
        // Nothing else of this user's may be written over, whatever the other end says.
        static readonly Regex Name = new Regex(@"\Abonecast-[0-9a-f]{20}\z");

        IntPtr start;

        SharedMemory(IntPtr start, int size) => (this.start, Size) = (start, size);

        public int Size { get; private set; }

        public unsafe Span<byte> Span => new Span<byte>((void*)start, Size);

        /// <summary>Null if it is not here: the service is at the end of a tunnel, or is another user's.</summary>
        public static SharedMemory Open(string name, int size)
        {
            if (!Name.IsMatch(name)) return null;
            try
            {
                IntPtr start = Machine.IsWindows ? MapOnWindows(name, size) : MapOnUnix(name, size);
                return start == IntPtr.Zero ? null : new SharedMemory(start, size);
            }
            catch (Exception error) when (error is DllNotFoundException || error is EntryPointNotFoundException)
            {
                return null;
            }
        }

        public void Dispose()
        {
            if (start == IntPtr.Zero) return;
            if (Machine.IsWindows) UnmapViewOfFile(start);
            else munmap(start, (IntPtr)Size);
            (start, Size) = (IntPtr.Zero, 0);
        }

        static IntPtr MapOnWindows(string name, int size)
        {
            IntPtr mapping = OpenFileMappingW(FileMapWrite, false, name);
            if (mapping == IntPtr.Zero) return IntPtr.Zero;
            IntPtr start = MapViewOfFile(mapping, FileMapWrite, 0, 0, (IntPtr)size);
            CloseHandle(mapping);
            return start;
        }

        // Before glibc 2.34, shm_open is in another library; on Linux it only opens a file in /dev/shm.
        static IntPtr MapOnUnix(string name, int size)
        {
            int file = Machine.IsMac ? shm_open("/" + name, OpenReadWrite) : open("/dev/shm/" + name, OpenReadWrite);
            if (file < 0) return IntPtr.Zero;
            // Without its name, it cannot outlast a service that is killed.
            _ = Machine.IsMac ? shm_unlink("/" + name) : unlink("/dev/shm/" + name);
            IntPtr start = mmap(IntPtr.Zero, (IntPtr)size, MapReadWrite, MapShared, file, IntPtr.Zero);
            close(file);
            return start == (IntPtr)(-1) ? IntPtr.Zero : start;
        }

        [DllImport("kernel32", CharSet = CharSet.Unicode)]
        static extern IntPtr OpenFileMappingW(int access, bool inherit, string name);

        [DllImport("kernel32")]
        static extern IntPtr MapViewOfFile(IntPtr mapping, int access, int offsetHigh, int offsetLow, IntPtr size);

        [DllImport("kernel32")]
        static extern bool UnmapViewOfFile(IntPtr start);

        [DllImport("kernel32")]
        static extern bool CloseHandle(IntPtr handle);

        [DllImport("libc")]
        static extern int open(string path, int flags);

        [DllImport("libc")]
        static extern int unlink(string path);

        [DllImport("libc")]
        static extern int shm_open(string name, int flags);

        [DllImport("libc")]
        static extern int shm_unlink(string name);

        [DllImport("libc")]
        static extern IntPtr mmap(IntPtr hint, IntPtr size, int protection, int flags, int file, IntPtr offset);

        [DllImport("libc")]
        static extern int munmap(IntPtr start, IntPtr size);

        [DllImport("libc")]
        static extern int close(int file);
    }
}
