"""Learns a performer's proportions as they move, then holds them."""

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.motion.filters import RunningMean, rise
from bonecast.skeleton import markers as m
from bonecast.skeleton.humanoid import BONE, PARENTS, REST_OFFSETS_M, pair
from bonecast.skeleton.kinematics import forward_kinematics

# Each measure: its two pairs of markers, the limbs that must be seen, and the bones that it scales.
_MEASURES = (
    ((m.HIP, m.HIP + 1), (m.KNEE, m.KNEE + 1), (0, 1), pair("LowerLeg")),
    ((m.KNEE, m.KNEE + 1), (m.ANKLE, m.ANKLE + 1), (0, 1), pair("Foot")),
    ((m.SHOULDER, m.SHOULDER + 1), (m.ELBOW, m.ELBOW + 1), (2, 3), pair("LowerArm")),
    ((m.ELBOW, m.ELBOW + 1), (m.WRIST, m.WRIST + 1), (2, 3), pair("Hand")),
    ((m.HIP, m.HIP), (m.HIP + 1, m.HIP + 1), (0, 1), pair("UpperLeg")),
    ((m.SHOULDER,) * 2, (m.SHOULDER + 1,) * 2, (4, 4), pair("Shoulder") + pair("UpperArm")),
    ((m.HIP, m.HIP + 1), (m.SHOULDER, m.SHOULDER + 1), (5, 5), range(1, BONE["Head"])),
)
_STARTS, _ENDS, _WITNESSES = (np.array([row[i] for row in _MEASURES]) for i in range(3))
_TRUNK = len(_MEASURES) - 1
_LEG = [BONE["Left" + part] for part in ("UpperLeg", "LowerLeg", "Foot")]

_MEASURE_OF_OFFSET = np.full(REST_OFFSETS_M.shape, len(_MEASURES))
for _index, _row in enumerate(_MEASURES):
    _MEASURE_OF_OFFSET[list(_row[3])] = _index
_MEASURE_OF_OFFSET[pair("UpperLeg") + pair("Shoulder"), 1] = _TRUNK
_MEASURE_OF_OFFSET[pair("Toes")] = len(_MEASURES) + 1

# A typical body counts as this much evidence. A stream stops learning after the next amount.
_PRIOR_S, _ENOUGH_S = 0.02, 10.0


def _lengths(joints_m: Floats) -> Floats:
    return np.sqrt(np.square(joints_m[..., _STARTS, :] - joints_m[..., _ENDS, :]).sum(-1))


def _rest_lengths() -> Floats:
    still = np.tile([0.0, 0, 0, 1], (len(PARENTS), 1))
    return _lengths(
        forward_kinematics(PARENTS, REST_OFFSETS_M, still, np.zeros(3))[1][m.MARKER_BONES]
    )


class Body:
    def __init__(self, size: float, look_ahead: bool) -> None:
        """`size` is the performer's height over the rest skeleton's, as far as it is known."""
        self._rest_m, self._look_ahead = _rest_lengths(), look_ahead
        self._scales = RunningMean(np.full(len(_MEASURES), size), _PRIOR_S, look_ahead)
        self._learnt_s = np.zeros(len(_MEASURES))

    def update(self, dts_s: Floats, markers: Floats, seen: Floats) -> Floats:
        """(frames, bones, 3) offsets. `seen` is from `Visibility`."""
        weights_s = seen[:, _WITNESSES] * dts_s[:, None, None] + 1e-9
        # A bent back is shorter from end to end than the spine is long.
        straight = (markers[:, m.PELVIS_UP] * markers[:, m.CHEST_UP]).sum(1)
        weights_s[:, _TRUNK] *= 0.05 + rise(straight, 0.85, 0.95)[:, None]
        scales = (_lengths(markers) / self._rest_m * weights_s).sum(2) / weights_s.sum(2)
        weights_s = weights_s.mean(2)
        if not self._look_ahead:
            weights_s *= self._learnt_s < _ENOUGH_S
            self._learnt_s += weights_s.sum(0)
        scales = self._scales.update(
            np.minimum(np.maximum(scales, 0.25), 1.8), weights_s, np.zeros_like(dts_s)
        )
        # Feet keep their size, so that soles stay as far from ankles as the floor's finder expects.
        extras = [scales.mean(1, keepdims=True), np.ones((len(scales), 1))]
        offsets_m = REST_OFFSETS_M * np.concatenate([scales, *extras], 1).take(
            _MEASURE_OF_OFFSET, 1
        )
        offsets_m[:, 0, 1] = m.FLESH_M[m.ANKLE] - offsets_m[:, _LEG, 1].sum(1)
        return offsets_m
