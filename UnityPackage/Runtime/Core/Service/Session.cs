using System;
using System.Threading;
using Bonecast.Transport;
using Bonecast.V1;

namespace Bonecast.Service
{
    /// <summary>One camera's stream of frames to poses, with the service that it needs.</summary>
    /// <remarks>
    /// It installs, launches or connects, and reconnects on its own threads. The main thread polls State, and while
    /// that is Running calls Submit and TryTake, which neither block nor allocate.
    /// </remarks>
    public sealed class Session : Job
    {
        // The pauses before each new attempt. Their number is how often a session tries before it fails.
        static readonly double[] RestartPausesS = { 0.1, 0.5, 1 }, ReconnectPausesS = { 0.1, 0.5, 1, 2, 4, 4, 4, 4, 4 };
        // A stream that has lasted this long earns the attempts back.
        const double HealthyS = 60;
        const double ConnectS = 10, PollS = 0.1;
        const int ExitNoticeMs = 500;

        /// <summary>A service that owes an answer for this long has hung.</summary>
        internal static double StallS = 20;

        readonly Exchange exchange = new Exchange();
        volatile Options options;
        volatile Description description;
        double streamingSinceS;

        Session(Options options) => SetOptions(options);

        /// <summary>The skeleton, keypoints and models. Null until the session first runs.</summary>
        public Description Description => description;

        /// <summary>Answers a second, smoothed.</summary>
        public float RateHz => exchange.RateHz;

        /// <summary>Seconds from Submit to the answer's arrival, smoothed.</summary>
        public float LatencyS => exchange.LatencyS;

        /// <summary>Rises with each new stream, in which person ids and the world's origin start afresh.</summary>
        public int StreamNumber => exchange.Stream;

        /// <summary>Starts a service of its own on loopback, installing it first if need be.</summary>
        public static Session Launch(ServiceInstall install, Options options = null, string configPath = null)
        {
            var session = new Session(options);
            session.Begin(() =>
            {
                ServiceCli cli = install.Prepare(session);
                session.Persist(RestartPausesS, "The service keeps stopping", () => session.StreamToOwn(cli, configPath));
            });
            return session;
        }

        /// <summary>Uses a running service at "host:port". The connection is not encrypted.</summary>
        public static Session Connect(string address, string token, Options options = null)
        {
            var session = new Session(options);
            session.Begin(() => session.Persist(ReconnectPausesS, "The service cannot be reached", () => session.Stream(address, token)));
            return session;
        }

        /// <summary>Copies a picture to be sent. It replaces one that is still waiting. False if the session is not running.</summary>
        /// <remarks>With Options.Lossless it is also false until the last frame's answer has been taken.</remarks>
        public bool Submit(ReadOnlySpan<byte> picture, in FrameInfo info) => !IsDone && exchange.Submit(picture, info);

        /// <summary>Copies the newest answer into <paramref name="poses"/>. False if none came since the last call.</summary>
        /// <param name="waitMs">How long to block for one; for callers off the main thread.</param>
        public bool TryTake(Poses poses, int waitMs = 0) => exchange.TryTake(poses, waitMs);

        /// <summary>Starts a new stream with a copy of these options, without restarting the service.</summary>
        public void SetOptions(Options value)
        {
            var copy = new Options();
            if (value != null) copy.CopyFrom(value);
            options = copy;
        }

        void Persist(double[] pausesS, string givingUp, Func<string> attempt)
        {
            for (int failures = 0; ; failures++)
            {
                streamingSinceS = double.PositiveInfinity;
                string cause = attempt();
                Cancellation.ThrowIfCancellationRequested();
                if (options.Lossless && StreamNumber > 0) throw new ServiceException("The lossless stream broke. " + cause);
                if (Deadline.NowS - streamingSinceS > HealthyS) failures = 0;
                if (failures == pausesS.Length) throw new ServiceException($"{givingUp}. {cause}");
                Report(JobState.Starting, "Trying again. " + cause);
                Sleep(pausesS[failures]);
            }
        }

        string StreamToOwn(ServiceCli cli, string configPath)
        {
            using var service = new ServiceProcess(this, cli, configPath);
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
                    Track(channel, options);
                }
            }
            catch (RpcException error)
            {
                return error.Code switch
                {
                    StatusCode.Unauthenticated => throw new ServiceException($"The service at {address} refused the token. Use the one that it printed when it started."),
                    StatusCode.Unimplemented => throw new ServiceException($"The server at {address} is not a Bonecast service of protocol {(uint)Protocol.Current}."),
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

        /// <summary>Returns when the options change.</summary>
        void Track(GrpcChannel channel, Options current)
        {
            GrpcCall call = channel.Start(MocapMethods.Track, Deadline.Never);
            call.Write(new TrackRequest { Options = current });
            exchange.Open(current.Lossless);
            var sender = new Thread(() =>
            {
                var request = new TrackRequest { Frame = new Frame() };
                while (exchange.NextFrame(ref request.Frame) && call.Write(request)) { }
            }) { IsBackground = true, Name = "Bonecast frames" };
            sender.Start();
            try
            {
                streamingSinceS = Math.Min(streamingSinceS, Deadline.NowS);
                Report(JobState.Running, "Streaming");
                // Counted in polls, not by the clock, so that a breakpoint or a sleeping laptop is not taken for a hang.
                double silenceS = 0;
                for (var poses = new Poses(); options == current;)
                {
                    ReadResult result = call.Read(poses, Deadline.In(PollS));
                    if (result == ReadResult.Message) exchange.Answer(ref poses);
                    else if (result == ReadResult.End) throw new RpcException(StatusCode.Unavailable, "The service ended the stream.");
                    silenceS = result == ReadResult.NotYet && exchange.AwaitsAnswer ? silenceS + PollS : 0;
                    if (silenceS > StallS) throw new RpcException(StatusCode.DeadlineExceeded, $"The service did not answer for {StallS} s.");
                }
            }
            finally
            {
                Report(JobState.Starting, "Reconnecting");
                exchange.Close();
                channel.Dispose();
                sender.Join();
            }
        }
    }
}
