"""Gathers poses into one unbroken performance for each performer, to be sampled at any time."""

from array import array

import numpy as np

from bonecast.geometry import quaternion
from bonecast.geometry.arrays import Floats
from bonecast.records import Person, Poses
from bonecast.skeleton.humanoid import BONES

# A gap up to this long is bridged. In a longer one the pose is held, and moves on this late.
_BRIDGE_S = 0.5


class Performance:
    def __init__(self, first: Person) -> None:
        self.latest = first
        self._times_s = array("d")
        self._rotations, self._hips_m, self._offsets_m = array("f"), array("f"), array("f")

    def add(self, time_s: float, person: Person) -> None:
        self.latest = person
        self._times_s.append(time_s)
        self._rotations.frombytes(person.rotations.astype(np.float32).tobytes())
        self._hips_m.frombytes(person.hips_m.astype(np.float32).tobytes())
        self._offsets_m.frombytes(person.offsets_m.astype(np.float32).tobytes())

    def offsets_m(self) -> Floats:
        """One set of proportions, since a live estimate drifts."""
        return np.median(np.asarray(self._offsets_m).reshape(-1, len(BONES), 3), axis=0)

    def sample(self, times_s: Floats) -> tuple[Floats, Floats]:
        """Rotations (times, bones, 4) and hips (times, 3). The first and last poses are held."""
        seen_s = np.asarray(self._times_s)
        after = np.searchsorted(seen_s, times_s).clip(max=len(seen_s) - 1)
        before = (after - 1).clip(min=0)
        span_s = (seen_s[after] - seen_s[before]).clip(1e-9, _BRIDGE_S)
        share = (1 - (seen_s[after] - times_s) / span_s).clip(0, 1)[:, None]
        rotations = np.asarray(self._rotations).reshape(-1, len(BONES), 4)
        hips_m = np.asarray(self._hips_m).reshape(-1, 3)
        return (
            quaternion.slerp(rotations[before], rotations[after], share),
            hips_m[before] + share * (hips_m[after] - hips_m[before]),
        )


class Cast:
    """At most `size` performances.

    Someone who leaves and returns has a new id. So once there are `size`, a new id carries on the
    performance that broke off nearest to it.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self.performances: list[Performance] = []

    def add(self, poses: Poses) -> None:
        present = {person.id for person in poses.people}
        for person in poses.people:
            self._performance_of(person, present).add(poses.time_s, person)

    def _performance_of(self, person: Person, present: set[int]) -> Performance:
        for performance in self.performances:
            if performance.latest.id == person.id:
                return performance
        if len(self.performances) < self._size:
            self.performances.append(Performance(person))
            return self.performances[-1]
        return min(
            (other for other in self.performances if other.latest.id not in present),
            key=lambda other: float(np.linalg.norm(other.latest.hips_m - person.hips_m)),
        )
