using System.Collections.Generic;
using System.Numerics;

namespace Bonecast.Retargeting
{
    /// <summary>The bones of the package's own Humanoid, in T-pose, in metres.</summary>
    public static class MannequinRig
    {
        // Each from its parent. A left bone also gives its right twin.
        static readonly (BoneId bone, float x, float y, float z)[] Offsets =
        {
            (BoneId.Hips, 0, 0.96f, 0), (BoneId.Spine, 0, 0.1f, 0), (BoneId.Chest, 0, 0.12f, 0), (BoneId.UpperChest, 0, 0.12f, 0),
            (BoneId.Neck, 0, 0.16f, 0), (BoneId.Head, 0, 0.08f, 0),
            (BoneId.LeftUpperLeg, -0.09f, -0.06f, 0), (BoneId.LeftLowerLeg, 0, -0.41f, 0), (BoneId.LeftFoot, 0, -0.41f, 0), (BoneId.LeftToes, 0, -0.05f, 0.13f),
            (BoneId.LeftShoulder, -0.04f, 0.1f, 0), (BoneId.LeftUpperArm, -0.14f, 0, 0), (BoneId.LeftLowerArm, -0.28f, 0, 0), (BoneId.LeftHand, -0.25f, 0, 0),
        };

        public static RigNode[] Nodes()
        {
            var nodes = new List<RigNode>();
            foreach (var (left, x, y, z) in Offsets)
                for (int bone = (int)left; bone <= Humanoid.Twin((int)left); bone++)
                    nodes.Add(new RigNode
                    {
                        Name = Humanoid.Name(bone),
                        Parent = nodes.FindIndex(node => node.Bone == Humanoid.Parent(bone)),
                        Bone = bone,
                        Position = new Vector3(bone == (int)left ? x : -x, y, z),
                        Rotation = Quaternion.Identity,
                        Scale = Vector3.One,
                    });
            return nodes.ToArray();
        }
    }
}
