using System;
using System.Numerics;

namespace Bonecast.Retargeting
{
    /// <summary>What System.Numerics lacks. Nothing here depends on the size of its inputs, since rigs come at any scale.</summary>
    static class Maths
    {
        public static Vector3 Turn(this Quaternion rotation, Vector3 vector) => Vector3.Transform(vector, rotation);

        public static Quaternion Inverse(this Quaternion unit) => Quaternion.Conjugate(unit);

        public static Vector3 Level(this Vector3 vector) => new Vector3(vector.X, 0, vector.Z);

        public static Vector3 AtMost(this Vector3 vector, float length) =>
            vector.LengthSquared() > length * length ? vector * (length / vector.Length()) : vector;

        /// <summary>The shortest turn from one direction to another; a half turn where they are opposite.</summary>
        public static Quaternion Between(Vector3 source, Vector3 target)
        {
            if (source == Vector3.Zero || target == Vector3.Zero) return Quaternion.Identity;
            source = Vector3.Normalize(source);
            target = Vector3.Normalize(target);
            float scalar = 1 + Vector3.Dot(source, target);
            if (scalar < 1e-6f) target = MathF.Abs(source.X) < 0.5f ? Vector3.UnitX : Vector3.UnitY;
            return Quaternion.Normalize(new Quaternion(Vector3.Cross(source, target), scalar));
        }

        /// <summary>The same rotation seen through a scale of <paramref name="signs"/>, each 1 or -1.</summary>
        public static Quaternion Reflect(this Quaternion q, Vector3 signs) =>
            new Quaternion(q.X * signs.Y * signs.Z, q.Y * signs.X * signs.Z, q.Z * signs.X * signs.Y, q.W);

        /// <summary>The share of the way to a goal to go, so that the distance halves every half-life at any frame rate.</summary>
        public static float Approach(float halfLifeS, float dtS) => 1 - MathF.Pow(0.5f, dtS / halfLifeS);

        /// <summary>Rises from 0 to 1 as its argument does, with level ends.</summary>
        public static float Ease(float share)
        {
            share = Math.Clamp(share, 0, 1);
            return share * share * (3 - 2 * share);
        }

        public static float MoveToward(float value, float goal, float step) => Math.Clamp(goal, value - step, value + step);

        public static float Lerp(float a, float b, float share) => a + (b - a) * share;
    }
}
