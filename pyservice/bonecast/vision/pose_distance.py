"""The size of a 2D pose, and how far apart two of them are."""

from collections.abc import Iterable

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.jit import compiled
from bonecast.records import Pose2D

# Two poses are compared only at keypoints whose confidence is above this in both.
_SHARED_CONFIDENCE = 0.1
# Two poses with a smaller separation are of the same body.
_SAME_BODY_SEPARATION = 0.07
# Flesh, clothes and blur reach this share of a body's size beyond its keypoints.
_BODY_MARGIN = 0.15


def extent_px(pose2d: Pose2D) -> float:
    """The body's size: the diagonal of the box around its seen keypoints."""
    return _extent(pose2d.points_px, pose2d.confidences)


def box_px(pose2d: Pose2D) -> Floats:
    """The top left and bottom right corners of all that moves with a body."""
    seen_px, margin_px = pose2d.points_px[pose2d.confidences > 0], _BODY_MARGIN * extent_px(pose2d)
    return np.array([seen_px.min(0) - margin_px, seen_px.max(0) + margin_px])


def separation(a: Pose2D, b: Pose2D) -> float:
    """The median distance between the keypoints that both have, in sizes of the larger body."""
    return _separation(a.points_px, a.confidences, b.points_px, b.confidences)


def is_among(pose2d: Pose2D, others: Iterable[Pose2D]) -> bool:
    """Whether one of the others is the same body."""
    return any(separation(pose2d, other) < _SAME_BODY_SEPARATION for other in others)


def shared_keypoints(a: Pose2D, b: Pose2D) -> tuple[Floats, Floats]:
    """The points of each pose, for the keypoints that both have."""
    shared = np.minimum(a.confidences, b.confidences) > _SHARED_CONFIDENCE
    return a.points_px[shared], b.points_px[shared]


def mean_shift_px(a: Pose2D, b: Pose2D) -> complex | None:
    """x + iy of the mean move from `a` to `b`, or None if they have no keypoint in common."""
    x_px, y_px, count = _shift(a.points_px, a.confidences, b.points_px, b.confidences)
    return complex(x_px, y_px) if count else None


@compiled
def _shift(a_px: Floats, a_sure: Floats, b_px: Floats, b_sure: Floats) -> tuple[float, float, int]:
    x_px, y_px, count = 0.0, 0.0, 0
    for point in range(len(a_px)):
        if min(a_sure[point], b_sure[point]) > _SHARED_CONFIDENCE:
            x_px += b_px[point, 0] - a_px[point, 0]
            y_px += b_px[point, 1] - a_px[point, 1]
            count += 1
    return x_px / max(count, 1), y_px / max(count, 1), count


@compiled
def _extent(points_px: Floats, confidences: Floats) -> float:
    square = 0.0
    for axis in range(2):
        low, high = np.inf, -np.inf
        for point in range(len(points_px)):
            if confidences[point] > 0:
                low, high = min(low, points_px[point, axis]), max(high, points_px[point, axis])
        square += max(high - low, 0.0) ** 2
    return square**0.5 + 1


@compiled
def _separation(a_px: Floats, a_sure: Floats, b_px: Floats, b_sure: Floats) -> float:
    gaps_px, count = np.empty(len(a_px)), 0
    for point in range(len(a_px)):
        if min(a_sure[point], b_sure[point]) > _SHARED_CONFIDENCE:
            gap_px = np.hypot(a_px[point, 0] - b_px[point, 0], a_px[point, 1] - b_px[point, 1])
            # An insertion sort: NumPy's median takes seconds to compile.
            index = count
            while index and gaps_px[index - 1] > gap_px:
                gaps_px[index], index = gaps_px[index - 1], index - 1
            gaps_px[index], count = gap_px, count + 1
    if count < 2:
        return np.inf
    return gaps_px[count // 2] / max(_extent(a_px, a_sure), _extent(b_px, b_sure))
