"""Turns layers into the steps, tables and constants that the kernels follow."""

import math
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bonecast.models.backends.int16 import kernels as k
from bonecast.models.backends.int16.layers import Layer
from bonecast.models.backends.int16.layout import Arena, Layout
from bonecast.models.backends.int16.packing import (
    LINE_BYTES,
    ConstantPool,
    in_blocks,
    in_pairs,
    tiled,
)
from bonecast.models.backends.int16.pairing import HALF, may_pair, paired
from bonecast.models.backends.int16.rounding import (
    INT16_MAX,
    Quantisation,
    clamped_quantisation,
    dense_weights,
    depthwise_weights,
)
from bonecast.models.backends.int16.simd import BLOCK, TILE, WIDE
from bonecast.models.backends.unsupported import Unsupported

_FLOAT_KINDS = {"depthwise": k.DEPTHWISE, "resample": k.RESAMPLE, "pool": k.POOL}
ONE = 0
"""The offset in memory that must hold 1.0: the scale of inputs whose own is folded into weights."""
_SCALE_AT = BLOCK
"""The offset at which a QUANTISE step leaves the scale that it chose."""
_PEAKS_AT = _SCALE_AT + BLOCK
"""The offset of a block for each layer, in which it leaves its peak for a QUANTISE step."""


@dataclass(frozen=True, slots=True)
class Tensor:
    layout: Layout
    start: int
    quantisation: Quantisation | None = None
    """None for floats."""
    peak_at: int = 0


class Int16Plan:
    def __init__(self, layers: list[Layer]) -> None:
        self._tables, self._floats, self._int16s = map(
            ConstantPool, (np.int32, np.float32, np.int16)
        )
        self._known_tables: dict[bytes, int] = {}
        self._tensors: dict[Layer, Tensor] = {}
        self._steps: list[NDArray[Any]] = []
        self._arena = Arena(_PEAKS_AT + len(layers) * BLOCK)
        self._readers = {a: [b for b in layers if b.source is a] for a in layers}
        self._residuals = {layer.residual for layer in layers}
        self._int16_layers = self._find_int16_layers(layers)
        self._fused = {
            layer for layer, following in pairwise(layers) if self._fuses(layer, following)
        }
        self._last_use = {
            used: layer for layer in layers for used in (layer.source, layer.residual)
        }
        dead: list[Tensor] = []
        for layer in layers:
            is_fused = layer in self._fused
            layout = Layout.of(layer, self._readers[layer], self._width(layer), is_fused)
            dead += self._add(layer, layout)
            for used in {layer.source, layer.residual}:
                is_last = used and self._last_use[used] is layer and not used.is_output
                if used and is_last and not self._overwrites(layer, layout, used):
                    dead.append(self._tensors[used])
            while dead and not is_fused:
                done = dead.pop()
                self._arena.free(done.start // (2 if done.quantisation else 1))
        pools = self._tables, self._floats, self._int16s
        self.constants = np.concatenate(self._steps), *(pool.joined() for pool in pools)
        """The first arguments of `kernels.run`."""
        self.memory_length = self._arena.length + BLOCK  # A last tap may reach past its tensor.
        """In floats. The memory must begin as zeros, but for `ONE`."""
        self.outputs = {layer: self._tensors[layer] for layer in layers if layer.is_output}

    def _find_int16_layers(self, layers: list[Layer]) -> set[Layer]:
        """Layers whose results have a known range, and go only to filters that take int16."""
        found: set[Layer] = set()
        for layer in reversed(layers):
            if (
                layer.kind in ("dense", "depthwise")
                and 0 < layer.cap < math.inf
                and self._is_inner(layer)
                and all(
                    reader.kind == "dense" or (reader in found and self._is_for_dense(reader))
                    for reader in self._readers[layer]
                )
            ):
                found.add(layer)
        return found

    def _is_inner(self, layer: Layer) -> bool:
        """Whether only filters read it, and nothing is added to it."""
        return not (layer.is_output or layer.residual or layer in self._residuals)

    def _fuses(self, layer: Layer, following: Layer) -> bool:
        """Whether the following layer can read each block of channels as soon as it is made."""
        return (
            (layer.kind, following.kind) == ("dense", "depthwise")
            and self._readers[layer] == [following]
            and self._is_inner(layer)
            and not following.residual
        )

    def _width(self, layer: Layer) -> int:
        """The channels in a block of its result."""
        if layer in self._int16_layers:
            return WIDE
        dense = layer if layer in self._fused else layer.source
        if dense is None or dense not in self._fused:
            return BLOCK
        (depthwise,) = self._readers[dense]
        is_closed = (
            self._is_inner(depthwise)
            and depthwise not in self._int16_layers
            and all(reader.kind == "dense" for reader in self._readers[depthwise])
        )
        return HALF if is_closed and may_pair(dense, depthwise) else BLOCK

    def _overwrites(self, layer: Layer, layout: Layout, used: Layer) -> bool:
        """Whether it is written over `used`, its residual, which is in the cache by then."""
        return (
            layer.kind == "dense"  # So it reads only int16, and none of these floats.
            and used is layer.residual
            and self._last_use[used] is layer
            and not (used.is_output or layer.is_output)
            and self._tensors[used].layout == layout
        )

    def _is_for_dense(self, layer: Layer) -> bool:
        return any(reader.kind == "dense" for reader in self._readers[layer])

    def _add(self, layer: Layer, layout: Layout) -> list[Tensor]:
        """Appends the layer's steps, and returns the temporary tensors that they used."""
        step, temporaries = np.zeros(1, k.STEP), []
        step["is_int16"] = layer in self._int16_layers
        step["is_activated"] = layer.slope is not None
        made = paired(layer) if layout.width == HALF else layer
        pixels = layout.pixels()[:: layer.shape[2] // made.shape[2]]
        step["end_channel"], step["pixel_count"] = made.shape[0], len(tiled(pixels))
        if layer.source is None:
            self._add_picture(step, layer, layout)
            return []
        source = self._tensors[layer.source]
        if layer.kind == "dense" and not source.quantisation:
            source, step["scale_at"] = self._quantised(source, layer.source.shape[0]), _SCALE_AT
            temporaries.append(source)
        quantisation = self._set_filter(step, made, source, self._readers[layer])
        if layer.residual and self._overwrites(layer, layout, layer.residual):
            target = Tensor(layout, self._tensors[layer.residual].start)
        else:
            target = self._new(layout, quantisation)
        if not quantisation and self._is_for_dense(layer):
            step["peak_at"] = peak_at = _PEAKS_AT + len(self._tensors) * BLOCK
            target = replace(target, peak_at=peak_at)
        self._tensors[layer], step["target"] = target, self._entry(target, pixels)
        if layer.residual:
            residual = self._tensors[layer.residual]
            step["residual"] = self._entry(residual, residual.layout.pixels())
        if layer.source in self._fused:
            step = _interleaved(self._steps.pop(), step)
        self._steps.append(step)
        return temporaries

    def _add_picture(self, step: NDArray[Any], layer: Layer, layout: Layout) -> None:
        means = -layer.bias / layer.weights
        if layer.is_output or not np.all((means >= 0) & (means <= 255)):
            raise Unsupported("a picture that is an output, or whose mean is outside 0 to 255")
        if layer in self._residuals or {r.kind for r in self._readers[layer]} != {"dense"}:
            raise Unsupported("a first layer that is not a plain convolution")
        quantisation = Quantisation(
            layer.weights / k.BYTE_GAIN, np.full(len(means), 255 * k.BYTE_GAIN), True
        )
        target = self._tensors[layer] = self._new(layout, quantisation)
        step["kind"] = k.BYTES
        step["target"] = self._entry(target, layout.pixels()[:: layout.size[1]])
        step["int16s"] = self._int16s.add(np.tile(np.rint(means * k.BYTE_GAIN), layout.size[1]))
        self._steps.append(step)

    def _quantised(self, source: Tensor, channels: int) -> Tensor:
        target = self._new(
            source.layout, Quantisation.uniform(channels, 1, k.DENSE_MAX, is_signed=True)
        )
        step = np.zeros(1, k.STEP)
        step["kind"], step["scale_at"] = k.QUANTISE, _SCALE_AT
        step["source"]["start"], step["target"]["start"] = source.start, target.start
        step["row_length"], step["peak_at"] = source.layout.length, source.peak_at
        self._steps.append(step)
        return target

    def _set_filter(
        self, step: NDArray[Any], layer: Layer, source: Tensor, readers: list[Layer]
    ) -> Quantisation | None:
        """Fills in the step's kind, taps and weights, and returns its result's quantisation."""
        channels, layout = layer.shape[0], source.layout
        limit = k.DENSE_MAX if any(reader.kind == "dense" for reader in readers) else INT16_MAX
        quantisation = clamped_quantisation(layer, readers, limit) if step["is_int16"] else None
        gains: NDArray[Any] = np.ones(channels)
        scales = quantisation.scales if quantisation else gains
        if layer.taken is not None:
            step["source"] = self._entry(source, layout.pixels()[layer.taken])
            step["kind"], step["tap_count"] = k.RESAMPLE, len(layer.taken)
            step["weights"] = self._floats.add(tiled(layer.weights))
        else:
            taps = layout.taps(layer)
            step["source"] = self._entry(source, layout.corners(layer))
            if layer.kind == "dense":
                assert source.quantisation
                weights, gains = dense_weights(layer, source.quantisation)
                taps, weights = in_pairs(taps, weights.astype(np.int16))
                step["kind"], step["weights"] = k.DENSE, self._int16s.add(weights)
                tiles = step["pixel_count"].item() // TILE
                step["fetch_step"] = min(math.ceil(k.TAP * WIDE / tiles), LINE_BYTES // 2)
            elif source.quantisation:
                weights, quantisation = depthwise_weights(layer, source.quantisation, limit)
                step["kind"], scales = k.INT16_DEPTHWISE, quantisation.scales
                step["weights"] = self._int16s.add(in_blocks(weights, WIDE))
            else:
                weights = layer.weights.reshape(channels, -1) / scales[:, None]
                step["kind"] = _FLOAT_KINDS[layer.kind]
                step["weights"] = self._floats.add(in_blocks(weights, BLOCK))
            step["taps"], step["tap_count"] = self._tables.add(taps), len(taps)
        # The kernels truncate floats to integers, so adding 0.5 to the bias rounds them.
        bias, slope = layer.bias / scales, 0 if layer.slope is None else layer.slope
        rows = np.broadcast_arrays(
            gains / scales, bias + 0.5 * bool(quantisation), slope, layer.cap
        )
        step["row_length"] = length = channels + -channels % WIDE
        step["floats"] = self._floats.add(in_blocks(np.stack(rows, 1), length))
        if quantisation:
            int16_rows = np.stack(
                [np.rint(bias).clip(-INT16_MAX, INT16_MAX), quantisation.limits], 1
            )
            step["int16s"] = self._int16s.add(in_blocks(int16_rows, length))
        return quantisation

    def _new(self, layout: Layout, quantisation: Quantisation | None) -> Tensor:
        per_float = 2 if quantisation else 1
        start = self._arena.allocate(
            layout.length // per_float, layout.border_key(bool(quantisation))
        )
        return Tensor(layout, start * per_float, quantisation)

    def _entry(self, tensor: Tensor, pixels: NDArray[Any]) -> tuple[int, int, int, int]:
        table = tiled(pixels)
        if (key := table.tobytes()) not in self._known_tables:
            self._known_tables[key] = self._tables.add(table)
        return tensor.start, tensor.layout.block_step, tensor.layout.blocks, self._known_tables[key]


def _interleaved(dense: NDArray[Any], depthwise: NDArray[Any]) -> NDArray[Any]:
    """Steps that do both layers for `WIDE` channels at a time, all through the same planes."""
    firsts = np.arange(0, dense["end_channel"].item(), WIDE)[:, None]
    steps = np.tile(np.concatenate([dense, depthwise]), (len(firsts), 1))
    steps["first_channel"] = firsts
    steps["end_channel"] = np.minimum(steps["end_channel"], firsts + WIDE)
    back = firsts[:, 0] // (WIDE if dense["is_int16"] else BLOCK) * dense["target"]["block_step"]
    steps["target"]["start"][:, 0] -= back
    steps["source"]["start"][:, 1] -= back
    return steps.ravel()
