"""A small network that reads a performer's velocity from how their limbs moved in the last second.

Each pose is centred and scaled alone, so the network never sees the body cross the picture or grow
in it. Its answer therefore owes nothing to the lens or to the camera's travel, and can check both.
"""

import math
from functools import cache

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.geometry.scalar import clamp, put, vec
from bonecast.jit import compiled
from bonecast.models.manifest import BUILTIN
from bonecast.motion.lifting.features import describe, feature_count
from bonecast.skeleton.keypoints import KEYPOINTS

WEIGHTS = BUILTIN / "bonecast-odometer.npz"
TICK_S, POSES, FEWEST_POSES = 2 / 15, 9, 3
"""It reads up to `POSES` poses, a tick apart."""
_PARTS = ("nose", "shoulder", "wrist", "hip", "knee", "ankle", "heel", "toe")
_COLUMNS = np.flatnonzero(np.repeat([name.endswith(_PARTS) for name in KEYPOINTS], 4))
POSE_FEATURES = len(_COLUMNS)
# Motion in depth is hard to see. In rendered walks, the network reads too little of it along the
# line of sight, and enough of a slanting walk's. At these sines of the slant, it gets these gains.
_SLANTS, _DEPTH_GAINS = (0.05, 0.75), (1.29, 1.02)


def describe_poses(keypoints: Floats) -> tuple[Floats, Floats]:
    """Features and `camera_from_view` for (frames, keypoints, 4) of `OBSERVED` keypoints."""
    count = len(keypoints)
    features, turns = np.empty((count, feature_count(1, False)), np.float32), np.empty((count, 4))
    describe(np.ascontiguousarray(keypoints), np.arange(float(count))[:, None], features, turns)
    return features.take(_COLUMNS, 1), turns


@cache
def _layers() -> list[Floats]:
    with np.load(WEIGHTS) as stored:
        return [stored[name].astype(np.float32) for name in stored.files]


def velocities(windows: Floats) -> tuple[Floats, Floats]:
    """The hips' mean velocity in each window and its error, in m/s along the newest view's axes.

    `windows` is (windows, POSES, POSE_FEATURES), oldest first, with zeros before the first pose.
    """
    values, layers = windows.reshape(len(windows), -1), _layers()
    for weights, biases in zip(layers[:-2:2], layers[1:-2:2], strict=True):
        values = np.maximum(values @ weights.T + biases, 0)
    return _decoded((values @ layers[-2].T + layers[-1]).astype(float))


@compiled
def _decoded(outputs: Floats) -> tuple[Floats, Floats]:
    velocities_m_s, errors_m_s = np.empty((len(outputs), 3)), np.empty((len(outputs), 3))
    for row in range(len(outputs)):
        x, y, z = vec(outputs, row)
        slant = abs(x) / (math.hypot(x, z) + 1e-9)
        share = clamp((slant - _SLANTS[0]) / (_SLANTS[1] - _SLANTS[0]), 0.0, 1.0)
        put(
            velocities_m_s,
            row,
            (x, y, z * (_DEPTH_GAINS[0] * (1 - share) + _DEPTH_GAINS[1] * share)),
        )
        for axis in range(3):
            errors_m_s[row, axis] = math.exp(clamp(outputs[row, 3 + axis], -5.0, 2.0))
    return velocities_m_s, errors_m_s
