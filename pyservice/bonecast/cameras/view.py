"""The turn and zoom of a camera that stays in one place, from how points move in its picture.

Points here are measured from the picture's centre, in focal lengths before the change.
"""

import math
from dataclasses import dataclass

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.geometry.scalar import Quat, Vec, about, inverse, length, multiply, rotate, unit
from bonecast.jit import compiled, subroutine

_STEPS = 2
# The logs of the factors by which `fit_focal` tries to lengthen the lens.
_LOG_STEP = 0.2
_LOGS = np.arange(-4, 8) * _LOG_STEP
# A turn shows its lens if the log is this sure, and it leaves at most this share of the motion.
_SURE_LOG, _UNEXPLAINED_SHARE = 0.1, 0.06


@dataclass(frozen=True, slots=True)
class ViewChange:
    after_from_before: Quat = (0.0, 0.0, 0.0, 1.0)
    zoom: float = 1.0

    def moved(
        self, points: Floats, gain: float = 1.0, shift: tuple[float, float] = (0.0, 0.0)
    ) -> Floats:
        """With a focal length as `gain` and the picture's centre as `shift`, it gives pixels."""
        return _moved(points, self.after_from_before, self.zoom * gain, shift)

    def then(self, other: "ViewChange") -> "ViewChange":
        x, y, z, w = multiply(other.after_from_before, self.after_from_before)
        # Each frame's change builds on the last one's, so rounding errors would grow.
        size = math.hypot(x, y, z, w)
        return ViewChange((x / size, y / size, z / size, w / size), other.zoom * self.zoom)

    def inverse(self) -> "ViewChange":
        return ViewChange(inverse(self.after_from_before), 1 / self.zoom)


def turn_by(rotvec_rad: Vec) -> ViewChange:
    return ViewChange(about(unit(rotvec_rad), length(rotvec_rad)))


def fit_change(before: Floats, after: Floats, *, may_zoom: bool) -> tuple[ViewChange, float]:
    """The least-squares change, by Gauss-Newton, and its root-mean-square error."""
    after_from_before, zoom, error = _fitted(before, after, 3 + may_zoom)
    return ViewChange(after_from_before, zoom), error


def fit_focal(before: Floats, after: Floats) -> float:
    """How many times as long a lens explains a pure turn best, or 0 if the points do not tell.

    A turn moves the edges of the picture more than its middle, and the more so the wider the lens.
    """
    errors = [k * fit_change(before / k, after / k, may_zoom=False)[1] for k in np.exp(_LOGS)]
    best = errors.index(min(errors))
    # A picture that was shifted by an editor, or by travel past a flat wall, fits an endless lens.
    if best in (0, len(errors) - 1):
        return 0.0
    wider, least, longer = (error**2 for error in errors[best - 1 : best + 2])
    bend = (wider + longer) / 2 - least
    is_sure = least * _LOG_STEP**2 < _SURE_LOG**2 * len(before) * bend
    if not is_sure or errors[best] > _UNEXPLAINED_SHARE * distances(before, after).mean():
        return 0.0
    return math.exp(_LOGS[best] + _LOG_STEP * (wider - longer) / (4 * bend))


@compiled
def distances(a: Floats, b: Floats) -> Floats:
    """Between each pair of points."""
    apart = np.empty(len(a))
    for point in range(len(a)):
        apart[point] = math.hypot(a[point, 0] - b[point, 0], a[point, 1] - b[point, 1])
    return apart


@compiled
def _moved(points: Floats, turn: Quat, gain: float, shift: tuple[float, float]) -> Floats:
    moved = np.empty((len(points), 2))
    for point in range(len(points)):
        ray = rotate(turn, (points[point, 0], points[point, 1], 1.0))
        for axis in range(2):
            moved[point, axis] = ray[axis] * gain / max(ray[2], 0.1) + shift[axis]
    return moved


@compiled
def _fitted(before: Floats, after: Floats, unknowns: int) -> tuple[Quat, float, float]:
    turn, zoom, squares = (0.0, 0.0, 0.0, 1.0), 1.0, 0.0
    for attempt in range(_STEPS + 1):
        # The normal equations, with their right-hand side as a last column.
        sums, squares = np.zeros((4, 5)), 0.0
        for point in range(len(before)):
            x, y = before[point, 0], before[point, 1]
            ray = rotate(turn, (x, y, 1.0))
            for axis, slopes in enumerate(turn_slopes(x, y)):
                error = after[point, axis] - ray[axis] * zoom / max(ray[2], 0.1)
                terms = (slopes[0], slopes[1], slopes[2], before[point, axis], error)
                squares += error * error
                for row in range(unknowns):
                    for column in range(5):
                        sums[row, column] += terms[row] * terms[column]
        if attempt < _STEPS:
            _eliminate(sums, unknowns)
            step = sums[0, 4], sums[1, 4], sums[2, 4]
            turn = multiply(about(unit(step), length(step)), turn)
            zoom *= math.exp(sums[3, 4])
    return turn, zoom, math.sqrt(squares / len(before))


@subroutine
def turn_slopes(x: float, y: float) -> tuple[Vec, Vec]:
    """How a point's x, and its y, move with a small turn about each axis."""
    return (-x * y, 1 + x * x, -y), (-1 - y * y, x * y, x)


@subroutine
def _eliminate(sums: Floats, unknowns: int) -> None:
    """Gauss-Jordan elimination, which leaves the solution in the last column."""
    for pivot in range(unknowns):
        for column in range(pivot + 1, 5):
            sums[pivot, column] /= sums[pivot, pivot] + 1e-9
            for row in range(unknowns):
                if row != pivot:
                    sums[row, column] -= sums[row, pivot] * sums[pivot, column]
