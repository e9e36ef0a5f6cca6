"""A vector times a matrix, with the sums in vector registers, where numba would not keep them."""

from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import lower_builtin, type_callable

from bonecast.geometry.arrays import Floats
from bonecast.jit import subroutine

LINE_BYTES = 64
_VECTOR_BITS = 512  # LLVM splits these for narrower registers.


@subroutine
def aligned_zeros(length: int, dtype: Any) -> Any:
    """Zeros that start on a cache line, so that no vector load crosses two."""
    spare = np.zeros(length + LINE_BYTES, dtype)
    return spare[-np.intp(spare.ctypes.data) % LINE_BYTES // spare.itemsize :][:length]


def add_product(out: Floats, vector: Floats, matrix: Floats, gain: float, width: int) -> None:
    """Add `gain * vector @ matrix` to the first `width` of `out`. Spare rows are left out.

    In compiled code, `width` must be a constant, the arrays must be of one type, and the numbers
    in `out` and in each row must lie side by side.
    """
    out[:width] += gain * vector @ matrix[: len(vector), :width]


@type_callable(add_product)
def _typed(_: Any) -> Any:
    def result(out: Any, vector: Any, matrix: Any, gain: Any, width: Any) -> Any:
        is_fitting = out.dtype == vector.dtype == matrix.dtype
        return types.void if is_fitting and isinstance(width, types.IntegerLiteral) else None

    return result


@lower_builtin(add_product, *[types.Array] * 3, types.Number, types.IntegerLiteral)
def _built(context: Any, builder: ir.IRBuilder, signature: Any, arguments: Any) -> Any:
    kinds, dtype = signature.args, signature.args[0].dtype
    out, vector, matrix = (
        context.make_array(kinds[i])(context, builder, arguments[i]) for i in range(3)
    )
    gain, scalar = (
        context.cast(builder, arguments[3], kinds[3], dtype),
        context.get_value_type(dtype),
    )
    width, most = kinds[4].literal_value, _VECTOR_BITS // dtype.bitwidth
    pieces = {first: min(width - first, most) for first in range(0, width, most)}

    def piece(row: ir.Value, first: int) -> ir.Value:
        kind = ir.VectorType(scalar, pieces[first]).as_pointer()
        return builder.bitcast(builder.gep(row, [cgutils.intp_t(first)]), kind)

    def at(array: Any, index: ir.Value) -> ir.Value:
        step = builder.mul(index, builder.extract_value(array.strides, 0))
        return cgutils.pointer_add(builder, array.data, step)

    sums = {
        first: cgutils.alloca_once_value(builder, builder.load(piece(out.data, first), align=4))
        for first in pieces
    }
    with cgutils.for_range(builder, builder.extract_value(vector.shape, 0)) as loop:
        factor, row = (
            builder.fmul(gain, builder.load(at(vector, loop.index))),
            at(matrix, loop.index),
        )
        for first, total in sums.items():
            values = builder.load(piece(row, first), align=4)
            one = builder.insert_element(values.type(None), factor, cgutils.int32_t(0))
            spread = builder.shuffle_vector(
                one, one, ir.VectorType(cgutils.int32_t, pieces[first])(None)
            )
            product = builder.fmul(spread, values, flags=["contract"])
            builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)
    for first, total in sums.items():
        builder.store(builder.load(total), piece(out.data, first), align=4)
    return context.get_dummy_value()
