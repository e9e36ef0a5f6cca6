"""The figure that previews show. Each part is the convex hull of a few balls fixed to bones."""

import numpy as np

from bonecast.geometry import quaternion
from bonecast.geometry.arrays import Floats
from bonecast.records import Person
from bonecast.skeleton.humanoid import BONE, PARENTS, REST_OFFSETS_M
from bonecast.skeleton.kinematics import forward_kinematics

Rgb = tuple[int, int, int]
LEFT_RGB, RIGHT_RGB, TRUNK_RGB, _VISOR_RGB = (
    (255, 150, 60),
    (70, 170, 255),
    (228, 230, 236),
    (34, 40, 56),
)

# A bone, the ball's centre from that bone's start in the T-pose, and its radius, in metres.
_Ball = tuple[str, tuple[float, float, float], float]
_AT = (0.0, 0.0, 0.0)


def _pair(bone: str, x: float, y: float, z: float, radius: float) -> list[_Ball]:
    return [(bone, (x, y, z), radius), (bone, (-x, y, z), radius)]


def _limbs(side: str, x: int) -> list[list[_Ball]]:
    hand, foot, toes = f"{side}Hand", f"{side}Foot", f"{side}Toes"
    return [
        [(f"{side}UpperArm", _AT, 0.052), (f"{side}LowerArm", _AT, 0.039)],
        [(f"{side}LowerArm", _AT, 0.039), (hand, _AT, 0.027)],
        [
            (hand, (0.02 * x, 0, 0), 0.024),
            *((hand, (0.13 * x, 0, z), 0.016) for z in (-0.022, 0.022)),
        ],
        [(hand, (0.03 * x, 0, 0.015), 0.016), (hand, (0.075 * x, -0.01, 0.065), 0.011)],
        [(f"{side}UpperLeg", (0, -0.02, 0), 0.076), (f"{side}LowerLeg", _AT, 0.053)],
        [(f"{side}LowerLeg", _AT, 0.053), (foot, _AT, 0.034)],
        [
            (foot, _AT, 0.034),
            (foot, (0, -0.043, -0.025), 0.032),
            *_pair(toes, 0.022, 0, 0.03, 0.02),
        ],
    ]


_TRUNK: list[list[_Ball]] = [
    [*_pair("Hips", 0.065, -0.035, 0, 0.088), *_pair("Spine", 0.035, -0.01, 0, 0.082)],
    [*_pair("Spine", 0.03, 0, 0, 0.078), *_pair("Chest", 0.035, 0, 0, 0.082)],
    [*_pair("Chest", 0.035, 0.02, 0, 0.086), *_pair("UpperChest", 0.075, 0.055, 0, 0.09)],
    [("Neck", _AT, 0.04), ("Head", _AT, 0.036)],
    [("Head", (0, 0.07, 0.01), 0.09), ("Head", (0, -0.005, 0.04), 0.056)],
]
_VISOR: list[_Ball] = [*_pair("Head", 0.04, 0.06, 0.068, 0.025), ("Head", (0, 0.055, 0.088), 0.025)]
_PARTS = [
    *((balls, TRUNK_RGB) for balls in _TRUNK),
    (_VISOR, _VISOR_RGB),
    *((balls, LEFT_RGB) for balls in _limbs("Left", 1)),
    *((balls, RIGHT_RGB) for balls in _limbs("Right", -1)),
]

PART_COLORS = [color for _, color in _PARTS]
# Every part has four balls, by repeating its own, so that all parts fit in one array.
_BALLS = [(balls * 2)[:4] if len(balls) != 3 else [*balls, balls[0]] for balls, _ in _PARTS]
_BONES = np.array([[BONE[bone] for bone, _, _ in balls] for balls in _BALLS])
_CENTRES_M = np.array([[centre for _, centre, _ in balls] for balls in _BALLS])
_RADII_M = np.array([[radius for _, _, radius in balls] for balls in _BALLS])


def pose_mannequin(person: Person) -> tuple[Floats, Floats]:
    """The balls' centres in world space (parts, 4, 3) and their radii (parts, 4)."""
    used = slice(_BONES.max() + 1)
    world, joints_m = forward_kinematics(
        PARENTS, person.offsets_m[used], person.rotations[used], person.hips_m
    )
    scale = person.offsets_m[0, 1] / REST_OFFSETS_M[0, 1]
    return joints_m[_BONES] + quaternion.rotate(world[_BONES], scale * _CENTRES_M), scale * _RADII_M
