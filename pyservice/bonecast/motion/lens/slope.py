"""What a performer's size and footsteps say of the focal length.

Their size says how far away each footstep is. Through a wrong lens, a camera that looks down or up
then sees the floor slope toward it.
"""

import math

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.motion.odometry.strides import Glance

# Footsteps stray from the floor by about this much, which does not average out.
_HEIGHT_ERROR_M = 0.02
# The odds that the ground really slopes, or has a step, against a clear answer.
_UNEVEN_ODDS = 0.1


class Slope:
    """For a camera that stays still. It starts afresh whenever that has moved."""

    def __init__(self, scales: Floats) -> None:
        self._scales, self._moments = scales, np.zeros((4, 4))

    def add(self, glance: Glance) -> None:
        if glance.frame.background:
            self._moments[:] = 0
        elif glance.treading:
            point = np.array([*glance.support_m.tolist(), 1.0])
            self._moments += glance.treading * point[:, None] * point

    def log_odds(self, ups: Floats, up_error_rad: Floats) -> Floats:
        """For each of the scales, given the up in camera space that goes with it."""
        if not (weight := self._moments[3, 3]):
            return np.zeros(len(self._scales))
        mean_m = self._moments[3, :3] / weight
        variances, axes = np.linalg.eigh(self._moments[:3, :3] / weight - mean_m[:, None] * mean_m)
        error_rad = _HEIGHT_ERROR_M / math.sqrt(max(variances[2], 1e-9))
        # The way that the footsteps spread most, which a longer lens stretches in depth.
        x, y, z = axes[:, 2].tolist()
        depths = z * self._scales
        climbs = (ups[:, 0] * x + ups[:, 1] * y + ups[:, 2] * depths) / np.hypot(
            math.hypot(x, y), depths
        )
        variance = error_rad**2 + np.square(up_error_rad)
        return np.asarray(np.log(np.exp(-(climbs**2) / (2 * variance)) + _UNEVEN_ODDS))
