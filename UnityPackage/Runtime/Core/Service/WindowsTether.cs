using System;
using System.ComponentModel;
using System.Diagnostics;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;

namespace Bonecast.Service
{
    /// <summary>Runs a command in a job object, which kills its processes when its last handle closes.</summary>
    sealed class WindowsTether : IDisposable
    {
        // JOBOBJECT_EXTENDED_LIMIT_INFORMATION: its class, its size, and where its LimitFlags are.
        const int ExtendedLimits = 9, FlagsOffset = 16, KillOnJobClose = 0x2000;
        static readonly int LimitsSize = IntPtr.Size == 8 ? 144 : 112;

        readonly IntPtr job = CreateJobObjectW(IntPtr.Zero, IntPtr.Zero);

        public static IDisposable Start(Process process, Command command)
        {
            process.StartInfo.FileName = command.Program;
            process.StartInfo.Arguments = string.Join(" ", command.Arguments.Select(Quote));
            process.Start();
            // An open pipe on stdin can hang `import numpy`.
            process.StandardInput.Close();
            var tether = new WindowsTether();
            var limits = new byte[LimitsSize];
            BitConverter.GetBytes(KillOnJobClose).CopyTo(limits, FlagsOffset);
            if (SetInformationJobObject(tether.job, ExtendedLimits, limits, limits.Length) && AssignProcessToJobObject(tether.job, process.Handle))
                return tether;
            var error = new Win32Exception(Marshal.GetLastWin32Error());
            if (process.HasExited) return tether;
            tether.Dispose();
            process.Kill();
            throw error;
        }

        public void Dispose() => CloseHandle(job);

        /// <summary>Backslashes are doubled only where a quotation mark follows them.</summary>
        internal static string Quote(string word) => "\"" + Regex.Replace(Regex.Replace(word, @"(\\*)""", @"$1$1\"""), @"(\\+)\z", "$1$1") + "\"";

        [DllImport("kernel32", SetLastError = true)]
        static extern IntPtr CreateJobObjectW(IntPtr attributes, IntPtr name);

        [DllImport("kernel32", SetLastError = true)]
        static extern bool SetInformationJobObject(IntPtr job, int kind, byte[] information, int size);

        [DllImport("kernel32", SetLastError = true)]
        static extern bool AssignProcessToJobObject(IntPtr job, IntPtr process);

        [DllImport("kernel32")]
        static extern bool CloseHandle(IntPtr handle);
    }
}
