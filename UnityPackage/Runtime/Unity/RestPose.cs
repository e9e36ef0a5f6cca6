using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Bonecast
{
    /// <summary>A model's rest pose, whatever pose it has in the scene.</summary>
    /// <remarks>It is the Avatar's T-pose. An Avatar may not hold one, and then it is the pose that the skin was bound in.</remarks>
    sealed class RestPose
    {
        readonly ILookup<string, SkeletonBone> tPose;
        // Bone space to world space.
        readonly Dictionary<Transform, Matrix4x4> bound = new Dictionary<Transform, Matrix4x4>();

        public RestPose(Animator animator)
        {
            tPose = (animator.avatar.humanDescription.skeleton ?? new SkeletonBone[0]).ToLookup(bone => bone.name);
            if (tPose.Count > 0) return;
            var skins = animator.GetComponentsInChildren<SkinnedMeshRenderer>(true).Where(skin => skin.sharedMesh != null);
            foreach (SkinnedMeshRenderer skin in skins.OrderByDescending(skin => skin.bones.Length))
            foreach (var (bone, fromMesh) in skin.bones.Zip(skin.sharedMesh.bindposes, (bone, fromMesh) => (bone, fromMesh)))
                if (bone != null && !bound.ContainsKey(bone)) bound[bone] = skin.transform.localToWorldMatrix * fromMesh.inverse;
        }

        /// <summary>Relative to its parent.</summary>
        public (Vector3 position, Quaternion rotation) Of(Transform transform)
        {
            // A mesh may share a bone's name. The bone is the one nearest to where it is now.
            foreach (SkeletonBone bone in tPose[transform.name].OrderBy(bone => Vector3.Distance(bone.position, transform.localPosition)))
                return (bone.position, bone.rotation);
            if (!bound.TryGetValue(transform, out Matrix4x4 world)) return (transform.localPosition, transform.localRotation);
            Matrix4x4 local = World(transform.parent).inverse * world;
            return (local.MultiplyPoint3x4(Vector3.zero), local.rotation);
        }

        Matrix4x4 World(Transform transform) =>
            transform == null ? Matrix4x4.identity
            : bound.TryGetValue(transform, out Matrix4x4 world) ? world
            : World(transform.parent) * Matrix4x4.TRS(transform.localPosition, transform.localRotation, transform.localScale);
    }
}
