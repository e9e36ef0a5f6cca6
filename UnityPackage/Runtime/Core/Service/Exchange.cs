using System;
using System.Linq;
using System.Threading;
using Bonecast.Transport;
using Bonecast.V1;

namespace Bonecast.Service
{
    /// <summary>Where the main thread and a stream's threads meet: one waiting frame, one waiting answer.</summary>
    /// <remarks>Buffers are handed over under the lock and filled outside it, so nobody waits for a copy.</remarks>
    sealed class Exchange
    {
        // One frame in the service's hands, one waiting there and one on its way. More would only queue in the network.
        const int MaxUnanswered = 3;
        const double HalfLifeS = 0.5, IdleS = 2;

        readonly object gate = new object(), submitting = new object();
        // Beside the unanswered ones, one waits here and one is being filled.
        readonly FrameSlot[] slots = Enumerable.Range(1, MaxUnanswered + 2).Select(number => new FrameSlot(number)).ToArray();
        FrameSlot waiting;
        Poses newest = new Poses();
        bool open, lossless, sharing, hasPoses;
        ulong sentId, answeredId;
        double answeredS, intervalS, latencyS;
        int stream;

        public float RateHz
        {
            get { lock (gate) return intervalS > 0 && Deadline.NowS - answeredS < IdleS ? (float)(1 / intervalS) : 0; }
        }

        public float LatencyS
        {
            get { lock (gate) return (float)latencyS; }
        }

        public int Stream
        {
            get { lock (gate) return stream; }
        }

        public bool AwaitsAnswer
        {
            get { lock (gate) return sentId != answeredId; }
        }

        /// <summary>Starts a stream, forgetting whatever the last one left.</summary>
        public void Open(bool keepEveryFrame)
        {
            lock (gate)
            {
                (open, lossless, sharing, waiting, hasPoses, answeredId) = (true, keepEveryFrame, true, null, false, sentId);
                answeredS = intervalS = latencyS = 0;
                stream++;
            }
        }

        public void Close()
        {
            // No copy may be under way when its memory goes.
            lock (submitting)
            lock (gate)
            {
                open = false;
                foreach (FrameSlot slot in slots) slot.Release();
                Monitor.PulseAll(gate);
            }
        }

        public bool Submit(ReadOnlySpan<byte> bytes, in FrameInfo info)
        {
            double nowS = Deadline.NowS;
            lock (submitting)
            {
                int free = 0;
                bool share;
                lock (gate)
                {
                    if (!open || lossless && (waiting != null || hasPoses || sentId != answeredId)) return false;
                    // Always the first, which is the likeliest to be lent and to be in the processor's cache.
                    while (slots[free] == waiting || slots[free].Frame.Id > answeredId) free++;
                    share = sharing;
                }
                slots[free].Fill(bytes, info, share);
                lock (gate)
                {
                    (waiting, slots[free].SubmittedS) = (slots[free], nowS);
                    Monitor.PulseAll(gate);
                }
            }
            return true;
        }

        /// <summary>Blocks until a frame may go. It stays as it is until it is answered. False once closed.</summary>
        public bool NextFrame(out Frame frame)
        {
            lock (gate)
            {
                while (open && (waiting == null || sentId - answeredId >= MaxUnanswered)) Monitor.Wait(gate);
                (frame, waiting) = (waiting?.Frame, null);
                if (open) frame.Id = ++sentId;
                return open;
            }
        }

        /// <summary>Swaps an answer for a spent one. It also settles the earlier frames, which the service dropped.</summary>
        public void Answer(ref Poses poses)
        {
            lock (gate)
            {
                if (poses.FrameId <= answeredId || poses.FrameId > sentId) return;
                answeredId = poses.FrameId;
                int answered = 0;
                while (slots[answered].Frame.Id != answeredId) answered++;
                if (poses.SlotName != "" && !slots[answered].Borrow(poses.SlotName)) sharing = false;
                Publish(ref poses, Deadline.NowS - slots[answered].SubmittedS);
            }
        }

        /// <summary>Swaps poses for spent ones, whether or not they answer a frame from here.</summary>
        public void Publish(ref Poses poses, double tookS = 0)
        {
            lock (gate)
            {
                double nowS = Deadline.NowS, gapS = nowS - answeredS;
                bool resumed = answeredS == 0 || gapS > IdleS;
                // Weighing by the mean gap, not this one, keeps long gaps from counting for more than short ones.
                double weight = resumed || intervalS == 0 ? 1 : 1 - Math.Pow(0.5, Math.Max(intervalS, 0.001) / HalfLifeS);
                intervalS = resumed ? 0 : intervalS + weight * (gapS - intervalS);
                latencyS += weight * (tookS - latencyS);
                (newest, poses, hasPoses, answeredS) = (poses, newest, true, nowS);
                Monitor.PulseAll(gate);
            }
        }

        public bool TryTake(Poses poses, int waitMs)
        {
            lock (gate)
            {
                for (Deadline deadline = Deadline.In(waitMs / 1000.0); !hasPoses && open && !deadline.Passed;) Monitor.Wait(gate, deadline.RemainingMs);
                if (!hasPoses) return false;
                poses.CopyFrom(newest);
                hasPoses = false;
                return true;
            }
        }
    }
}
