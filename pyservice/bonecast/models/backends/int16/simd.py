"""SIMD operations for numba, whose own vectoriser does not keep a tile of sums in registers.

A value is one or more rows of channels. A single row combines with each row of a tile.
Every operation gives the same numbers with AVX2, AVX-512 and NEON.
"""

import operator
from collections.abc import Callable, Sequence
from functools import cache, partial, reduce
from typing import Any, Literal

import numba
from llvmlite import binding, ir
from numba.core import cgutils, types
from numba.extending import models, overload, register_model
from numpy.typing import NDArray

from bonecast.jit import intrinsic

_I16, _I32, _F32 = ir.IntType(16), ir.IntType(32), ir.FloatType()
_SCALARS = {types.int16: _I16, types.int32: _I32, types.float32: _F32}
# Instructions, and how many results each gives.
_Q15_PRODUCTS: dict[str | None, tuple[str, int]] = {
    "AVX-512": ("llvm.x86.avx512.pmul.hr.sw.512", 32),
    "AVX2": ("llvm.x86.avx2.pmul.hr.sw", 16),
    "NEON": ("llvm.aarch64.neon.sqrdmulh.v8i16", 8),
}
_PAIR_PRODUCTS: dict[str | None, tuple[str, int]] = {
    "AVX-512": ("llvm.x86.avx512.pmaddw.d.512", 16),
    "AVX2": ("llvm.x86.avx2.pmadd.wd", 8),
    "NEON": ("llvm.aarch64.neon.smull.v4i32", 4),
}


@cache
def instruction_set() -> Literal["AVX-512", "AVX2", "NEON"] | None:
    """The one that numba compiles these operations for, or None if the processor has none."""
    if binding.get_process_triple().startswith(("aarch64", "arm64")):
        return "NEON"
    config: Any = numba.config
    features = config.CPU_FEATURES
    if features is None:
        features = binding.get_host_cpu_features().flatten() if config.ENABLE_AVX else ""
    return "AVX-512" if "+avx512bw" in features else "AVX2" if "+avx2" in features else None


BLOCK = 16
"""Channels of floats that are worked on together."""
WIDE, TILE = (32, 8) if instruction_set() == "AVX-512" else (16, 6)
"""Channels of integers, and pixels, that are worked on together. Their sums fill 16 of 32 AVX-512
registers, 12 of 16 AVX2 ones, or 24 of 32 NEON."""


class Rows(types.Type):
    def __init__(self, dtype: types.Type, count: int, width: int) -> None:
        self.dtype, self.count, self.width = dtype, count, width
        super().__init__(f"Rows({dtype}, {count}, {width})")


@register_model(Rows)
class _RowsModel(models.PrimitiveModel):
    def __init__(self, manager: Any, rows: Rows) -> None:
        row = ir.VectorType(_SCALARS[rows.dtype], rows.width)
        super().__init__(manager, rows, ir.ArrayType(row, rows.count))


def _like(row: ir.Value, scalar: ir.Type) -> ir.VectorType:
    return ir.VectorType(scalar, row.type.count)


def _filled(row: ir.Value, value: float) -> ir.Constant:
    return row.type([value] * row.type.count)


def _shuffled(builder: ir.IRBuilder, vector: ir.Value, places: Sequence[int]) -> ir.Value:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_I32, len(places))([*places]))


def _split(builder: ir.IRBuilder, vector: ir.Value, width: int) -> list[ir.Value]:
    firsts = range(0, vector.type.count, width)
    return [_shuffled(builder, vector, range(first, first + width)) for first in firsts]


def _joined(builder: ir.IRBuilder, parts: list[ir.Value]) -> ir.Value:
    """One, two or four vectors end to end."""
    if not (half := len(parts) // 2):
        return parts[0]
    first, second = _joined(builder, parts[:half]), _joined(builder, parts[half:])
    count = 2 * first.type.count
    return builder.shuffle_vector(first, second, ir.VectorType(_I32, count)([*range(count)]))


def _broadcast(builder: ir.IRBuilder, scalar: ir.Value, width: int) -> ir.Value:
    first = builder.insert_element(ir.VectorType(scalar.type, width)(None), scalar, _I32(0))
    return _shuffled(builder, first, [0] * width)


def _pointers(context: Any, builder: ir.IRBuilder, kind: Any, array: Any, at: Any) -> list[Any]:
    data = context.make_array(kind)(context, builder, array).data
    places = cgutils.unpack_tuple(builder, at) if isinstance(at.type, ir.ArrayType) else [at]
    return [builder.gep(data, [place]) for place in places]


def _reader(width: int, dtype: types.Type | None = None, *, is_repeated: bool = False) -> Any:
    """Makes a load from `at + shift`, where `at` is an offset or a tile of them."""

    @intrinsic
    def reader(_: Any, array: Any, at: Any, shift: Any) -> Any:
        result = Rows(dtype or array.dtype, getattr(at, "count", 1), width)
        scalar = _SCALARS[result.dtype]
        kind = scalar if is_repeated else ir.VectorType(scalar, width)

        def build(context: Any, builder: ir.IRBuilder, _: Any, args: Any) -> ir.Value:
            rows = []
            for pointer in _pointers(context, builder, array, *args[:2]):
                place = builder.bitcast(builder.gep(pointer, [args[2]]), kind.as_pointer())
                read = builder.load(place, align=2)
                rows.append(_broadcast(builder, read, width) if is_repeated else read)
            return cgutils.pack_array(builder, rows)

        return result(array, at, types.intp), build

    return reader


load, load_wide = _reader(BLOCK), _reader(WIDE)
load_broadcast, load_wide_broadcast = (_reader(n, is_repeated=True) for n in (BLOCK, WIDE))
"""One number, repeated for every channel."""
load_pairs = _reader(WIDE, types.int32)
"""Two int16 for each channel, stored by `arranged_pairs`."""
load_pair = _reader(WIDE, types.int32, is_repeated=True)
"""The same two int16 for every channel."""


@intrinsic
def prefetch(_: Any, array: Any, at: Any) -> Any:
    """Asks for the cache line at this offset, which may lie beyond the array."""

    def build(context: Any, builder: ir.IRBuilder, _: Any, args: Any) -> None:
        (pointer,) = _pointers(context, builder, array, *args)
        # These say: for reading, into the second level of the cache, and as data.
        _call(builder, "llvm.prefetch.p0", pointer, _I32(0), _I32(2), _I32(1), kind=ir.VoidType())

    return types.void(array, types.intp), build


@intrinsic
def store(_: Any, array: Any, at: Any, shift: Any, rows: Rows) -> Any:
    def build(context: Any, builder: ir.IRBuilder, _: Any, args: Any) -> None:
        for index, pointer in enumerate(_pointers(context, builder, array, *args[:2])):
            row, place = builder.extract_value(args[3], index), builder.gep(pointer, [args[2]])
            builder.store(row, builder.bitcast(place, row.type.as_pointer()), align=2)

    return types.void(array, at, types.intp, rows), build


@intrinsic
def tile_at(_: Any, table: Any, first: Any) -> Any:
    """`TILE` entries of an int32 array, as a tuple."""

    def build(context: Any, builder: ir.IRBuilder, _: Any, args: Any) -> ir.Value:
        (start,) = _pointers(context, builder, table, *args)
        entries = [builder.load(builder.gep(start, [_I32(index)])) for index in range(TILE)]
        return cgutils.pack_array(builder, [builder.sext(e, cgutils.intp_t) for e in entries])

    return types.UniTuple(types.intp, TILE)(table, types.intp), build


def _zeros(count: int, width: int) -> Any:
    @intrinsic
    def zeros(_: Any, kind: Any) -> Any:
        rows = Rows(kind.dtype, count, width)
        return rows(kind), lambda context, *_: context.get_value_type(rows)(None)

    return zeros


zero_row, zeros, wide_zeros = _zeros(1, BLOCK), _zeros(TILE, BLOCK), _zeros(TILE, WIDE)


def _by_row(
    make: Callable[..., ir.Value], *given: Rows, dtype: types.Type | None = None, width: int = 0
) -> Any:
    count = max(rows.count for rows in given)
    result = Rows(dtype or given[0].dtype, count, width or given[0].width)

    def build(_: Any, builder: ir.IRBuilder, __: Any, args: Any) -> ir.Value:
        rows = [
            make(builder, *(builder.extract_value(arg, row % len(arg.type)) for arg in args))
            for row in range(count)
        ]
        return cgutils.pack_array(builder, rows)

    return result(*given), build


def _unary(make: Callable[..., ir.Value], dtype: types.Type | None = None, width: int = 0) -> Any:
    return intrinsic(lambda _, rows: _by_row(make, rows, dtype=dtype, width=width))


def _binary(make: Callable[..., ir.Value]) -> Any:
    return intrinsic(lambda _, first, second: _by_row(make, first, second))


def _ternary(make: Callable[..., ir.Value]) -> Any:
    return intrinsic(lambda _, first, second, third: _by_row(make, first, second, third))


def _is_float(row: ir.Value) -> bool:
    return bool(row.type.element == _F32)


def _call(builder: ir.IRBuilder, name: str, *given: ir.Value, kind: Any = None) -> ir.Value:
    """An intrinsic of LLVM's. Its result is of this `kind`, or else of its first argument's."""
    function = ir.FunctionType(kind or given[0].type, [value.type for value in given])
    return builder.call(cgutils.get_or_insert_function(builder.module, function, name), given)


def _pick(builder: ir.IRBuilder, order: str, a: ir.Value, b: ir.Value) -> ir.Value:
    compare = builder.fcmp_ordered if _is_float(a) else builder.icmp_signed
    return builder.select(compare(order, a, b), a, b)


def _add(builder: ir.IRBuilder, a: ir.Value, b: ir.Value) -> ir.Value:
    return builder.fadd(a, b, flags=["contract"]) if _is_float(a) else builder.add(a, b)


def _multiply(builder: ir.IRBuilder, a: ir.Value, b: ir.Value) -> ir.Value:
    """For int16 it is the Q15 product: a * b / 32768, rounded."""
    if _is_float(a):
        return builder.fmul(a, b, flags=["contract"])
    name, width = _Q15_PRODUCTS[instruction_set()]
    parts = zip(_split(builder, a, width), _split(builder, b, width), strict=True)
    return _joined(builder, [_call(builder, name, *pair) for pair in parts])


def arranged_pairs(weights: NDArray[Any]) -> NDArray[Any]:
    """(..., WIDE, 2) int16 weights, in the order in which `add_products` reads them."""
    return weights.swapaxes(-1, -2) if instruction_set() == "NEON" else weights


def _add_products(
    builder: ir.IRBuilder, sums: ir.Value, a: ir.Value, b: ir.Value, channels: int = WIDE
) -> ir.Value:
    name, width = _PAIR_PRODUCTS[instruction_set()]
    parts = _split(builder, sums, width)
    a, b = (builder.bitcast(row, ir.VectorType(_I16, 2 * WIDE)) for row in (a, b))
    for part, first in enumerate(range(0, channels, width)):
        if instruction_set() == "NEON":  # Each member of the pairs takes an smlal of its own.
            taken: list[tuple[Sequence[int], Sequence[int]]] = [
                ([member] * width, range(2 * WIDE)[member * WIDE + first :][:width])
                for member in range(2)
            ]
        else:  # pmaddwd multiplies pairs and adds each. With VNNI, LLVM merges the sum into it too.
            taken = [(range(2 * first, 2 * (first + width)),) * 2]
        for of_a, of_b in taken:
            factors = _shuffled(builder, a, of_a), _shuffled(builder, b, of_b)
            products = _call(builder, name, *factors, kind=parts[part].type)
            parts[part] = builder.add(parts[part], products)
    return _joined(builder, parts)


def _to_int16(builder: ir.IRBuilder, row: ir.Value) -> ir.Value:
    integers = builder.fptosi(row, _like(row, _I32))
    integers = _pick(builder, ">", integers, _filled(integers, -32768))
    return builder.trunc(_pick(builder, "<", integers, _filled(integers, 32767)), _like(row, _I16))


def _leak(builder: ir.IRBuilder, row: ir.Value, slopes: ir.Value) -> ir.Value:
    is_negative = builder.icmp_signed(
        "<", builder.bitcast(row, bits := _like(row, _I32)), bits(None)
    )
    return builder.select(is_negative, builder.fmul(row, slopes), row)


@intrinsic
def peak_with(_: Any, peak: Rows, rows: Rows) -> Any:
    """For each channel, the largest of `peak` and the magnitudes in `rows`."""

    def build(_: Any, builder: ir.IRBuilder, __: Any, args: Any) -> ir.Value:
        # Without their signs, floats are ordered as their bits are, and integers compare faster.
        floats = [*cgutils.unpack_tuple(builder, args[1]), builder.extract_value(args[0], 0)]
        *bits, before = (builder.bitcast(row, _like(row, _I32)) for row in floats)
        sizes = [builder.and_(row, _filled(row, 2**31 - 1)) for row in bits]
        largest = reduce(partial(_pick, builder, ">"), [*sizes, before])
        return cgutils.pack_array(builder, [builder.bitcast(largest, floats[0].type)])

    return peak(peak, rows), build


maximum = _binary(lambda builder, a, b: _pick(builder, ">", a, b))
minimum = _binary(lambda builder, a, b: _pick(builder, "<", a, b))
add_products = _ternary(_add_products)
"""(sums, `load_pair`, `load_pairs`): adds the dot product of two pairs to each channel's sum."""
add_half_products = _ternary(partial(_add_products, channels=WIDE // 2))
"""The same for only the first half of the channels, for half the work."""
to_float = _unary(lambda builder, row: builder.sitofp(row, _like(row, _F32)), types.float32)
to_int16 = _unary(_to_int16, types.int16)
"""Truncates toward zero, and saturates."""
rounded = _unary(lambda builder, row: _call(builder, f"llvm.rint.v{row.type.count}f32", row))
leak = _binary(_leak)
"""(values, slopes): multiplies the negative values by their slopes."""
rectified = _unary(lambda builder, row: _pick(builder, ">", row, row.type(None)))
first_block = _unary(lambda builder, row: _split(builder, row, BLOCK)[0], width=BLOCK)
later_blocks = _unary(lambda builder, row: _joined(builder, _split(builder, row, BLOCK)[::-1]))
"""Wide rows, with their second block in the place of the first."""


def _define(symbol: Callable[..., Any], operation: Any) -> None:
    overload(symbol)(lambda a, b: (lambda a, b: operation(a, b)) if isinstance(a, Rows) else None)


_define(operator.add, _binary(_add))
_define(operator.mul, _binary(_multiply))
