using System;
using System.IO;
using System.Net;

namespace Bonecast.Service
{
    /// <summary>An archive of uv, the installer that can also fetch a Python.</summary>
    sealed class UvRelease
    {
        public const string Version = "0.12.9";
        const int TimeoutMs = 30_000;

        public string Url, Sha256;

        /// <remarks>On a Mac it is always the Arm build, even under Rosetta: the libraries have no Intel builds.</remarks>
        public static UvRelease ForThisMachine() =>
            Machine.IsWindows ? Of("x86_64-pc-windows-msvc.zip", "ddbfcee1ac615a0499f6aa97b5ec8ebdf3ee4a7714a48055ec2ba0030e3cf810")
            : Machine.IsMac ? Of("aarch64-apple-darwin.tar.gz", "301f72afaf54060f92da7016cb0115bd077f43a9c8e39c1d8170a0bac80fd398")
            : Machine.IsArm ? Of("aarch64-unknown-linux-gnu.tar.gz", "c36fe17937ff6bd16dc42fc13854b5465999fcab2efe0af559381e945e3c6001")
            : Of("x86_64-unknown-linux-gnu.tar.gz", "ec7a99cd05e0cd7f80243f135ce1361c76835cb0ee60055d14d20eba8eba1460");

        /// <summary>Downloads and checks the archive. The program appears at <paramref name="path"/> whole or not at all.</summary>
        public void Install(Job job, string path)
        {
            string scratch = path + ".partial";
            Machine.Delete(job, scratch);
            Directory.CreateDirectory(scratch);
            using (FileStream archive = File.Create(Path.Combine(scratch, "archive")))
            {
                Download(job, archive);
                archive.Position = 0;
                if (Machine.Sha256(archive) != Sha256)
                    throw new ServiceException($"The download of {Url} does not have the published SHA-256, so it was not used. Try again, or install uv yourself.");
            }
            // Windows 10 has a tar too, and it reads zip files.
            string tar = Machine.IsWindows ? Path.Combine(Environment.SystemDirectory, "tar.exe") : "tar";
            new Command(tar, "-xf", "archive") { Folder = scratch }.Run(job, "Unpacking uv");
            File.Delete(path);
            File.Move(Directory.GetFiles(scratch, "uv" + Machine.Exe, SearchOption.AllDirectories)[0], path);
            Machine.Delete(job, scratch);
        }

        static UvRelease Of(string build, string sha256) =>
            new UvRelease { Url = $"https://github.com/astral-sh/uv/releases/download/{Version}/uv-{build}", Sha256 = sha256 };

        void Download(Job job, Stream file)
        {
            HttpWebRequest request = WebRequest.CreateHttp(Url);
            request.Timeout = request.ReadWriteTimeout = TimeoutMs;
            try
            {
                using var onCancel = job.Cancellation.Register(request.Abort);
                using WebResponse response = request.GetResponse();
                using Stream body = response.GetResponseStream();
                var chunk = new byte[1 << 16];
                for (int count; (count = body.Read(chunk, 0, chunk.Length)) > 0;)
                {
                    file.Write(chunk, 0, count);
                    job.Report(JobState.Installing, "Downloading uv", response.ContentLength > 0 ? file.Length / (float)response.ContentLength : -1);
                }
            }
            catch (Exception error) when (error is WebException || error is IOException)
            {
                throw new ServiceException($"{Url} could not be downloaded ({error.Message}). Check the network, or install uv yourself.");
            }
        }
    }
}
