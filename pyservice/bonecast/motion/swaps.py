"""Undoes moments in which the network mistakes left for right."""

import math

import numpy as np
from numba import njit

from bonecast.geometry.arrays import Floats
from bonecast.skeleton.keypoints import KEYPOINT

# Each row is a group of left keypoints that changes sides together.
_GROUPS = np.array(
    [
        [KEYPOINT[f"left_{part}"] for part in ("knee", "ankle", "heel", "toe")],
        [KEYPOINT[f"left_{part}"] for part in ("elbow", "wrist", "index", "pinky")],
        [KEYPOINT[f"left_{part}"] for part in ("shoulder", "hip", "eye", "ear")],
    ]
)
# A swap is believed when it leaves this share of the jump from where they were heading, or less.
_BETTER_SHARE = 0.4
# If the network insists for this long, it was the earlier frames that were wrong.
_LONGEST_SWAP_S = 0.3
# Between frames further apart, real legs can pass each other.
_LONGEST_STEP_S = 0.075
_VELOCITY_HALF_LIFE_S = 0.05


class SwapRepair:
    def __init__(self) -> None:
        self._tracks = np.zeros((len(KEYPOINT), 5))
        self._swapped_s = np.zeros(len(_GROUPS))

    def repair(self, dts_s: Floats, keypoints: Floats) -> None:
        """Change (frames, keypoints, 4) of x, y, confidence and depth in place."""
        _repair(dts_s, keypoints, self._tracks, self._swapped_s)


@njit(cache=True, nogil=True)
def _repair(dts_s: Floats, keypoints: Floats, tracks: Floats, swapped_s: Floats) -> None:
    """`tracks` holds each keypoint's last x, y and confidence, and its velocity."""
    for frame in range(len(keypoints)):
        now, dt_s = keypoints[frame], dts_s[frame]
        for group in range(len(_GROUPS)):
            straight = crossed = 0.0
            for left in _GROUPS[group]:
                for side in range(2):
                    was, same, other = tracks[left + side], now[left + side], now[left + 1 - side]
                    x, y = was[0] + was[3] * dt_s, was[1] + was[4] * dt_s
                    weight = min(was[2], min(same[2], other[2]))
                    straight += weight * math.hypot(same[0] - x, same[1] - y)
                    crossed += weight * math.hypot(other[0] - x, other[1] - y)
            swapped_s[group] += dt_s
            brief = dt_s < _LONGEST_STEP_S and swapped_s[group] < _LONGEST_SWAP_S
            if brief and crossed < _BETTER_SHARE * straight:
                for left in _GROUPS[group]:
                    for field in range(4):
                        kept = now[left, field]
                        now[left, field], now[left + 1, field] = now[left + 1, field], kept
            else:
                swapped_s[group] = 0
        share = 1 - 0.5 ** (dt_s / _VELOCITY_HALF_LIFE_S)
        for point in range(len(now)):
            track = tracks[point]
            for axis in range(2):
                velocity = (now[point, axis] - track[axis]) / dt_s if track[2] > 0 else 0.0
                track[3 + axis] += (velocity - track[3 + axis]) * share
                track[axis] = now[point, axis]
            track[2] = now[point, 2]
