"""Unity's 55 Humanoid bones as a parent-index array, with a typical adult's T-pose."""

import numpy as np

_Row = tuple[str, str, str, tuple[float, float, float]]

# Bone, parent, the joint where it starts, and its offset in metres. Limbs lie exactly on an axis.
_TRUNK: list[_Row] = [
    ("Hips", "", "pelvis", (0, 0.98, 0)),
    ("Spine", "Hips", "spine", (0, 0.09, 0)),
    ("Chest", "Spine", "chest", (0, 0.12, 0)),
    ("UpperChest", "Chest", "upper_chest", (0, 0.12, 0)),
    ("Neck", "UpperChest", "neck", (0, 0.14, 0.02)),
    ("Head", "Neck", "head", (0, 0.095, 0.03)),
    ("Jaw", "Head", "jaw", (0, 0, 0.03)),
]
_LEFT: list[_Row] = [
    ("*Eye", "Head", "eye", (0.032, 0.055, 0.065)),
    ("*UpperLeg", "Hips", "hip", (0.088, -0.07, 0)),
    ("*LowerLeg", "*UpperLeg", "knee", (0, -0.42, 0)),
    ("*Foot", "*LowerLeg", "ankle", (0, -0.415, 0)),
    ("*Toes", "*Foot", "toe", (0, -0.055, 0.135)),
    ("*Shoulder", "UpperChest", "collar", (0.03, 0.10, 0)),
    ("*UpperArm", "*Shoulder", "shoulder", (0.15, 0, 0)),
    ("*LowerArm", "*UpperArm", "elbow", (0.29, 0, 0)),
    ("*Hand", "*LowerArm", "wrist", (0.255, 0, 0)),
]
_FINGERS = {
    "Thumb": ((0.025, -0.01, 0.025), (0.028, 0, 0.028), (0.023, 0, 0.023)),
    "Index": ((0.088, 0, 0.026), (0.042, 0, 0), (0.024, 0, 0)),
    "Middle": ((0.09, 0, 0.005), (0.046, 0, 0), (0.028, 0, 0)),
    "Ring": ((0.085, 0, -0.014), (0.042, 0, 0), (0.026, 0, 0)),
    "Little": ((0.078, 0, -0.032), (0.033, 0, 0), (0.019, 0, 0)),
}
_LEFT_FINGERS: list[_Row] = [
    (f"*{finger}{part}", f"*{finger}{above}" if above else "*Hand", f"{finger.lower()}_{i + 1}", at)
    for finger, offsets in _FINGERS.items()
    for i, (part, above, at) in enumerate(
        zip(
            ("Proximal", "Intermediate", "Distal"),
            ("", "Proximal", "Intermediate"),
            offsets,
            strict=True,
        )
    )
]
_ROWS = _TRUNK + [
    (bone.replace("*", side), parent.replace("*", side), f"{side.lower()}_{joint}", (x * s, y, z))
    for bone, parent, joint, (x, y, z) in _LEFT + _LEFT_FINGERS
    for side, s in (("Left", 1), ("Right", -1))
]

BONES = tuple(row[0] for row in _ROWS)
BONE = {name: index for index, name in enumerate(BONES)}
PARENTS = np.array([BONE.get(row[1], -1) for row in _ROWS])
JOINTS = tuple(row[2] for row in _ROWS)
REST_OFFSETS_M = np.array([row[3] for row in _ROWS], np.float64)
"""From the parent's start. The hips' offset is from the floor."""
REST_HEIGHT_M = 1.73
BODY_BONES = len(_TRUNK) + 2 * len(_LEFT)
"""The bones before this index are the body; the rest are fingers."""
MIRRORED_BONES = np.array(
    [i if i < len(_TRUNK) else ((i - len(_TRUNK)) ^ 1) + len(_TRUNK) for i in range(len(BONES))]
)

LIMB_ENDS = {
    BONE[side + bone]: BONE[side + end]
    for bone, end in (
        ("UpperLeg", "LowerLeg"),
        ("LowerLeg", "Foot"),
        ("UpperArm", "LowerArm"),
        ("LowerArm", "Hand"),
    )
    for side in ("Left", "Right")
}
"""For each long bone, the bone at its far end."""


def pair(part: str) -> list[int]:
    """The left and right bones of a name such as "Foot"."""
    return [BONE["Left" + part], BONE["Right" + part]]
