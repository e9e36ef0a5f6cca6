"""Finds the points where a picture's straight lines meet.

Lines that are parallel in the room meet at a vanishing point. Those points do not depend on the
lens, so `motion.lens` can later ask which lens makes them upright, level and square to each other.
"""

import math

import cv2
import numpy as np

from bonecast.geometry.arrays import Bytes, Floats

PICTURE_PX = 640
"""The longer side of the picture that is searched. Lengths in pixels here are in it."""
_SHORTEST_PX, _MOST_SEGMENTS, _PAIRED_SEGMENTS, _MOST_POINTS = 14, 160, 32, 5
# An edge is this many times as long as it is wide. A blotch is not.
_LEAST_SLENDERNESS = 6
# Segments whose directions differ by about this much are neighbours. Between these lengths, they
# grow too long for rough ground to have made them.
_NEIGHBOURS_RAD, _ROUGH_PX = math.radians(8), (50, 110)
# A segment's direction errs by this over its length, and by this more: rooms and lenses are bent.
_END_ERROR_PX, _BEND_RAD = 0.5, math.radians(0.3)
# The odds that a segment belongs to any one point, against its lying at random. They rise between
# these lengths, since leaves and cloth have many short edges.
_ODDS, _STRAIGHT_PX = 0.5, (8, 70)
# Among so many candidates, chance alone gives a point about this much support.
_LEAST_SUPPORT = 4.0
# Pieces of one edge do not err independently, so a point is less sure than their count says.
_ERROR_GAIN = 2.0
_REFINEMENTS, _TAKEN_ODDS, _SAME_LINE = 3, 2.0, 1e-9


def find_segments(grey: Bytes) -> Floats:
    """(segments, 2, 2): the ends of straight edges, longest first."""
    found, widths_px, _, _ = cv2.createLineSegmentDetector(cv2.LSD_REFINE_NONE).detect(grey)
    if found is None:
        return np.empty((0, 2, 2))
    ends_px = found.reshape(-1, 2, 2).astype(float)
    lengths_px = np.hypot(*(ends_px[:, 1] - ends_px[:, 0]).T)
    is_edge = lengths_px > np.maximum(_SHORTEST_PX, _LEAST_SLENDERNESS * widths_px.ravel())
    return ends_px[is_edge][(-lengths_px[is_edge]).argsort(kind="stable")]


def vanishing_points(ends_px: Floats) -> tuple[Floats, Floats]:
    """Those of a `LensClues`, and their supports. The ends are from the picture's centre."""
    if len(ends_px) < 3:
        return np.empty((0, 3, 3)), np.empty(0)
    segments = _Segments(ends_px[:_MOST_SEGMENTS] / PICTURE_PX)
    first, second = np.triu_indices(min(len(ends_px), _PAIRED_SEGMENTS), 1)
    candidates = np.cross(segments.lines[first], segments.lines[second])
    # Two pieces of one line meet in no one point.
    candidates = candidates[np.linalg.norm(candidates, axis=1) > _SAME_LINE]
    odds = segments.odds(candidates)
    points: Floats = np.empty((0, 3, 3))
    explained = np.ones(len(segments.lines))
    while len(points) < _MOST_POINTS:
        # Only segments that are still free may start a point, or a strong one would be found twice.
        is_free = explained < _TAKEN_ODDS
        gains = np.log1p(odds / explained) @ is_free - segments.costs(len(points)) @ is_free
        if gains.max(initial=0) < _LEAST_SUPPORT:
            break
        points = segments.refined(np.vstack([points[:, 0], candidates[gains.argmax()]]))
        explained = 1 + segments.odds(points[:, 0]).sum(0)
    for _ in range(_REFINEMENTS):
        points = segments.refined(points[:, 0])
    own = segments.odds(points[:, 0])
    supports = -np.log1p(-own / (1 + own.sum(0))).sum(1)
    supports -= segments.costs(max(len(points) - 1, 0)).sum() + _LEAST_SUPPORT
    return points[supports > 0] * (PICTURE_PX, PICTURE_PX, 1), supports[supports > 0]


class _Segments:
    """Measured in lengths of the picture."""

    def __init__(self, ends: Floats) -> None:
        self._middles = ends.mean(1).T
        self._lengths = np.hypot(*(ends[:, 1] - ends[:, 0]).T)
        self._errors_rad = np.hypot(_END_ERROR_PX / PICTURE_PX / self._lengths, _BEND_RAD)
        self._prior_odds = np.interp(self._lengths * PICTURE_PX, _STRAIGHT_PX, (0, _ODDS))
        # Rough ground, seen at a slant, has many short edges that lie nearly one way by chance.
        angles_rad = np.arctan2(*(ends[:, 1] - ends[:, 0]).T)
        nearness = np.exp(-0.5 * (np.sin(angles_rad[:, None] - angles_rad) / _NEIGHBOURS_RAD) ** 2)
        crowding = np.maximum(nearness.mean(1) / (_NEIGHBOURS_RAD * math.sqrt(2 / math.pi)), 1)
        self._crowding = crowding ** np.interp(self._lengths * PICTURE_PX, _ROUGH_PX, (1, 0))
        ends = np.concatenate([ends, np.ones((len(ends), 2, 1))], 2)
        self.lines = np.cross(ends[:, 0], ends[:, 1]) / self._lengths[:, None]

    def costs(self, others: int) -> Floats:
        """The support that one more point takes from the others and from chance, by segment."""
        return np.log1p(self._prior_odds / (1 + others * self._prior_odds))

    def odds(self, points: Floats) -> Floats:
        """(points, segments): that each segment aims at each point, and not by chance."""
        distances = self._distances(points)
        misses = points @ self.lines.T / (distances * self._errors_rad)
        # Student's distribution with three degrees of freedom, against chance.
        peaks = self._prior_odds * (2 / math.sqrt(3)) / (self._errors_rad * self._crowding)
        # An edge never reaches its vanishing point. One that does is part of a corner.
        is_clear = distances > np.abs(points[:, 2:]) * self._lengths
        return np.asarray(peaks * is_clear / np.square(1 + misses * misses / 3))

    def refined(self, points: Floats) -> Floats:
        """One step of expectation-maximisation. Each point comes with its two errors."""
        points = points / np.linalg.norm(points, axis=1, keepdims=True)
        odds = self.odds(points)
        weights = odds / (1 + odds.sum(0)) / (self._distances(points) * self._errors_rad) ** 2
        strengths, axes = np.linalg.eigh(self.lines.T * weights[:, None] @ self.lines)
        sizes = np.minimum(_ERROR_GAIN / np.sqrt(np.maximum(strengths, 1e-9)), 1.0)
        sizes[:, 0] = 1
        return np.asarray(axes.swapaxes(1, 2) * sizes[..., None])

    def _distances(self, points: Floats) -> Floats:
        x, y = (points[:, axis, None] - points[:, 2:] * self._middles[axis] for axis in range(2))
        return np.asarray(np.sqrt(x * x + y * y) + 1e-12)
