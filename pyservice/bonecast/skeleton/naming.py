"""Recognises Humanoid bones among the joint names of other rigs."""

import re
from collections.abc import Sequence

from bonecast.geometry.arrays import Ints
from bonecast.skeleton.humanoid import BONE

# Unity, Mixamo and MotionBuilder, Daz, Unreal, Biped and Blender, in order of preference.
_MIDDLE = {"Neck": ("neck", "neck01", "necklower"), "Head": ("head",)}
_SIDED = {
    "UpperLeg": ("upperleg", "upleg", "thigh", "thighbend", "femur", "hip"),
    "LowerLeg": ("lowerleg", "shin", "calf", "tibia", "knee", "leg"),
    "Foot": ("foot", "ankle"),
    "Toes": ("toes", "toebase", "toe", "toe0", "ball"),
    "UpperArm": ("upperarm", "uparm", "shldr", "shldrbend", "humerus", "arm", "shoulder"),
    "LowerArm": ("lowerarm", "forearm", "forearmbend", "lowarm", "radius", "elbow"),
    "Hand": ("hand", "wrist"),
    "Shoulder": ("collar", "clavicle", "shoulder"),
    "Eye": ("eye",),
    **{
        f"{finger}{part}": (f"{finger}{part}".lower(), f"hand{other}{index + 1}")
        for finger, other in (
            ("Thumb", "thumb"),
            ("Index", "index"),
            ("Middle", "middle"),
            ("Ring", "ring"),
            ("Little", "pinky"),
        )
        for index, part in enumerate(("Proximal", "Intermediate", "Distal"))
    },
}
LIMB_BONES = tuple(
    side + part
    for part in ("UpperLeg", "LowerLeg", "Foot", "UpperArm", "LowerArm", "Hand")
    for side in ("Left", "Right")
)
"""What a rig must have to be a humanoid."""


def match_bones(names: Sequence[str], parents: Ints) -> dict[int, int]:
    """The rig's joint for each Humanoid bone that it has. The trunk is found by its shape."""
    plain = {_plain(name): joint for joint, name in reversed(list(enumerate(names)))}
    spellings = dict(_MIDDLE)
    for side in ("Left", "Right"):
        marks = (side.lower(), side[0].lower())
        for part, words in _SIDED.items():
            spellings[side + part] = tuple(
                spelling
                for word in words
                for mark in marks
                for spelling in (mark + word, word + mark)
            )
    found: dict[int, int] = {}
    for bone, words in spellings.items():
        joints = [plain[word] for word in words if word in plain]
        if free := [joint for joint in joints if joint not in found.values()]:
            found[BONE[bone]] = free[0]
    if all(BONE[bone] in found for bone in LIMB_BONES):
        hips = _shared_line(found, parents, "UpperLeg")[-1]
        spine = _shared_line(found, parents, "UpperArm")
        spine = spine[spine.index(hips) + 1 :] if hips in spine else spine[-1:]
        spine = [joint for joint in spine if joint not in found.values()]
        found[BONE["Hips"]] = hips
        if len(spine) > 3:
            spine = [spine[0], spine[len(spine) // 2], spine[-1]]
        found.update(zip((BONE["Spine"], BONE["Chest"], BONE["UpperChest"]), spine, strict=False))
    return found


def _plain(name: str) -> str:
    return re.sub(r"^(mixamorig\d*|bip\d+)|[^a-z0-9]", "", name.rpartition(":")[2].lower())


def _shared_line(found: dict[int, int], parents: Ints, part: str) -> list[int]:
    """The ancestors that the left and right `part` have in common, root first."""
    lines = []
    for side in ("Left", "Right"):
        line = [found[BONE[side + part]]]
        while parents[line[-1]] >= 0:
            line.append(int(parents[line[-1]]))
        lines.append(line[::-1])
    return [joint for joint in lines[0] if joint in lines[1]]
