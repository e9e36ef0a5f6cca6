"""What a performer's steps say of the focal length.

Someone who walks toward the camera grows, and through a longer lens the same growth means a longer
walk. Their steps say how long it really was.
"""

import math

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.geometry.scalar import ramp
from bonecast.motion.odometry.odometer import POSES, TICK_S
from bonecast.motion.odometry.strides import Stride

# A stride counts between these speeds toward or away from the camera. It stops counting between
# these shares of its speed as its error: that is a leap or a turn, and not a walk.
_SPEEDS_M_S, _ERROR_SHARES = (0.12, 0.3), (0.3, 0.5)
# It also stops counting between these speeds: legs do not show how far a runner flies.
_RUNNING_M_S = (2.0, 2.5)
# The error in a seen distance, as a share of it.
_SEEN_ERROR = 0.015
# However long someone walks, the odometer errs by this share for them. That is most of the error
# that it states for a stride, and only this share of the variance averages out.
_PERSONAL_ERROR, _FRESH_SHARE = 0.08, 0.3
# The odds that steps mislead, as on a treadmill, against a clear answer.
_MISLEADING_ODDS = 0.003
# Between these distances walked toward or away from the camera, steps come to count in full.
_TELLING_M = (0.3, 0.8)
# They stop counting between these shares of the seen motion that they do not explain. Rendered
# walks stay under the first. The odometer reads dance steps far too long, and those scatter more.
_SCATTERS = (0.07, 0.14)
# Steps that go one way between these distances are no dance, and may scatter this many times as
# much. A treadmill's scatter far more still.
_ONE_WAY_M, _ONE_WAY_GAINS = (1.0, 1.6), (1, 3)
# Steps come to count between these shares of their length that the nominal lens sees. Less is
# likelier to be a drift on a treadmill than a lens of under 25°.
_SEEN_SHARES = (0.26, 0.35)


class Steps:
    def __init__(self, scales: Floats) -> None:
        self._scales, self._walked_m = scales, 0.0
        self._one_way_m = self._farthest_m = 0.0
        # Weighted sums of the stepped speed squared, of it times the seen, and of that squared.
        self._stepped, self._both, self._seen = 0.0, np.zeros(len(scales)), np.zeros(len(scales))

    @property
    def is_settled(self) -> bool:
        """Whether more steps would change little."""
        return self._stepped > 20 * _FRESH_SHARE / _PERSONAL_ERROR**2

    def add(self, stride: Stride) -> bool:
        """Whether it counted."""
        stepped_m_s, error_m_s = float(stride.velocity_m_s[2]), float(stride.error_m_s[2])
        if abs(stepped_m_s) <= _SPEEDS_M_S[0] or stride.parallax or stride.count < POSES // 2:
            return False
        share = float(np.interp(abs(stepped_m_s), _SPEEDS_M_S, (0, 1)))
        share *= float(np.interp(error_m_s / abs(stepped_m_s), _ERROR_SHARES, (1, 0)))
        share *= 1 - ramp(stride.speed_m_s, *_RUNNING_M_S)
        if not share:
            return False
        seen_m_s = stride.seen_m_s(self._scales)[:, 2]
        noise_m_s = _SEEN_ERROR * float(stride.end.hips_m[2]) / stride.span_s
        # Strides overlap, so each adds only a tick that is new.
        weight = share * TICK_S / (error_m_s**2 + noise_m_s**2)
        self._walked_m += share * TICK_S * abs(stepped_m_s)
        if self._one_way_m * stepped_m_s < 0:
            self._one_way_m = 0.0
        self._one_way_m += share * TICK_S * stepped_m_s
        self._farthest_m = max(self._farthest_m, abs(self._one_way_m))
        self._stepped += weight * stepped_m_s**2
        self._both += weight * stepped_m_s * seen_m_s
        self._seen += weight * seen_m_s**2
        return True

    def weighed(self) -> tuple[Floats, float]:
        """The log odds of each scale, and how far somebody has been seen to walk, from 0 to 1."""
        if not self._stepped:
            return np.zeros(len(self._scales)), 0.0
        logs = np.log(np.maximum(self._both / self._stepped, 1e-3))
        best = np.abs(logs).argmin()
        scatter = self._seen[best] / self._stepped / math.exp(2 * logs[best]) - 1
        scatter /= np.interp(self._farthest_m, _ONE_WAY_M, _ONE_WAY_GAINS)
        share = (1 - ramp(scatter, *_SCATTERS)) * ramp(self._walked_m, *_TELLING_M)
        share *= ramp(float(np.interp(1, self._scales, self._both)) / self._stepped, *_SEEN_SHARES)
        variance = _PERSONAL_ERROR**2 + _FRESH_SHARE / self._stepped
        return np.log(np.exp(-(logs**2) / (2 * variance)) + _MISLEADING_ODDS), float(share)
