"""Gives each person an id, and gives it back when they reappear."""

from collections.abc import Sequence

import numpy as np

from bonecast.records import Sighting
from bonecast.vision.assignment import assign

MEMORY_S = 2.5
"""Someone who is gone for longer returns with a new id."""

# How far, in body sizes, someone may have moved since they were last seen.
_REACH, _REACH_PER_S = 0.6, 1.2
_CLEAR = 0.1


def extent_px(sighting: Sighting) -> float:
    """The diagonal of the box around what is seen."""
    seen = sighting.points_px[sighting.confidences > 0]
    return float(np.hypot(*np.ptp(seen, axis=0))) + 1 if len(seen) else 1.0


def separation(a: Sighting, b: Sighting) -> float:
    """The typical distance between the keypoints that both have, in sizes of the larger body."""
    shared = np.minimum(a.confidences, b.confidences) > _CLEAR
    if shared.sum() < 2:
        return np.inf
    gaps_px = np.linalg.norm(a.points_px[shared] - b.points_px[shared], axis=1)
    return float(np.median(gaps_px)) / max(extent_px(a), extent_px(b))


class Identities:
    def __init__(self) -> None:
        self._last_seen: dict[int, tuple[float, Sighting]] = {}
        self._issued = 0

    def name(
        self, followed: dict[int, Sighting], newcomers: Sequence[Sighting], time_s: float, most: int
    ) -> dict[int, int]:
        """Ids for as many newcomers as `most` allows, as {id: index}. Known people come first."""
        self._last_seen = {i: s for i, s in self._last_seen.items() if time_s - s[0] <= MEMORY_S}
        named = self._recognise(
            [i for i in self._last_seen if i not in followed], newcomers, time_s
        )
        named = dict(list(named.items())[: most - len(followed)])
        for index in range(len(newcomers)):
            if index not in named.values() and len(followed) + len(named) < most:
                self._issued += 1
                named[self._issued] = index
        self._last_seen |= {i: (time_s, sighting) for i, sighting in followed.items()}
        self._last_seen |= {i: (time_s, newcomers[index]) for i, index in named.items()}
        return named

    def _recognise(
        self, absent: list[int], newcomers: Sequence[Sighting], time_s: float
    ) -> dict[int, int]:
        if not absent or not newcomers:
            return {}
        absent.sort(key=lambda i: -self._last_seen[i][0])
        cost = np.empty((len(absent), len(newcomers)))
        for row, (seen_s, last) in enumerate(self._last_seen[i] for i in absent):
            gaps = np.array([separation(last, newcomer) for newcomer in newcomers])
            near = gaps < _REACH + _REACH_PER_S * (time_s - seen_s)
            cost[row] = np.where(near, gaps + 0.1 * (time_s - seen_s), np.inf)
        return {i: int(index) for i, index in zip(absent, assign(cost), strict=True) if index >= 0}
