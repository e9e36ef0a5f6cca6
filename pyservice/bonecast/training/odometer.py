"""Trains the odometer on motion capture, filmed as the lifter's examples are."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import trange

from bonecast.geometry import quaternion
from bonecast.motion.lifting import outputs as out
from bonecast.motion.odometry.odometer import (
    FEWEST_POSES,
    POSE_FEATURES,
    POSES,
    TICK_S,
    describe_poses,
)
from bonecast.training.lifter.examples import FRAMES, Shots
from bonecast.training.lifter.noise import NoiseModel
from bonecast.training.lifter.trainer import NOISE
from bonecast.training.motion.library import RATE_HZ, MocapClip
from bonecast.training.motion.repertoire import Repertoire
from bonecast.training.optimizer import Soap, in_16_bits, rate_at

_WIDTH, _BATCH, _SHOTS_PER_DRAW, _CAMERAS_PER_DRAW = 160, 512, 1000, 3
# Every clip that travels this fast is used, and this share of the others.
_TRAVELLING_M_S, _STAYING_SHARE = 0.5, 0.12
_SHORT_WINDOW_ODDS = 0.2


def examples(clips: Sequence[MocapClip], shots: int) -> tuple[Tensor, Tensor, Tensor]:
    """Each (shots, FRAMES, ...): the features, the true velocity, and `view_from_camera`."""
    torch.manual_seed(0)
    rng, noise = np.random.default_rng(0), NoiseModel.load(NOISE)
    kept = [clip for clip in clips if _is_kept(rng, clip)]
    repertoire = Repertoire(kept or clips, as_captured=True)
    times_s = np.tile(TICK_S * np.arange(FRAMES), (_SHOTS_PER_DRAW, 1))
    drawn = []
    for _ in range(max(shots // (_SHOTS_PER_DRAW * _CAMERAS_PER_DRAW), 1)):
        performances = Shots(rng, repertoire, times_s)
        for _ in range(_CAMERAS_PER_DRAW):
            keypoints, vectors, _ = performances.keypoints(rng, noise, true_lens=True)
            features, turns = describe_poses(keypoints.reshape(-1, *keypoints.shape[2:]))
            views = quaternion.to_matrix(quaternion.inverse(turns)).reshape(-1, FRAMES, 3, 3)
            is_whole = (keypoints[..., 2].max(2) > 0).all(1)
            arrays = (
                features.reshape(len(views), FRAMES, -1),
                vectors[:, :, out.HIPS_VELOCITY],
                views,
            )
            drawn.append([torch.from_numpy(array[is_whole]).half() for array in arrays])
    features_, velocities, views_ = map(torch.cat, zip(*drawn, strict=True))
    return features_, velocities, views_


def _is_kept(rng: np.random.Generator, clip: MocapClip) -> bool:
    steps_m = np.diff(clip.hips_m[:: RATE_HZ // 2], axis=0)
    speed_m_s = 2 * np.linalg.norm(steps_m, axis=1).mean()
    return bool(speed_m_s > _TRAVELLING_M_S or rng.random() < _STAYING_SHARE)


def _batch(features: Tensor, velocities: Tensor, views: Tensor) -> tuple[Tensor, Tensor]:
    shots = torch.randint(len(features), (_BATCH, 1))
    frames = torch.randint(FRAMES - POSES + 1, (_BATCH, 1)) + torch.arange(POSES)
    missing = torch.randint(POSES - FEWEST_POSES + 1, (_BATCH, 1))
    missing *= torch.rand(_BATCH, 1) < _SHORT_WINDOW_ODDS
    is_shown = (torch.arange(POSES) >= missing)[..., None]
    velocity = velocities[shots, frames].float()
    steps = (velocity[:, 1:] + velocity[:, :-1]) / 2 * is_shown[:, :-1]
    mean = steps.sum(1) / is_shown[:, :-1].sum(1)
    in_view = views[shots[:, 0], frames[:, -1]].float() @ mean[..., None]
    return (features[shots, frames].float() * is_shown).flatten(1), in_view[..., 0]


def train_odometer(data: tuple[Tensor, Tensor, Tensor], steps: int, path: Path) -> float:
    """Write the weights, and return the last steps' mean error in m/s."""
    network = nn.Sequential(
        nn.Linear(POSES * POSE_FEATURES, _WIDTH),
        nn.ReLU(),
        nn.Linear(_WIDTH, _WIDTH),
        nn.ReLU(),
        nn.Linear(_WIDTH, _WIDTH),
        nn.ReLU(),
        nn.Linear(_WIDTH, 6),
    )
    optimizer, error_m_s = Soap(network.parameters(), weight_decay=0.03), 0.0
    for step in trange(steps, desc="Training", mininterval=10):
        windows, wanted = _batch(*data)
        with in_16_bits("cpu"):
            answers = network(windows)
        velocity, log_error = answers.float().chunk(2, 1)
        misses = (velocity - wanted).abs()
        # The velocity is learnt by its plain error, so that fast and doubtful cases count too.
        loss = misses.mean() + 0.1 * (misses.detach() / log_error.exp() + log_error).mean()
        loss.backward()
        with in_16_bits("cpu"):
            optimizer.step(rate_at(step / steps, 4e-3) * min(1, (step + 1) / 30))
        error_m_s += (misses.detach().norm(dim=1).mean().item() - error_m_s) / min(step + 1, 100)
    with path.open("wb") as file:
        np.savez(file, *(weights.detach().half().numpy() for weights in network.parameters()))
    return error_m_s
