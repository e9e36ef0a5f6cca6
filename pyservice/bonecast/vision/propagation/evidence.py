"""Each keypoint's candidate steps into a new frame, and the clues to which of them is right."""

import math

import numpy as np

from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.scalar import put
from bonecast.jit import compiled_unchecked, subroutine
from bonecast.skeleton.keypoints import KEYPOINT, KEYPOINTS
from bonecast.vision.propagation.alignment import TEMPLATE, align, cut_template
from bonecast.vision.propagation.matching import CELLS_ACROSS, ROWS, match, prior, templates_at
from bonecast.vision.propagation.state import (
    CONFIDENCE,
    DEPTH,
    ERROR,
    HEIGHT_PX,
    TRAVEL,
    WIDTH_PX,
    X,
    Y,
    coasted,
)

CANDIDATES, CLUES = 4, 32
"""The candidates are: coasting, the match of features, and each of those two after alignment."""

_INWARD = {"eye": "ear", "ear": "shoulder", "shoulder": "hip", "hip": "shoulder", "knee": "hip"}
_INWARD |= {"elbow": "shoulder", "wrist": "elbow", "index": "wrist", "pinky": "wrist"}
_INWARD |= {"ankle": "knee", "heel": "ankle", "toe": "ankle"}
_SIDES_AND_PARTS = [name.split("_") for name in KEYPOINTS[1:]]
_ANCHORS = np.array([0, *(KEYPOINT[f"{side}_{_INWARD[part]}"] for side, part in _SIDES_AND_PARTS)])


@compiled_unchecked
def gather(
    state: Floats,
    first: Floats,
    last_rgb: Bytes,
    last_features: Floats,
    rgb: Bytes,
    features: Floats,
    queries: Floats,
    dt_s: float,
    radius_px: float,
) -> tuple[Floats, Floats]:
    """(keypoints, CANDIDATES, 2) steps and (keypoints, CLUES) clues.

    `first` holds the keyframe's templates. The crops are flattened, and `radius_px` is the body's.
    """
    steps = np.empty((len(state), CANDIDATES, 2))
    clues = np.empty((len(state), CLUES), np.float32)
    scores, window = np.empty(ROWS * CELLS_ACROSS, np.float32), np.empty(TEMPLATE, np.float32)
    last = templates_at(last_features, state)
    for point in range(len(state)):
        x, y, anchor = state[point, X], state[point, Y], _ANCHORS[point]
        coast_x, coast_y = coasted(state, point, dt_s)
        sought = prior(state, point, dt_s)
        found = match(features, first[point], last[point], queries[point], sought, scores)
        texture = xx, xy, yy = cut_template(last_rgb, x, y, window)
        exact = align(rgb, found[0], found[1], window, texture)
        steady = align(rgb, x + coast_x, y + coast_y, window, texture)
        put(steps[point], 0, (coast_x, coast_y))
        put(steps[point], 1, (found[0] - x, found[1] - y))
        put(steps[point], 2, (steady[0] - x, steady[1] - y))
        put(steps[point], 3, (exact[0] - x, exact[1] - y))
        flattest = (xx + yy) / 2 - math.sqrt(((xx - yy) / 2) ** 2 + xy * xy)
        edge_px = min(min(x, WIDTH_PX - x), min(y, HEIGHT_PX - y))
        motion = (
            _damped(coast_x),
            _damped(coast_y),
            _damped(found[0] - x - coast_x),
            _damped(found[1] - y - coast_y),
            _damped(exact[0] - found[0]),
            _damped(exact[1] - found[1]),
            _damped(steady[0] - x - coast_x),
            _damped(steady[1] - y - coast_y),
            _apart(exact[0] - steady[0], exact[1] - steady[1]),
            _apart(exact[0] - found[0], exact[1] - found[1]),
            _apart(steady[0] - found[0], steady[1] - found[1]),
            _apart(steady[0] - x, steady[1] - y),
            _apart(found[0] - x - coast_x, found[1] - y - coast_y),
        )
        looks = (
            4 * found[2] - 3,
            4 * found[3] - 3,
            4 * found[4] - 3,
            _damped(exact[2]) - 2,
            _damped(steady[2]) - 2,
            3 * (steady[2] - exact[2]) / (steady[2] + exact[2] + 1),
            _damped(math.sqrt(xx + yy)) - 2,
            _damped(math.sqrt(max(flattest, 0.0))) - 1,
        )
        body = (
            4 * (state[anchor, X] - x) / radius_px,
            4 * (state[anchor, Y] - y) / radius_px,
            5 * (state[anchor, DEPTH] - state[point, DEPTH]),
            3 * state[point, CONFIDENCE] - 1.5,
            1.0 * (state[point, CONFIDENCE] == 0),
            _damped(4 * state[point, ERROR]) - 1,
            _damped(state[point, TRAVEL]) - 1,
            min(max(edge_px / 4, -1.0), 2.0) - 2,
            _damped(100 * dt_s) - 2,
            radius_px / 30 - 2,
        )
        put(clues, point, motion + looks + body)
    for point in range(len(state)):
        anchor = _ANCHORS[point]
        x, y = state[anchor, X] - state[point, X], state[anchor, Y] - state[point, Y]
        new_x = x + steps[anchor, 1, 0] - steps[point, 1, 0]
        new_y = y + steps[anchor, 1, 1] - steps[point, 1, 1]
        clues[point, CLUES - 1] = _damped(
            math.sqrt(new_x * new_x + new_y * new_y) - math.sqrt(x * x + y * y)
        )
    return steps, clues


@subroutine
def _damped(value: float) -> float:
    """About itself while it is small, and its square root when it is large."""
    return value / math.sqrt(1 + abs(value))


@subroutine
def _apart(x: float, y: float) -> float:
    return math.sqrt(math.sqrt(x * x + y * y)) * 1.5 - 1.5
