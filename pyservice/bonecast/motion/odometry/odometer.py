"""A small network that reads a performer's velocity from how their limbs moved in the last second.

Each pose is centred and scaled alone, so the network never sees the body cross the picture or grow
in it. Its answer therefore owes nothing to the lens or to the camera's travel, and can check both.
"""

from functools import cache

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.models.manifest import BUILTIN
from bonecast.motion.lifting.features import describe, feature_count
from bonecast.skeleton.keypoints import KEYPOINTS

WEIGHTS = BUILTIN / "bonecast-odometer.npz"
TICK_S, POSES, FEWEST_POSES = 2 / 15, 9, 3
"""It reads up to `POSES` poses, a tick apart."""
_PARTS = ("nose", "shoulder", "wrist", "hip", "knee", "ankle", "heel", "toe")
_COLUMNS = np.flatnonzero(np.repeat([name.endswith(_PARTS) for name in KEYPOINTS], 4))
POSE_FEATURES = len(_COLUMNS)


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
    outputs = (values @ layers[-2].T + layers[-1]).astype(float)
    return outputs[:, :3], np.exp(np.minimum(np.maximum(outputs[:, 3:], -5.0), 2.0))
