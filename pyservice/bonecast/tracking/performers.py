"""Chooses the performers, when there are more people in view than slots for them."""

import numpy as np

from bonecast.records import Pose2D
from bonecast.tracking.track import Track, seen_poses
from bonecast.vision.pose_distance import extent_px, is_among

PREEMPTION_WAIT_S = 4.0
"""A larger person must stay this long, which a passer-by does not, to take a performer's slot."""
# They must also be this many times as large.
_PREEMPTION_SIZE = 1.6
# Someone at the picture's side is less prominent, by this share, than they would be in its middle.
_SIDE_DISCOUNT = 0.5


def choose_performers(
    performers: list[Track], candidates: list[Track], slots: int, time_s: float
) -> list[Track]:
    """The tracks that hold a slot after this frame. It changes nothing that it is given.

    `candidates` are the verified bodies that match no performer, best first. They fill the free
    slots. After that, at most one of them preempts a performer.
    """
    chosen = [track for track in performers if not track.has_expired(time_s)]
    free = slots - len(chosen)
    for candidate in candidates[free:]:
        if preempted := _preempted_by(candidate, chosen):
            chosen.remove(preempted)
            return [*chosen, *candidates[:free], candidate]
    return chosen + candidates[:free]


def weakest(performers: list[Track]) -> tuple[Track, float]:
    """Of those in view, the first to be preempted, and the extent that it takes to do so.

    That is the smallest. But one that has never been clear goes first, and yields to any size.
    """
    extents_px = {track: extent_px(track.body.pose2d) for track in performers if track.body}
    track = min(extents_px, key=lambda track: (track.was_clear, extents_px[track]))
    return track, _PREEMPTION_SIZE * extents_px[track] if track.was_clear else 0.0


def challengers(detections: list[Pose2D], performers: list[Track]) -> list[Pose2D]:
    """The detections of other people who are large enough to preempt the weakest performer."""
    least_px, known = weakest(performers)[1], seen_poses(performers)
    return [each for each in detections if extent_px(each) > least_px and not is_among(each, known)]


def prominence(pose2d: Pose2D, size_px: tuple[int, int]) -> float:
    """The body's size in pixels, reduced toward the sides, since people aim at the performer."""
    x_px = pose2d.points_px[pose2d.confidences > 0, 0].mean()
    return extent_px(pose2d) * centrality(x_px, size_px)


def centrality(x_px: float, size_px: tuple[int, int]) -> float:
    """1 in the picture's middle, and less toward its sides."""
    return 1 - _SIDE_DISCOUNT * min(float(2 * x_px / size_px[0] - 1) ** 2, 1)


def ranked(
    detections: list[Pose2D], pick: tuple[float, float] | None, size_px: tuple[int, int]
) -> list[Pose2D]:
    """The most prominent and surest first, or with `Options.pick`, the nearest to that point."""
    if not pick:
        return sorted(detections, key=lambda each: -each.score * prominence(each, size_px))

    def distance_px(detection: Pose2D) -> float:
        middle_px = detection.points_px[detection.confidences > 0].mean(0)
        return float(np.hypot(*(middle_px - np.multiply(pick, size_px))))

    return sorted(detections, key=distance_px)


def _preempted_by(candidate: Track, performers: list[Track]) -> Track | None:
    if not (candidate.body and (candidate.was_clear or candidate.body.is_clear)):
        return None
    if candidate.is_challenger and candidate.replaces:
        return candidate.replaces if candidate.replaces in performers else None
    if candidate.is_challenger and seen_poses(performers):
        track, least_px = weakest(performers)
        return track if extent_px(candidate.body.pose2d) > least_px else None
    # No slot is kept for a missing figure that was never clear, while a person is waiting.
    return next((track for track in performers if track.is_missing and not track.was_clear), None)
