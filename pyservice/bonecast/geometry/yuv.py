"""Planar YUV to RGB, in integer arithmetic that is the same on every processor."""

from functools import cache, reduce
from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types

from bonecast.geometry.arrays import Bytes
from bonecast.jit import compiled_in_place, intrinsic

# The shares of red and blue in luma, by the matrix's number in ITU-T H.273. 2 is unspecified.
_BT601, _BT709, _BT2020 = (0.299, 0.114), (0.2126, 0.0722), (0.2627, 0.0593)
LUMA_SHARES = {1: _BT709, 2: _BT601, 5: _BT601, 6: _BT601, 9: _BT2020}
# Gains have this many fractional bits. Sums have fewer, so that they fit in 16-bit SIMD.
_GAIN_BITS, _SUM_BITS = 13, 5
_DROPPED_BITS = _GAIN_BITS - _SUM_BITS
_RUN_PX = 32


def rgb_from_yuv(
    planes: list[Bytes],
    size_px: tuple[int, int],
    rows_per_chroma: int,
    matrix: int,
    is_full_range: bool,
) -> Bytes:
    """(height, width, 3). The chroma planes are half as wide, and any plane may have padding."""
    width, height = size_px
    # A row's last run may reach into the next row, which then covers it.
    rgb, runs = np.empty(3 * (width * height + _RUN_PX), np.uint8), -(-width // _RUN_PX)
    y, u, v = (
        _padded(plane, runs * _RUN_PX // share)
        for plane, share in zip(planes, (1, 2, 2), strict=True)
    )
    _convert(y, u, v, rows_per_chroma, _gains(matrix, is_full_range), width, height, rgb)
    return rgb[: 3 * width * height].reshape(height, width, 3)


def _padded(plane: Bytes, columns: int) -> Bytes:
    """Decoders' planes have the padding already."""
    lack = columns - plane.shape[1]
    return np.pad(plane, ((0, 0), (0, lack))) if lack > 0 else plane


def warm_yuv() -> None:
    """Compiles the conversion, so that a stream's first frame does not wait for it."""
    rgb_from_yuv([np.zeros((2, 2), np.uint8)] * 3, (2, 2), 2, 1, False)


@cache
def _gains(matrix: int, is_full_range: bool) -> tuple[int, ...]:
    """An offset, and the gains of Y in all, V in red, U and V in green, and U in blue."""
    red, blue = LUMA_SHARES[matrix]
    black, luma, chroma = (0, 1.0, 1.0) if is_full_range else (16, 255 / 219, 255 / 224)
    v_red, u_blue, green = 2 * (1 - red) * chroma, 2 * (1 - blue) * chroma, 1 - red - blue
    gains = luma, v_red, -u_blue * blue / green, -v_red * red / green, u_blue
    whole = [round(gain * 2**_GAIN_BITS) for gain in gains]
    return (1 << _SUM_BITS - 1) - (black * whole[0] >> _DROPPED_BITS), *whole  # It also rounds.


@compiled_in_place
def _convert(
    y: Bytes,
    u: Bytes,
    v: Bytes,
    rows_per_chroma: int,
    gains: tuple[int, ...],
    width: int,
    height: int,
    rgb: Bytes,
) -> None:
    for row in range(height):
        ys, us, vs = y[row], u[row // rows_per_chroma], v[row // rows_per_chroma]
        for x in range(0, width, _RUN_PX):
            yuv = ys[x:].ctypes.data, us[x >> 1 :].ctypes.data, vs[x >> 1 :].ctypes.data
            _convert_run(yuv, gains, rgb[3 * (row * width + x) :].ctypes.data)


@intrinsic
def _convert_run(_: Any, yuv: Any, gains: Any, out: Any) -> Any:
    """`_RUN_PX` pixels between addresses. From a loop, LLVM would multiply in 64 bits."""

    def build(_: Any, builder: ir.IRBuilder, __: Any, args: Any) -> None:
        def cast(vector: ir.Value, how: Any, bits: int) -> ir.Value:
            return how(vector, ir.VectorType(ir.IntType(bits), vector.type.count))

        def all_of(like: ir.Value, number: int) -> ir.Value:
            return like.type([number] * like.type.count)

        def shuffled(a: ir.Value, b: ir.Value, places: list[int]) -> ir.Value:
            return builder.shuffle_vector(a, b, ir.VectorType(ir.IntType(32), len(places))(places))

        def load(address: ir.Value, count: int, zero: int) -> ir.Value:
            pointer = builder.inttoptr(address, ir.VectorType(ir.IntType(8), count).as_pointer())
            values = cast(builder.load(pointer, align=1), builder.zext, 16)
            return builder.sub(values, all_of(values, zero))

        def spread(number: ir.Value, like: ir.Value) -> ir.Value:
            short, first = builder.trunc(number, like.type.element), ir.IntType(32)(0)
            one = builder.insert_element(like.type(None), short, first)
            return shuffled(one, one, [0] * like.type.count)

        def scaled(*terms: tuple[ir.Value, ir.Value]) -> ir.Value:
            """The sum of these values times their gains, less its dropped bits."""
            products = [
                builder.mul(
                    *(cast(each, builder.sext, 32) for each in (values, spread(gain, values)))
                )
                for values, gain in terms
            ]
            total = reduce(builder.add, products)
            return cast(builder.ashr(total, all_of(total, _DROPPED_BITS)), builder.trunc, 16)

        y, u, v = cgutils.unpack_tuple(builder, args[0])
        offset, y_all, v_red, u_green, v_green, u_blue = cgutils.unpack_tuple(builder, args[1])
        y, u, v = load(y, _RUN_PX, 0), load(u, _RUN_PX // 2, 128), load(v, _RUN_PX // 2, 128)
        luma, colors = builder.add(scaled((y, y_all)), spread(offset, y)), []
        for chroma in scaled((v, v_red)), scaled((u, u_green), (v, v_green)), scaled((u, u_blue)):
            level = builder.add(luma, shuffled(chroma, chroma, [x // 2 for x in range(_RUN_PX)]))
            level = builder.ashr(level, all_of(level, _SUM_BITS))
            for beyond, limit in ((">", all_of(level, 255)), ("<", all_of(level, 0))):
                level = builder.select(builder.icmp_signed(beyond, level, limit), limit, level)
            colors.append(cast(level, builder.trunc, 8))
        both = list(range(2 * _RUN_PX))
        red_green, blue = shuffled(colors[0], colors[1], both), shuffled(colors[2], colors[2], both)
        rgb = shuffled(red_green, blue, [c * _RUN_PX + x for x in range(_RUN_PX) for c in range(3)])
        builder.store(rgb, builder.inttoptr(args[2], rgb.type.as_pointer()), align=1)

    return types.void(yuv, gains, out), build
