"""Cuts turned crops out of pixels as they lie in memory.

A fresh frame is in no cache, so the time goes on waiting for it. This asks for each row ahead of
need, which OpenCV's `warpAffine` does not.
"""

import math
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic

from bonecast.compiling import compiled_in_place
from bonecast.geometry.arrays import Bytes, Floats

# Bilinear sampling skips pixels when it shrinks. Past this, its four samples are spread apart.
_MOST_PLAIN_SHRINK = 5
_ROWS_AHEAD = 2
_FRACTION_BITS = 24
_FARTHEST_PX = 2.0**32

_BYTE, _WORD, _FLOAT = ir.IntType(8), ir.IntType(32), ir.FloatType()
_COLOR = ir.VectorType(_FLOAT, 4)


@intrinsic
def _byte_at(_: Any, address: Any) -> Any:
    def build(_: Any, builder: ir.IRBuilder, __: Any, args: Any) -> ir.Value:
        return builder.load(builder.inttoptr(args[0], _BYTE.as_pointer()))

    return types.uint8(types.intp), build


@intrinsic
def _prefetch(_: Any, address: Any) -> Any:
    """Harmless at any address."""

    def build(_: Any, builder: ir.IRBuilder, __: Any, args: Any) -> None:
        kind = ir.FunctionType(ir.VoidType(), [_BYTE.as_pointer(), _WORD, _WORD, _WORD])
        prefetch = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        pointer = builder.inttoptr(args[0], _BYTE.as_pointer())
        builder.call(prefetch, [pointer, _WORD(0), _WORD(2), _WORD(1)])

    return types.void(types.intp), build


@intrinsic
def _bilinear(_: Any, address: Any, across: Any, down: Any, x_share: Any, y_share: Any) -> Any:
    """Mixes the four bytes at each of four corners, all at once. The first is the result's lowest."""

    def build(_: Any, builder: ir.IRBuilder, __: Any, args: Any) -> ir.Value:
        address, across, down, *shares = args
        octets, words = ir.VectorType(_BYTE, 4), ir.VectorType(_WORD, 4)

        def color(at: ir.Value) -> ir.Value:
            stored = builder.load(builder.inttoptr(at, octets.as_pointer()), align=1)
            return builder.sitofp(builder.zext(stored, words), _COLOR)

        def mix(a: ir.Value, b: ir.Value, share: ir.Value) -> ir.Value:
            one = builder.insert_element(_COLOR(None), share, _WORD(0))
            each = builder.shuffle_vector(one, one, words(None))
            change = builder.fmul(builder.fsub(b, a), each, flags=["contract"])
            return builder.fadd(a, change, flags=["contract"])

        rows = (address, builder.add(address, down))
        top, bottom = (mix(color(at), color(builder.add(at, across)), shares[0]) for at in rows)
        mixed = builder.fadd(mix(top, bottom, shares[1]), _COLOR([0.5] * 4))
        return builder.bitcast(builder.trunc(builder.fptosi(mixed, words), octets), _WORD)

    return types.uint32(types.intp, types.intp, types.intp, types.float32, types.float32), build


@compiled_in_place
def sample(
    address: int,
    shape: tuple[int, int],
    steps: tuple[int, int],
    channels: tuple[int, int, int],
    stored_from_crop: Floats,
    crop: Bytes,
) -> None:
    """Fill (rows, columns, 3) with these bytes of each pixel, and black beyond the picture.

    `shape` is the stored rows and columns, and `steps` the bytes from one of each to the next.
    """
    to = stored_from_crop
    for number in to.flat:
        if not abs(number) * (len(crop) + crop.shape[1]) < _FARTHEST_PX:
            crop[:] = 0
            return
    shrink, one = math.hypot(to[0, 0], to[1, 0]), 1 << _FRACTION_BITS
    gap = round(shrink / 2) if shrink > _MOST_PLAIN_SHRINK else 1
    back, across, down = (gap - 1) * one // 2, gap * steps[1], gap * steps[0]
    # Four bytes are read at a corner, which must not reach past the end of a row.
    sure_rows = types.uintp(max(shape[0] - gap, 0))
    sure_columns = types.uintp(max(shape[1] - gap - 3 // steps[1], 0))
    step_x, step_y, share = (
        round(to[0, 0] * one),
        round(to[1, 0] * one),
        types.float32(1 / one / gap),
    )
    ahead = round(_ROWS_AHEAD * to[0, 1]) * steps[1], round(_ROWS_AHEAD * to[1, 1] * one)
    for row in range(len(crop)):
        x = round((to[0, 1] * row + to[0, 2]) * one) - back
        y = round((to[1, 1] * row + to[1, 2]) * one) - back
        line = crop[row]
        for column in range(len(line)):
            left, top = x >> _FRACTION_BITS, y >> _FRACTION_BITS
            x_share = types.float32((x & (one - 1)) + back) * share
            y_share = types.float32((y & (one - 1)) + back) * share
            at, color = address + top * steps[0] + left * steps[1], types.uint32(0)
            if types.uintp(left) < sure_columns and types.uintp(top) < sure_rows:
                later = at + ahead[0] + (((y + ahead[1]) >> _FRACTION_BITS) - top) * steps[0]
                _prefetch(later)
                _prefetch(later + down)
                color = _bilinear(at, across, down, x_share, y_share)
            elif -gap <= left < shape[1] and -gap <= top < shape[0]:
                color = _at_edge(at, shape, steps, left, top, gap, x_share, y_share)
            for channel in range(3):
                line[column, channel] = color >> (8 * channels[channel])
            x, y = x + step_x, y + step_y


@compiled_in_place
def _at_edge(
    address: int,
    shape: tuple[int, int],
    steps: tuple[int, int],
    left: int,
    top: int,
    gap: int,
    x_share: float,
    y_share: float,
) -> Any:
    """As `_bilinear`, but it reads only what is in the picture."""
    color = 0
    for byte in range(min(steps[1], 3)):
        total = 0.5
        for down, y_weight in ((0, 1.0 - y_share), (gap, 1.0 * y_share)):
            for across, x_weight in ((0, 1.0 - x_share), (gap, 1.0 * x_share)):
                if 0 <= left + across < shape[1] and 0 <= top + down < shape[0]:
                    at = address + down * steps[0] + across * steps[1] + byte
                    total += x_weight * y_weight * _byte_at(at)
        color |= int(total) << (8 * byte)
    return types.uint32(color)
