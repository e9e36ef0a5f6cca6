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
# A swap is believed when it leaves this share of the jump since the last frame, or less.
_BETTER_SHARE = 0.4
# If the network insists for this long, it was the earlier frames that were wrong.
_LONGEST_SWAP_S = 0.3
# Between frames further apart, real legs can pass each other.
_LONGEST_STEP_S = 0.075


class SwapRepair:
    def __init__(self) -> None:
        self._previous = np.zeros((len(KEYPOINT), 4))
        self._swapped_s = np.zeros(len(_GROUPS))

    def repair(self, dts_s: Floats, keypoints: Floats) -> None:
        """Change (frames, keypoints, 4) of x, y, confidence and depth in place."""
        _repair(dts_s, keypoints, self._previous, self._swapped_s)


@njit(cache=True, nogil=True)
def _repair(dts_s: Floats, keypoints: Floats, previous: Floats, swapped_s: Floats) -> None:
    for frame in range(len(keypoints)):
        now = keypoints[frame]
        for group in range(len(_GROUPS)):
            straight = crossed = 0.0
            for left in _GROUPS[group]:
                for side in range(2):
                    was, same, other = previous[left + side], now[left + side], now[left + 1 - side]
                    weight = min(was[2], min(same[2], other[2]))
                    straight += weight * math.hypot(same[0] - was[0], same[1] - was[1])
                    crossed += weight * math.hypot(other[0] - was[0], other[1] - was[1])
            swapped_s[group] += dts_s[frame]
            brief = dts_s[frame] < _LONGEST_STEP_S and swapped_s[group] < _LONGEST_SWAP_S
            if brief and crossed < _BETTER_SHARE * straight:
                for left in _GROUPS[group]:
                    for field in range(4):
                        now[left, field], now[left + 1, field] = (
                            now[left + 1, field],
                            now[left, field],
                        )
            else:
                swapped_s[group] = 0
        for point in range(len(now)):
            for field in range(4):
                previous[point, field] = now[point, field]
