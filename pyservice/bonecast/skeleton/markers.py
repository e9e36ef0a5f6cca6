"""A pose as plain vectors: joint positions, then bone axes for what positions can't tell.

Vectors can be averaged, filtered and regressed, so this is how poses pass from lifter to solver.
"""

import numpy as np

from bonecast.geometry import quaternion
from bonecast.geometry.arrays import Floats
from bonecast.skeleton.humanoid import BONE, JOINTS, pair

# A right marker follows its left one.
HIP, KNEE, ANKLE, TOE, SHOULDER, ELBOW, WRIST = range(0, 14, 2)
NECK, HEAD = 14, 15
JOINT_MARKERS = 16
KNEE_AXIS, FOOT_UP, ELBOW_AXIS, HAND_X, HAND_Z = range(16, 26, 2)
PELVIS_UP, CHEST_X, CHEST_UP, HEAD_UP, HEAD_Z = range(26, 31)
MARKERS = 31

_PAIRED = ("UpperLeg", "LowerLeg", "Foot", "Toes", "UpperArm", "LowerArm", "Hand")
MARKER_BONES = np.array([*(b for part in _PAIRED for b in pair(part)), BONE["Neck"], BONE["Head"]])
MARKER_NAMES = tuple(JOINTS[bone] for bone in MARKER_BONES)

_X, _Y, _Z = range(3)
_AXES = [
    *(
        (bone, axis)
        for part, axis in (
            ("UpperLeg", _X),
            ("Foot", _Y),
            ("UpperArm", _Y),
            ("Hand", _X),
            ("Hand", _Z),
        )
        for bone in pair(part)
    ),
    (BONE["Hips"], _Y),
    (BONE["UpperChest"], _X),
    (BONE["UpperChest"], _Y),
    (BONE["Head"], _Y),
    (BONE["Head"], _Z),
]
_AXIS_BONES, _AXIS_INDICES = np.array(_AXES).T

MIRRORED_MARKERS = [i if i in (NECK, HEAD) or i >= PELVIS_UP else i ^ 1 for i in range(MARKERS)]
# Every bone's X points to the body's left, so a reflected one must be turned back.
MIRROR_SIGNS = np.outer([1] * JOINT_MARKERS + [-1 if a == _X else 1 for _, a in _AXES], (-1, 1, 1))

FLESH_M = np.array([*np.repeat((0.1, 0.055, 0.075, 0.02, 0.07, 0.045, 0.03), 2), 0.08, 0.1])
"""How high above the floor each joint marker is when that part of the body rests on it."""


def markers_of(world_rotations: Floats, joints_m: Floats) -> Floats:
    """(..., MARKERS, 3) from the results of forward kinematics."""
    axes = quaternion.rotate(
        world_rotations[..., _AXIS_BONES, :], np.eye(3, dtype=joints_m.dtype)[_AXIS_INDICES]
    )
    return np.concatenate([joints_m[..., MARKER_BONES, :], axes], -2)


def flesh_heights_m(joints_m: Floats) -> Floats:
    """How far the flesh at each joint marker of (..., bones, 3) is above y = 0."""
    return joints_m[..., MARKER_BONES, 1] - FLESH_M


def mirror_markers(markers: Floats) -> Floats:
    """The markers of the pose that a mirror in x shows."""
    return (markers[..., MIRRORED_MARKERS, :] * MIRROR_SIGNS).astype(markers.dtype)
