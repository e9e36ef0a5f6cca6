"""Chooses each keypoint's step from its candidates and its neighbours' steps, and says how well.

It is an MLP-Mixer with a token for each keypoint. Training has the same sums in torch.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.geometry.products import add_product
from bonecast.jit import compiled_unchecked, subroutine
from bonecast.skeleton.keypoints import KEYPOINTS
from bonecast.vision.propagation.evidence import CANDIDATES, CLUES
from bonecast.vision.propagation.state import DEPTH, ERROR, SPEED_X, TRAVEL, X

_WIDTH, _INSIDE, _BLOCKS = 48, 64, 2
BORROWED, TRUST, NUDGE_X, NUDGE_Y, DEEPER, DOUBT, OUTPUTS = range(CANDIDATES, CANDIDATES + 7)
"""After each candidate's score: the share that is taken from neighbours, the weight as a neighbour,
a correction and a change of depth that both grow with the motion, and the expected error."""
METRES_DEEPER = 0.01


class MixerWeights(NamedTuple):
    """Matrices are (in, out), and biases (keypoints, out). The middle five have a row a block."""

    first: Floats
    first_bias: Floats
    across: Floats
    wider: Floats
    told: Floats
    wider_bias: Floats
    narrower: Floats
    last: Floats
    last_bias: Floats
    affinity: Floats
    """(keypoints, keypoints): how much each one's step says about another's, as a score."""


def mixer_shapes() -> dict[str, tuple[int, ...]]:
    count, wider = len(KEYPOINTS), (_BLOCKS, _WIDTH, _INSIDE)
    shapes = [(CLUES, _WIDTH), (count, _WIDTH), (_BLOCKS, count, count), wider, wider]
    shapes += [(_BLOCKS, count, _INSIDE), (_BLOCKS, _INSIDE, _WIDTH)]
    shapes += [(_WIDTH, OUTPUTS), (count, OUTPUTS), (count, count)]
    return dict(zip(MixerWeights._fields, shapes, strict=True))


@compiled_unchecked
def mix(clues: Floats, weights: MixerWeights) -> Floats:
    """(keypoints, OUTPUTS)."""
    tokens = weights.first_bias.copy()
    others, inside = np.empty(tokens.shape, np.float32), np.empty((len(clues), _INSIDE), np.float32)
    points = range(len(clues))
    for point in points:
        add_product(tokens[point], clues[point], weights.first, 1.0, _WIDTH)
    for block in range(_BLOCKS):
        for point in points:
            for unit in range(_WIDTH):
                others[point, unit] = 0
            add_product(others[point], weights.across[block, point], tokens, 1.0, _WIDTH)
        for point in points:
            for unit in range(_INSIDE):
                inside[point, unit] = weights.wider_bias[block, point, unit]
            add_product(inside[point], tokens[point], weights.wider[block], 1.0, _INSIDE)
            add_product(inside[point], others[point], weights.told[block], 1.0, _INSIDE)
            for unit in range(_INSIDE):
                inside[point, unit] = max(inside[point, unit], np.float32(0))
        for point in points:
            add_product(tokens[point], inside[point], weights.narrower[block], 1.0, _WIDTH)
    outputs = weights.last_bias.copy()
    for point in points:
        add_product(outputs[point], tokens[point], weights.last, 1.0, OUTPUTS)
    return outputs


@compiled_unchecked
def advanced(
    state: Floats, steps: Floats, outputs: Floats, affinity: Floats, dt_s: float
) -> Floats:
    """The state one frame later."""
    own, after, motion_px = np.empty((len(state), 2)), state.copy(), 0.0
    for point in range(len(state)):
        total = x = y = 0.0
        for candidate in range(CANDIDATES):
            odds = positive(outputs[point, candidate])
            total += odds
            x, y = x + odds * steps[point, candidate, 0], y + odds * steps[point, candidate, 1]
        own[point, 0], own[point, 1] = x / total, y / total
        motion_px += math.sqrt(x * x + y * y) / total / len(state)
    for point in range(len(state)):
        total = x = y = 0.0
        for other in range(len(state)):
            odds = positive(affinity[point, other] + outputs[other, TRUST])
            total, x, y = total + odds, x + odds * own[other, 0], y + odds * own[other, 1]
        odds = positive(outputs[point, BORROWED])
        share = odds / (1 + odds)
        x = own[point, 0] * (1 - share) + x / total * share
        y = own[point, 1] * (1 - share) + y / total * share
        gain = math.sqrt(motion_px + math.sqrt(x * x + y * y))
        x, y = x + gain * outputs[point, NUDGE_X], y + gain * outputs[point, NUDGE_Y]
        for axis, step_px in enumerate((x, y)):
            after[point, X + axis] += step_px
            after[point, SPEED_X + axis] = step_px / dt_s
        after[point, DEPTH] += METRES_DEEPER * gain * outputs[point, DEEPER]
        after[point, ERROR] = positive(outputs[point, DOUBT])
        after[point, TRAVEL] += math.sqrt(x * x + y * y)
    return after


@subroutine
def positive(score: Any) -> Any:
    """Much like the exponential, but it cannot overflow, and rounds alike on every machine."""
    root = 1 + abs(score) / 4
    above = (root * root) * (root * root)
    return above * (score >= 0) + (score < 0) / above
