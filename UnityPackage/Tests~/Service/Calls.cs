using System;
using System.IO;
using System.Threading;
using System.Threading.Tasks;
using Bonecast.Harness;
using Bonecast.Transport;
using Bonecast.V1;

namespace Bonecast.Tests
{
    /// <summary>The gRPC client against tests/unity/mock_service.py, which obeys a frame's time_s.</summary>
    public static class Calls
    {
        const double Hang = -1, Refuse = -2, Flood = -3;

        public static void LargeMessagesCrossBothWays(string address, string token)
        {
            using GrpcChannel channel = GrpcChannel.Connect(address, token, Deadline.In(30));
            using GrpcCall call = channel.Start(MocapMethods.Track, Deadline.In(100));
            var request = new TrackRequest { Options = new Options { People = 200 }, Frame = new Frame() };
            var poses = new Poses();
            // The answers add up to more than the connection's window, and each is larger than a stream's.
            foreach (int size in new[] { 0, 1, 16383, 16384, 65535, 65536, 1 << 18, 9 << 20, 1 << 20, 7, 8, 9, 10, 11, 12 })
            {
                var picture = new byte[size];
                new Random(size).NextBytes(picture);
                request.Frame.Data.Set(picture);
                request.Frame.Id++;
                Check.That(call.Write(request), "the frame is sent");
                Check.Equal(ReadResult.Message, call.Read(poses, Deadline.Never));
                Check.Equal(request.Frame.Id, poses.FrameId);
                Check.Equal(200, poses.People.Count);
                Check.Equal(Adler32(picture), poses.DroppedFrames);
            }
            call.CompleteWrites();
            Check.Equal(ReadResult.End, call.Read(poses, Deadline.Never));
        }

        public static void StatusArrivesWithItsText(string address, string token)
        {
            using GrpcChannel channel = GrpcChannel.Connect(address, token, Deadline.In(30));
            for (int i = 0; i < 3; i++)
            {
                RpcException error = Check.Throws<RpcException>(() => Estimate(channel, Refuse, 30));
                Check.Equal((StatusCode.InvalidArgument, "그림 is 100% wrong.\nSend another."), (error.Code, error.Message));
            }
            Check.Equal(StatusCode.Unimplemented, Check.Throws<RpcException>(() => channel.Call<Poses>("/no/Such", new Frame(), Deadline.In(30))).Code);
            Check.Equal(StatusCode.ResourceExhausted, Check.Throws<RpcException>(() => Estimate(channel, Flood, 30)).Code);
            Check.Equal(2.5, Estimate(channel, 2.5, 30).TimeS);
        }

        public static void DeadlineEndsOnlyItsCall(string address, string token)
        {
            using GrpcChannel channel = GrpcChannel.Connect(address, token, Deadline.In(30));
            Check.Equal(StatusCode.DeadlineExceeded, Check.Throws<RpcException>(() => Estimate(channel, Hang, 0.2)).Code);
            float secondsLeft = Estimate(channel, 1, 1000).WorkS;
            Check.That(secondsLeft > 900 && secondsLeft < 1100, $"the server learns the deadline, not {secondsLeft}");
        }

        public static void CancellingFreesABlockedWriterAndReader(string address, string token)
        {
            using GrpcChannel channel = GrpcChannel.Connect(address, token, Deadline.In(30));
            GrpcCall call = channel.Start(MocapMethods.Track, Deadline.Never);
            var request = new TrackRequest { Frame = new Frame { TimeS = Hang } };
            request.Frame.Data.Extend(1 << 20);
            int sent = 0;
            Task writer = Task.Run(() => { while (call.Write(request)) Interlocked.Increment(ref sent); });
            Task<RpcException> reader = Task.Run(() => Check.Throws<RpcException>(() => call.Read(new Poses(), Deadline.Never)));
            Check.Eventually(() => sent > 0, "a frame is sent");
            Check.That(!writer.Wait(1000) && sent < 100, $"flow control holds the writer back, not after {sent} MB");
            call.Dispose();
            Check.That(Task.WaitAll(new[] { writer, reader }, 30_000), "both return");
            Check.Equal(StatusCode.Cancelled, reader.Result.Code);
            Check.Equal(2.5, Estimate(channel, 2.5, 30).TimeS);
        }

        /// <summary>The mock pings often and hangs up on a client that does not answer.</summary>
        public static void IdleStreamAnswersPings(string address, string token)
        {
            using GrpcChannel channel = GrpcChannel.Connect(address, token, Deadline.In(30));
            using GrpcCall call = channel.Start(MocapMethods.Track, Deadline.Never);
            Check.Equal(ReadResult.NotYet, call.Read(new Poses(), Deadline.In(4)));
            call.Write(new TrackRequest { Frame = new Frame() });
            Check.Equal(ReadResult.Message, call.Read(new Poses(), Deadline.In(30)));
        }

        /// <summary>Plays each line of stdin as all that a server says, and prints how the call ends.</summary>
        public static void Replay()
        {
            foreach (byte[] reply in Decoding.Input())
            {
                var wire = new Script(reply);
                using var channel = new GrpcChannel(wire, () => { }, "mock:1", "");
                using GrpcCall call = channel.Start(MocapMethods.Track, Deadline.In(20));
                wire.Begun.Set();
                try
                {
                    int count = 0;
                    while (call.Read(new Poses(), Deadline.Never) == ReadResult.Message) count++;
                    Console.WriteLine($"Ok {count}");
                }
                catch (RpcException error)
                {
                    Console.WriteLine(error.Code);
                }
            }
        }

        static Poses Estimate(GrpcChannel channel, double order, double timeoutS) =>
            channel.Call<Poses>(MocapMethods.Estimate, new EstimateRequest { Frame = new Frame { TimeS = order } }, Deadline.In(timeoutS));

        static ulong Adler32(byte[] bytes)
        {
            uint low = 1, high = 0;
            foreach (byte b in bytes) high = (high + (low = (low + b) % 65521)) % 65521;
            return high << 16 | low;
        }

        sealed class Script : MemoryStream
        {
            public readonly ManualResetEventSlim Begun = new ManualResetEventSlim();
            readonly Random pieces;

            public Script(byte[] reply) : base(reply) => pieces = new Random(reply.Length);

            public override void Write(byte[] buffer, int offset, int count) { }

            public override int Read(byte[] buffer, int offset, int count)
            {
                Begun.Wait();
                return base.Read(buffer, offset, Math.Min(count, pieces.Next(1, 200)));
            }
        }
    }
}
