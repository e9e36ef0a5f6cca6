using System;
using System.Threading;
using Bonecast.Transport;
using Bonecast.V1;

namespace Bonecast.Service
{
    /// <summary>A stream of frames to poses, with the service that it needs.</summary>
    /// <remarks>
    /// It installs, launches or connects, and reconnects on its own threads. The main thread polls State, and while
    /// that is Running calls Submit and TryTake, which neither block nor allocate.
    /// </remarks>
    public sealed class Session : ServiceClient
    {
        const double PollS = 0.1;

        /// <summary>A service that owes an answer for this long has hung.</summary>
        internal static double StallS = 20;

        readonly Exchange exchange = new Exchange();
        volatile Options options;
        // Rises when the running stream must be replaced.
        int generation;

        Session(Options options, bool watching)
        {
            IsWatching = watching;
            SetOptions(options);
        }

        /// <summary>Whether it came from <see cref="Watch"/>, so that its poses are timed on the service's clock.</summary>
        public bool IsWatching { get; }

        /// <summary>Answers a second, smoothed.</summary>
        public float RateHz => exchange.RateHz;

        /// <summary>Seconds from Submit to the answer's arrival, smoothed.</summary>
        public float LatencyS => exchange.LatencyS;

        /// <summary>Rises with each new stream, in which person ids and the world's origin start afresh.</summary>
        public int StreamNumber => exchange.Stream;

        /// <summary>Whether answers carry what a take needs to be solved again; see <see cref="Frame.Record"/>.</summary>
        public bool AsksForObservations { get => exchange.Record; set => exchange.Record = value; }

        /// <summary>False once memory that the service lent has turned out to be out of reach.</summary>
        internal bool SharesMemory => exchange.IsSharing;

        /// <summary>The first frame id whose answer shows the last <see cref="Recentre"/>.</summary>
        internal ulong RecentredFrom => exchange.ControlIds.recentre;

        /// <summary>The first frame id whose answer shows the last <see cref="Calibrate"/>.</summary>
        internal ulong CalibratingFrom => exchange.ControlIds.calibrate;

        /// <summary>Starts a service of its own on loopback, installing it first if need be.</summary>
        public static Session Launch(ServiceInstall install, Options options = null, string configPath = null)
        {
            var session = new Session(options, false);
            session.BeginOwn(install, configPath);
            return session;
        }

        /// <summary>Uses a running service at "host:port". The connection is not encrypted.</summary>
        public static Session Connect(string address, string token, Options options = null)
        {
            var session = new Session(options, false);
            session.BeginAt(address, token);
            return session;
        }

        /// <summary>Takes the poses of a running service's own camera, video or take. It sends no pictures and no options.</summary>
        public static Session Watch(string address, string token)
        {
            var session = new Session(null, true);
            session.BeginAt(address, token);
            return session;
        }

        /// <summary>Copies a picture to be sent. It replaces one that is still waiting. False if the session is not running.</summary>
        /// <remarks>With Options.Lossless it is also false until the last frame's answer has been taken.</remarks>
        public bool Submit(ReadOnlySpan<byte> picture, in FrameInfo info) => !IsDone && !IsWatching && exchange.Submit(picture, info);

        /// <summary>Copies the newest answer into <paramref name="poses"/>. False if none came since the last call.</summary>
        /// <param name="waitMs">How long to block for one; for callers off the main thread.</param>
        public bool TryTake(Poses poses, int waitMs = 0) => exchange.TryTake(poses, waitMs);

        /// <summary>Starts a new stream with a copy of these options, without restarting the service.</summary>
        public void SetOptions(Options value)
        {
            SetOptionsForLaterStreams(value);
            Interlocked.Increment(ref generation);
        }

        /// <summary>Sends <see cref="TrackRequest.Recentre"/> with the next frame.</summary>
        public void Recentre() => exchange.Control(true, false);

        /// <summary>Sends <see cref="TrackRequest.Calibrate"/> with the next frame.</summary>
        public void Calibrate() => exchange.Control(false, true);

        /// <summary>For a change that the running stream has already made, such as a new profile.</summary>
        internal void SetOptionsForLaterStreams(Options value)
        {
            var copy = new Options();
            if (value != null) copy.CopyFrom(value);
            options = copy;
        }

        private protected override bool StartsEarly => !options.Lossless;

        private protected override void Use(GrpcChannel channel)
        {
            if (IsWatching) Follow(channel);
            else Track(channel);
        }

        private protected override void OnBreak(string cause)
        {
            if (options.Lossless && StreamNumber > 0) throw new ServiceException("The lossless stream broke. " + cause);
        }

        void Follow(GrpcChannel channel)
        {
            using GrpcCall call = channel.Start(MocapMethods.Watch, Deadline.Never);
            if (call.Write(new WatchRequest())) call.CompleteWrites();
            exchange.Open(false, 1);
            try
            {
                ReportRunning("Watching");
                for (var poses = new Poses(); ;)
                {
                    ReadResult result = call.Read(poses, Deadline.In(StallS));
                    if (result == ReadResult.Message) exchange.Publish(ref poses);
                    else if (result == ReadResult.End) throw new ServiceException("The service's camera, video or take has ended.");
                    // A source may be silent for long. So is a machine that has lost its power or network, and only asking tells which.
                    else channel.Call<Description>(MocapMethods.Describe, new DescribeRequest(), Deadline.In(StallS));
                }
            }
            finally
            {
                exchange.Close();
            }
        }

        /// <summary>Returns when the options change.</summary>
        void Track(GrpcChannel channel)
        {
            int begun = Volatile.Read(ref generation);
            Func<bool> isCurrent = () => Volatile.Read(ref generation) == begun;
            Options current = options;
            GrpcCall call = channel.Start(MocapMethods.Track, Deadline.Never);
            call.Write(new TrackRequest { Options = current });
            exchange.Open(current.Lossless, (int)current.Cameras);
            var sender = new Thread(() =>
            {
                var request = new TrackRequest();
                while (exchange.NextFrame(request, isCurrent) && call.Write(request)) { }
            }) { IsBackground = true, Name = "Bonecast frames" };
            sender.Start();
            try
            {
                ReportRunning("Streaming");
                // Counted in polls, not by the clock, so that a breakpoint or a sleeping laptop is not taken for a hang.
                double silenceS = 0;
                for (var poses = new Poses(); isCurrent();)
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
