"""Gives a stream's slot to a prominent mover, if whoever holds it only stands by.

The finder often misses a dancer on his head, so the mover is found by optical flow, on another
thread. Once every performer has performed, nothing here runs.
"""

import math
from dataclasses import dataclass, replace
from functools import partial

from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.picture import Picture
from bonecast.records import Pose2D
from bonecast.selection.backoff import Backoff
from bonecast.selection.figures import activity_between, is_tumbling
from bonecast.selection.flow import GAP_S, KNOWN_SHARE, Blob, DenseFlow, grey_of
from bonecast.selection.movers import bodies_in, read_twice, sureness
from bonecast.skeleton.keypoints import KEYPOINT
from bonecast.tracking.appearance import palette_distance
from bonecast.tracking.bystanders import IN_PLACE_SEPARATION, SHORT_WAIT_S, WATCH_INTERVAL_S
from bonecast.tracking.changes import ChangeDetector
from bonecast.tracking.identity import Identity
from bonecast.tracking.performers import PREEMPTION_WAIT_S, centrality, prominence
from bonecast.tracking.track import BodyReading, Track, seen_poses
from bonecast.vision.pose2d.refiner import Refiner
from bonecast.vision.pose_distance import is_among
from bonecast.vision.tasks import Deferred, TaskGroup

_HIP = KEYPOINT["left_hip"]
# Whoever has been active for this long in all is a performer, and may then hold still for good.
_PERFORMED_S = 1.0
# Less activity than this is only the noise of keypoints in a crowd.
_STIRRED_S = 0.25
# A moving patch is at least this share of its body's size.
_PATCH_SHARE = 0.8
# A mover changes at least this share of their size squared, and this share of the picture.
_BODY_AREA_SHARE, _LEAST_CHANGED_SHARE = 0.05, 0.02
# The seconds to wait after each further look that finds nobody.
_WAITS_S = (0, 0.6, 1.2, 2.4)
# A mover is looked after for this long after they were last far from upright.
_TUMBLING_S = 3.0
# Their colours may be this far off while they stand, as spectators do, and while they tumble.
_COLOR_DISTANCES, _KEPT_COLORS = (0.15, 0.28), 4


@dataclass(frozen=True, slots=True)
class _Sighting:
    blob: Blob
    body: BodyReading | None


@dataclass(slots=True)
class _Tumbler:
    track: Track
    until_s: float
    colors: list[Floats]
    """From the first moving patch that they were read in, and from the latest few."""

    def owns(self, body: BodyReading, picture: Picture) -> bool:
        colors = body.features(picture).colors
        most = _COLOR_DISTANCES[bool(body.region and is_tumbling(body.region))]
        return min(palette_distance(own, colors) for own in self.colors) < most


class MoverWatch:
    def __init__(self, refiner: Refiner, tasks: TaskGroup) -> None:
        self._refiner, self._tasks = refiner, tasks
        self.cut()

    def cut(self) -> None:
        """Start afresh, for a new shot."""
        self._changes, self._backoff = ChangeDetector(), Backoff(_WAITS_S)
        self._activity: dict[Track, tuple[Pose2D, float]] = {}
        """Each performer's pose at the last check, and how long they have been active."""
        self._checked_s = -math.inf
        self._before: tuple[Bytes, float] | None = None
        self._look: Deferred[_Sighting | None] | None = None
        self._first: tuple[Blob, float] | None = None
        """The moving patch, when it came to where it is now."""
        self._tumbler: _Tumbler | None = None
        self._size_px = (0, 0)

    def challengers(self, picture: Picture, time_s: float, performers: list[Track]) -> list[Track]:
        """At most one. It may also give an earlier one, who was lost, their `body` again."""
        if picture.size_px != self._size_px:
            self._size_px, self._before, self._look, self._first = picture.size_px, None, None, None
        tumbler = self._tumbler
        if tumbler and (tumbler.track not in performers or time_s > tumbler.until_s):
            tumbler = self._tumbler = None
        self.drop_stranger(picture, time_s)
        is_lost = bool(tumbler and not tumbler.track.body)
        if is_check := time_s - self._checked_s >= WATCH_INTERVAL_S:
            self._note_activity(performers, time_s)
        if is_lost and not self._before:
            self._before = grey_of(picture), time_s
        if self._look:
            if not self._look.is_ready(time_s):
                return []
            sighting, self._look = self._look.result(), None
            if found := self._take(sighting, picture, time_s, performers):
                return [] if found in performers else [found]
        if self._before:
            if time_s - self._before[1] >= GAP_S:
                self._start_look(picture, time_s, performers, is_lost)
        elif is_check and time_s >= self._backoff.due_s:
            if self._may_have_mover(picture, performers):
                self._before = grey_of(picture), time_s
            else:
                self._first = None
        return []

    def drop_stranger(self, picture: Picture, time_s: float) -> None:
        """A tumbler's crop easily slides onto a spectator, so their colours are checked."""
        if (tumbler := self._tumbler) and (body := tumbler.track.body):
            if not tumbler.owns(body, picture):
                tumbler.track.body = None
            elif body.region and is_tumbling(body.region):
                tumbler.until_s = time_s + _TUMBLING_S

    def _note_activity(self, performers: list[Track], time_s: float) -> None:
        self._checked_s = time_s
        self._activity = {t: own for t, own in self._activity.items() if t in performers}
        for track in performers:
            if track.body:
                last, active_s = self._activity.get(track, (track.body.pose2d, 0.0))
                if active_s < _PERFORMED_S:
                    active_s += WATCH_INTERVAL_S * activity_between(last, track.body.pose2d)
                self._activity[track] = track.body.pose2d, active_s

    def _idlest(self, performers: list[Track]) -> tuple[Track, float] | None:
        """The least prominent of those who have not performed, and their prominence."""
        idle = [
            (track, prominence(track.body.pose2d, self._size_px))
            for track, (_, active_s) in self._activity.items()
            if track.body
            and active_s < _PERFORMED_S
            and track in performers
            # Nobody who is filmed in close-up is a spectator.
            and track.body.pose2d.points_px[_HIP, 1] < self._size_px[1]
        ]
        return min(idle, key=lambda each: each[1], default=None)

    def _may_have_mover(self, picture: Picture, performers: list[Track]) -> bool:
        """Whether enough of the picture has changed for a mover who outdoes an idle performer."""
        if not (idlest := self._idlest(performers)):
            return False
        self._changes.step(picture, seen_poses(performers))
        least = _BODY_AREA_SHARE * idlest[1] ** 2 / math.prod(picture.size_px)
        return self._changes.changed_share > max(least, _LEAST_CHANGED_SHARE)

    def _start_look(
        self, picture: Picture, time_s: float, performers: list[Track], is_lost: bool
    ) -> None:
        assert self._before
        (before, before_s), self._before = self._before, None
        least_px, is_due = 0.0, is_lost
        if not is_lost:
            if not (idlest := self._idlest(performers)):
                return
            has_stirred = self._activity[idlest[0]][1] > _STIRRED_S
            wait_s = PREEMPTION_WAIT_S if has_stirred else SHORT_WAIT_S
            least_px, is_due = idlest[1], bool(self._first and time_s - self._first[1] >= wait_s)
        flow = partial(DenseFlow, before, grey_of(picture), time_s - before_s, picture.size_px)
        # The picture's buffer may be reused before the look is done.
        copy = replace(picture, pixels=picture.pixels.copy()) if is_due else None
        look = partial(self._sight, flow, least_px, seen_poses(performers), copy)
        self._look = self._tasks.defer(look, time_s)

    def _sight(
        self, flow: partial[DenseFlow], least_px: float, known: list[Pose2D], read: Picture | None
    ) -> _Sighting | None:
        """The largest moving patch that is prominent enough. Given a picture, it reads its body."""
        for blob in flow().blobs(_PATCH_SHARE * least_px):
            size_px = blob.extent_px * centrality(blob.centre_px[0], self._size_px)
            if size_px >= _PATCH_SHARE * least_px and blob.share_within(known) < KNOWN_SHARE:
                bodies = bodies_in(self._refiner, read, blob) if read else ()
                best = max(
                    bodies, key=lambda b: sureness(b) * blob.share_of(b.pose2d), default=None
                )
                return _Sighting(blob, best)
        return None

    def _take(
        self, sighting: _Sighting | None, picture: Picture, time_s: float, performers: list[Track]
    ) -> Track | None:
        """The track that the look has given a body in this frame."""
        if not sighting:
            self._first = None
            self._backoff.note(False, time_s)
            return None
        self._backoff.note(True, time_s)
        blob, first = sighting.blob, self._first
        # A dancer strays over the floor, though more slowly than anyone passes by.
        strayed = 1 + (time_s - first[1]) / PREEMPTION_WAIT_S if first else 0
        reach_px = strayed * IN_PLACE_SEPARATION * blob.extent_px
        if not first or abs(blob.centre_px[0] - first[0].centre_px[0]) > reach_px:
            self._first = blob, time_s - (0 if first else WATCH_INTERVAL_S)
        region = sighting.body.region if sighting.body else None
        body = read_twice(self._refiner, picture, region) if region else None
        if not body or is_among(body.pose2d, seen_poses(performers)):
            return None
        if (tumbler := self._tumbler) and not tumbler.track.body:
            if not tumbler.owns(body, picture):
                return None
            tumbler.colors[1:] = [*tumbler.colors[1:], body.features(picture).colors][
                -_KEPT_COLORS:
            ]
            tumbler.track.body, tumbler.until_s = body, time_s + _TUMBLING_S
            return tumbler.track
        idlest = self._idlest(performers)
        if not idlest or self._first != first or prominence(body.pose2d, self._size_px) < idlest[1]:
            return None
        track = Track(body=body, is_challenger=True, replaces=idlest[0], was_clear=True)
        track.identity = Identity(body.features(picture), time_s, watched_s=SHORT_WAIT_S)
        track.movement.has_moved = True
        if body.region and is_tumbling(body.region):
            self._tumbler = _Tumbler(track, time_s + _TUMBLING_S, [body.features(picture).colors])
        self._activity[track] = body.pose2d, _PERFORMED_S
        return track
