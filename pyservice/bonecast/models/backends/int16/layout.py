"""Where a tensor's numbers lie in memory."""

import math
from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np

from bonecast.geometry.arrays import Ints
from bonecast.models.backends.int16.layers import Layer
from bonecast.models.backends.int16.simd import BLOCK, WIDE


@dataclass(frozen=True, slots=True)
class Layout:
    """Blocks of channels, each a plane with a border of zeros for the filters that read it."""

    blocks: int
    width: int
    """The channels in a block."""
    size: tuple[int, ...]
    """Rows and columns. `before` is the border above and to the left; `padded` includes it all."""
    before: tuple[int, ...]
    padded: tuple[int, ...]
    pixel_step: int
    block_step: int

    @classmethod
    def of(cls, layer: Layer, readers: list[Layer], width: int, is_fused: bool) -> "Layout":
        """With `is_fused`, the next layer reads `WIDE` channels as they are made, in one place."""
        channels, *size = layer.shape
        filters = [reader for reader in readers if reader.kind != "resample"]
        before = np.max([(0, 0), *(f.before for f in filters)], 0)
        before[1] += -before[1] % (together := max(BLOCK // width, 1))  # Rows are stored aligned.
        reaches = (np.subtract(f.shape[1:], 1) * f.strides + f.weights.shape[2:] for f in filters)
        ends = [reach - f.before for reach, f in zip(reaches, filters, strict=True)]
        padded, blocks = before + np.vstack([size, *ends]).max(0), math.ceil(channels / width)
        padded[1] += -padded[1] % together
        if is_fused:
            blocks = min(blocks, max(WIDE // width, 1))
        steps = width, width * int(padded.prod())
        if layer.kind == "picture" or layer.is_output:  # These are stored channels last.
            steps = blocks * width if layer.is_output else channels, width
        sides = tuple(size), tuple(before.tolist()), tuple(padded.tolist())
        return cls(blocks, width, *sides, *steps)

    @property
    def length(self) -> int:
        """In elements, rounded up to whole cache lines."""
        plane = math.prod(self.padded) * self.pixel_step
        return math.ceil(max(plane, self.blocks * self.block_step) / (2 * BLOCK)) * 2 * BLOCK

    def border_key(self, is_int16: bool) -> Hashable:
        """Equal for tensors whose borders lie at the same offsets; None without a border."""
        return None if self.padded == self.size else (self, is_int16)

    def places(self, rows: Ints, columns: Ints) -> Ints:
        """The offsets of a grid of pixels, row by row."""
        pixels = (rows[:, None] + self.before[0]) * self.padded[1] + columns + self.before[1]
        return pixels.ravel() * self.pixel_step

    def pixels(self) -> Ints:
        return self.places(*map(np.arange, self.size))

    def corners(self, reader: Layer) -> Ints:
        """Where the filter's window begins for each pixel that it makes."""
        axes = zip(reader.shape[1:], reader.strides, reader.before, strict=True)
        return self.places(*(np.arange(size) * stride - before for size, stride, before in axes))

    def taps(self, reader: Layer) -> Ints:
        """The offsets from a window's corner to each of its (channels in, rows, columns)."""
        channel, row, column = np.indices(reader.weights.shape[1:]).reshape(3, -1)
        block, within = np.divmod(channel, self.width)
        return block * self.block_step + within + (row * self.padded[1] + column) * self.pixel_step


class Arena:
    """Allocates regions of one buffer, and reuses them so that a network stays in the CPU's cache.

    Borders are never written and must stay zero, so a region is reused only for the same border.
    """

    def __init__(self, reserved: int) -> None:
        self.length = reserved
        self._regions: dict[int, tuple[int, Hashable]] = {}
        self._taken: set[int] = set()

    def allocate(self, length: int, border_key: Hashable) -> int:
        fitting = [
            (size, start)
            for start, (size, own) in self._regions.items()
            if start not in self._taken and own == border_key and size >= length
        ]
        size, start = min(fitting, default=(length, self.length))
        self._regions[start], self.length = (size, border_key), max(self.length, start + size)
        self._taken.add(start)
        return start

    def free(self, start: int) -> None:
        self._taken.remove(start)
