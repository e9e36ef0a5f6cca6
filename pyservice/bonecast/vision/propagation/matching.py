"""Finds each keypoint again by correlating learned features, which copes with blur and turning."""

import math

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.jit import compiled, compiled_unchecked, subroutine
from bonecast.vision.propagation.state import HEIGHT_PX, WIDTH_PX, X, Y, coasted, within

STRIDE_PX, CHANNELS = 4, 32
ROWS, CELLS_ACROSS = HEIGHT_PX // STRIDE_PX, WIDTH_PX // STRIDE_PX
_REACH_CELLS = 5
# A keypoint is sought about this far from where it would coast to: a constant, a share of that
# step, and a speed.
_SPREAD_CELLS, _SPREAD_IN_STEPS, _SPREAD_CELLS_S = 0.8, 0.5, 12.0


@compiled_unchecked
def unit_features(maps: Floats) -> Floats:
    """A network's (channels, rows, columns) as (channels, cells), each cell's of length one."""
    features = np.empty((CHANNELS, ROWS * CELLS_ACROSS), np.float32)
    gains = np.zeros(ROWS * CELLS_ACROSS, np.float32)
    for row in range(ROWS):
        for column in range(CELLS_ACROSS):
            for channel in range(CHANNELS):
                features[channel, row * CELLS_ACROSS + column] = maps[channel, row, column]
    for channel in range(CHANNELS):
        for cell in range(len(gains)):
            gains[cell] += features[channel, cell] * features[channel, cell]
    for cell in range(len(gains)):
        gains[cell] = 1 / math.sqrt(gains[cell] + 1e-6)
    for channel in range(CHANNELS):
        for cell in range(len(gains)):
            features[channel, cell] *= gains[cell]
    return features


@compiled
def templates_at(features: Floats, state: Floats) -> Floats:
    """(keypoints, channels): the features under each keypoint."""
    templates = np.empty((len(state), CHANNELS), np.float32)
    for point in range(len(state)):
        x = within(state[point, X] / STRIDE_PX, 0.0, CELLS_ACROSS - 1.001)
        y = within(state[point, Y] / STRIDE_PX, 0.0, ROWS - 1.001)
        cell, across, down = int(y) * CELLS_ACROSS + int(x), x - int(x), y - int(y)
        for channel in range(CHANNELS):
            above, below = cell, cell + CELLS_ACROSS
            upper = features[channel, above] * (1 - across) + features[channel, above + 1] * across
            lower = features[channel, below] * (1 - across) + features[channel, below + 1] * across
            templates[point, channel] = upper * (1 - down) + lower * down
    return templates


@subroutine
def prior(state: Floats, point: int, dt_s: float) -> tuple[float, float, float]:
    """Where to seek a keypoint, in cells, and what a squared cell from there takes off a score."""
    x, y = coasted(state, point, dt_s)
    step_cells = math.sqrt(x * x + y * y) / STRIDE_PX
    spread = _SPREAD_CELLS + _SPREAD_IN_STEPS * step_cells + _SPREAD_CELLS_S * dt_s
    return (state[point, X] + x) / STRIDE_PX, (state[point, Y] + y) / STRIDE_PX, 0.5 / spread**2


@subroutine
def match(
    features: Floats,
    first: Floats,
    last: Floats,
    query: Floats,
    sought: tuple[float, float, float],
    scores: Floats,
) -> tuple[float, float, float, float, float]:
    """A keypoint's x and y, that peak's share of the odds, and its likeness to each template.

    `first` and `last` are its templates from the keyframe and the last frame. The rows of `query`
    weigh the two, and add what this kind of keypoint looks like. `scores` is room to work in.
    """
    near_x, near_y, penalty = sought
    left = round(within(near_x - _REACH_CELLS, 0.0, CELLS_ACROSS - 2 * _REACH_CELLS - 1.0))
    top = round(within(near_y - _REACH_CELLS, 0.0, ROWS - 2 * _REACH_CELLS - 1.0))
    side, start = 2 * _REACH_CELLS + 1, np.uintp(top * CELLS_ACROSS)
    for cell in range(side * CELLS_ACROSS):
        scores[cell] = 0
    for channel in range(CHANNELS):
        weight = first[channel] * query[0, channel] + last[channel] * query[1, channel]
        weight += query[2, channel]
        for cell in range(side * CELLS_ACROSS):
            scores[cell] += weight * features[channel, start + np.uintp(cell)]
    best, best_x, best_y = -math.inf, left, 0
    for y in range(side):
        for x in range(left, left + side):
            cell = y * CELLS_ACROSS + x
            scores[cell] -= penalty * ((x - near_x) ** 2 + (top + y - near_y) ** 2)
            if scores[cell] > best:
                best, best_x, best_y = scores[cell], x, y
    total = peak = sum_x = sum_y = 0.0
    for y in range(side):
        for x in range(left, left + side):
            # This falls much as an exponential does, but is the same to the bit on any machine.
            odds = max(1 + (scores[y * CELLS_ACROSS + x] - best) / 16, 0.0) ** 16
            total += odds
            if abs(x - best_x) <= 1 and abs(y - best_y) <= 1:
                peak, sum_x, sum_y = peak + odds, sum_x + odds * x, sum_y + odds * (top + y)
    like_first = like_last = 0.0
    for channel in range(CHANNELS):
        found = features[channel, (top + best_y) * CELLS_ACROSS + best_x]
        like_first += found * first[channel]
        like_last += found * last[channel]
    return STRIDE_PX * sum_x / peak, STRIDE_PX * sum_y / peak, peak / total, like_first, like_last
