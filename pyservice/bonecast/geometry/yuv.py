"""Planar YUV to RGB, in integer arithmetic that is the same on every processor."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types

from bonecast.geometry.arrays import Bytes
from bonecast.geometry.chroma import GAIN_BITS, SUM_BITS, Chroma, yuv_gains
from bonecast.geometry.mixing import BITS, RUN_PX, prefetch
from bonecast.jit import compiled_in_place, intrinsic

_ROW_RUN_PX = 32
_BYTE, _SHORT, _WORD = ir.IntType(8), ir.IntType(16), ir.IntType(32)


def rgb_from_yuv(luma: Bytes, chroma: Chroma) -> Bytes:
    """(height, width, 3), for a whole picture."""
    height, width = luma.shape
    # A row's last run may reach into the next row, which then covers it.
    rgb, runs = np.empty(3 * (width * height + _ROW_RUN_PX), np.uint8), -(-width // _ROW_RUN_PX)
    planes = [
        _padded(plane, runs * _ROW_RUN_PX // share)
        for plane, share in ((luma, 1), (chroma.u, 2), (chroma.v, 2))
    ]
    y, u, v = ((plane.ctypes.data, plane.strides[0]) for plane in planes)
    _convert(y, u, v, chroma.rows_per_chroma, chroma.gains, width, height, rgb.ctypes.data)
    return rgb[: 3 * width * height].reshape(height, width, 3)


def _padded(plane: Bytes, columns: int) -> Bytes:
    """Decoders' planes have the padding already."""
    lack = columns - plane.shape[1]
    return np.pad(plane, ((0, 0), (0, lack))) if plane.strides[0] < columns else plane


def warm_yuv() -> None:
    """Compiles the conversion, so that a stream's first frame does not wait for it."""
    plane = np.zeros((2, 2), np.uint8)
    rgb_from_yuv(plane, Chroma(plane, plane, 2, yuv_gains(1, False)))


@compiled_in_place
def _convert(
    y: tuple[int, int],
    u: tuple[int, int],
    v: tuple[int, int],
    rows_per_chroma: int,
    gains: tuple[int, ...],
    width: int,
    height: int,
    rgb: int,
) -> None:
    """Each plane is its address, and the bytes from one row to the next."""
    for row in range(height):
        shared = row // rows_per_chroma
        ys, us, vs = y[0] + row * y[1], u[0] + shared * u[1], v[0] + shared * v[1]
        for x in range(0, width, _ROW_RUN_PX):
            _convert_run((ys + x, us + (x >> 1), vs + (x >> 1)), gains, rgb + 3 * (row * width + x))


@intrinsic
def _convert_run(_: Any, yuv: Any, gains: Any, out: Any) -> Any:
    """`_ROW_RUN_PX` pixels between addresses. From a loop, LLVM would multiply in 64 bits."""

    def build(_: Any, builder: ir.IRBuilder, __: Any, args: Any) -> None:
        y, u, v = (
            _load(builder, address, _ROW_RUN_PX // share)
            for address, share in zip(
                cgutils.unpack_tuple(builder, args[0]), (1, 2, 2), strict=True
            )
        )
        _put_rgb(builder, args[2], y, u, v, cgutils.unpack_tuple(builder, args[1]))

    return types.void(yuv, gains, out), build


def _colouring(count: int) -> Any:
    @intrinsic
    def colour(_: Any, out: Any, places: Any, shape: Any, chroma: Any, ahead: Any) -> Any:
        """Gives their colour to `count` grey pixels at `out`, from the nearest chroma.

        `places` is the first one's x and y in the luma and their steps, in `mixing.ONE`ths.
        `shape` is the luma's, beyond which nothing is read. `chroma` is a `Chroma.layout`.
        The chroma that is `ahead` bytes on will be needed soon.
        """

        def build(_: Any, builder: ir.IRBuilder, __: Any, args: Any) -> None:
            (x, y, step_x, step_y), (rows, columns), (*planes, row_step, row_shift) = (
                cgutils.unpack_tuple(builder, each)[:4] for each in args[1:4]
            )
            lanes = ir.VectorType(x.type, count)([*range(count)])
            words = ir.VectorType(_WORD, count)(None)

            def whole(first: ir.Value, step: ir.Value) -> ir.Value:
                steps = builder.mul(_spread(builder, step, lanes), lanes)
                place = builder.add(_spread(builder, first, lanes), steps)
                return builder.trunc(builder.ashr(place, _all(lanes, BITS)), words.type)

            x, y = whole(x, step_x), whole(y, step_y)
            is_inside = builder.and_(
                builder.icmp_unsigned("<", x, _spread(builder, columns, words)),
                builder.icmp_unsigned("<", y, _spread(builder, rows, words)),
            )
            row = builder.lshr(y, _spread(builder, row_shift, words))
            row = builder.mul(row, _spread(builder, row_step, words))
            offsets = builder.add(row, builder.lshr(x, _all(words, 1)))
            offsets = builder.select(is_inside, offsets, _all(words, 0))
            soon = builder.add(
                builder.zext(builder.extract_element(offsets, _WORD(0)), args[4].type), args[4]
            )
            for plane in planes:
                prefetch(builder, builder.add(plane, soon))
            u, v = (_gathered(builder, plane, offsets) for plane in planes)
            u, v = (builder.select(is_inside, each, _all(each, 128)) for each in (u, v))
            grey = _load(builder, args[0], 3 * count)
            luma = _shuffled(builder, grey, grey, range(0, 3 * count, 3))
            _put_rgb(builder, args[0], luma, u, v, cgutils.unpack_tuple(builder, args[3])[4:])

        return types.void(types.intp, places, shape, chroma, types.intp), build

    return colour


colour_run, colour_pixel = _colouring(RUN_PX), _colouring(1)


def _put_rgb(
    builder: ir.IRBuilder, out: ir.Value, y: ir.Value, u: ir.Value, v: ir.Value, gains: Any
) -> None:
    """`y`, `u` and `v` are vectors of bytes. Where chroma is shorter, neighbours share it."""

    def cast(vector: ir.Value, how: Any, kind: ir.Type) -> ir.Value:
        return how(vector, ir.VectorType(kind, vector.type.count))

    def scaled(*terms: tuple[ir.Value, ir.Value]) -> ir.Value:
        """The sum of these values times their gains, with `SUM_BITS` fractional bits."""
        pairs = ((values, _spread(builder, gain, values)) for values, gain in terms)
        products = [builder.mul(*(cast(x, builder.sext, _WORD) for x in pair)) for pair in pairs]
        total = reduce(builder.add, products)
        return cast(builder.ashr(total, _all(total, GAIN_BITS - SUM_BITS)), builder.trunc, _SHORT)

    count, colors = y.type.count, []
    y, u, v = (cast(each, builder.zext, _SHORT) for each in (y, u, v))
    u, v = (builder.sub(each, _all(each, 128)) for each in (u, v))
    offset, y_all, v_red, u_green, v_green, u_blue = gains
    luma = builder.add(scaled((y, y_all)), _spread(builder, offset, y))
    owners = [x * u.type.count // count for x in range(count)]
    for chroma in scaled((v, v_red)), scaled((u, u_green), (v, v_green)), scaled((u, u_blue)):
        level = builder.add(luma, _shuffled(builder, chroma, chroma, owners))
        level = builder.ashr(level, _all(level, SUM_BITS))
        for beyond, limit in ((">", _all(level, 255)), ("<", _all(level, 0))):
            level = builder.select(builder.icmp_signed(beyond, level, limit), limit, level)
        colors.append(cast(level, builder.trunc, _BYTE))
    red_green = _shuffled(builder, colors[0], colors[1], range(2 * count))
    blue = _shuffled(builder, colors[2], colors[2], range(2 * count))
    order = [color * count + x for x in range(count) for color in range(3)]
    rgb = _shuffled(builder, red_green, blue, order)
    builder.store(rgb, builder.inttoptr(out, rgb.type.as_pointer()), align=1)


def _all(like: ir.Value, number: int) -> ir.Value:
    return like.type([number] * like.type.count)


def _shuffled(builder: ir.IRBuilder, a: ir.Value, b: ir.Value, places: Sequence[int]) -> ir.Value:
    return builder.shuffle_vector(a, b, ir.VectorType(_WORD, len(places))(list(places)))


def _spread(builder: ir.IRBuilder, number: ir.Value, like: ir.Value) -> ir.Value:
    first = builder.trunc(number, like.type.element)
    one = builder.insert_element(like.type(None), first, _WORD(0))
    return _shuffled(builder, one, one, [0] * like.type.count)


def _load(builder: ir.IRBuilder, address: ir.Value, count: int) -> ir.Value:
    pointer = builder.inttoptr(address, ir.VectorType(_BYTE, count).as_pointer())
    return builder.load(pointer, align=1)


def _gathered(builder: ir.IRBuilder, address: ir.Value, offsets: ir.Value) -> ir.Value:
    values = ir.VectorType(_BYTE, offsets.type.count)(None)
    for lane in map(_WORD, range(offsets.type.count)):
        place = builder.add(
            address, builder.zext(builder.extract_element(offsets, lane), address.type)
        )
        value = builder.load(builder.inttoptr(place, _BYTE.as_pointer()))
        values = builder.insert_element(values, value, lane)
    return values
