using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using System.Text.RegularExpressions;
using Bonecast.Retargeting;

namespace Bonecast.Clips
{
    /// <summary>The curves of a Humanoid clip: the body, the four IK goals and the muscles.</summary>
    /// <remarks>Timeline turns Foot IK on by default, which drags the feet to the body's centre unless the goals are keyed.</remarks>
    public sealed class HumanoidCurves
    {
        // Half a millimetre or a twentieth of a degree for the body and goals, and about a tenth of a degree for a muscle.
        const float Tolerance = 0.0005f, MuscleTolerance = 0.0015f;

        /// <summary>The bones that have IK goals, in the order that <see cref="Add"/> takes them.</summary>
        public static readonly IReadOnlyList<BoneId> Goals = new[] { BoneId.LeftFoot, BoneId.RightFoot, BoneId.LeftHand, BoneId.RightHand };

        readonly Curve[] curves;
        readonly Quaternion[] lastRotations = new Quaternion[1 + Goals.Count];
        int next;

        /// <param name="muscleNames">HumanTrait.MuscleName.</param>
        public HumanoidCurves(IEnumerable<string> muscleNames) => curves = Goals.Select(goal => goal.ToString()).Prepend("Root")
            .SelectMany(name => new[] { "T.x", "T.y", "T.z", "Q.x", "Q.y", "Q.z", "Q.w" }.Select(part => new Curve(name + part, Tolerance)))
            .Concat(muscleNames.Select(name => new Curve(Property(name), MuscleTolerance))).ToArray();

        public IReadOnlyList<Curve> Curves => curves;

        /// <summary>The time of the last frame, or -1 before the first.</summary>
        public float EndS { get; private set; } = -1;

        /// <summary>Positions are in avatar space, divided by the human scale. A frame that is not later than the last is left out.</summary>
        public void Add(float timeS, (Vector3 position, Quaternion rotation) body, ReadOnlySpan<(Vector3 position, Quaternion rotation)> goals, float[] muscles)
        {
            // The clip keeps the footage's timing: it holds the first pose until the performer appears.
            if (EndS < 0 && timeS > 0) Add(0, body, goals, muscles);
            if (timeS <= EndS) return;
            (EndS, next) = (timeS, 0);
            Key(body.position, body.rotation, ref lastRotations[0]);
            Quaternion intoBody = body.rotation.Inverse();
            for (int goal = 0; goal < Goals.Count; goal++)
                Key(intoBody.Turn(goals[goal].position - body.position), intoBody * goals[goal].rotation, ref lastRotations[1 + goal]);
            foreach (float muscle in muscles) Key(muscle);
        }

        // HumanTrait's "Left Thumb 1 Stretched" is "LeftHand.Thumb.1 Stretched" in a clip.
        static string Property(string muscle) => Regex.Replace(muscle, "^(Left|Right) (Thumb|Index|Middle|Ring|Little) ", "$1Hand.$2.");

        void Key(Vector3 position, Quaternion rotation, ref Quaternion last)
        {
            // Each component is interpolated alone, so a change of sign would spin the body.
            last = Quaternion.Dot(rotation, last) < 0 ? -rotation : rotation;
            foreach (float value in stackalloc[] { position.X, position.Y, position.Z, last.X, last.Y, last.Z, last.W }) Key(value);
        }

        void Key(float value) => curves[next++].Add(EndS, value);
    }
}
