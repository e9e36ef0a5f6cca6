"""What the turns of a camera that stays in one place say of its focal length."""

import math
from statistics import median

import numpy as np

from bonecast.geometry.arrays import Floats

# Distortion, a rolling shutter and a hand's sway bend every turn alike, so this error stays.
_SHARED_ERROR = 0.07
# Fewer turns than the first say nothing, and only as many as the second are kept.
_FEWEST, _MOST = 3, 40
# The odds that the camera also travelled, or that a stabiliser warped it, against a clear answer.
_MISLEADING_ODDS = 0.02


class Pans:
    def __init__(self, logs: Floats) -> None:
        self._logs, self._fitted = logs, list[float]()

    def add(self, scale: float) -> bool:
        """One turn's focal length over the nominal one. Returns whether it counted."""
        if len(self._fitted) == _MOST:
            return False
        self._fitted.append(math.log(scale))
        return len(self._fitted) >= _FEWEST

    def log_odds(self) -> Floats:
        if len(self._fitted) < _FEWEST:
            return np.zeros(len(self._logs))
        middle = median(self._fitted)
        # Turns that disagree with each other share an unknown fault, which does not average out.
        spread = math.hypot(_SHARED_ERROR, 1.5 * median(abs(log - middle) for log in self._fitted))
        odds = np.exp(-0.5 * np.square((self._logs - middle) / spread))
        return np.asarray(np.log(odds + _MISLEADING_ODDS))
