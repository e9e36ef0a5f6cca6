using System;
using Bonecast.Transport;
using Bonecast.V1;

namespace Bonecast.Service
{
    /// <summary>A job that holds a connection to a service. It installs, launches or connects, and tries again after a break.</summary>
    public abstract class ServiceClient : Job
    {
        // The pauses before each new attempt. Their number is how often a job tries before it fails.
        static readonly double[] RestartPausesS = { 0.1, 0.5, 1 }, ReconnectPausesS = { 0.1, 0.5, 1, 2, 4, 4, 4, 4, 4 };
        // A stream that has lasted this long earns the attempts back.
        const double HealthyS = 60;
        const double ConnectS = 10;
        const int ExitNoticeMs = 500;

        volatile Description description;
        double runningSinceS;

        private protected ServiceClient() { }

        /// <summary>The skeleton, keypoints and models. Null until the job first runs.</summary>
        public Description Description => description;

        /// <summary>Whether slow answers during a first run are of use. Other calls would wait, and be taken for a hang.</summary>
        private protected virtual bool StartsEarly => false;

        private protected void BeginOwn(ServiceInstall install, string configPath) => Begin(() =>
        {
            ServiceCli cli = install.Prepare(this);
            Persist(RestartPausesS, "The service keeps stopping", () => StreamToOwn(cli, configPath));
        });

        private protected void BeginAt(string address, string token) =>
            Begin(() => Persist(ReconnectPausesS, "The service cannot be reached", () => Stream(address, token)));

        /// <summary>Works until the channel breaks. If it returns, it is called again with a new one.</summary>
        private protected abstract void Use(GrpcChannel channel);

        /// <summary>May throw, to prevent another attempt.</summary>
        private protected virtual void OnBreak(string cause) { }

        private protected void ReportRunning(string line)
        {
            runningSinceS = Math.Min(runningSinceS, Deadline.NowS);
            Report(JobState.Running, line);
        }

        void Persist(double[] pausesS, string givingUp, Func<string> attempt)
        {
            for (int failures = 0; ; failures++)
            {
                runningSinceS = double.PositiveInfinity;
                string cause = attempt();
                Cancellation.ThrowIfCancellationRequested();
                OnBreak(cause);
                if (Deadline.NowS - runningSinceS > HealthyS) failures = 0;
                if (failures == pausesS.Length) throw new ServiceException($"{givingUp}. {cause}");
                Report(JobState.Starting, "Trying again. " + cause);
                Sleep(pausesS[failures]);
            }
        }

        string StreamToOwn(ServiceCli cli, string configPath)
        {
            using var service = new ServiceProcess(this, cli, configPath, StartsEarly);
            string cause = Stream(service.Address, service.Token);
            return service.LastWords(ExitNoticeMs) is string words ? words : cause;
        }

        /// <summary>Streams until something breaks. Returns a cause that may pass; throws one that will not.</summary>
        string Stream(string address, string token)
        {
            try
            {
                while (true)
                {
                    using GrpcChannel channel = GrpcChannel.Connect(address, token, Deadline.In(ConnectS), Cancellation);
                    using var onCancel = Cancellation.Register(channel.Dispose);
                    description = Checked(channel.Call<Description>(MocapMethods.Describe, new DescribeRequest(), Deadline.In(ConnectS)), address);
                    Use(channel);
                }
            }
            catch (RpcException error)
            {
                return error.Code switch
                {
                    StatusCode.Unauthenticated => throw new ServiceException($"The service at {address} refused the token. Use the one that it printed when it started."),
                    StatusCode.Unimplemented => throw new ServiceException($"The server at {address} is not a Bonecast service of protocol {(uint)Protocol.Current}, or is older than this package."),
                    StatusCode.InvalidArgument or StatusCode.PermissionDenied or StatusCode.FailedPrecondition or StatusCode.OutOfRange =>
                        throw new ServiceException(error.Message),
                    _ => error.Message,
                };
            }
        }

        static Description Checked(Description service, string address)
        {
            const uint spoken = (uint)Protocol.Current;
            if (service.Protocol == spoken) return service;
            throw new ServiceException(
                $"The service at {address} (version {service.Version}) speaks protocol {service.Protocol}, and this package speaks {spoken}. " +
                $"Update the {(service.Protocol > spoken ? "package" : "service")}.");
        }
    }
}
