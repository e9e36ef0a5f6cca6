using System;
using System.IO;
using System.Text.RegularExpressions;
using System.Threading;
using Bonecast.Transport;

namespace Bonecast.Service
{
    /// <summary>A running <c>bonecast serve</c>.</summary>
    sealed class ServiceProcess : IDisposable
    {
        // A first start downloads weights and compiles, which is slow on a slow machine but not endless.
        const double SilentStartS = 600;
        const int PollMs = 50;

        readonly ChildProcess child;
        readonly ManualResetEventSlim announced = new ManualResetEventSlim();

        public string Address { get; private set; }

        public string Token { get; private set; }

        /// <summary>Blocks until the service can answer and has announced its address.</summary>
        /// <param name="startEarly">On a first run, it answers streams that may drop frames while it is still compiling.</param>
        public ServiceProcess(Job job, ServiceCli cli, string configPath, bool startEarly = false)
        {
            bool first = cli.WarmMark != null && !File.Exists(cli.WarmMark);
            Action<string> onLine = null;
            if (first) onLine = PrivateEnvironment.Step(job, JobState.Installing, "Preparing the models, which takes a minute the first time", 0.8f, 1);
            else job.Report(JobState.Starting, "Starting the service");
            Deadline deadline = Deadline.In(SilentStartS);
            Command serve = cli.Bonecast.With("serve", "--port=0", $"--parent-pid={NativeProcess.OwnId}").Set("BONECAST_TOKEN", null)
                .With(ServiceCli.ConfigOption(string.IsNullOrEmpty(configPath) ? cli.ConfigPath : configPath));
            if (startEarly) serve = serve.With("--start-early");
            child = new ChildProcess(serve, OnOutput, line =>
            {
                deadline = Deadline.In(SilentStartS);
                if (!announced.IsSet) onLine?.Invoke(line);
            }, job.Cancellation);
            try
            {
                while (!announced.Wait(PollMs, job.Cancellation))
                {
                    if (LastWords(0) is string words) throw new ServiceException("The service did not start: " + words);
                    if (deadline.Passed) throw new ServiceException($"The service did not start within {SilentStartS / 60} minutes.");
                }
                if (first) Machine.Touch(cli.WarmMark);
            }
            catch
            {
                Dispose();
                throw;
            }
        }

        /// <summary>Why it ended, or null if it still runs after <paramref name="waitMs"/>.</summary>
        public string LastWords(int waitMs)
        {
            if (!child.HasExited(waitMs)) return null;
            child.WaitForExit();
            return child.LastWords;
        }

        public void Dispose() => child.Dispose();

        // .NET Standard has no JSON reader, and these two values hold nothing that JSON escapes.
        static string Field(string json, string name) =>
            Regex.Match(json, $"\"{name}\"\\s*:\\s*\"([^\"]*)\"") is { Success: true } match ? match.Groups[1].Value : null;

        void OnOutput(string line)
        {
            if (announced.IsSet || Field(line, "address") == null) return;
            (Address, Token) = (Field(line, "address"), Field(line, "token"));
            announced.Set();
        }
    }
}
