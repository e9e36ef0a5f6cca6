using System.Numerics;

namespace Bonecast.Retargeting
{
    /// <summary>One transform of a model in its rest pose, relative to its parent.</summary>
    public struct RigNode
    {
        public string Name;
        /// <summary>The index of an earlier node, or -1 under the Animator's own transform.</summary>
        public int Parent;
        /// <summary>A <see cref="BoneId"/>, or -1 for a twist bone, an armature or the like.</summary>
        public int Bone;
        public Vector3 Position;
        public Quaternion Rotation;
        public Vector3 Scale;
    }
}
