using System;
using System.Numerics;

namespace Bonecast.Retargeting
{
    /// <summary>Lays a captured pose over whatever else poses the same transforms.</summary>
    /// <remarks>
    /// An Animator rewrites the bones each frame, unless it has no controller, is culled or runs on the physics
    /// clock. So a value that is still the one written last time is not taken as the pose underneath.
    /// </remarks>
    sealed class PoseLayer
    {
        // Unity normalises a rotation as it stores it, which changes the last bits.
        const float SameRotation = 1e-11f;

        readonly Rig rig;
        readonly RigPose under, written;
        bool started;

        public PoseLayer(Rig rig)
        {
            this.rig = rig;
            under = new RigPose(rig);
            written = new RigPose(rig);
        }

        /// <summary>Changes <paramref name="scene"/>, by a weight from 0 to 1 for each bone.</summary>
        public void Apply(RigPose scene, RigPose captured, float[] weights)
        {
            for (int node = 0; node < rig.Nodes.Length; node++)
            {
                if (!started || !Same(scene.Rotations[node], written.Rotations[node])) under.Rotations[node] = scene.Rotations[node];
                if (!started || scene.Positions[node] != written.Positions[node]) under.Positions[node] = scene.Positions[node];

                float weight = weights[rig.Owners[node]];
                var (position, rotation) = Local(node, under);
                if (weight > 0)
                {
                    var goal = Local(node, captured);
                    rotation = weight < 1 ? Quaternion.Slerp(rotation, goal.rotation, weight) : goal.rotation;
                    if (rig.Moves(node)) position = Vector3.Lerp(position, goal.position, weight);
                }
                scene.Positions[node] = written.Positions[node] = position;
                scene.Rotations[node] = written.Rotations[node] = Quaternion.Normalize(rotation);
            }
            started = true;
        }

        // An anchored node keeps its pose relative to its Humanoid parent, whatever became of the bones between.
        (Vector3 position, Quaternion rotation) Local(int node, RigPose pose)
        {
            int anchor = rig.Anchors[node], parent = rig.Nodes[node].Parent;
            return anchor < 0
                ? (pose.Positions[node], pose.Rotations[node])
                : (written.PointFrom(anchor, parent, pose.PointIn(anchor, node)),
                    (written.RotationIn(anchor, parent).Inverse() * pose.RotationIn(anchor, node)).Reflect(rig.Signs[node]));
        }

        static bool Same(Quaternion a, Quaternion b) => Math.Min((a - b).LengthSquared(), (a + b).LengthSquared()) < SameRotation;
    }
}
