using System;
using System.IO;
using System.Linq;
using Bonecast.Harness;
using Bonecast.Service;
using Bonecast.Transport;
using Bonecast.V1;

namespace Bonecast.Tests
{
    /// <summary>The timed process of benchmarks/speed for the package's client. job.py there says how it speaks.</summary>
    public static class Timing
    {
        /// <summary>Times each frame from Submit to TryTake. <paramref name="list"/> names a file for each: JPEG, or RGBA as Unity stores it.</summary>
        public static void Stream(string list, int width, int height, double rateHz, int warmFrames, uint people, string parts)
        {
            string[] files = File.ReadAllLines(list), service = Console.ReadLine().Split(' ');
            var pictures = files.Distinct().ToDictionary(file => file, File.ReadAllBytes);
            bool jpeg = files[0].EndsWith(".jpg");
            var options = new Options { People = people, Lossless = true };
            options.Parts.Set(parts.Split(','));
            var (waitsS, answeredAtS, posed) = (new double[files.Length], new double[files.Length], new int[files.Length]);
            var poses = new Poses();

            double beganAtS = Deadline.NowS;
            using Session session = Session.Connect(service[0], service[1], options);
            Check.Eventually(() => session.State == JobState.Running || session.IsDone, "the session starts");
            for (int i = 0; i < files.Length; i++)
            {
                if (i == warmFrames) Mark();
                var info = new FrameInfo(i / rateHz, jpeg ? Encoding.Jpeg : Encoding.Rgba, width, height, bottomUp: !jpeg);
                byte[] picture = pictures[files[i]];
                double beforeS = Deadline.NowS;
                Check.That(session.Submit(picture, info) && session.TryTake(poses, 600_000) && poses.TimeS == info.TimeS, session.Status);
                answeredAtS[i] = Deadline.NowS;
                (waitsS[i], posed[i]) = (answeredAtS[i] - beforeS, poses.People.Count);
            }
            Mark();
            Console.WriteLine(
                $"{{\"waits_s\": [{string.Join(",", waitsS)}], \"people\": [{string.Join(",", posed)}], \"reading_s\": 0, " +
                $"\"began_at_s\": {beganAtS}, \"answered_at_s\": [{string.Join(",", answeredAtS)}]}}");
        }

        static void Mark()
        {
            Console.WriteLine("mark");
            Console.ReadLine();
        }
    }
}
