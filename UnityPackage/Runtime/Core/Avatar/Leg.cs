using System;
using System.Numerics;

namespace Bonecast.Retargeting
{
    /// <summary>The measurements of a leg in T-pose, a performer's or an avatar's, and its kinematics.</summary>
    readonly struct Leg
    {
        // Near a straight knee, a millimetre of reach costs degrees of bend. So a reach that is off by less than
        // this share of the leg's length is left as it is.
        public const float Slack = 0.004f;

        /// <summary>From the pelvis, which is midway between the hip joints.</summary>
        public readonly Vector3 Hip;
        public readonly float Thigh, Shin;
        /// <summary>Points of the sole, from the ankle.</summary>
        public readonly Vector3 Heel, Ball;

        public Leg(Vector3 hip, float thigh, float shin, float ankleHeight, Vector3 toesFromAnkle)
        {
            (Hip, Thigh, Shin) = (hip, thigh, shin);
            Heel = -Vector3.UnitY * ankleHeight;
            Ball = Heel + toesFromAnkle.Level();
        }

        public float Length => Thigh + Shin;

        public static Leg Of(BodyPose pose, int side)
        {
            Vector3[] at = pose.OffsetsM;
            Vector3 hip = at[Humanoid.UpperLeg + side], knee = at[Humanoid.LowerLeg + side], ankle = at[Humanoid.Foot + side];
            return new Leg(
                (hip - at[Humanoid.UpperLeg + 1 - side]) / 2, knee.Length(), ankle.Length(), (at[Humanoid.Hips] + hip + knee + ankle).Y, at[Humanoid.Toes + side]);
        }

        /// <summary>From the hip joint to the ankle.</summary>
        public Vector3 Reach(Quaternion[] turns, int side) =>
            turns[Humanoid.UpperLeg + side].Turn(-Vector3.UnitY * Thigh) + turns[Humanoid.LowerLeg + side].Turn(-Vector3.UnitY * Shin);

        /// <summary>Bends the knee about its own hinge and swings the leg so that it has the given reach.</summary>
        public void ReachFor(Quaternion[] turns, int side, Vector3 goal)
        {
            ref Quaternion upper = ref turns[Humanoid.UpperLeg + side], lower = ref turns[Humanoid.LowerLeg + side];
            float now = Reach(turns, side).Length(), distance = Maths.MoveToward(goal.Length(), now, Slack * Length);
            // In the thigh's space the hinge is X, and a shin bends from -Y toward -Z.
            Vector3 shin = (upper.Inverse() * lower).Turn(-Vector3.UnitY);
            float inPlane = MathF.Sqrt(shin.Y * shin.Y + shin.Z * shin.Z);
            if (distance != now && inPlane > 0.1f)
            {
                float cosine = (distance * distance - Thigh * Thigh - Shin * Shin) / (2 * Thigh * Shin * inPlane);
                float bendRad = MathF.Atan2(-shin.Z, -shin.Y);
                float moreRad = MathF.Acos(Math.Clamp(cosine, -1, 1)) - MathF.Abs(bendRad);
                // A knee that is locked backward only ever moves forward.
                lower = Quaternion.CreateFromAxisAngle(upper.Turn(Vector3.UnitX), bendRad < 0 ? MathF.Abs(moreRad) : moreRad) * lower;
            }
            Quaternion swing = Maths.Between(Reach(turns, side), goal);
            upper = swing * upper;
            lower = swing * lower;
        }
    }
}
