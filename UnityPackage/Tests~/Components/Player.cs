using System;
using System.Linq;
using System.Reflection;
using UnityEngine;

namespace Bonecast.ComponentTests
{
    /// <summary>The stand-in engine's main loop.</summary>
    static class Player
    {
        public static void Frame(double nowS)
        {
            (Time.unscaledDeltaTime, Time.unscaledTimeAsDouble) = ((float)(nowS - Time.unscaledTimeAsDouble), nowS);
            foreach (string message in new[] { "Update", "LateUpdate" })
            foreach (MonoBehaviour script in UnityEngine.Object.Components.OfType<MonoBehaviour>().Where(script => script.enabled).ToArray())
                script.GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic)?.Invoke(script, null);
        }

        /// <summary>Runs in real time, at about 60 frames a second.</summary>
        public static void Until(Func<bool> holds, string claim, double timeoutS = 60)
        {
            var (clock, startS) = (System.Diagnostics.Stopwatch.StartNew(), Time.unscaledTimeAsDouble);
            for (; !holds(); System.Threading.Thread.Sleep(16))
            {
                Harness.Check.That(clock.Elapsed.TotalSeconds < timeoutS, $"{claim}; the log has: {string.Join(" | ", Debug.Lines)}");
                Frame(startS + clock.Elapsed.TotalSeconds);
            }
        }
    }
}
