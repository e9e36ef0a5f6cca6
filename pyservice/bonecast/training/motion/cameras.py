"""Places cameras as people do: on a desk, a tripod or the floor, near or far."""

import math

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.geometry.camera import DEFAULT_FOV_DEG, Camera, Lens, looking_along
from bonecast.skeleton.humanoid import BONE, pair

# How often each framing is drawn, and how far below the head's joint the picture ends, in metres.
_FRAMINGS = ((0.62, None), (0.08, (0.9, 1.4)), (0.15, (0.45, 0.9)), (0.15, (0.06, 0.45)))
_HEAD_M = 0.22


def random_camera(rng: np.random.Generator, joints_m: Floats, size_px: tuple[int, int]) -> Camera:
    """A fixed camera for (frames, bones, 3) of motion."""
    lens = Lens.from_fov(size_px, float(np.clip(rng.normal(DEFAULT_FOV_DEG, 12), 35, 105)))
    pose_m = joints_m[len(joints_m) // 2]
    below_m = _FRAMINGS[rng.choice(len(_FRAMINGS), p=[odds for odds, _ in _FRAMINGS])][1]
    low_m, high_m = joints_m.min((0, 1)), joints_m.max((0, 1))
    travel_m = math.hypot(*np.ptp(joints_m[:, 0], axis=0)[::2])
    head_m = pose_m[BONE["Head"]]
    upright = head_m[1] - pose_m[0, 1] > 0.47
    if below_m and travel_m < 1 and upright:
        span_m = rng.uniform(*below_m) + _HEAD_M + rng.uniform(0, 0.2)
        target_m = head_m + np.array([0, _HEAD_M + rng.uniform(0, 0.15) - span_m / 2, 0])
        height_m = head_m[1] + rng.normal(-0.05, 0.2 * span_m + 0.05)
        turn_rad, nearest_m = rng.normal(0, 0.4), 0.4
    else:
        span_m = max(high_m[1] + _HEAD_M, 1.6) * (1.05 + rng.exponential(0.45))
        target_m = (low_m + high_m) / 2
        height_m = np.clip(
            rng.normal(1.2, 0.45) + (rng.random() < 0.14) * rng.uniform(0, 2), 0.1, 4
        )
        turn_rad, nearest_m = rng.normal(0, 0.7 if rng.random() < 0.55 else 10), 1.5
    distance_m = max(span_m * lens.focal_px / size_px[1], nearest_m) + travel_m / 2
    across = np.subtract(*pose_m[pair("UpperArm")])
    turn_rad += math.atan2(-across[2], across[0])
    position_m = target_m + distance_m * np.array([math.sin(turn_rad), 0, math.cos(turn_rad)])
    position_m[1] = height_m
    aside = np.array([math.cos(turn_rad), 0, -math.sin(turn_rad)])
    direction = (
        target_m - position_m + aside * rng.normal(0, 0.12) * span_m * size_px[0] / size_px[1]
    )
    return Camera(lens, looking_along(direction, rng.normal(0, 0.025)), position_m)
