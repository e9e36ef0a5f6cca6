"""The odometer's examples, and those among them whose keypoints are simulated."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor

from bonecast.geometry import quaternion
from bonecast.geometry.arrays import Floats
from bonecast.motion.lifting import outputs as out
from bonecast.motion.odometry.odometer import TICK_S, describe_poses
from bonecast.training.lifter.examples import FRAMES, Shots
from bonecast.training.lifter.noise import NoiseModel
from bonecast.training.lifter.trainer import NOISE
from bonecast.training.motion.library import RATE_HZ, MocapClip
from bonecast.training.motion.repertoire import Repertoire

TIMES_S = TICK_S * np.arange(FRAMES)
_SHOTS_PER_DRAW, _CAMERAS_PER_DRAW = 1000, 3
# Nearly all travel before a camera is a plain walk or run, but little of a motion library's is.
# These are the odds of drawing a frame of that, of other travel, and of staying in one place.
_PLAIN_ODDS, _TRAVELLING_ODDS, _STAYING_ODDS = 12.0, 1.0, 0.12
_TRAVELLING_M_S, _PLAIN_M_S = 0.5, 0.7
# Plain travel goes the way that the hips face, and its velocity strays by under this share.
_AHEAD_COSINE, _STEADY_SHARE = 0.85, 0.25


class Walks(NamedTuple):
    """Each begins with (shots, FRAMES)."""

    features: Tensor
    velocities_m_s: Tensor
    view_from_world: Tensor

    @classmethod
    def of(cls, keypoints: Floats, velocities_m_s: Floats, camera_from_world: Floats) -> "Walks":
        """Without the shots that have a frame with nobody in it."""
        features, turns = describe_poses(keypoints.reshape(-1, *keypoints.shape[2:]))
        views = quaternion.to_matrix(quaternion.inverse(turns)).reshape(-1, FRAMES, 3, 3)
        is_whole = (keypoints[..., 2].max(2) > 0).all(1)
        arrays = features.reshape(len(views), FRAMES, -1), velocities_m_s, views @ camera_from_world
        return cls(*(torch.from_numpy(array[is_whole]).half() for array in arrays))

    @classmethod
    def joined(cls, parts: Iterable["Walks"]) -> "Walks":
        return cls(*map(torch.cat, zip(*parts, strict=True)))


def travelling(clips: Sequence[MocapClip]) -> Repertoire:
    return Repertoire(clips, odds=np.concatenate([*map(_odds, clips)]))


def _odds(clip: MocapClip) -> Floats:
    """Of each frame, by the second around it."""

    def around(values: Floats) -> Floats:
        return np.asarray(cv2.blur(values.astype(float), (1, RATE_HZ + 1)))

    velocities_m_s = RATE_HZ * np.gradient(clip.hips_m, axis=0)[:, ::2]
    ways_m_s = around(velocities_m_s)
    speeds_m_s = np.linalg.norm(ways_m_s, axis=1)
    strays_m_s = np.sqrt(around(np.square(velocities_m_s - ways_m_s)).sum(1).clip(0))
    faced = around(quaternion.rotate(clip.rotations[:, 0], np.array([0, 0, 1.0]))[:, ::2])
    is_ahead = (faced * ways_m_s).sum(1) > _AHEAD_COSINE * speeds_m_s
    is_plain = is_ahead & (speeds_m_s > _PLAIN_M_S) & (strays_m_s < _STEADY_SHARE * speeds_m_s)
    kinds = [is_plain, speeds_m_s > _TRAVELLING_M_S]
    return np.select(kinds, [_PLAIN_ODDS, _TRAVELLING_ODDS], _STAYING_ODDS)


def simulated_walks(repertoire: Repertoire, shots: int) -> Walks:
    """Filmed as the lifter's examples are."""
    torch.manual_seed(0)
    rng, noise, drawn = np.random.default_rng(0), NoiseModel.load(NOISE), []
    for _ in range(max(shots // (_SHOTS_PER_DRAW * _CAMERAS_PER_DRAW), 1)):
        performances = Shots(rng, repertoire, np.tile(TIMES_S, (_SHOTS_PER_DRAW, 1)))
        for _ in range(_CAMERAS_PER_DRAW):
            keypoints, vectors, _ = performances.keypoints(rng, noise, true_lens=True)
            drawn.append(Walks.of(keypoints, vectors[:, :, out.HIPS_VELOCITY], np.eye(3)))
    return Walks.joined(drawn)
