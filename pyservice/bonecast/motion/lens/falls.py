"""What a performer's falls say of the focal length.

A body in flight accelerates straight down. Before a camera that looks down or up, part of that is
in depth, which a wrong lens stretches, so the body seems to fall at a slant.
"""

import math

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.motion.odometry.strides import Glance

_AIRBORNE_CHANCE, _FEWEST_GLANCES, _MOST_GLANCES = 0.7, 4, 12
# Across the view, a fall's acceleration is between these. Slow motion and hanging give less.
_FALLING_M_S2 = (5.0, 13.0)
# The error in a seen distance, as a share of it.
_SEEN_ERROR = 0.02
# The odds that it was no free fall, against a clear answer.
_HELD_ODDS = 0.05


class Falls:
    """For a camera that stays still. It starts afresh whenever that has moved."""

    def __init__(self, scales: Floats) -> None:
        self._scales, self._flight = scales, list[Glance]()
        # The weighted sum of the flights' accelerations, and that of their weights in s^4/m^2.
        self._sum, self._weight = np.zeros(3), 0.0

    @property
    def has_fallen(self) -> bool:
        return self._weight > 0

    def add(self, glance: Glance) -> bool:
        """Whether it ended a fall that counted."""
        if glance.frame.background:
            self._flight, self._sum, self._weight = [], np.zeros(3), 0.0
            return False
        if glance.airborne > _AIRBORNE_CHANCE and len(self._flight) < _MOST_GLANCES:
            self._flight.append(glance)
            return False
        flight, self._flight = self._flight, []
        if len(flight) < _FEWEST_GLANCES:
            return False
        times_s = np.array([each.frame.time_s - flight[0].frame.time_s for each in flight])
        centres_m = np.array([each.centre_m for each in flight])
        factors = 2 * np.linalg.pinv(np.vander(times_s, 3))[0]
        acceleration_m_s2 = factors @ centres_m
        if not _FALLING_M_S2[0] < math.hypot(*acceleration_m_s2[:2]) < _FALLING_M_S2[1]:
            return False
        weight = 1 / (factors @ factors * (_SEEN_ERROR * centres_m[0, 2]) ** 2)
        self._sum, self._weight = self._sum + weight * acceleration_m_s2, self._weight + weight
        return True

    def log_odds(self, ups: Floats, up_error_rad: Floats) -> Floats:
        """For each of the scales, given the up in camera space that goes with it."""
        if not self._weight:
            return np.zeros(len(self._scales))
        mean_m_s2 = self._sum / self._weight
        across_m_s2 = math.hypot(*mean_m_s2[:2])
        # The acceleration in depth, through the nominal lens, that would be straight down.
        slopes = ups[:, 2] / np.hypot(ups[:, 0], ups[:, 1]).clip(0.1)
        misses_m_s2 = mean_m_s2[2] + across_m_s2 * slopes / self._scales
        tilts_m_s2 = across_m_s2 * (1 + slopes**2) * up_error_rad / self._scales
        variances = 1 / self._weight + tilts_m_s2**2
        odds = np.exp(-(misses_m_s2**2) / (2 * variances)) / np.sqrt(variances)
        return np.asarray(np.log(odds * math.sqrt(np.median(variances)) + _HELD_ODDS))
