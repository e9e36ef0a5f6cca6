using System;
using System.IO;
using System.Threading;

namespace Bonecast.Service
{
    /// <summary>Lets one job at a time, in any editor, install. The system frees it if its holder dies.</summary>
    sealed class FolderLock : IDisposable
    {
        const double RetryS = 0.1;
        const string Waiting = "Waiting for another installation to finish";

        // A Unix file lock belongs to the whole process, so jobs in this one queue here first.
        static readonly SemaphoreSlim InProcess = new SemaphoreSlim(1);

        readonly FileStream file;

        public FolderLock(Job job, string folder)
        {
            if (InProcess.CurrentCount == 0) job.Report(JobState.Installing, Waiting);
            InProcess.Wait(job.Cancellation);
            try
            {
                Directory.CreateDirectory(folder);
                file = new FileStream(Path.Combine(folder, "lock"), FileMode.OpenOrCreate, FileAccess.ReadWrite, FileShare.ReadWrite);
                while (!TryLock())
                {
                    job.Report(JobState.Installing, Waiting);
                    job.Sleep(RetryS);
                }
            }
            catch
            {
                Dispose();
                throw;
            }
        }

        public void Dispose()
        {
            file?.Dispose();
            InProcess.Release();
        }

        bool TryLock()
        {
            try { file.Lock(0, 1); }
            catch (IOException) { return false; }
            return true;
        }
    }
}
