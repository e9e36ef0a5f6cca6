"""Carries a film's keypoints with the code that streams use, and records each step for the loss."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.jit import compiled
from bonecast.skeleton.keypoints import KEYPOINT
from bonecast.training.propagator.samples import Film
from bonecast.vision.propagation import state as s
from bonecast.vision.propagation.evidence import gather
from bonecast.vision.propagation.matching import prior, templates_at
from bonecast.vision.propagation.mixer import MixerWeights, advanced, mix

# A film gets a new keyframe where the mean expected error passes a limit from this range.
_LIMITS_M = (0.02, 0.08)
_HIP = KEYPOINT["left_hip"]


class RolledStep(NamedTuple):
    """The keypoints going from one picture of a film to the next."""

    keyframe: int
    first_px: Floats
    before: Floats
    priors: Floats
    steps: Floats
    clues: Floats
    true_px: Floats
    true_depths_m: Floats
    weights: Floats


def roll_out(
    rng: np.random.Generator, film: Film, features: Floats, queries: Floats, weights: MixerWeights
) -> Iterator[RolledStep]:
    """`features` are those of each of the film's pictures."""
    pictures, dt_s = film.rgb.reshape(len(film.rgb), -1), film.step_s
    limit_px = rng.uniform(*_LIMITS_M) * film.px_per_m
    radius_px, state = film.px_per_m * rng.uniform(0.85, 1.15), None
    for last in range(len(pictures) - 1):
        if state is None or state[:, s.ERROR].mean() > limit_px:
            keyframe, state = last, _as_read(rng, film, last + 1)
            first_px, first = state[:, :2], templates_at(features[last], state)
            # The refiner's error stays with a keypoint, since only its motion can be seen.
            true_px = film.points_px + first_px - film.points_px[last + 1]
            true_depths_m = _about_hips(film.depths_m)
            true_depths_m += state[:, s.DEPTH] - true_depths_m[last + 1]
        seen = pictures[last], features[last], pictures[last + 1], features[last + 1]
        steps, clues = gather(state, first, *seen, queries, dt_s, radius_px)
        goal_px = true_px[last + 2]
        is_shown = film.is_in_picture[last + 2] & ((goal_px > 0) & (goal_px < s.CROP_PX)).all(1)
        worth = np.where(is_shown, 0.3 + state[:, s.CONFIDENCE], 0.1)
        truth = goal_px, true_depths_m[last + 2], worth
        yield RolledStep(keyframe, first_px, state, _priors(state, dt_s), steps, clues, *truth)
        state = advanced(state, steps, mix(clues, weights), weights.affinity, dt_s)


def _as_read(rng: np.random.Generator, film: Film, frame: int) -> Floats:
    """The state at a keyframe, with a refiner's errors."""
    count = film.points_px.shape[1]
    confidences = np.clip(rng.normal(rng.uniform(0.55, 0.95), 0.1, count), 0.05, 1)
    confidences *= np.where(rng.random(count) < rng.uniform(0, 0.3), rng.uniform(0.05, 0.6), 1)
    errors_px = film.px_per_m * (0.012 + 0.04 * (1 - confidences[:, None]) ** 2)
    step_px = film.points_px[frame] - film.points_px[frame - 1]
    doubt_px = 0.1 + 0.25 * np.linalg.norm(step_px, axis=1, keepdims=True) * rng.exponential()
    state = np.zeros((count, s.COLUMNS))
    state[:, :2] = film.points_px[frame] + errors_px * rng.normal(size=(count, 2))
    # A new track's first keyframe has no speeds.
    if rng.random() > 0.05:
        state[:, s.SPEED_X : s.SPEED_Y + 1] = rng.normal(step_px, doubt_px) / film.step_s
    state[:, s.CONFIDENCE] = confidences * film.is_in_picture[frame]
    state[:, s.DEPTH] = rng.normal(_about_hips(film.depths_m)[frame] * rng.uniform(0.6, 1.1), 0.05)
    return state


def _about_hips(depths_m: Floats) -> Floats:
    return np.asarray(depths_m - depths_m[:, _HIP : _HIP + 2].mean(1, keepdims=True))


@compiled
def _priors(state: Floats, dt_s: float) -> Floats:
    priors = np.empty((len(state), 3))
    for point in range(len(state)):
        priors[point, 0], priors[point, 1], priors[point, 2] = prior(state, point, dt_s)
    return priors
