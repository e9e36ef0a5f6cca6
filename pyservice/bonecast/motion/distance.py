"""How far away a performer is: the least certain thing that one camera sees."""

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.motion.filters import RunningMean, Smoother

# How far the body's apparent size can be trusted, and the height of a foot on the floor.
_SIZE_ERROR, _FOOT_ERROR_M = 0.02, 0.015
# A performer who is not of the assumed height shows it by treading above or below the floor.
_SIZE_HALF_LIFE_S, _SIZE_PRIOR_S = 10.0, 0.05
_LEAST_SIZE, _MOST_SIZE = 0.55, 1.3
# Above this frequency the lifter's velocity is trusted more than its distance.
_CROSSOVER_HZ = 1.0


class Distance:
    def __init__(self, look_ahead: bool) -> None:
        self._size = RunningMean(np.zeros(1), _SIZE_PRIOR_S, look_ahead)
        self._drift = Smoother(np.full((1, 1), _CROSSOVER_HZ), np.zeros(1), 0.0, look_ahead)
        self._travel = 0.0

    def update(
        self,
        dts_s: Floats,
        distances_m: Floats,
        retreats_m_s: Floats,
        supports_m: Floats,
        treading: Floats,
        planes: Floats,
    ) -> Floats:
        """Steady the lifter's distances by its velocities and by where the feet meet the floor."""
        drop_m, camera_m = -(supports_m * planes[:, :3]).sum(1), planes[:, 3]
        # Seen from near the floor, a footprint tells nothing about distance.
        precision = treading * (np.maximum(np.minimum(drop_m, camera_m), 0) / _FOOT_ERROR_M) ** 2
        share = precision / (precision + _SIZE_ERROR**-2)
        ratio = np.maximum(camera_m, 0.01) / np.maximum(drop_m, 0.01)
        by_floor = np.log(np.minimum(np.maximum(ratio, _LEAST_SIZE), _MOST_SIZE))
        size = self._size.update(by_floor, share * dts_s, share * dts_s / _SIZE_HALF_LIFE_S)
        measured = np.log(distances_m) + size + share * (by_floor - size)
        travel = self._travel + np.cumsum(retreats_m_s / distances_m * np.minimum(dts_s, 0.25))
        self._travel = travel[-1]
        ones = np.ones((len(dts_s), 1))
        drift = self._drift.update(dts_s, (measured - travel)[:, None, None], ones, ones)
        return np.exp(travel + drift[:, 0, 0])
