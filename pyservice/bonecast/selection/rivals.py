"""Searches for somebody who might deserve a slot and has none: among movers, and by the finder."""

from functools import cache

from bonecast.geometry.picture import Picture
from bonecast.records import Observations, Pose2D
from bonecast.selection.backoff import Backoff
from bonecast.selection.flow import KNOWN_SHARE, Blob, DenseFlow
from bonecast.selection.movers import bodies_in, sureness
from bonecast.tracking.performers import prominence
from bonecast.tracking.track import BodyReading
from bonecast.tracking.verification import verify_now
from bonecast.vision.detector.finder import Finder
from bonecast.vision.pose2d.refiner import Refiner
from bonecast.vision.pose_distance import extent_px, is_among

# The seconds to wait after each further search that finds nobody. A tumbler cannot be read in every
# frame, so the first miss costs nothing.
_MOVER_WAITS_S, _FINDER_WAITS_S = (0, 0.5, 1, 2, 4, 8), (1.5, 4, 8)
# A moving patch may be only a limb, of this share of its body's size.
_LIMB_SHARE = 0.4
# A detection belongs to a patch if this share of its joints lie on it.
_TOUCHING_SHARE = 0.25


class RivalSearch:
    def __init__(self, finder: Finder, refiner: Refiner) -> None:
        self._finder, self._refiner = finder, refiner
        self.restart()

    def restart(self) -> None:
        self._movers, self._others = Backoff(_MOVER_WAITS_S), Backoff(_FINDER_WAITS_S)

    def find(
        self,
        picture: Picture,
        seen: Observations,
        flow: DenseFlow,
        known: list[Pose2D],
        least: float,
    ) -> list[BodyReading]:
        """At most one of each kind, who is none of the `known`.

        `least` is the prominence that they need, as a share of the picture's longer side.
        """
        size_px, least_px = picture.size_px, least * max(picture.size_px)

        @cache
        def detections() -> list[Pose2D]:
            found = self._finder.find(self._finder.prepare(picture))
            return [each for each in found if not is_among(each, known)]

        rivals: list[BodyReading] = []
        blobs = flow.blobs(_LIMB_SHARE * least_px) if seen.time_s >= self._movers.due_s else []
        if blob := next((each for each in blobs if each.share_within(known) < KNOWN_SHARE), None):
            bodies = self._bodies_at(picture, blob, detections(), least_px)
            bodies = [each for each in _new(bodies, known) if extent_px(each.pose2d) >= least_px]
            rivals = sorted(bodies, key=lambda b: sureness(b) * blob.share_of(b.pose2d))[-1:]
            self._movers.note(bool(rivals), seen.time_s)
        if seen.poses2d and seen.time_s >= self._others.due_s:
            large = [each for each in detections() if prominence(each, size_px) >= least_px]
            large.sort(key=lambda each: -each.score * prominence(each, size_px))
            bodies = _new(self._verified(picture, large), known + [r.pose2d for r in rivals])
            self._others.note(bool(bodies), seen.time_s)
            rivals += bodies
        return rivals

    def _bodies_at(
        self, picture: Picture, blob: Blob, detections: list[Pose2D], least_px: float
    ) -> list[BodyReading]:
        """The finder's person in a moving patch. If they do not explain it, every turn is tried."""
        touching = [each for each in detections if blob.share_of(each) >= _TOUCHING_SHARE]
        touching.sort(key=lambda each: -each.score * blob.share_of(each) * extent_px(each))
        bodies = self._verified(picture, touching)
        is_explained = blob.share_within([b.pose2d for b in bodies if b.is_clear]) >= KNOWN_SHARE
        if is_explained or blob.extent_px < least_px:
            return bodies
        return list(bodies_in(self._refiner, picture, blob))

    def _verified(self, picture: Picture, detections: list[Pose2D]) -> list[BodyReading]:
        """The first of them that is a person, if one of the first few is."""
        tracks = verify_now(self._refiner, picture, detections, [], 1, exhaustive=False)
        return [track.body for track in tracks[:1] if track.body]


def _new(bodies: list[BodyReading], known: list[Pose2D]) -> list[BodyReading]:
    return [body for body in bodies if not is_among(body.pose2d, known)]
