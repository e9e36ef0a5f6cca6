"""Pyramidal Lucas-Kanade optical flow, from one picture into many later ones.

OpenCV's prepares the first picture again for each call, which takes most of its time. The sums
here are integers, so every processor finds the same flow.
"""

import math
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from bonecast.geometry.arrays import Bytes, Floats
from bonecast.jit import compiled_unchecked, subroutine

Pyramid = tuple[Bytes, Bytes, Bytes]
"""A grey picture, its half and its quarter."""
Templates = NDArray[np.int16]
"""(points, levels, 3, cells): the window about each point, and its slopes across and down."""

_LEVELS, _SIDE_PX = 3, 11
COARSEST_PX = 2 ** (_LEVELS - 1)
"""The side of a pixel of the last level."""
# A window has a rim for its slopes, and its rows are padded to fill a vector register.
_ROWS, _COLUMNS = _SIDE_PX + 2, 16
_IS_INSIDE = np.pad(np.ones((_SIDE_PX,) * 2, np.int16), ((1, 1), (1, _COLUMNS - _SIDE_PX - 1)))
_INSIDE, _CELLS = _IS_INSIDE.ravel(), _IS_INSIDE.size
# A window's levels and slopes are multiplied by the first, and the shares of pixels by the second.
_GAIN, _WHOLE = 32, 1 << 14
_MOST_STEPS, _SETTLED_PX, _SWING_PX = 6, 0.03, 0.01
# A window is too plain to follow if it slopes by under a third of a level a pixel in any direction.
_LEAST_SLOPES = 2 * (0.32 * _GAIN * _SIDE_PX) ** 2


def pyramid_of(pixels: Bytes) -> Pyramid:
    """They are RGB or grey."""
    grey: Any = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY) if pixels.ndim == 3 else pixels
    half: Any = cv2.pyrDown(grey)
    quarter: Any = cv2.pyrDown(half)
    return grey, half, quarter


@compiled_unchecked
def templates_at(pyramid: Pyramid, points_px: Floats) -> Templates:
    templates = np.empty((len(points_px), _LEVELS, 3, _CELLS), np.int16)
    for index in range(len(points_px) * _LEVELS):
        point, level = index // _LEVELS, index % _LEVELS
        own, side_px = templates[point, level], 1 << level
        _read(pyramid[level], points_px[point, 0] / side_px, points_px[point, 1] / side_px, own[0])
        for row in range(1, 3):
            _put_slopes(own[0], 1 if row == 1 else _COLUMNS, own[row])
    return templates


@subroutine
def followed(
    templates: Templates, pyramid: Pyramid, x: float, y: float, seen: Templates
) -> tuple[float, float, float]:
    """Where one point is, given a guess, and how many levels its window then differs by on average.

    That is negative if the point is plain or has left the picture. `seen` is room for a window.
    """
    is_found = False
    for level in range(len(templates) - 1, -1, -1):
        own, grey, side_px = templates[level], pyramid[level], 1 << level
        (xx, xy), (_, yy) = _projected(own[1], own), _projected(own[2], own)
        is_found = xx + yy - math.hypot(xx - yy, 2 * xy) > _LEAST_SLOPES
        goal_x, goal_y = _projected(own[0], own)
        last_x = last_y = 0.0
        for _ in range(_MOST_STEPS):
            is_found &= 0 <= x / side_px < grey.shape[1] and 0 <= y / side_px < grey.shape[0]
            if not is_found:
                break
            _read(grey, x / side_px, y / side_px, seen)
            across, down = _projected(seen, own)
            across, down, gain = goal_x - across, goal_y - down, 1 / (xx * yy - xy * xy)
            step_x, step_y = (yy * across - xy * down) * gain, (xx * down - xy * across) * gain
            # Steps that swing to and fro have the answer between them.
            is_swinging = (step_x + last_x) ** 2 + (step_y + last_y) ** 2 < _SWING_PX**2
            share_px = side_px * (0.5 if is_swinging else 1.0)
            x, y, last_x, last_y = x + step_x * share_px, y + step_y * share_px, step_x, step_y
            if is_swinging or step_x**2 + step_y**2 < _SETTLED_PX**2:
                break
    if not is_found:
        return x, y, -1.0
    _read(pyramid[0], x, y, seen)
    window, total = templates[0, 0], 0
    for cell in range(len(seen)):
        total += abs(int(seen[cell]) - int(window[cell])) * int(_INSIDE[cell])
    return x, y, total / (_GAIN * _SIDE_PX**2)


@subroutine
def _read(grey: Bytes, x: float, y: float, window: Templates) -> None:
    """Bilinear samples about a place. Beyond the edges, they are of some other part."""
    pixels, width = grey.flat, grey.shape[1]
    x, y = x - _ROWS // 2, y - _ROWS // 2
    left, top = math.floor(x), math.floor(y)
    right, lower = round((x - left) * _WHOLE), round((y - top) * _WHOLE)
    both = right * lower // _WHOLE
    a, b, c, d = _WHOLE - right - lower + both, right - both, lower - both, both
    for row in range(_ROWS):
        first = min(max((top + row) * width + left, 0), grey.size - width - _COLUMNS - 1)
        for column in range(len(window) // _ROWS):
            at, under = np.uintp(first + column), np.uintp(first + width + column)
            mixed = a * int(pixels[at]) + b * int(pixels[at + np.uintp(1)])
            mixed += c * int(pixels[under]) + d * int(pixels[under + np.uintp(1)])
            window[np.uintp(row * _COLUMNS + column)] = (mixed + 256) >> 9


@subroutine
def _put_slopes(window: Templates, along: int, slopes: Templates) -> None:
    """Scharr's filter, toward the cell that is `along` further."""
    aside, first = _COLUMNS + 1 - along, _COLUMNS + 1
    for cell in range(len(slopes)):
        slopes[cell] = 0
    for cell in range(first, len(window) - first):
        middle = _rise(window, cell, along)
        sides = _rise(window, cell + aside, along) + _rise(window, cell - aside, along)
        slopes[np.uintp(cell)] = ((10 * middle + 3 * sides + 16) >> 5) * _INSIDE[np.uintp(cell)]


@subroutine
def _rise(window: Templates, cell: int, along: int) -> int:
    return int(window[np.uintp(cell + along)]) - int(window[np.uintp(cell - along)])


@subroutine
def _projected(window: Templates, template: Templates) -> tuple[float, float]:
    """Its dot products with the template's two slopes."""
    across = down = 0
    for cell in range(len(window)):
        across += int(window[cell]) * int(template[1, cell])
        down += int(window[cell]) * int(template[2, cell])
    return float(across), float(down)
