"""From 2D keypoints to a 3D pose in camera space."""

from typing import ClassVar

import numpy as np

from bonecast.compiling import compiled
from bonecast.config import Config
from bonecast.errors import BonecastError
from bonecast.geometry.arrays import Floats
from bonecast.geometry.scalar import put, quat, rotate, vec
from bonecast.models.graph import read_graph
from bonecast.models.manifest import Manifest
from bonecast.models.runtime import compile_network
from bonecast.motion.view import describe, feature_count
from bonecast.skeleton.markers import MARKERS

# The lifter's vectors are the markers of a body of the rest skeleton's height, then these.
UP, HIPS_VELOCITY = MARKERS, MARKERS + 1
VECTORS = MARKERS + 2
# Its cues are the chances that the left and right ankle and toe are planted, then these.
CONTACTS = 4
AIRBORNE, CLEARANCE_M = CONTACTS, CONTACTS + 1
CUES = CONTACTS + 2

# Keypoints are not interpolated across a longer gap than this.
_LONGEST_GAP_S = 0.35


class LifterManifest(Manifest):
    ROLE: ClassVar[str] = "lifter"

    moments_s: tuple[float, ...]
    """The times, from the present, whose keypoints it reads. The first is 0."""


class Lifter:
    def __init__(self, model: str, config: Config) -> None:
        self.manifest = LifterManifest.load(model)
        self._moments_s = np.array(self.manifest.moments_s)
        self.memory_s = _LONGEST_GAP_S - self._moments_s.min()
        """How far back it can look."""
        graph = read_graph(self.manifest, ["vectors", "cues"])
        self._features = feature_count(len(self._moments_s))
        expected = [[1, self._features], [1, VECTORS, 3], [1, CUES]]
        if (shapes := [list(port.shape) for port in graph.inputs + graph.outputs]) != expected:
            raise BonecastError(
                f"{self.manifest.path}: expected the shapes {expected}, not {shapes}."
            )
        self._network = compile_network(graph, config)

    def lift(self, times_s: Floats, keypoints: Floats, first: int) -> tuple[Floats, Floats]:
        """Vectors and cues for the frames from `first` on, in the light of all that are given.

        `keypoints` is (frames, keypoints, 4) of ray x, ray y, confidence and depth.
        """
        count = len(times_s) - first
        moments = _moments(times_s, first, self._moments_s)
        features, turns = np.empty((count, self._features), np.float32), np.empty((count, 4))
        describe(keypoints, moments, features, turns)
        vectors, cues = np.empty((count, VECTORS, 3)), np.empty((count, CUES))
        for row in range(count):
            vectors[row], cues[row] = self._network(features[row : row + 1])
        turn_vectors(turns, vectors)
        return vectors, cues


@compiled
def turn_vectors(turns: Floats, vectors: Floats) -> None:
    """Rotate each frame of (frames, vectors, 3) by its own quaternion, in place."""
    for frame in range(len(vectors)):
        for index in range(vectors.shape[1]):
            put(vectors[frame], index, rotate(quat(turns, frame), vec(vectors[frame], index)))


@compiled
def _moments(times_s: Floats, first: int, moments_s: Floats) -> Floats:
    moments = np.empty((len(times_s) - first, len(moments_s)))
    for column in range(len(moments_s)):
        later = 0
        for row in range(len(moments)):
            time_s = times_s[first + row] + moments_s[column]
            while later < len(times_s) - 1 and times_s[later] < time_s - 1e-4:
                later += 1
            gap_s, early_s = times_s[later] - times_s[max(later - 1, 0)], times_s[later] - time_s
            if column == 0:
                moments[row, column] = first + row
            elif abs(early_s) <= 1e-4:
                moments[row, column] = later
            elif 0 < early_s <= gap_s <= _LONGEST_GAP_S:
                moments[row, column] = later - early_s / gap_s
            else:
                moments[row, column] = -1
    return moments
