"""Cuts turned crops out of pixels as they lie in memory.

A fresh frame is in no cache, so this asks for each row ahead of need, which OpenCV's `warpAffine`
does not.
"""

import math
from typing import Any

import numpy as np
from numba.core import types
from numpy.typing import NDArray

from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.mixing import BITS, ONE, RUN_PX, WHOLE, byte_at, put_run
from bonecast.geometry.scalar import add, scale, vec
from bonecast.geometry.yuv import colour_pixel, colour_run
from bonecast.jit import compiled, subroutine

# Bilinear sampling skips pixels when it shrinks. Past this, its four samples are spread apart.
_MOST_PLAIN_SHRINK = 5
_ROWS_AHEAD = 2
_FARTHEST_PX = 1 << 22


@compiled
def sample(
    address: int,
    shape: tuple[int, int],
    steps: tuple[int, int],
    order: tuple[int, int, int],
    chroma: tuple[int, ...],
    stored_from_upright: tuple[tuple[int, int, int], tuple[int, int, int]],
    upright_from_crop: Floats,
    size_px: tuple[int, int],
) -> Bytes:
    """(height, width, 3) RGB, which is black beyond the picture.

    `shape` is the stored rows and columns, `steps` the bytes from one of each to the next, and
    `order` one of `mixing.ORDERS`. `chroma` is a `Chroma.layout`, or `NO_CHROMA`.
    """
    width, height = size_px
    # A row's last run may reach into the next row, which then covers it.
    crop = np.empty(3 * (width * height + RUN_PX), np.uint8)
    step_x, down_x, first_x = _fixed(stored_from_upright[0], upright_from_crop)
    step_y, down_y, first_y = _fixed(stored_from_upright[1], upright_from_crop)
    shrink = math.hypot(step_x, step_y) / ONE
    gap = round(shrink / 2) if shrink > _MOST_PLAIN_SHRINK else 1
    back, gain = (gap - 1) * ONE // 2, WHOLE // gap
    lead = (gap - 1) * WHOLE // 2 * gain
    ahead = round(_ROWS_AHEAD * down_x / ONE) * steps[1]
    ahead += round(_ROWS_AHEAD * down_y / ONE) * steps[0]
    chroma_ahead = round(_ROWS_AHEAD * down_x / ONE) + round(_ROWS_AHEAD * down_y / ONE) * chroma[2]
    corners, start = (gap * steps[1], gap * steps[0], ahead), types.intp(crop.ctypes.data)
    # Four bytes are read at a corner, which must not reach past the end of a row.
    sure_x, sure_y = (shape[1] - gap - 3 // steps[1]) * ONE, (shape[0] - gap) * ONE
    copies = np.zeros(4 * RUN_PX, np.uint32)
    copied = types.intp(copies.ctypes.data), (0, 16), 0, 0, ONE, 0
    # From a run's first place to its least and its greatest, and the room for the least.
    less_x, less_y = min((RUN_PX - 1) * step_x, 0), min((RUN_PX - 1) * step_y, 0)
    span_x, span_y = (RUN_PX - 1) * abs(step_x), (RUN_PX - 1) * abs(step_y)
    room_x, room_y = np.uintp(max(sure_x - span_x, 0)), np.uintp(max(sure_y - span_y, 0))
    for row in range(height):
        x, y = first_x + row * down_x - back, first_y + row * down_y - back
        for column in range(0, width, RUN_PX):
            low_x, low_y = x + less_x, y + less_y
            at, run = 3 * (row * width + column), (address, steps, x, y, step_x, step_y)
            shares = (x, step_x, lead, gain), (y, step_y, lead, gain)
            has_colour = chroma[0] != 0
            if np.uintp(low_x) < room_x and np.uintp(low_y) < room_y:
                put_run(start + at, _addresses(run), corners, shares, order)
            elif (
                min(low_x + span_x, low_y + span_y) < -gap * ONE
                or low_x >> BITS >= shape[1]
                or low_y >> BITS >= shape[0]
            ):
                for byte in range(3 * RUN_PX):
                    crop[np.uintp(at + byte)] = 0
                has_colour = False
            else:
                _copy_corners(run, shape, gap, copies)
                put_run(start + at, _addresses(copied), (4, 8, 0), shares, order)
            if has_colour:
                centres = x + back + ONE // 2, y + back + ONE // 2, step_x, step_y
                colour_run(start + at, centres, shape, chroma, chroma_ahead)
            x, y = x + RUN_PX * step_x, y + RUN_PX * step_y
    return crop[: 3 * width * height].reshape(height, width, 3)


@compiled
def nearest(
    address: int,
    shape: tuple[int, int],
    steps: tuple[int, int],
    order: tuple[int, int, int],
    chroma: tuple[int, ...],
    stored_from_upright: tuple[tuple[int, int, int], tuple[int, int, int]],
    points_px: Floats,
    reduction: int,
) -> Bytes:
    """(points, 3) RGB of the pixels nearest to points of a picture `reduction` times as large."""
    colors = np.empty((len(points_px), 3), np.uint8)
    for point in range(len(points_px)):
        x_px = (points_px[point, 0] + 0.5) / reduction - 0.5
        y_px = (points_px[point, 1] + 0.5) / reduction - 0.5
        column = _nearest(stored_from_upright[0], x_px, y_px, shape[1])
        row = _nearest(stored_from_upright[1], x_px, y_px, shape[0])
        for color in range(3):
            colors[point, color] = byte_at(
                address + row * steps[0] + column * steps[1] + order[color]
            )
        if chroma[0]:
            out = types.intp(colors.ctypes.data) + 3 * point
            colour_pixel(out, (column * ONE, row * ONE, 0, 0), shape, chroma, 0)
    return colors


@subroutine
def _nearest(axis: tuple[int, int, int], x_px: float, y_px: float, count: int) -> int:
    across, down, first = axis
    return min(max((_whole(across * x_px + down * y_px + first) + ONE // 2) >> BITS, 0), count - 1)


@subroutine
def _fixed(axis: tuple[int, int, int], transform: Floats) -> tuple[int, int, int]:
    """`axis @ transform` in `ONE`ths. Whatever the numbers, only the picture is ever read."""
    across, down, first = add(scale(vec(transform, 0), axis[0]), vec(transform, 1), axis[1])
    return _whole(across), _whole(down), _whole(first + axis[2])


@subroutine
def _whole(length_px: float) -> int:
    return round(length_px * ONE) if abs(length_px) < _FARTHEST_PX else -_FARTHEST_PX * ONE


@subroutine
def _addresses(run: Any) -> tuple[int, ...]:
    first = _address(run, 0), _address(run, 1), _address(run, 2), _address(run, 3)
    second = _address(run, 4), _address(run, 5), _address(run, 6), _address(run, 7)
    return first + second


@subroutine
def _address(run: Any, pixel: int) -> int:
    address, steps, x, y, step_x, step_y = run
    left, top = (x + pixel * step_x) >> BITS, (y + pixel * step_y) >> BITS
    return int(address + top * steps[0] + left * steps[1])


@subroutine
def _copy_corners(run: Any, shape: tuple[int, int], gap: int, copies: NDArray[np.uint32]) -> None:
    """For a run that crosses the edge: four corners for each pixel, black where there is none."""
    address, steps, x, y, step_x, step_y = run
    last = min(steps[1], 3) - 1
    for index in range(len(copies)):
        left = ((x + (index >> 2) * step_x) >> BITS) + (index & 1) * gap
        top = ((y + (index >> 2) * step_y) >> BITS) + (index >> 1 & 1) * gap
        copies[index] = 0
        if 0 <= left < shape[1] and 0 <= top < shape[0]:
            at = address + top * steps[0] + left * steps[1]
            copies[index] = byte_at(at) | byte_at(at + last // 2) << 8 | byte_at(at + last) << 16
