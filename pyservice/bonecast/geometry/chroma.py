"""The colour of a video frame, in the planes in which its decoder left it."""

from functools import cache
from typing import NamedTuple

from bonecast.geometry.arrays import Bytes

# The shares of red and blue in luma, by the matrix's number in ITU-T H.273. 2 is unspecified.
_BT601, _BT709, _BT2020 = (0.299, 0.114), (0.2126, 0.0722), (0.2627, 0.0593)
LUMA_SHARES = {1: _BT709, 2: _BT601, 5: _BT601, 6: _BT601, 9: _BT2020}
# Gains have this many fractional bits. Sums have fewer, so that they fit in 16-bit SIMD.
GAIN_BITS, SUM_BITS = 13, 5
NO_CHROMA = (0,) * 10
"""In place of `Chroma.layout`."""


class Chroma(NamedTuple):
    """U and V planes that are half as wide as their luma. Their rows may have the same padding."""

    u: Bytes
    v: Bytes
    rows_per_chroma: int
    """How many rows of luma share one of these: 1 or 2."""
    gains: tuple[int, ...]
    """From `yuv_gains`."""

    @property
    def layout(self) -> tuple[int, ...]:
        """For compiled code: both addresses, the step and the shift of rows, and the gains."""
        u, v, rows_per_chroma, gains = self
        return u.ctypes.data, v.ctypes.data, u.strides[0], rows_per_chroma - 1, *gains


@cache
def yuv_gains(matrix: int, is_full_range: bool) -> tuple[int, ...]:
    """An offset, and the gains of Y in all, V in red, U and V in green, and U in blue."""
    red, blue = LUMA_SHARES[matrix]
    black, luma, chroma = (0, 1.0, 1.0) if is_full_range else (16, 255 / 219, 255 / 224)
    v_red, u_blue, green = 2 * (1 - red) * chroma, 2 * (1 - blue) * chroma, 1 - red - blue
    gains = luma, v_red, -u_blue * blue / green, -v_red * red / green, u_blue
    whole = [round(gain * 2**GAIN_BITS) for gain in gains]
    return (1 << SUM_BITS - 1) - (black * whole[0] >> GAIN_BITS - SUM_BITS), *whole  # It rounds.
