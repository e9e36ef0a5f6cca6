"""Trains the odometer on a mix of simulated and rendered walks."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import trange

from bonecast.motion.odometry.odometer import FEWEST_POSES, POSE_FEATURES, POSES
from bonecast.training.lifter.examples import FRAMES
from bonecast.training.motion.library import MocapClip
from bonecast.training.motion.repertoire import Repertoire
from bonecast.training.odometer.examples import Walks, simulated_walks, travelling
from bonecast.training.odometer.renders import render_walks
from bonecast.training.optimizer import Soap, in_16_bits, rate_at

_WIDTH, _EXERCISES = 160, 1500
# So many of each batch are simulated, and so many rendered. Without the other motion, a dance or a
# push-up would be read as a walk.
_WALKS_BATCH, _OTHERS_BATCH = (64, 288), (192, 160)
_SHORT_WINDOW_ODDS = 0.2
_SPEEDS_M_S, _SPEED_POWER = (0.7, 1.4), 3


def make_shots(
    clips: Sequence[MocapClip], avatars: Path, photos: Path, shots: int, renders: int
) -> list[tuple[Walks, Walks]]:
    """Simulated and rendered shots of walks, and then of motion of every kind."""
    parts = (
        (travelling(clips), shots - shots // 3, renders - renders // 5),
        (Repertoire(clips, min(_EXERCISES, renders)), shots // 3, renders // 5),
    )
    return [
        (simulated_walks(motion, simulated), render_walks(motion, avatars, photos, rendered))
        for motion, simulated, rendered in parts
    ]


def _running_odds(walks: Walks) -> Tensor:
    """People walk more slowly in a capture studio than outside, so faster shots count more."""
    speeds_m_s = walks.velocities_m_s.float().mean(1).norm(dim=1)
    return (speeds_m_s.clamp(*_SPEEDS_M_S) ** _SPEED_POWER).cumsum(0)


def _batch(walks: Walks, odds: Tensor, size: int) -> tuple[Tensor, Tensor]:
    features, velocities, views = walks
    shots = torch.searchsorted(odds, torch.rand(size, 1) * odds[-1])
    frames = torch.randint(FRAMES - POSES + 1, (size, 1)) + torch.arange(POSES)
    missing = torch.randint(POSES - FEWEST_POSES + 1, (size, 1))
    missing *= torch.rand(size, 1) < _SHORT_WINDOW_ODDS
    is_shown = (torch.arange(POSES) >= missing)[..., None]
    velocity = velocities[shots, frames].float()
    steps = (velocity[:, 1:] + velocity[:, :-1]) / 2 * is_shown[:, :-1]
    mean = steps.sum(1) / is_shown[:, :-1].sum(1)
    in_view = views[shots[:, 0], frames[:, -1]].float() @ mean[..., None]
    return (features[shots, frames].float() * is_shown).flatten(1), in_view[..., 0]


def train_odometer(
    walks: Sequence[Walks], others: Sequence[Walks], steps: int, path: Path
) -> float:
    """Write the weights, and return the last steps' mean error in m/s.

    `walks` and `others`, which is motion of every kind, each hold simulated and rendered shots.
    """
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
    sources = [(w, _running_odds(w), size) for w, size in zip(walks, _WALKS_BATCH, strict=True)]
    for shots, size in zip(others, _OTHERS_BATCH, strict=True):
        sources.append((shots, torch.ones(len(shots.features)).cumsum(0), size))
    for step in trange(steps, desc="Training", mininterval=10):
        batches = [_batch(*source) for source in sources]
        windows, wanted = map(torch.cat, zip(*batches, strict=True))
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
