"""The steps of a plan. Each reads its operands from one memory, and writes its result there."""

import numpy as np
from numba.extending import register_jitable

from bonecast.geometry.arrays import Floats, Ints
from bonecast.jit import compiled_in_place, subroutine

ADD, MULTIPLY, DIVIDE, EXP, SIGMOID, SWISH, NORMALISE, GATHER, PRODUCT = range(9)
STREAMS, LANES = 4, 16
"""A product reads this many rows of weights at once, and of numbers in each. Its matrix is padded
to multiples of the two."""
# `_exp` squares this many times, and takes no larger exponent than this.
_SQUARINGS, _MOST_EXPONENT = 8, 80.0


@compiled_in_place
def run(steps: Ints, places: Ints, weights: Ints, memory: Floats) -> None:
    """A row of `steps` is the kind, the result's start, rows and width, and then two operands.

    An operand is its start in `memory` and the step from one of its rows to the next. A gather's
    is a start in `places`. A product's are its two rows and their width, and a start in `weights`.
    """
    for step in range(len(steps)):
        kind, start, rows, width = steps[step, 0], steps[step, 1], steps[step, 2], steps[step, 3]
        first, first_step = steps[step, 4], steps[step, 5]
        second, second_step = steps[step, 6], steps[step, 7]
        if kind == PRODUCT:
            _multiply(weights[second:], memory[first:], first_step, memory[start:][: 2 * width])
        elif kind == GATHER:
            out, sources = memory[start:], places[first:]
            for index in range(width):
                out[index] = memory[sources[index]]
        else:
            for row in range(rows):
                a, b = memory[first + row * first_step :], memory[second + row * second_step :]
                _elementwise(kind, a, b, memory[start + row * width :][:width])


@subroutine
def _elementwise(kind: int, a: Floats, b: Floats, out: Floats) -> None:
    if kind == ADD:
        for index in range(len(out)):
            out[index] = a[index] + b[index]
    elif kind == MULTIPLY:
        for index in range(len(out)):
            out[index] = a[index] * b[index]
    elif kind == DIVIDE:
        for index in range(len(out)):
            out[index] = np.divide(a[index], b[index])
    elif kind == NORMALISE:
        _normalise(a, b[0], out)
    else:
        for index in range(len(out)):
            value = a[index]
            power = _exp(value if kind == EXP else -value)
            share = np.divide(value if kind == SWISH else 1.0, 1 + power)
            out[index] = power if kind == EXP else share


@subroutine
def _exp(exponent: float) -> float:
    """A short series, squared several times. Unlike the library's, it vectorises."""
    x = min(max(exponent, -_MOST_EXPONENT), _MOST_EXPONENT) * 0.5**_SQUARINGS
    power = 1 + x * (1 + x * (1 / 2 + x * (1 / 6 + x * (1 / 24 + x * (1 / 120)))))
    for _ in range(_SQUARINGS):
        power *= power
    return power


@register_jitable(fastmath={"reassoc", "contract"})
def _multiply(weights: Ints, rows: Floats, width: int, out: Floats) -> None:
    upper, lower, count = rows[:width], rows[width:], len(out) // 2
    apart = count // STREAMS
    for row in range(apart):
        w0, w1 = weights[row * width :], weights[(row + apart) * width :]
        w2, w3 = weights[(row + 2 * apart) * width :], weights[(row + 3 * apart) * width :]
        u0 = u1 = u2 = u3 = l0 = l1 = l2 = l3 = np.float32(0)
        for i in range(len(upper)):
            a, b, c, d = np.float32(w0[i]), np.float32(w1[i]), np.float32(w2[i]), np.float32(w3[i])
            x, y = upper[i], lower[i]
            u0, u1, u2, u3 = u0 + a * x, u1 + b * x, u2 + c * x, u3 + d * x
            l0, l1, l2, l3 = l0 + a * y, l1 + b * y, l2 + c * y, l3 + d * y
        for stream in range(STREAMS):
            out[row + stream * apart] = (u0, u1, u2, u3)[stream]
            out[count + row + stream * apart] = (l0, l1, l2, l3)[stream]


@register_jitable(fastmath={"reassoc", "contract"})
def _normalise(row: Floats, epsilon: float, out: Floats) -> None:
    mean = spread = 0.0
    for index in range(len(out)):
        mean += row[index]
    mean /= len(out)
    for index in range(len(out)):
        spread += (row[index] - mean) * (row[index] - mean)
    gain = (spread / len(out) + epsilon) ** -0.5
    for index in range(len(out)):
        out[index] = (row[index] - mean) * gain
