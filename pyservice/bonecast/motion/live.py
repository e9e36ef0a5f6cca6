"""Poses everybody in a stream, each frame from itself and the frames before it."""

from functools import partial

import numpy as np

from bonecast.config import Options
from bonecast.geometry import quaternion
from bonecast.geometry.arrays import Floats
from bonecast.motion.close_up import CLOSE_UP, corrected_by_face
from bonecast.motion.course import carry, inform
from bonecast.motion.director import Director
from bonecast.motion.estimator import Stream
from bonecast.motion.finishing import Finisher
from bonecast.motion.floor import FLOOR, fit_floor, refocus_floor, size_from_floor
from bonecast.motion.lifting.lifter import Lifter
from bonecast.motion.observed import Observer
from bonecast.motion.proportions import learn_proportions, new_evidence, offsets_of
from bonecast.motion.seat import Seat
from bonecast.motion.shot_camera import StreamCamera
from bonecast.motion.shots import ShotJoiner
from bonecast.motion.stabilising import lift_stabilised
from bonecast.motion.stages import Filters, cameras_of, ground_of, origin_of
from bonecast.motion.tuning import STREAM_TUNING, Tuning
from bonecast.motion.upright import stand_upright
from bonecast.motion.views.performer import LiveViews, add_rays
from bonecast.records import Observations, Person
from bonecast.skeleton.humanoid import REST_HEIGHT_M
from bonecast.tracking.identity import MEMORY_S, MOST_DEPARTED
from bonecast.tracking.movement import Movement
from bonecast.vision.detector.detection import is_clear

# After this long in view, a performer's bones keep their lengths.
_LEARNING_S = 10.0


class _Performer:
    def __init__(self, person: int, lifter: Lifter, options: Options, tuning: Tuning) -> None:
        self.observer, self.history = Observer(person, options.parts or ()), lifter.new_history()
        self.size = (options.height_m or REST_HEIGHT_M) / REST_HEIGHT_M
        self.size_evidence: Floats | None = None
        self.movement = Movement()
        self.hips_m: Floats = np.zeros(3)
        self.close_up, self.seat = np.zeros(1, CLOSE_UP), Seat(options)
        self.views: LiveViews | None = None
        self.proportions, self.filters = new_evidence(), Filters(tuning.bandwidth)
        self.estimator, self.finisher = Stream(tuning), Finisher(person, options, tuning)


class LiveScene:
    """The performers of one camera, on one floor. With no parts in `options`, it is the body."""

    def __init__(self, lifter: Lifter, options: Options, tuning: Tuning | None = None) -> None:
        self._lifter, self._options = lifter, options
        self._tuning = (tuning or STREAM_TUNING).with_options(options)
        self._shot, self._joiner = 0, ShotJoiner()
        self.director = Director(options)
        self._camera, self._floor = StreamCamera(lifter, options), np.zeros(1, FLOOR)
        self._origin_m: Floats = np.empty(0)
        self._performers: dict[int, _Performer] = {}
        self._departed: dict[int, _Performer] = {}

    def step(self, frame: Observations) -> tuple[Person, ...]:
        for person, performer in list(self._performers.items()):
            if (
                frame.time_s - performer.observer.last_time_s > MEMORY_S
                and person not in frame.poses2d
            ):
                self._departed[person] = self._performers.pop(person)
                if len(self._departed) > MOST_DEPARTED:
                    del self._departed[next(iter(self._departed))]
        if frame.shot != self._shot:
            self._camera = StreamCamera(self._lifter, self._options)
        if self._is_poster_replaced(frame):
            self._performers = {}
            self._start_shot(frame.shot)
        elif frame.shot != self._shot:
            self._start_shot(frame.shot)
        frame = self._camera.corrected(frame)
        if self._camera.refocus != 1 and self._origin_m.size:
            self._refocus(frame, self._camera.refocus)
        people = tuple(self._pose(frame, person) for person in frame.poses2d)
        return self.director.step(frame, self._joiner.step(frame.shot, people))

    def _is_poster_replaced(self, frame: Observations) -> bool:
        """Whether only newcomers are in view, and nobody before them ever clearly moved.

        The floor that a poster or a pet gave may be a wall or a sofa.
        """
        return bool(frame.poses2d and self._performers) and not any(
            person in frame.poses2d or performer.movement.has_moved
            for person, performer in self._performers.items()
        )

    def _start_shot(self, shot: int) -> None:
        self._shot, self._floor, self._origin_m = shot, np.zeros(1, FLOOR), np.empty(0)
        self._performers = {i: self._renewed(i, old) for i, old in self._performers.items()}

    def _renewed(self, person: int, old: _Performer) -> _Performer:
        """Only a performer's bone lengths and face outlast a cut or an absence."""
        new = _Performer(person, self._lifter, self._options, self._tuning)
        new.size, new.proportions, new.movement = old.size, old.proportions, old.movement
        new.observer.expressions = old.observer.expressions
        new.observer.last_time_s = old.observer.last_time_s
        return new

    def _refocus(self, frame: Observations, factor: float) -> None:
        """A longer lens puts everybody further away. The world goes with the latest seen."""
        axis = quaternion.to_matrix(np.array(frame.first_from_camera))[:, 2]
        stretch = np.eye(3) + (factor - 1) * np.outer(axis, axis)
        refocus_floor(self._floor, stretch)
        # Whoever was there only before a cut has no place in this shot.
        placed = [own for own in self._performers.values() if own.hips_m.any()]
        placed.sort(key=lambda own: -own.observer.last_time_s)
        for index, own in enumerate(placed):
            own.history.refocus(factor)
            own.seat.refocus(stretch)
            before_m, own.hips_m = own.hips_m, stretch @ own.hips_m
            if not index:
                self._origin_m = self._origin_m + own.hips_m - before_m

    def _pose(self, frame: Observations, person: int) -> Person:
        own = self._performers.get(person) or self._welcome(person)
        if not own.movement.has_moved and is_clear(frame.poses2d[person]):
            own.movement.update(frame.poses2d[person], frame.time_s)
        own.observer.expressions.use(self.director.profile)
        observed = best = own.observer.rows([frame])
        inform(observed, self._camera.course)
        if frame.is_calibrated and not own.views:
            # The views measure the performer, so what one view guessed is dropped.
            own.views = LiveViews(person, self._options, len(frame.views), self._lifter)
            own.size, own.size_evidence, own.proportions = own.views.size, None, new_evidence()
        if own.views:
            best, lifted, rays = own.views.step(frame, observed)
        else:
            lift = partial(self._lifter.lift_newest, history=own.history)
            lifted = corrected_by_face(observed, lift_stabilised(lift, observed), own.close_up)
            stand_upright(observed, lifted)
        ground, planes = ground_of(observed, lifted), self._floor["plane"][0].copy()
        if own.size_evidence is not None and own.size_evidence[1] < _LEARNING_S:
            own.size = size_from_floor(ground, planes, own.size_evidence)
        fit_floor(ground, np.array([own.size]), self._floor, planes)
        own.hips_m = origin_of(ground, own.size)
        if not self._origin_m.size:
            self._origin_m = own.hips_m
        cameras = cameras_of(ground, planes, own.size, self._origin_m)
        carry(cameras, observed, self._camera.course, self._camera.size)
        learn_proportions(observed, lifted, _LEARNING_S, own.proportions)
        offsets_m = offsets_of(own.proportions, own.size)
        pinned = own.seat.pin(observed, lifted, cameras, offsets_m)
        targets, details = own.filters.advance(best, lifted, pinned, offsets_m)
        if own.views:
            add_rays(rays, pinned, targets)
        bodies = own.estimator.solve(targets, offsets_m)
        views = self._camera.views(pinned)
        (posed,) = own.finisher.people(observed, targets, bodies, details, offsets_m, views)
        return posed

    def _welcome(self, person: int) -> _Performer:
        performer = _Performer(person, self._lifter, self._options, self._tuning)
        if person in self._departed:
            performer = self._renewed(person, self._departed.pop(person))
        # Whoever joins others is sized by where they tread on the others' floor.
        elif self._performers and self._origin_m.size and not self._options.height_m:
            performer.size_evidence = np.zeros(2)
        self._performers[person] = performer
        return performer
