using System;
using System.Diagnostics;
using System.Threading;

namespace Bonecast.Transport
{
    /// <summary>A moment on the steady clock by which something must be done.</summary>
    public readonly struct Deadline
    {
        readonly double atS;

        Deadline(double atS) => this.atS = atS;

        /// <summary>Seconds on the steady clock.</summary>
        public static double NowS => Stopwatch.GetTimestamp() / (double)Stopwatch.Frequency;

        public static Deadline Never => new Deadline(double.PositiveInfinity);

        public static Deadline In(double seconds) => new Deadline(NowS + seconds);

        public bool Passed => NowS >= atS;

        /// <summary>What is left, as a timeout for a wait: -1 if there is no limit.</summary>
        public int RemainingMs => double.IsInfinity(atS)
            ? Timeout.Infinite
            : (int)Math.Min(Math.Max(Math.Ceiling((atS - NowS) * 1000), 0), int.MaxValue);

        public Deadline OrSooner(Deadline other) => other.atS < atS ? other : this;
    }
}
