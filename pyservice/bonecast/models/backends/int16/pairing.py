"""Puts two neighbouring pixels in one row, for tensors that would fill only half of it."""

from dataclasses import replace

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.models.backends.int16.layers import Layer
from bonecast.models.backends.int16.simd import BLOCK

HALF = BLOCK // 2
"""The channels of a tensor that is worked on in pairs."""


def may_pair(dense: Layer, depthwise: Layer) -> bool:
    """Whether this layer and the one that reads it can both work on pairs."""
    return (
        dense.shape[0] == HALF
        and dense.weights.shape[2:] == dense.strides == depthwise.strides == (1, 1)
        and dense.shape[2] % 2 == depthwise.shape[2] % 2 == 0
    )


def paired(layer: Layer) -> Layer:
    """The same filter with twice the channels and half the columns."""

    def twice(values: Floats) -> Floats:
        return np.tile(np.broadcast_to(values, HALF), 2)

    if layer.kind == "dense":  # Each half of the channels reads its own column.
        weights = np.zeros((BLOCK, layer.weights.shape[1], 1, 2), layer.weights.dtype)
        weights[:HALF, ..., :1] = weights[HALF:, ..., 1:] = layer.weights
    else:
        weights = np.concatenate([layer.weights] * 2)
    return replace(
        layer,
        shape=(BLOCK, layer.shape[1], layer.shape[2] // 2),
        weights=weights,
        strides=(1, 2),
        bias=twice(layer.bias),
        slope=None if layer.slope is None else twice(layer.slope),
    )
