"""Mixes the corners of eight pixels at once in vector registers, on any processor."""

from typing import Any

from llvmlite import ir
from numba.core import cgutils, types

from bonecast.jit import intrinsic

RUN_PX = 8
BITS = 24
ONE = 1 << BITS
"""A pixel's side, in the whole numbers that give places."""
WHOLE = 1 << 15
"""All of a share."""
ORDERS = ((0, 1, 2), (2, 1, 0), (0, 0, 0))
"""Which of a pixel's bytes are red, green and blue."""

_BYTE, _WORD = ir.IntType(8), ir.IntType(32)
_OCTETS, _HALVES, _WORDS = (ir.VectorType(ir.IntType(b), 32 * RUN_PX // b) for b in (8, 16, 32))


@intrinsic
def byte_at(_: Any, address: Any) -> Any:
    def build(_: Any, builder: ir.IRBuilder, __: Any, args: Any) -> ir.Value:
        return builder.load(builder.inttoptr(args[0], _BYTE.as_pointer()))

    return types.uint8(types.intp), build


@intrinsic
def put_run(_: Any, out: Any, pixels: Any, corners: Any, shares: Any, order: Any) -> Any:
    """Mixes four corners into each of `RUN_PX` pixels, and writes them as RGB.

    `pixels` are the addresses of their first corners. `corners` is the bytes from there to the one
    across, the one down and one that will be needed soon. `shares` has `_shares`' arguments for x
    and for y. `order` is one of `ORDERS`.
    """

    def build(_: Any, builder: ir.IRBuilder, __: Any, args: Any) -> None:
        places, (across, down, ahead), axes = (cgutils.unpack_tuple(builder, a) for a in args[1:4])
        for index, place in enumerate(places):
            prefetch(
                builder, builder.add(builder.add(place, ahead), (place.type(0), down)[index % 2])
            )
        right, lower = (_shares(builder, *cgutils.unpack_tuple(builder, axis)) for axis in axes)
        right = builder.lshr(builder.add(right, _all(_HALVES, 64)), _all(_HALVES, 7))
        left, upper = (
            builder.sub(_all(_HALVES, 256), right),
            builder.sub(_all(_HALVES, WHOLE), lower),
        )
        mixed = [_all(_HALVES, 64)] * 2
        for row, weights in ((places, upper), ([builder.add(p, down) for p in places], lower)):
            beside = [builder.add(place, across) for place in row]
            for half, (a, b) in enumerate(
                zip(_read(builder, row), _read(builder, beside), strict=True)
            ):
                level = builder.add(builder.mul(a, left), builder.mul(b, right))
                mixed[half] = builder.add(mixed[half], _high_product(builder, level, weights))
        even, odd = (builder.lshr(half, _all(_HALVES, 7)) for half in mixed)
        stored = builder.bitcast(builder.or_(even, builder.shl(odd, _all(_HALVES, 8))), _OCTETS)
        red, _, blue = cgutils.unpack_tuple(builder, args[4])
        for colors in ORDERS:
            is_red = builder.icmp_signed("==", red, red.type(colors[0]))
            is_blue = builder.icmp_signed("==", blue, blue.type(colors[2]))
            with builder.if_then(builder.and_(is_red, is_blue)):
                taken = [4 * pixel + byte for pixel in range(RUN_PX) for byte in colors]
                rgb = builder.shuffle_vector(
                    stored, stored, ir.VectorType(_WORD, len(taken))(taken)
                )
                builder.store(rgb, builder.inttoptr(args[0], rgb.type.as_pointer()), align=1)

    return types.void(types.intp, pixels, corners, shares, order), build


def _all(kind: ir.VectorType, value: float) -> ir.Constant:
    return kind([value] * kind.count)


def _spread(builder: ir.IRBuilder, number: ir.Value) -> ir.Value:
    first = builder.insert_element(ir.VectorType(number.type, RUN_PX)(None), number, _WORD(0))
    return builder.shuffle_vector(first, first, _WORDS(None))


def prefetch(builder: ir.IRBuilder, address: ir.Value) -> None:
    """Harmless at any address."""
    kind = ir.FunctionType(ir.VoidType(), [_BYTE.as_pointer(), _WORD, _WORD, _WORD])
    prefetch = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
    pointer = builder.inttoptr(address, _BYTE.as_pointer())
    builder.call(prefetch, [pointer, _WORD(0), _WORD(2), _WORD(1)])


def _read(builder: ir.IRBuilder, addresses: list[ir.Value]) -> tuple[ir.Value, ir.Value]:
    """Of the four bytes at each address, the even ones and the odd ones, widened."""
    words = _WORDS(None)
    for index, address in enumerate(addresses):
        word = builder.load(builder.inttoptr(address, _WORD.as_pointer()), align=1)
        words = builder.insert_element(words, word, _WORD(index))
    halves = builder.bitcast(words, _HALVES)
    return builder.and_(halves, _all(_HALVES, 255)), builder.lshr(halves, _all(_HALVES, 8))


def _shares(builder: ir.IRBuilder, *numbers: ir.Value) -> ir.Value:
    """How far each pixel is toward its second corner, in `WHOLE`ths, twice over."""
    first, step, back, gain = (_spread(builder, builder.trunc(n, _WORD)) for n in numbers)
    places = builder.add(first, builder.mul(step, _WORDS([*range(RUN_PX)])))
    past = builder.lshr(builder.and_(places, _all(_WORDS, ONE - 1)), _all(_WORDS, BITS - 15))
    shares = builder.lshr(builder.add(builder.mul(past, gain), back), _all(_WORDS, 15))
    return builder.bitcast(builder.or_(shares, builder.shl(shares, _all(_WORDS, 16))), _HALVES)


def _high_product(builder: ir.IRBuilder, a: ir.Value, b: ir.Value) -> ir.Value:
    wide = ir.VectorType(_WORD, _HALVES.count)
    product = builder.mul(builder.zext(a, wide), builder.zext(b, wide))
    return builder.trunc(builder.lshr(product, _all(wide, 16)), _HALVES)
