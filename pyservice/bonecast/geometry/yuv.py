"""Planar YUV to RGB, in integer arithmetic that is the same on every processor."""

from functools import cache

import numpy as np

from bonecast.geometry.arrays import Bytes, Ints
from bonecast.jit import compiled_in_place

# The shares of red and blue in luma, by the matrix's number in ITU-T H.273. 2 is unspecified.
_BT601, _BT709, _BT2020 = (0.299, 0.114), (0.2126, 0.0722), (0.2627, 0.0593)
LUMA_SHARES = {1: _BT709, 2: _BT601, 5: _BT601, 6: _BT601, 9: _BT2020}
# Gains have this many fractional bits. Sums have fewer, so that they fit in 16-bit SIMD.
_GAIN_BITS, _SUM_BITS = 13, 5
_DROPPED_BITS = _GAIN_BITS - _SUM_BITS


def rgb_from_yuv(
    planes: list[Bytes],
    size_px: tuple[int, int],
    rows_per_chroma: int,
    matrix: int,
    is_full_range: bool,
) -> Bytes:
    """(height, width, 3). The chroma planes are half as wide, and any plane may have padding."""
    (y, u, v), (width, height) = planes, size_px
    rgb, terms = np.empty((height, 3 * width), np.uint8), np.empty((3, width + 1), np.int16)
    _convert(y, u, v, rows_per_chroma, *_gains(matrix, is_full_range), terms, rgb)
    return rgb.reshape(height, width, 3)


def warm_yuv() -> None:
    """Compiles the conversion, so that a stream's first frame does not wait for it."""
    rgb_from_yuv([np.zeros((2, 2), np.uint8)] * 3, (2, 2), 2, 1, False)


@cache
def _gains(matrix: int, is_full_range: bool) -> tuple[int, tuple[int, ...]]:
    """The luma of black, and the gains of Y in all, V in red, U and V in green, and U in blue."""
    red, blue = LUMA_SHARES[matrix]
    black, luma, chroma = (0, 1.0, 1.0) if is_full_range else (16, 255 / 219, 255 / 224)
    v_red, u_blue, green = 2 * (1 - red) * chroma, 2 * (1 - blue) * chroma, 1 - red - blue
    gains = luma, v_red, -u_blue * blue / green, -v_red * red / green, u_blue
    return black, tuple(round(gain * 2**_GAIN_BITS) for gain in gains)


@compiled_in_place
def _convert(
    y: Bytes,
    u: Bytes,
    v: Bytes,
    rows_per_chroma: int,
    black: int,
    gains: tuple[int, ...],
    terms: Ints,
    rgb: Bytes,
) -> None:
    """`rgb` is (height, 3 * width), and `terms` is room for a row's chroma.

    The casts to int16 let LLVM use narrow vectors.
    """
    width = rgb.shape[1] // 3
    luma_gain, v_red, u_green = np.uint16(gains[0]), np.int16(gains[1]), np.int16(gains[2])
    v_green, u_blue = np.int16(gains[3]), np.int16(gains[4])
    offset = (1 << _SUM_BITS - 1) - (black * gains[0] >> _DROPPED_BITS)  # It also rounds.
    reds, greens, blues = terms[0], terms[1], terms[2]
    for row in range(len(rgb)):
        if row % rows_per_chroma == 0:
            us, vs = u[row // rows_per_chroma], v[row // rows_per_chroma]
            for x in range((width + 1) // 2):
                cb, cr = np.int16(us[x]) - 128, np.int16(vs[x]) - 128
                reds[2 * x] = reds[2 * x + 1] = offset + (cr * v_red >> _DROPPED_BITS)
                green = offset + (cb * u_green + cr * v_green >> _DROPPED_BITS)
                greens[2 * x] = greens[2 * x + 1] = green
                blues[2 * x] = blues[2 * x + 1] = offset + (cb * u_blue >> _DROPPED_BITS)
        ys, out = y[row], rgb[row]
        for x in range(width):
            luma = np.int16(ys[x] * luma_gain >> _DROPPED_BITS)
            out[3 * x] = min(max(np.int16(luma + reds[x]) >> _SUM_BITS, 0), 255)
            out[3 * x + 1] = min(max(np.int16(luma + greens[x]) >> _SUM_BITS, 0), 255)
            out[3 * x + 2] = min(max(np.int16(luma + blues[x]) >> _SUM_BITS, 0), 255)
