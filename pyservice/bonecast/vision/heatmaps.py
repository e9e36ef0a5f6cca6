"""Peaks of heatmaps, to a fraction of a cell. Integer coordinates are cell centres."""

import math

import numpy as np
from numba import njit

from bonecast.geometry.arrays import Floats, Ints

# The blur's weights beyond this many sigmas are under 5% of the middle one.
_REACH_SIGMAS = 2.5
# Keeps the logarithm finite where a network puts out zero or less.
_FLOOR = 1e-10


@njit(cache=True, nogil=True)
def dark(heatmap: Floats, x: int, y: int, sigma: float) -> tuple[float, float]:
    """Refine the integer peak (x, y) of a (rows, columns) map, after Zhang et al.'s DARK.

    A blur of `sigma` cells restores the peak's Gaussian shape. The logarithm of a Gaussian is a
    paraboloid, so one Taylor step lands on its top. The answer is at most a cell from (x, y), and
    is (x, y) itself where the map does not curve down in every direction.
    """
    rows, columns = heatmap.shape
    if rows < 3 or columns < 3:
        return float(x), float(y)
    # Near a border the window moves in and narrows: a lopsided blur would drag the peak along.
    middle_x, middle_y = min(max(x, 1), columns - 2), min(max(y, 1), rows - 2)
    reach = int(_REACH_SIGMAS * sigma)
    reach_x = min(reach, min(middle_x - 1, columns - 2 - middle_x))
    reach_y = min(reach, min(middle_y - 1, rows - 2 - middle_y))
    weights = np.empty(reach + 1)
    weights[0] = 1.0
    for step in range(1, reach + 1):
        weights[step] = math.exp(-0.5 * (step / sigma) ** 2)

    logs = np.empty((3, 3))
    for row in range(3):
        for column in range(3):
            blurred = 0.0
            for down in range(-reach_y, reach_y + 1):
                for across in range(-reach_x, reach_x + 1):
                    value = heatmap[middle_y + row - 1 + down, middle_x + column - 1 + across]
                    blurred += weights[abs(down)] * weights[abs(across)] * value
            logs[row, column] = math.log(max(blurred, _FLOOR))

    slope_x, slope_y = (logs[1, 2] - logs[1, 0]) / 2, (logs[2, 1] - logs[0, 1]) / 2
    curve_x = logs[1, 2] - 2 * logs[1, 1] + logs[1, 0]
    curve_y = logs[2, 1] - 2 * logs[1, 1] + logs[0, 1]
    twist = (logs[2, 2] - logs[2, 0] - logs[0, 2] + logs[0, 0]) / 4
    determinant = curve_x * curve_y - twist * twist
    if not (curve_x < 0 and determinant > 1e-12):
        return float(x), float(y)
    top_x = middle_x - (curve_y * slope_x - twist * slope_y) / determinant
    top_y = middle_y - (curve_x * slope_y - twist * slope_x) / determinant
    return min(max(top_x, x - 1.0), x + 1.0), min(max(top_y, y - 1.0), y + 1.0)


@njit(cache=True, nogil=True)
def find_peaks(heatmaps: Floats, threshold: float, sigma: float, most: int) -> tuple[Floats, Ints]:
    """The `most` highest local maxima above `threshold` in each of (maps, rows, columns).

    Returns (maps, most, 3) of x, y and height, highest first, and how many each map has.
    """
    maps, rows, columns = heatmaps.shape
    peaks = np.empty((maps, most, 3))
    counts = np.empty(maps, np.int64)
    for index in range(maps):
        heatmap, kept, count = heatmaps[index], peaks[index], 0
        for y in range(rows):
            for x in range(columns):
                height = heatmap[y, x]
                if not (height > threshold and _is_peak(heatmap, x, y)):
                    continue
                if count == most and height <= kept[most - 1, 2]:
                    continue
                count = min(count + 1, most)
                place = count - 1
                while place > 0 and kept[place - 1, 2] < height:
                    for field in range(3):
                        kept[place, field] = kept[place - 1, field]
                    place -= 1
                kept[place, 0], kept[place, 1], kept[place, 2] = x, y, height
        for place in range(count):
            top = dark(heatmap, int(kept[place, 0]), int(kept[place, 1]), sigma)
            kept[place, 0], kept[place, 1] = top
        counts[index] = count
    return peaks, counts


@njit(cache=True, nogil=True)
def _is_peak(heatmap: Floats, x: int, y: int) -> bool:
    """Of equal neighbours, which quantised networks often give, the first in reading order wins."""
    rows, columns = heatmap.shape
    height = heatmap[y, x]
    for row in range(max(y - 1, 0), min(y + 2, rows)):
        for column in range(max(x - 1, 0), min(x + 2, columns)):
            other = heatmap[row, column]
            if other > height or (other == height and row * columns + column < y * columns + x):
                return False
    return True
