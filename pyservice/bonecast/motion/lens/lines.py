"""What vanishing points say of the focal length and of gravity.

Through the right lens, one point is straight up, most others are level, and two of those are often
square to each other. The performer's posture says which one is up, so the picture may be rolled.
"""

import math
from dataclasses import dataclass

import numpy as np

from bonecast.geometry.arrays import Floats

# No room is quite square, and no lens quite centred.
_ROOM_ERROR_RAD = math.radians(0.7)
# The chances that a point is level, and that two level ones are square.
_LEVEL_CHANCE, _SQUARE_CHANCE = 0.7, 0.5
# The chance that any one point is the vertical.
_UPRIGHT_CHANCE = 0.25
# Between these supports, a point goes from surely chance to surely real.
_REAL_SUPPORTS = (4.0, 16.0)


@dataclass(frozen=True, slots=True)
class PointsReading:
    """For each of several focal lengths."""

    odds: Floats
    """(lenses,): for this layout of points, against one that is random."""
    up: Floats
    """(lenses, 3) in camera space."""
    up_error_rad: Floats


def read_points(
    points: Floats, supports: Floats, focals_px: Floats, up: Floats, up_error_rad: float
) -> PointsReading:
    """`points` and `supports` are a `LensClues`'s. `up` is the posture's, for each focal length."""
    is_real = supports > _REAL_SUPPORTS[0]
    points, supports = points[is_real], supports[is_real]
    rays = points * np.c_[np.ones((len(focals_px), 2)), focals_px][:, None, None]
    rays /= np.linalg.norm(rays[:, :, :1], axis=3, keepdims=True)
    directions, errors = rays[:, :, 0], rays[:, :, 1:]
    errors = errors - (errors @ directions[..., None]) * directions[:, :, None]
    # (lenses, points, 3, 3)
    spreads = errors.swapaxes(2, 3) @ errors + _ROOM_ERROR_RAD**2 * np.eye(3)
    real = np.interp(supports, _REAL_SUPPORTS, (0, 1)) ** 2

    # Each point in turn is taken for the vertical, and last of all none is.
    posture = up_error_rad**2 * np.eye(3)
    signs = np.copysign(1, directions @ up[..., None])
    misses = (signs * directions - up[:, None])[..., None]
    precisions = np.linalg.inv(spreads + posture)
    areas = np.sqrt(np.linalg.det(precisions) * (up_error_rad**2 + _ROOM_ERROR_RAD**2))
    distances = (misses.swapaxes(2, 3) @ precisions @ misses)[..., 0, 0]
    odds = np.c_[_UPRIGHT_CHANCE * real * areas * np.exp(-distances / 2), np.full(len(up), 0.3)]
    gains = np.concatenate([posture @ precisions, np.zeros((len(up), 1, 3, 3))], 1)
    ups = up[:, None] + (gains @ np.concatenate([misses, misses[:, :1]], 1))[..., 0]
    up_spreads = posture - gains @ posture

    # Each other point may be level, and then it corrects that vertical, as in a Kalman filter.
    level = np.zeros((*odds.shape, len(points)))
    for index in range(len(points)):
        direction = directions[:, None, index]
        heights, slopes = (ups * direction).sum(2), (up_spreads @ direction[..., None])[..., 0]
        variances = (slopes * direction).sum(2) + ((ups @ spreads[:, index]) * ups).sum(2)
        chance = _LEVEL_CHANCE * real[index] * (np.arange(odds.shape[1]) != index)
        own = chance * _square_odds(heights, variances)
        odds, level[..., index] = odds * (1 - chance + own), own / (1 - chance + own)
        gain = (level[..., index] / variances)[..., None] * slopes
        ups = ups - gain * heights[..., None]
        up_spreads = up_spreads - gain[..., None] * slopes[:, :, None]
    variances = np.einsum("lpi,lqij,lpj->lpq", directions, spreads, directions)
    square = _square_odds(
        directions @ directions.swapaxes(1, 2), variances + variances.swapaxes(1, 2)
    )
    pairs = np.triu(level[..., None] * level[:, :, None], 1)
    chances = _SQUARE_CHANCE * pairs / np.maximum(pairs.sum((2, 3), keepdims=True), 1)
    odds = odds * (1 + (chances * (square[:, None] - 1)).sum((2, 3)))

    shares = (odds / odds.sum(1, keepdims=True))[..., None]
    mean = (shares * ups).sum(1)
    variances = np.linalg.eigvalsh((shares[..., None] * up_spreads).sum(1))[:, 1]
    variances += (shares * np.square(ups - mean[:, None])).sum((1, 2))
    mean /= np.linalg.norm(mean, axis=1, keepdims=True)
    return PointsReading(odds.sum(1), mean, np.sqrt(variances))


def _square_odds(cosines: Floats, variances: Floats) -> Floats:
    """That two directions are square to each other, against their lying at random."""
    return np.asarray(np.sqrt(2 / math.pi / variances) * np.exp(-(cosines**2) / (2 * variances)))
