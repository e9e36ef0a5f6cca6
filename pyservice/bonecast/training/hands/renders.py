"""Renders avatars' hands in any shape and from any side, alone, touching, or before the body."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle

import cv2
import numpy as np

from bonecast.geometry import quaternion
from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.camera import Camera, Lens, looking_along
from bonecast.geometry.picture import Picture, crop_transform
from bonecast.motion.hands.finger_joints import FINGER_BONES, LEAST_RAD, MOST_RAD, set_fingers
from bonecast.skeleton.humanoid import BONE, BONES, PARENTS
from bonecast.skeleton.kinematics import forward_kinematics, mirror_rotations
from bonecast.training.hands.patches import Patch
from bonecast.training.render import scenes
from bonecast.training.render.avatar import SkinnedAvatar
from bonecast.training.render.studio import PosedAvatar, Studio
from bonecast.vision.hands.landmarks import region_of_hand

_SIDE_PX, _VIEW_M = 288, 0.44
_BODY_SHARE, _TOUCHING_SHARE = 0.2, 0.3
_LEFT = BONE["LeftHand"]
# The joints at which the network puts its first landmarks. The fingertips shape no crop.
_JOINTS = np.r_[_LEFT, FINGER_BONES[0].reshape(5, 3)[:, [0, 1, 2, 2]].ravel()]


def render_hands(
    rng: np.random.Generator, cast: Sequence[SkinnedAvatar], photos_rgb: Sequence[Bytes]
) -> Iterator[Patch]:
    """Endless left hands."""
    studio = Studio()
    arms = [[BONE[f"{side}LowerArm"], BONE[f"{side}Hand"]] for side in ("Left", "Right")]
    parts = [
        (avatar, *(_only(avatar, [*arms[side], *FINGER_BONES[side]]) for side in range(2)))
        for avatar in cast
    ]
    for whole, left_arm, right_arm in cycle(parts):
        rotations = quaternion.multiply(_left_side(rng), mirror_rotations(_left_side(rng)))[0]
        world, joints_m = forward_kinematics(PARENTS, whole.offsets_m, rotations, np.zeros(3))
        has_body = rng.random() < _BODY_SHARE
        figures = [PosedAvatar(whole if has_body else left_arm, whole.offsets_m, world, joints_m)]
        middle_m = joints_m[_JOINTS].mean(0)
        if not has_body and rng.random() < _TOUCHING_SHARE:
            shift_m = middle_m - joints_m[FINGER_BONES[1]].mean(0) + rng.normal(0, 0.055, 3)
            figures.append(PosedAvatar(right_arm, whole.offsets_m, world, joints_m + shift_m))
        toward = quaternion.normalize(rng.normal((0, 0, 1), 0.45 if has_body else 1.2))
        distance_m = np.exp(rng.uniform(-1, 0.7))
        lens = Lens((_SIDE_PX, _SIDE_PX), _SIDE_PX * distance_m / _VIEW_M)
        camera = Camera(lens, looking_along(-toward), middle_m + toward * distance_m)
        rgb = studio.draw(figures, camera, _backdrop(rng, photos_rgb), scenes.random_light(rng))
        region = region_of_hand(lens.project(camera.to_camera(joints_m[_JOINTS])))
        cv2.GaussianBlur(rgb, (0, 0), 0.6, rgb)
        yield Patch.cut(Picture(rgb, "rgb"), region)


def _only(avatar: SkinnedAvatar, bones: Sequence[int]) -> SkinnedAvatar:
    """The triangles that these bones move, which are far quicker to draw than the body."""
    owners, weights = avatar.vertices[:, 8:12], avatar.vertices[:, 12:]
    is_moved = (np.isin(owners, bones) * weights).sum(1) > 0.2
    triangles = avatar.triangles.reshape(-1, 3)
    return replace(avatar, triangles=triangles[is_moved[triangles].any(1)])


def _left_side(rng: np.random.Generator) -> Floats:
    """(1, bones, 4). Fingers tend to be straight or curled, and to do as their neighbours do."""
    curls = rng.beta(0.5, 0.6, 5)
    curls[1:] += (rng.random(4) < rng.random()) * (curls[2] - curls[1:])
    shares = np.clip(0.08 + 0.8 * curls[:, None] + rng.normal(0, 0.13, (5, 4)), 0, 1)
    shares[0, :2] = rng.uniform(0.1, 0.9, 2)
    shares[1:, 0] += (rng.random() < 0.25) * (rng.random() - shares[1:, 0])
    angles_rad = np.zeros((1, 2, 5, 4))
    angles_rad[0, 0] = LEAST_RAD + shares * (MOST_RAD - LEAST_RAD)
    spread_deg = rng.uniform(-0.3, 1) * np.array([14, 2, -9, -20]) + rng.normal(0, 3, 4)
    angles_rad[0, 0, 1:, 1] = np.radians(spread_deg) * (1 - shares[1:, 0])
    rotations = np.tile(quaternion.IDENTITY, (1, len(BONES), 1))
    set_fingers(rotations, angles_rad)
    twist = rng.uniform(-0.9, 0.9)
    for bone, rotvecs in {
        "LeftUpperArm": [(0, rng.uniform(-1.1, 0.4), 0), (rng.uniform(-1, 0), 0, 0), (0, 0, -1.2)],
        "LeftLowerArm": [(0, rng.uniform(-2.4, -0.8), 0), (twist, 0, 0)],
        "LeftHand": [(twist, 0, 0), rng.normal(0, (0, 0.18, 0.4))],
    }.items():
        for turn in quaternion.from_rotvec(np.array(rotvecs)):
            rotations[0, BONE[bone]] = quaternion.multiply(rotations[0, BONE[bone]], turn)
    return rotations


def _backdrop(rng: np.random.Generator, photos_rgb: Sequence[Bytes]) -> Bytes:
    """Part of a photo, often of somebody's face or clothes."""
    photo = Picture(photos_rgb[int(rng.integers(len(photos_rgb)))], "rgb")
    size_px, scale = (_SIDE_PX // 2,) * 2, min(photo.size_px) / _SIDE_PX * rng.uniform(0.5, 1.4)
    centre_px = photo.size_px * rng.uniform(0.35, 0.65, 2)
    part = photo.crop_rgb(crop_transform(centre_px, scale, 0.0, size_px), size_px)
    if rng.random() < 0.5:
        return scenes.random_backdrop(rng, [part], (_SIDE_PX, _SIDE_PX))
    return np.asarray(cv2.resize(part, (_SIDE_PX, _SIDE_PX)), np.uint8)
