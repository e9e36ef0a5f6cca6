"""A tiny copy of a picture, which costs the same at any picture size."""

from functools import lru_cache

import numpy as np

from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.picture import Picture
from bonecast.jit import compiled

ROWS, COLUMNS = 30, 32


def thumbnail_of(picture: Picture, shift_cells: tuple[float, float] = (0.0, 0.0)) -> Floats:
    """(ROWS, COLUMNS, 3) RGB from 0 to 255. One pixel is read for each cell, so it is blurred."""
    return blurred(samples_of(picture, shift_cells))


def samples_of(picture: Picture, shift_cells: tuple[float, float] = (0.0, 0.0)) -> Bytes:
    """A thumbnail before its blur."""
    colors = picture.colors_at(_cell_centres_px(picture.size_px, shift_cells))
    return colors.reshape(ROWS, COLUMNS, 3)


@compiled
def blurred(samples: Bytes) -> Floats:
    """The mean of three by three cells, with the edges mirrored."""
    across, means = np.empty((ROWS, COLUMNS, 3)), np.empty((ROWS, COLUMNS, 3))
    for row in range(ROWS):
        for column in range(COLUMNS):
            left, right = abs(column - 1), COLUMNS - 1 - abs(COLUMNS - 2 - column)
            for color in range(3):
                sides = float(samples[row, left, color]) + float(samples[row, right, color])
                across[row, column, color] = sides + samples[row, column, color]
    for row in range(ROWS):
        above, below = abs(row - 1), ROWS - 1 - abs(ROWS - 2 - row)
        for column in range(COLUMNS):
            for color in range(3):
                sides = across[above, column, color] + across[below, column, color]
                means[row, column, color] = (sides + across[row, column, color]) * (1 / 9)
    return means


@lru_cache(maxsize=64)
def _cell_centres_px(size_px: tuple[int, int], shift_cells: tuple[float, float]) -> Floats:
    cells = np.stack(np.meshgrid(range(COLUMNS), range(ROWS)), -1).reshape(-1, 2)
    return np.asarray((cells + 0.5 + shift_cells) / (COLUMNS, ROWS) * size_px - 0.5)
