"""Lucas-Kanade alignment of a small window, which makes a rough step exact.

Sums run down the window's columns first, so that they vectorise without being reordered.
"""

import math

import numpy as np

from bonecast.geometry.arrays import Bytes, Floats
from bonecast.jit import compiled_unchecked, subroutine
from bonecast.vision.propagation.state import HEIGHT_PX, WIDTH_PX, X, Y, within

_SIDE_PX = 8
_ROW, _LINE = 3 * _SIDE_PX, 3 * WIDTH_PX
_BELL = np.exp(-0.5 * ((np.arange(_SIDE_PX) - (_SIDE_PX - 1) / 2) / 2) ** 2)
_WEIGHTS = np.repeat(np.outer(_BELL, _BELL) / (3 * _BELL.sum() ** 2), 3, 1).astype(np.float32)
# Of squared grey levels a pixel. A window with less texture than this hardly moves from its guess.
_DAMPING = 2.0
_ROUNDS, _SETTLED_PX, _LONGEST_ROUND_PX = 4, 0.03, 1.5
# In radii of the body's region. A longer step blurs, so its window is expected to change.
_BLURRING_STEP = 0.04
# The planes of a template, and its shape. Its pixels have a border of one, for the gradients.
_PIXELS, _ACROSS, _DOWN, _OTHER, _SUMS = range(5)
TEMPLATE = 5, _SIDE_PX + 2, _ROW + 8


@subroutine
def cut_template(rgb: Bytes, x: float, y: float, template: Floats) -> tuple[float, float, float]:
    """Fill the template from a flattened crop. Returns its gradients' xx, xy and yy."""
    _sample(rgb, x, y, _SIDE_PX + 2, template, _PIXELS)
    _clear_sums(template)
    for row in range(_SIDE_PX):
        for at in range(_ROW):
            across = template[_PIXELS, row + 1, at + 6] - template[_PIXELS, row + 1, at]
            down = template[_PIXELS, row + 2, at + 3] - template[_PIXELS, row, at + 3]
            weight = _WEIGHTS[row, at]
            template[_ACROSS, row, at], template[_DOWN, row, at] = weight * across, weight * down
            template[_SUMS, 0, at] += weight * across * across
            template[_SUMS, 1, at] += weight * across * down
            template[_SUMS, 2, at] += weight * down * down
    xx, xy, yy = _sums(template)
    return xx / 4, xy / 4, yy / 4


@subroutine
def align(
    rgb: Bytes, x: float, y: float, template: Floats, texture: tuple[float, float, float]
) -> tuple[float, float, float]:
    """The template's place near this guess, and the mean difference in grey levels there."""
    xx, xy, yy, difference = texture[0] + _DAMPING, texture[1], texture[2] + _DAMPING, 0.0
    for _ in range(_ROUNDS):
        _sample(rgb, x, y, _SIDE_PX, template, _OTHER)
        _clear_sums(template)
        for row in range(_SIDE_PX):
            for at in range(_ROW):
                error = template[_PIXELS, row + 1, at + 3] - template[_OTHER, row, at]
                template[_SUMS, 0, at] += error * template[_ACROSS, row, at]
                template[_SUMS, 1, at] += error * template[_DOWN, row, at]
                template[_SUMS, 2, at] += abs(error) * _WEIGHTS[row, at]
        across, down, difference = _sums(template)
        gain = 0.5 / (xx * yy - xy * xy)
        step_x, step_y = gain * (yy * across - xy * down), gain * (xx * down - xy * across)
        step_px = math.sqrt(step_x * step_x + step_y * step_y)
        share = _LONGEST_ROUND_PX / max(step_px, _LONGEST_ROUND_PX)
        x, y = x + share * step_x, y + share * step_y
        if step_px < _SETTLED_PX:
            break
    return x, y, difference


@compiled_unchecked
def mismatches(
    last_rgb: Bytes, before: Floats, rgb: Bytes, after: Floats, radius_px: float
) -> Floats:
    """The grey levels by which each keypoint's window has changed, less for a long step."""
    changes, windows = np.empty(len(before)), np.empty(TEMPLATE, np.float32)
    for point in range(len(before)):
        _sample(last_rgb, before[point, X], before[point, Y], _SIDE_PX, windows, _PIXELS)
        _sample(rgb, after[point, X], after[point, Y], _SIDE_PX, windows, _OTHER)
        _clear_sums(windows)
        for row in range(_SIDE_PX):
            for at in range(_ROW):
                error = windows[_PIXELS, row, at] - windows[_OTHER, row, at]
                windows[_SUMS, 0, at] += abs(error) * _WEIGHTS[row, at]
        x, y = after[point, X] - before[point, X], after[point, Y] - before[point, Y]
        blur = (x * x + y * y) / (_BLURRING_STEP * radius_px) ** 2
        changes[point] = _sums(windows)[0] / (1 + blur)
    return changes


@subroutine
def _sample(rgb: Bytes, x: float, y: float, side_px: int, template: Floats, plane: int) -> None:
    """A window about this point, or the nearest that lies in the crop."""
    left = within(x, 4.5, WIDTH_PX - 5.501) - (side_px - 1) / 2
    top = within(y, 4.5, HEIGHT_PX - 5.501) - (side_px - 1) / 2
    across, down = np.float32(left - int(left)), np.float32(top - int(top))
    for row in range(side_px):
        upper = rgb[(int(top) + row) * _LINE + 3 * int(left) :]
        lower = upper[_LINE:]
        for at in range(3 * side_px):
            a, b = np.float32(upper[at]), np.float32(upper[at + 3])
            c, d = np.float32(lower[at]), np.float32(lower[at + 3])
            above, below = a + across * (b - a), c + across * (d - c)
            template[plane, row, at] = above + down * (below - above)


@subroutine
def _clear_sums(template: Floats) -> None:
    for row in range(3):
        for at in range(_ROW):
            template[_SUMS, row, at] = 0


@subroutine
def _sums(template: Floats) -> tuple[float, float, float]:
    a = b = c = 0.0
    for at in range(_ROW):
        a, b, c = a + template[_SUMS, 0, at], b + template[_SUMS, 1, at], c + template[_SUMS, 2, at]
    return a, b, c
