"""Packs tables and weights in the order in which the kernels read them."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bonecast.geometry.products import LINE_BYTES, aligned_zeros
from bonecast.models.backends.int16.kernels import TAP
from bonecast.models.backends.int16.simd import TILE, WIDE, arranged_pairs


class ConstantPool:
    """Joins arrays of one type into one, each starting on a cache line."""

    def __init__(self, dtype: type) -> None:
        self._dtype, self._length = dtype, 0
        self._parts: list[tuple[int, NDArray[Any]]] = []

    def add(self, values: NDArray[Any]) -> int:
        self._parts.append((start := self._length, values.astype(self._dtype).ravel()))
        self._length += math.ceil(values.size / LINE_BYTES) * LINE_BYTES
        return start

    def joined(self) -> NDArray[Any]:
        joined = aligned_zeros(self._length, self._dtype)
        for start, values in self._parts:
            joined[start : start + len(values)] = values
        self._parts.clear()
        return joined


def tiled(pixels: NDArray[Any]) -> NDArray[Any]:
    """Pads to a multiple of `TILE` by repeating the last pixel, which is then computed again."""
    count = pixels.shape[-1]
    return pixels[..., np.arange(count + -count % TILE).clip(max=count - 1)]


def in_blocks(rows: NDArray[Any], width: int) -> NDArray[Any]:
    """(channels, n) as (blocks, n, width)."""
    filled = np.zeros((len(rows) + -len(rows) % width, rows.shape[1]), rows.dtype)
    filled[: len(rows)] = rows
    return filled.reshape(-1, width, rows.shape[1]).swapaxes(1, 2)


def in_pairs(taps: NDArray[Any], weights: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    """The taps in runs of `TAP`, and the weights block by block and pair by pair."""
    runs, run_of_tap = np.unique(taps // TAP, return_inverse=True)
    spread = np.zeros((len(weights), len(runs) * TAP), np.int16)
    spread[:, run_of_tap * TAP + taps % TAP] = weights
    pairs = np.ascontiguousarray(in_blocks(spread.view(np.int32), WIDE))[..., None].view(np.int16)
    return runs * TAP, arranged_pairs(pairs)
