"""Cuts turned crops out of pixels as they lie in memory.

A fresh frame is in no cache, so the time goes on waiting for it. This asks for each row ahead of
need, which OpenCV's `warpAffine` does not.
"""

import math
from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import register_jitable

from bonecast.compiling import compiled, intrinsic
from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.scalar import add, scale, vec

# Bilinear sampling skips pixels when it shrinks. Past this, its four samples are spread apart.
_MOST_PLAIN_SHRINK = 5
_ROWS_AHEAD, _RUN_PX = 2, 16
_BITS = 24
_ONE, _FARTHEST_PX = 1 << _BITS, 1 << 22

_BYTE, _WORD, _FLOAT = ir.IntType(8), ir.IntType(32), ir.FloatType()
_COLOR = ir.VectorType(_FLOAT, 4)


@intrinsic
def _byte_at(_: Any, address: Any) -> Any:
    def build(_: Any, builder: ir.IRBuilder, __: Any, args: Any) -> ir.Value:
        return builder.load(builder.inttoptr(args[0], _BYTE.as_pointer()))

    return types.uint8(types.intp), build


@intrinsic
def _put_word(_: Any, address: Any, word: Any) -> Any:
    def build(_: Any, builder: ir.IRBuilder, __: Any, args: Any) -> None:
        builder.store(args[1], builder.inttoptr(args[0], _WORD.as_pointer()), align=1)

    return types.void(types.intp, types.uint32), build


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
    """Mixes the four bytes at each of four corners at once. The first is the result's lowest."""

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


@compiled
def sample(
    address: int,
    shape: tuple[int, int],
    steps: tuple[int, int],
    is_bgr: bool,
    stored_from_upright: tuple[tuple[int, int, int], tuple[int, int, int]],
    upright_from_crop: Floats,
    size_px: tuple[int, int],
) -> Bytes:
    """(height, width, 3) RGB, which is black beyond the picture.

    `shape` is the stored rows and columns, and `steps` the bytes from one of each to the next.
    """
    width, height = size_px
    # Each pixel is written as four bytes, of which the next pixel covers the last.
    crop = np.empty(3 * width * height + 1, np.uint8)
    step_x, down_x, first_x = _fixed(stored_from_upright[0], upright_from_crop)
    step_y, down_y, first_y = _fixed(stored_from_upright[1], upright_from_crop)
    shrink = math.hypot(step_x, step_y) / _ONE
    gap = round(shrink / 2) if shrink > _MOST_PLAIN_SHRINK else 1
    back, share = (gap - 1) * _ONE // 2, types.float32(1 / _ONE / gap)
    across, down, out = gap * steps[1], gap * steps[0], types.intp(crop.ctypes.data)
    # Four bytes are read at a corner, which must not reach past the end of a row.
    sure_x, sure_y = (shape[1] - gap - 3 // steps[1]) * _ONE, (shape[0] - gap) * _ONE
    for row in range(height):
        x, y = first_x + row * down_x - back, first_y + row * down_y - back
        for first in range(0, width, _RUN_PX):
            count = min(_RUN_PX, width - first)
            end_x, end_y = x + count * step_x, y + count * step_y
            is_inside = min(x, end_x, y, end_y) >= 0 and max(x, end_x) < sure_x
            is_inside = is_inside and max(y, end_y) < sure_y
            ahead = (((x + _ROWS_AHEAD * down_x) >> _BITS) - (x >> _BITS)) * steps[1]
            ahead += (((y + _ROWS_AHEAD * down_y) >> _BITS) - (y >> _BITS)) * steps[0]
            for _ in range(count):
                left, top, color = x >> _BITS, y >> _BITS, types.uint32(0)
                x_share = types.float32((x & (_ONE - 1)) + back) * share
                y_share = types.float32((y & (_ONE - 1)) + back) * share
                at = address + top * steps[0] + left * steps[1]
                if is_inside:
                    _prefetch(at + ahead)
                    _prefetch(at + ahead + down)
                    color = _bilinear(at, across, down, x_share, y_share)
                elif -gap <= left < shape[1] and -gap <= top < shape[0]:
                    color = _at_edge(at, shape, steps, left, top, gap, x_share, y_share)
                if steps[1] == 1:
                    color = (color & 0xFF) * 0x010101
                elif is_bgr:
                    color = (color & 0xFF) << 16 | color & 0xFF00 | color >> 16 & 0xFF
                _put_word(out, color)
                x, y, out = x + step_x, y + step_y, out + 3
    return crop[:-1].reshape(height, width, 3)


@register_jitable
def _fixed(axis: tuple[int, int, int], transform: Floats) -> tuple[int, int, int]:
    """`axis @ transform` in `_ONE`ths. Whatever the numbers, only the picture is ever read."""
    across, down, first = add(scale(vec(transform, 0), axis[0]), vec(transform, 1), axis[1])
    return _whole(across), _whole(down), _whole(first + axis[2])


@register_jitable
def _whole(length_px: float) -> int:
    return round(length_px * _ONE) if abs(length_px) < _FARTHEST_PX else -_FARTHEST_PX * _ONE


@register_jitable
def _at_edge(
    address: int,
    shape: tuple[int, int],
    steps: tuple[int, int],
    left: int,
    top: int,
    gap: int,
    x_share: Any,
    y_share: Any,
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
