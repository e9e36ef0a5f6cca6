"""The loops that carry out a plan. They check no bounds: the plan's tables must be right.

Each works on a tile of pixels and a block of channels at a time. Tables say where a pixel lies
in its block, and where each tap of a filter lies from there, so no loop knows any shape.
"""

from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from bonecast.jit import compiled_in_place
from bonecast.models.backends.int16.simd import (
    BLOCK,
    TILE,
    WIDE,
    add_half_products,
    add_products,
    first_block,
    later_blocks,
    leak,
    load,
    load_broadcast,
    load_pair,
    load_pairs,
    load_wide,
    load_wide_broadcast,
    maximum,
    minimum,
    peak_with,
    prefetch,
    rectified,
    rounded,
    store,
    tile_at,
    to_float,
    to_int16,
    wide_zeros,
    zero_row,
    zeros,
)

BYTES, QUANTISE, DENSE, DEPTHWISE, INT16_DEPTHWISE, RESAMPLE, POOL = range(7)
TAP = 4
"""How many consecutive inputs a dense filter reads for each entry of its tap table."""
DENSE_MAX = 8191
"""The largest input of a dense filter. Larger ones would leave its weights too few bits."""
BYTE_GAIN = 32
"""A picture's bytes are multiplied by this, so that a fractional mean can be subtracted."""

# A step's float constants and its int16 ones are rows, each with a number for every channel.
SCALE, BIAS, SLOPE, CAP = range(4)
INT16_BIAS, INT16_CAP = range(2)

_TENSOR = np.dtype([(name, np.intp) for name in ("start", "block_step", "blocks", "pixels")])
_SIZES = "first_channel", "end_channel", "pixel_count", "tap_count", "row_length", "fetch_step"
_OFFSETS = "taps", "weights", "floats", "int16s", "scale_at", "peak_at"
STEP = np.dtype(
    [("source", _TENSOR), ("target", _TENSOR), ("residual", _TENSOR)]
    + [(name, np.intp) for name in ("kind", *_SIZES, *_OFFSETS, "is_int16", "is_activated")]
)
"""`pixels` and `taps` are offsets in the tables; `weights`, `floats` and `int16s` in the constants;
`start`, `scale_at` and `peak_at` in the memory. At `scale_at` is the real value of the input's
integer 1. At `peak_at`, unless that is 0, is a block whose largest number is a float tensor's peak.
`row_length` is that of the rows of constants, or of all that is to be quantised.
"""

_IN_ORDER = tuple(range(TILE))
_Array = NDArray[Any]
_inlined = njit(inline="always")


@compiled_in_place
def run(
    steps: _Array,
    tables: _Array,
    floats: _Array,
    int16s: _Array,
    rgb: _Array,
    memory: _Array,
    int16_memory: _Array,
) -> None:
    """`floats` and `int16s` are constants. `int16_memory` is `memory`, viewed as int16."""
    for index in range(len(steps)):
        step = steps[index]
        if step.kind == BYTES:
            _bytes(step, tables, int16s, rgb, int16_memory)
        elif step.kind == QUANTISE:
            _quantise(step, memory, int16_memory)
        elif step.kind == DENSE:
            _dense(step, tables, floats, int16s, memory, int16_memory)
        elif step.kind == INT16_DEPTHWISE:
            _int16_depthwise(step, tables, int16s, int16_memory)
        else:
            _float_filter(step, tables, floats, int16s, memory, int16_memory)


@compiled_in_place
def _bytes(step: Any, tables: _Array, int16s: _Array, rgb: _Array, memory: _Array) -> None:
    """Converts the picture to int16 and subtracts its mean. The table has an entry for each row."""
    length = rgb.shape[1]
    means = int16s[step.int16s : step.int16s + length]
    for y in range(len(rgb)):
        source, target = rgb[y], memory[step.target.start + tables[step.target.pixels + y] :]
        for at in range(length):
            target[at] = source[at] * BYTE_GAIN - means[at]


@compiled_in_place
def _quantise(step: Any, memory: _Array, int16_memory: _Array) -> None:
    """Converts a float tensor to int16, with the scale that makes its peak `DENSE_MAX`."""
    peak = 1e-12
    for channel in range(BLOCK):
        peak = max(peak, memory[step.peak_at + channel])
    memory[step.scale_at], memory[step.scale_at + 1] = peak / DENSE_MAX, DENSE_MAX / peak
    gain = load_wide_broadcast(memory, step.scale_at, 1)
    source, target = step.source.start, step.target.start
    for at in range(0, step.row_length, WIDE):
        store(int16_memory, target, at, to_int16(rounded(load_wide(memory, source, at) * gain)))


@compiled_in_place
def _dense(
    step: Any, tables: _Array, floats: _Array, int16s: _Array, memory: _Array, int16_memory: _Array
) -> None:
    source, row, peak = int16_memory[step.source.start :], step.row_length, zero_row(np.float32)
    taps, end = tables[step.taps : step.taps + step.tap_count], step.end_channel
    gain = load_wide_broadcast(memory, step.scale_at, 0)
    for channel in range(step.first_channel, end, WIDE):
        size, constants = len(taps) * TAP, step.floats + channel
        weights = int16s[step.weights + channel * size :]
        for first in range(0, step.pixel_count, TILE):
            pixels = tile_at(tables, step.source.pixels + first)
            fetch = WIDE * size + first // TILE * len(taps) * step.fetch_step, step.fetch_step
            if end - channel > WIDE // 2:
                sums = _products(add_products, source, pixels, taps, weights, fetch)
            else:
                sums = _products(add_half_products, source, pixels, taps, weights, fetch)
            scale = load_wide(floats, constants, SCALE * row) * gain
            bias = load_wide(floats, constants, BIAS * row)
            if step.is_int16:
                cap = load_wide(int16s, step.int16s + channel, INT16_CAP * row)
                integers = to_int16(to_float(sums) * scale + bias)
                _store_int16(step, channel, first, integers, cap, tables, int16_memory)
                continue
            for part in range(0, WIDE, BLOCK):
                values = to_float(first_block(sums)) * first_block(scale) + first_block(bias)
                peak = _finish(step, channel + part, first, values, peak, tables, floats, memory)
                if end - channel <= BLOCK:
                    break
                sums, scale, bias = later_blocks(sums), later_blocks(scale), later_blocks(bias)
    _keep_peak(step, peak, memory)


@_inlined
def _products(
    add: Any, source: _Array, pixels: Any, taps: _Array, weights: _Array, fetch: Any
) -> Any:
    """Meanwhile it asks for a share of the next block's weights: `fetch` is a start and a step."""
    sums = wide_zeros(np.int32)
    for index in range(len(taps)):
        # A tap's two pairs are written out, since LLVM does not unroll a loop over them for NEON.
        tap, at = taps[np.uintp(index)], index * TAP * WIDE
        prefetch(weights, fetch[0] + index * fetch[1])
        sums = add(sums, load_pair(source, pixels, tap), load_pairs(weights, at, 0))
        sums = add(sums, load_pair(source, pixels, tap + 2), load_pairs(weights, at, 2 * WIDE))
    return sums


@compiled_in_place
def _int16_depthwise(step: Any, tables: _Array, int16s: _Array, memory: _Array) -> None:
    taps = tables[step.taps : step.taps + step.tap_count]
    for channel in range(step.first_channel, step.end_channel, WIDE):
        source = memory[step.source.start + channel // WIDE * step.source.block_step :]
        weights, constants = step.weights + channel * len(taps), step.int16s + channel
        bias = load_wide(int16s, constants, INT16_BIAS * step.row_length)
        cap = load_wide(int16s, constants, INT16_CAP * step.row_length)
        for first in range(0, step.pixel_count, TILE):
            pixels, sums = tile_at(tables, step.source.pixels + first), wide_zeros(np.int16) + bias
            for index in range(len(taps)):
                inputs = load_wide(source, pixels, taps[np.uintp(index)])
                sums = sums + inputs * load_wide(int16s, weights, index * WIDE)
            _store_int16(step, channel, first, sums, cap, tables, memory)


@compiled_in_place
def _float_filter(
    step: Any, tables: _Array, floats: _Array, int16s: _Array, memory: _Array, int16_memory: _Array
) -> None:
    """Depthwise filters, pooling and resampling, in which each pixel has its own weights."""
    taps, count = tables[step.taps : step.taps + step.tap_count], step.tap_count
    peak = zero_row(np.float32)
    for channel in range(step.first_channel, step.end_channel, BLOCK):
        source = memory[step.source.start + channel // BLOCK * step.source.block_step :]
        bias = load(floats, step.floats + channel, BIAS * step.row_length)
        for first in range(0, step.pixel_count, TILE):
            values = zeros(np.float32) + bias
            if step.kind == RESAMPLE:
                for at in range(first, count * step.pixel_count, step.pixel_count):
                    inputs = load(source, tile_at(tables, step.source.pixels + at), 0)
                    values = values + inputs * load_broadcast(floats, _IN_ORDER, step.weights + at)
            elif step.kind == DEPTHWISE:
                pixels = tile_at(tables, step.source.pixels + first)
                weights = step.weights + channel * count
                for index in range(count):
                    inputs = load(source, pixels, taps[np.uintp(index)])
                    values = values + inputs * load(floats, weights, index * BLOCK)
            else:
                pixels = tile_at(tables, step.source.pixels + first)
                values = load(source, pixels, taps[0])
                for index in range(1, count):
                    values = maximum(values, load(source, pixels, taps[np.uintp(index)]))
            if step.is_int16:
                cap = load(int16s, step.int16s + channel, INT16_CAP * step.row_length)
                _store_int16(step, channel, first, to_int16(values), cap, tables, int16_memory)
            else:
                peak = _finish(step, channel, first, values, peak, tables, floats, memory)
    _keep_peak(step, peak, memory)


@_inlined
def _finish(
    step: Any,
    channel: int,
    first: int,
    values: Any,
    peak: Any,
    tables: _Array,
    floats: _Array,
    memory: _Array,
) -> Any:
    """Add the residual, activate and store. Returns `peak`, raised to these values."""
    block = channel // BLOCK
    if block < step.residual.blocks:
        start = step.residual.start + block * step.residual.block_step
        values = values + load(memory, tile_at(tables, step.residual.pixels + first), start)
    if step.is_activated:
        values = leak(values, load(floats, step.floats + channel, SLOPE * step.row_length))
        values = minimum(values, load(floats, step.floats + channel, CAP * step.row_length))
    start = step.target.start + block * step.target.block_step
    store(memory, tile_at(tables, step.target.pixels + first), start, values)
    return peak_with(peak, values) if step.peak_at else peak


@_inlined
def _keep_peak(step: Any, peak: Any, memory: _Array) -> None:
    """A tensor that is made in several steps has the peak of them all."""
    if step.peak_at:
        if step.first_channel:
            peak = maximum(peak, load(memory, step.peak_at, 0))
        store(memory, step.peak_at, 0, peak)


@_inlined
def _store_int16(
    step: Any, channel: int, first: int, values: Any, cap: Any, tables: _Array, memory: _Array
) -> None:
    start = step.target.start + channel // WIDE * step.target.block_step + channel % WIDE
    pixels = tile_at(tables, step.target.pixels + first)
    store(memory, pixels, start, minimum(rectified(values), cap))
