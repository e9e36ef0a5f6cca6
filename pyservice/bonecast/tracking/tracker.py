"""Follows people from frame to frame: by the refiner where there is one, else by the finder."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from operator import call
from typing import Protocol

from bonecast.config import Options
from bonecast.geometry.picture import Picture
from bonecast.records import Pose2D
from bonecast.tracking.association import associate, drop_half_hidden, recognise, update_identities
from bonecast.tracking.bystanders import WATCH_INTERVAL_S, Bystanders
from bonecast.tracking.expected import find_expected
from bonecast.tracking.identity import MOST_DEPARTED
from bonecast.tracking.keyframes import carry_or_refine
from bonecast.tracking.performers import (
    PREEMPTION_WAIT_S,
    challengers,
    choose_performers,
    ranked,
    weakest,
)
from bonecast.tracking.pick import Pick, is_picked
from bonecast.tracking.prefetch import refine_with_prefetch
from bonecast.tracking.rejections import Rejections
from bonecast.tracking.scheduler import DetectionScheduler
from bonecast.tracking.track import BodyReading, State, Track, seen_poses
from bonecast.tracking.verification import check, start_tracks, verified, verify_now
from bonecast.vision.detector.detection import (
    ADMIT_SCORE,
    FINDER_ALONE_SCORE,
    KEEP_SCORE,
    is_person,
)
from bonecast.vision.detector.finder import Finder
from bonecast.vision.pose2d.refiner import Refiner
from bonecast.vision.pose_distance import is_among
from bonecast.vision.propagation.propagator import Propagator
from bonecast.vision.resize import Resize
from bonecast.vision.tasks import TaskGroup

# Seconds between searches: while a performer is missing, while nobody is in view, while a slot is
# free, and while none is.
_MISSING_S, _EMPTY_S, _FREE_SLOT_S, _FULL_S = 0.15, 0.2, 0.4, 1.0
# The same when every performer has been clear, and the last search found no challenger.
_SETTLED_S = 2.0
# The same when nothing large has changed beside them in that time.
_UNCHANGED_S = 8.0
# Colours that have not matched for this long are searched for only as often as a free slot.
_LONG_DOUBT_S = 0.5
# The same while nobody is in view and nothing moves.
_STILL_ROOM_S = 1.0
# A crop that has lost its person is read for this much longer, to outlast a blur or a somersault.
_RETRY_S = 0.4
# With one body in view there is nothing to associate, so its colours are checked only this often.
_LONE_CHECK_INTERVAL_S = 0.09


class Movers(Protocol):
    """Finds people by their motion, where the finder may miss them."""

    def challengers(
        self, picture: Picture, time_s: float, performers: list[Track]
    ) -> list[Track]: ...

    def drop_stranger(self, picture: Picture, time_s: float) -> None: ...


class Tracker:
    def __init__(
        self,
        finder: Finder,
        refiner: Refiner | None,
        options: Options,
        tasks: TaskGroup,
        lossless: bool,
        propagator: Propagator | None = None,
    ) -> None:
        """Without a `propagator`, the refiner reads every frame."""
        self._refiner, self._propagator, self._tasks = refiner, propagator, tasks
        self._slots, self._point = options.people, options.pick
        self._pick, self._bystanders = Pick(options.pick) if options.pick else None, Bystanders()
        self._scheduler, self._rejections = DetectionScheduler(finder, lossless), Rejections()
        self._tracks: list[Track] = []
        """The performers in order of id, then the tentative tracks."""
        self._before_cut: list[Track] = []
        """The performers of earlier shots who have not been recognised in this one."""
        self._departed: list[Track] = []
        """Earlier lone performers, the latest first."""
        self._ids = count(1)
        self._identified_s = -math.inf
        self._challenged_since_s = math.inf

    def step(
        self,
        picture: Picture,
        time_s: float,
        dt_s: float,
        following: Picture | None = None,
        expected: Sequence[Pose2D] = (),
        movers: Movers | None = None,
    ) -> dict[int, Pose2D]:
        """Who is in this picture, by id. `following` is the next step's, if it is known.

        `expected` is where other cameras say that the performers are.
        """
        performers = [track for track in self._tracks if track.state is not State.TENTATIVE]
        tentative = self._tracks[len(performers) :]
        self._refine(picture, performers, tentative, time_s, dt_s, following)
        found = (
            find_expected(self._refiner, picture, expected, performers)
            if self._refiner and expected
            else []
        )
        if movers and not (expected or self._pick) and len(performers) == self._slots:
            found = movers.challengers(picture, time_s, performers)
        tentative = found or self._detect(picture, performers, tentative, time_s, bool(following))
        candidates = associate(picture, performers, tentative, time_s)
        drop_half_hidden(performers, time_s)
        if movers:
            movers.drop_stranger(picture, time_s)
        if self._before_cut or (self._departed and candidates and not seen_poses(performers)):
            candidates = recognise(picture, self._before_cut + self._departed, candidates)
        earlier = performers + self._before_cut + self._departed
        performers = choose_performers(performers, candidates, self._slots, time_s)
        self._identify(picture, performers, tentative + candidates, time_s)
        for track in performers:
            track.id, track.replaces = track.id or next(self._ids), None
            track.advance(time_s)
            if self._pick:
                self._pick.update(track, picture.size_px)
        performers.sort(key=lambda track: track.id)
        self._before_cut = [
            track
            for track in self._before_cut
            if not track.has_expired(time_s) and all(track.id != each.id for each in performers)
        ]
        if self._slots == 1:
            present = {track.id for track in performers + self._before_cut}
            departed = [t for t in earlier if t.id not in present and t.identity and t.was_clear]
            self._departed = departed[:MOST_DEPARTED]
        # Apart from a cut, this is the only place where a track is dropped.
        self._tracks = performers + [track for track in tentative if track.checks_left]
        return {track.id: track.body.pose2d for track in performers if track.body}

    def follow(self, people: int) -> None:
        """Raise the most performers to follow."""
        self._slots = people

    def resize(self, resize: Resize) -> None:
        """Call this before `step` when the picture has changed size or rotation."""
        self._scheduler.resize(resize)
        for track in self._tracks:
            track.resize(resize)
        self._identified_s = -math.inf

    def cut(self) -> None:
        """Call this before `step` on the first frame of a new shot. It frees every slot."""
        self._scheduler.restart()
        self._before_cut += [replace(t, body=None, prefetch=None) for t in self._tracks if t.id]
        self._tracks, self._bystanders, self._rejections = [], Bystanders(), Rejections()
        self._identified_s, self._challenged_since_s = -math.inf, math.inf

    def close(self) -> None:
        self._scheduler.close()

    def _refine(
        self,
        picture: Picture,
        performers: list[Track],
        tentative: list[Track],
        time_s: float,
        dt_s: float,
        following: Picture | None,
    ) -> None:
        """Run the refiner on every track's crop, and set the `body` of those that hold one."""
        followed = {track: track.body.propagation for track in performers if track.body}
        for track in performers:
            track.body = None
        if not (refiner := self._refiner):
            return
        checked = [track for track in tentative if track.checks_left]
        for track in checked:
            self._tasks.start(partial(check, refiner, picture, track))
        # A file's other threads are busy with other frames.
        helpers = TaskGroup() if following else self._tasks
        crops, calls = [], []
        # Where two crops hold one body, a confirmed track has it before a lost one.
        for track in sorted(performers, key=lambda track: track.state is State.LOST):
            prefetch, track.prefetch = track.prefetch, None
            if region := track.crop(time_s):
                last = followed.get(track)
                ahead = (
                    following if not last or (last.keyframe.is_fast and not last.frames) else None
                )
                mirrored = bool(last and last.keyframe.is_next_mirrored)
                refine, track.prefetch = refine_with_prefetch(
                    refiner, self._tasks, picture, region, prefetch, ahead, mirrored
                )
                refine = partial(track.reframer.read, refiner, refine, picture, time_s)
                crops.append((track, region))
                calls.append(
                    partial(
                        carry_or_refine, refine, self._propagator, last, picture, time_s, helpers
                    )
                )
        results = self._tasks.each(call, calls)
        for track in checked:
            if track.detection and not (track.checks_left or track.body):
                self._rejections.add(picture, track.detection, time_s)
        for (track, region), (pose2d, fitted, carried) in zip(crops, results, strict=True):
            is_confirmed = track.state is State.CONFIRMED
            if is_person(pose2d, KEEP_SCORE if is_confirmed else ADMIT_SCORE):
                if not is_among(pose2d, seen_poses(performers)):
                    track.body = BodyReading(pose2d, region.toward(fitted, dt_s), carried)
            elif is_confirmed:
                track.retry_until_s = time_s + _RETRY_S

    def _detect(
        self,
        picture: Picture,
        performers: list[Track],
        tentative: list[Track],
        time_s: float,
        is_file: bool,
    ) -> list[Track]:
        """Run the finder if it is due. Returns the tentative tracks; verified ones have a body."""
        known, missing = seen_poses(performers), [t for t in performers if t.is_sought]
        free = max(self._slots - len(known), len(missing))
        passed = verified(tentative, known)
        waiting = [track for track in tentative if track.checks_left]
        detections = self._scheduler.search(
            picture,
            time_s,
            self._search_interval_s(picture, performers, time_s),
            background=bool(known),
            # Without a refiner every pose comes from the finder, so its zoom must not change.
            far=bool(self._refiner) and self._slots > max(len(known), 1),
        )
        if detections is None or passed:
            # A track that was started for a free slot cannot preempt, if that slot has been filled.
            passed = [track for track in passed if free or track.is_challenger]
            for track in passed:
                track.is_challenger = not free
            return passed + waiting
        detections = ranked(detections, self._point, picture.size_px)
        if not self._refiner:
            people = [each for each in detections if is_person(each, FINDER_ALONE_SCORE)]
            return [Track(body=BodyReading(pose2d, None)) for pose2d in people]
        replaced = None
        if not free:
            replaced, detections = self._challenge(detections, performers, picture.size_px, time_s)
        if not missing:
            is_worth_checking = self._rejections.is_worth_checking
            detections = [each for each in detections if is_worth_checking(picture, each, time_s)]
        elif len(known) == self._slots and all(track.was_clear for track in missing):
            # Only colours are in doubt, and a body in worse ones would not settle that.
            doubts = [track.identity.may_fit_better for track in missing if track.identity]
            detections = [d for d in detections if any(fits(picture, d) for fits in doubts)]
        hidden = [track.identity for track in missing if track.identity and not track.body]
        for identity in hidden:
            # Someone who was in view before a resize is still there, so they are tried first.
            index = 0 if identity.is_displaced else len(detections)
            detections.insert(index, identity.predicted(time_s))
        if is_file or hidden or not known:
            # Whoever is missing may not be ranked first, so then every try is used.
            exhaustive = bool(missing or self._before_cut)
            started = verify_now(
                self._refiner,
                picture,
                detections,
                known,
                free or 1,
                exhaustive=exhaustive,
                on_rejection=partial(self._rejections.add, picture, time_s=time_s),
            )
        elif waiting:
            return waiting
        else:
            started = start_tracks(detections, known, free or 1)
        for track in started:
            track.is_challenger, track.replaces = not free, replaced
        return started

    def _challenge(
        self,
        detections: list[Pose2D],
        performers: list[Track],
        size_px: tuple[int, int],
        time_s: float,
    ) -> tuple[Track | None, list[Pose2D]]:
        """Who may preempt a performer, and which one. With None, size decides that."""
        if self._pick:
            if any(map(is_picked, performers)):
                return None, []
            farthest, nearer = self._pick.challenge(detections, performers, size_px)
            if nearer:
                return farthest, nearer
        still, moving = self._bystanders.challenge(detections, performers, size_px, time_s)
        if moving or self._pick:
            return still, moving
        return None, self._lasting_challengers(detections, performers, time_s)

    def _search_interval_s(self, picture: Picture, performers: list[Track], time_s: float) -> float:
        seen = len(seen_poses(performers))
        confirmed = [track for track in performers if track.state is State.CONFIRMED]
        if not self._refiner or seen < len(confirmed):
            return 0.0
        if sought := [track for track in performers if track.is_sought]:
            doubts_s = [t.identity.doubt_s if t.body and t.identity else 0.0 for t in sought]
            return _FREE_SLOT_S if min(doubts_s) > _LONG_DOUBT_S else _MISSING_S
        if self._before_cut and not seen:
            return _MISSING_S
        if not seen:
            is_moving = self._bystanders.is_anything_moving(picture, time_s, _EMPTY_S)
            return _EMPTY_S if is_moving else _STILL_ROOM_S
        if seen < self._slots:
            return _FREE_SLOT_S
        if self._pick:
            return math.inf if any(map(is_picked, performers)) else _FREE_SLOT_S
        is_any_still = not all(track.movement.has_moved for track in confirmed)
        if is_any_still and self._bystanders.is_anything_moving(picture, time_s, WATCH_INTERVAL_S):
            return WATCH_INTERVAL_S
        if self._challenged_since_s < math.inf or not all(track.was_clear for track in confirmed):
            return _FULL_S
        arrival_s = self._bystanders.last_arrival_s(picture, performers, time_s)
        return _SETTLED_S if time_s - arrival_s <= _SETTLED_S else _UNCHANGED_S

    def _lasting_challengers(
        self, detections: list[Pose2D], performers: list[Track], time_s: float
    ) -> list[Pose2D]:
        """The `challengers`, once every search has found some for long enough."""
        found = challengers(detections, performers)
        self._challenged_since_s = min(self._challenged_since_s, time_s) if found else math.inf
        must_wait = weakest(performers)[0].was_clear
        if must_wait and time_s - self._challenged_since_s < PREEMPTION_WAIT_S:
            return []
        self._challenged_since_s = math.inf
        return found

    def _identify(
        self, picture: Picture, performers: list[Track], others: list[Track], time_s: float
    ) -> None:
        """Compare the performers' bodies with their identities, unless that can wait."""
        is_lone = len(performers) == 1 and performers[0].body and not seen_poses(others)
        if not is_lone or time_s - self._identified_s >= _LONE_CHECK_INTERVAL_S:
            self._identified_s = time_s
            update_identities(picture, performers, seen_poses(others), time_s)
