"""The kinds of output."""

TAKE_SUFFIX = ".bonecast"
AVATAR_SUFFIXES = (".glb", ".fbx", ".vrma")
CLIP_SUFFIXES = (".bvh", *AVATAR_SUFFIXES)
EXPORT_SUFFIXES = (*CLIP_SUFFIXES, ".csv", ".mp4")
CAPTURE_SUFFIXES = (*EXPORT_SUFFIXES, TAKE_SUFFIX)
