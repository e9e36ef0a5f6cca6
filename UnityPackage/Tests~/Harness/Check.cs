using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Threading;

namespace Bonecast.Harness
{
    /// <summary>Assertions for tests that run under Mono.</summary>
    public static class Check
    {
        public static void That(bool holds, string claim)
        {
            if (!holds) throw new Exception("Not true: " + claim);
        }

        public static void Equal<T>(T expected, T actual)
        {
            if (!EqualityComparer<T>.Default.Equals(expected, actual)) throw new Exception($"Expected {expected}, got {actual}.");
        }

        public static T Throws<T>(Action action) where T : Exception
        {
            try { action(); }
            catch (T error) { return error; }
            throw new Exception($"Expected {typeof(T).Name}.");
        }

        public static void Eventually(Func<bool> holds, string claim, double timeoutS = 60)
        {
            for (var clock = Stopwatch.StartNew(); !holds(); Thread.Sleep(2))
                That(clock.Elapsed.TotalSeconds < timeoutS, claim);
        }
    }
}
