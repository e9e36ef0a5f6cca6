using System;
using System.Numerics;

namespace Bonecast.Retargeting
{
    /// <summary>Keeps an avatar's sole as still as the performer's while it is planted.</summary>
    /// <remarks>
    /// With the same rotations, other hip widths, thighs and feet put the sole somewhere else, by an amount that
    /// changes with the pose. That slip is added up and cancelled: by moving the hips as far as the feet agree,
    /// which keeps every limb's direction, and by adjusting the legs for what is left.
    /// </remarks>
    sealed class FootPlanter
    {
        // Quick enough to be over within a step, slow enough not to snap.
        const float GripHalfLifeS = 0.03f, ReleaseHalfLifeS = 0.06f;
        // In leg lengths: how far the avatar may stray from the performer's path, and a foot from where the pose puts it.
        const float MostDrift = 0.08f, MostPull = 0.25f;
        // The heel has to rise by about this much before the foot pivots on its ball.
        const float HeelRiseM = 0.02f;
        // A sole's height is matched more and more from here down, so that it is right when it lands.
        const float LandingM = 0.08f;

        struct Foot
        {
            public Vector3 Heel, Ball, PerformerHeelM, PerformerBallM, Across;
            /// <summary>The level move that cancels the slip so far.</summary>
            public Vector3 Fix;
            /// <summary>The rise that puts the sole at the performer's height, and the least that keeps it out of the floor.</summary>
            public float Lift, LeastLift;
            /// <summary>From 0 to 1: how firmly it is planted, and how much its height matters.</summary>
            public float Grip, Low;
        }

        readonly Rig rig;
        readonly Foot[] feet = new Foot[2];
        readonly Vector3[] goals = new Vector3[2];
        Vector3 shift;
        bool started;

        public FootPlanter(Rig rig) => this.rig = rig;

        public void Reset()
        {
            started = false;
            shift = feet[0].Fix = feet[1].Fix = default;
        }

        /// <summary>Adjusts the legs' <paramref name="turns"/>, and returns the new place of the avatar's pelvis.</summary>
        public Vector3 Plant(BodyPose pose, Vector3[] jointsM, Quaternion[] turns, Vector3 pelvis, float scale, float dtS)
        {
            for (int side = 0; side < 2; side++) Follow(side, pose, jointsM, turns, pelvis, scale, dtS);
            started = true;

            float left = feet[0].Grip, right = feet[1].Grip;
            shift = Vector3.Lerp(feet[0].Fix, feet[1].Fix, (right + 0.01f) / (left + right + 0.02f));
            shift.Y = (feet[0].Low * feet[0].Lift + feet[1].Low * feet[1].Lift) / Math.Max(1, feet[0].Low + feet[1].Low);

            float crouch = 0;
            for (int side = 0; side < 2; side++)
            {
                ref Foot foot = ref feet[side];
                Vector3 pull = (foot.Fix - shift).Level().AtMost(MostPull * rig.LegLength);
                foot.Fix = shift.Level() + pull;
                pull.Y = Math.Max(foot.Low * (foot.Lift - shift.Y), foot.LeastLift - shift.Y);
                goals[side] = rig.Legs[side].Reach(turns, side) + pull;
                crouch = Math.Max(crouch, foot.Low * (goals[side].Length() - rig.Legs[side].Length * (1 + Leg.Slack)));
            }
            for (int side = 0; side < 2; side++) rig.Legs[side].ReachFor(turns, side, goals[side] + Vector3.UnitY * crouch);
            return pelvis + shift - Vector3.UnitY * crouch;
        }

        void Follow(int side, BodyPose pose, Vector3[] jointsM, Quaternion[] turns, Vector3 pelvis, float scale, float dtS)
        {
            Leg leg = rig.Legs[side], performer = Leg.Of(pose, side);
            Quaternion sole = turns[Humanoid.Foot + side];
            Vector3 ankle = pelvis + turns[Humanoid.Hips].Turn(leg.Hip) + leg.Reach(turns, side);
            Vector3 heel = ankle + sole.Turn(leg.Heel), ball = ankle + sole.Turn(leg.Ball);
            Vector3 heelM = jointsM[Humanoid.Foot + side] + sole.Turn(performer.Heel);
            Vector3 ballM = jointsM[Humanoid.Foot + side] + sole.Turn(performer.Ball);
            Vector3 across = sole.Turn(Vector3.UnitX).Level();
            // Contacts hover just short of 0 and 1, which must not let a planted foot creep.
            float hold = Maths.Ease((pose.FootContacts[side] - 0.25f) * 2);

            ref Foot foot = ref feet[side];
            if (started)
            {
                float onBall = Maths.Ease(0.5f + (heelM.Y - ballM.Y) / HeelRiseM);
                Vector3 step = scale * Vector3.Lerp(heelM - foot.PerformerHeelM, ballM - foot.PerformerBallM, onBall).Level();
                Vector3 slip = Vector3.Lerp(heel - foot.Heel, ball - foot.Ball, onBall).Level() - step;
                Vector3 home = shift.Level().AtMost(MostDrift * rig.LegLength);
                foot.Fix = Vector3.Lerp(foot.Fix - hold * slip, home, Maths.Approach(ReleaseHalfLifeS, dtS * (1 - hold)));
                // A foot that shuffles or swivels is not still anyway, so it may give way by as much. Otherwise a turn
                // on the spot would leave an avatar with wide hips cross-legged until its next step.
                float swivelRad = (across - foot.Across).Length();
                foot.Fix += (home - foot.Fix).AtMost(step.Length() + swivelRad * leg.Hip.Length());
            }
            foot.Grip = started ? Maths.Lerp(foot.Grip, hold, Maths.Approach(GripHalfLifeS, dtS)) : hold;
            float height = Math.Min(heel.Y, ball.Y), wanted = scale * Math.Min(heelM.Y, ballM.Y);
            foot.Low = Math.Max(foot.Grip, Maths.Ease(1 - wanted / scale / LandingM));
            foot.Lift = wanted - height;
            foot.LeastLift = Math.Min(wanted, 0) - height;
            (foot.Heel, foot.Ball, foot.PerformerHeelM, foot.PerformerBallM, foot.Across) = (heel, ball, heelM, ballM, across);
        }
    }
}
