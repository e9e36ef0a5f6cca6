"""Poses a whole take, each frame in the light of those before and after it.

Each shot is solved apart. Its floor comes from all of it, and a performer's proportions from all of
their first shot. The other stages forget within seconds, so they run over windows with margins, and
the frames wait in a spool. Memory then stays nearly flat.
"""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from functools import cache, partial
from itertools import chain, groupby, islice, pairwise
from typing import NamedTuple

import numpy as np

from bonecast.config import Options
from bonecast.errors import writing
from bonecast.geometry.arrays import Floats
from bonecast.geometry.camera import Lens
from bonecast.models.store import cache_folder
from bonecast.motion.body_model import BODY
from bonecast.motion.centring import Centring
from bonecast.motion.close_up import corrected_by_face
from bonecast.motion.course import carry, inform
from bonecast.motion.estimator import solve_run
from bonecast.motion.finishing import Finisher
from bonecast.motion.floor import FLOOR, fit_floor, size_from_floor
from bonecast.motion.lifting.lifter import Lifter
from bonecast.motion.observed import USUAL_DT_S, Observer
from bonecast.motion.proportions import learn_proportions, new_evidence, offsets_of
from bonecast.motion.records import GROUND, LIFTED, OBSERVED, Table
from bonecast.motion.seat import Seat
from bonecast.motion.shot_camera import FileCamera
from bonecast.motion.shots import ShotJoiner
from bonecast.motion.stabilising import lift_stabilised
from bonecast.motion.stages import Filters, cameras_of, ground_of, origin_of
from bonecast.motion.tuning import FILE_TUNING, Tuning
from bonecast.motion.upright import stand_upright
from bonecast.motion.views.performer import FileViews, add_rays, take_known_up
from bonecast.motion.warm_up import scribble
from bonecast.records import Observations, Person
from bonecast.skeleton.humanoid import REST_HEIGHT_M
from bonecast.storage.spool import Spool, SpoolFile
from bonecast.tracking.movement import Movement, replaced_figures
from bonecast.vision.tasks import TaskGroup

# Beside someone who stays, whoever is seen only for an instant is most likely a ghost.
_GLIMPSE_S, _STAY_S = 0.2, 1.0
_PIECE_FRAMES, _LIFTED_FRAMES, _SOLVED_FRAMES = 256, 4096, 600
# How far the filters look to either side, and the estimator ahead.
_FILTER_MARGIN_S, _SOLVE_MARGIN_S = 2.0, 1.0
# These options act only after the lifter.
_LATER_OPTIONS = "smoothing", "foot_lock", "stance"


class _Track:
    """One performer's rows."""

    def __init__(
        self, observer: Observer, camera: FileCamera, file: SpoolFile, size: float
    ) -> None:
        self.camera = camera
        self.observer, self.size, self.proportions = observer, size, new_evidence()
        self.observed, self.lifted = Spool(file, OBSERVED), Spool(file, LIFTED)
        self.movement = Movement()
        self.views: FileViews | None = None
        self.is_sized = False
        """Whether an earlier shot gave its size and proportions."""
        self.times_s = array("d")
        self.ground, self.planes = np.empty(0, GROUND), np.empty((0, 4))

    def read(self, window: range) -> Table:
        """Its `OBSERVED` rows, with what the whole shot told of their camera."""
        observed = self.observed.read(window).copy()
        inform(observed, self.camera.course(observed))
        return observed

    @property
    def stay_s(self) -> float:
        return self.times_s[-1] - self.times_s[0]


def solve_take(
    lifter: Lifter, options: Options, frames: Iterable[Observations], tuning: Tuning | None = None
) -> Iterator[tuple[Person, ...]]:
    """Everybody's pose in each frame. It reads all the frames before it gives the first."""
    yield from LiftedTake(lifter, options, frames).solve(options, tuning)


class _LiftedShot(NamedTuple):
    number: int
    casts: list[tuple[int, ...]]
    """Who is in each frame."""
    tracks: dict[int, _Track]
    origin_m: Floats


class LiftedTake:
    """A take's cameras, floors and lifted poses, which are half the work of solving it."""

    def __init__(self, lifter: Lifter, options: Options, frames: Iterable[Observations]) -> None:
        self._lifter, self._options, self._times_s = lifter, options, array("d")

        def timed() -> Iterator[Observations]:
            for frame in frames:
                self._times_s.append(frame.time_s)
                yield frame

        file, earlier = SpoolFile(cache_folder()), dict[int, _Track]()
        self._shots = []
        for shot, own in groupby(timed(), lambda frame: frame.shot):
            casts, tracks = _spooled(own, FileCamera(lifter, options), options, file)
            tracks = _lifted(lifter, casts, tracks, earlier)
            origin_m = _find_floor([*tracks.values()], options) if tracks else np.zeros(3)
            self._shots.append(_LiftedShot(shot, casts, tracks, origin_m))

    def fits(self, options: Options) -> bool:
        """Whether it can be solved with these, though it was lifted with others."""
        later = {name: getattr(options, name) for name in _LATER_OPTIONS}
        return self._options.model_copy(update=later) == options

    def solve(self, options: Options, tuning: Tuning | None = None) -> Iterator[tuple[Person, ...]]:
        tuning, joiner = (tuning or FILE_TUNING).with_options(options), ShotJoiner()
        tasks = TaskGroup(self._lifter.pools)
        solved = (
            (shot.number, joiner.step(shot.number, people))
            for shot in self._shots
            for people in _solve_shot(shot, options, tuning, tasks)
        )
        timed = ((time_s, *each) for time_s, each in zip(self._times_s, solved, strict=True))
        return Centring(options).with_look_ahead(timed)


def warm_take(lifter: Lifter) -> None:
    """Runs what `warm_motion` does not, so that a first run's workers compile it too."""
    lens = Lens.from_fov((64, 64))
    frames = [Observations(n * USUAL_DT_S, lens, {1: scribble()}) for n in range(3)]
    lifter = copy(lifter)
    lifter.pools = None  # A warm-up sees only its own thread's calls.
    list(solve_take(lifter, Options(), frames))


def _lifted(
    lifter: Lifter,
    casts: list[tuple[int, ...]],
    tracks: dict[int, _Track],
    earlier: dict[int, _Track],
) -> dict[int, _Track]:
    """Those of a shot's tracks that count. `earlier` holds each performer's first, and grows."""
    for person in replaced_figures(casts, {i for i, t in tracks.items() if t.movement.has_moved}):
        del tracks[person]
    least_s = _GLIMPSE_S if any(track.stay_s >= _STAY_S for track in tracks.values()) else 0
    tracks = {person: track for person, track in tracks.items() if track.stay_s >= least_s}
    with writing(cache_folder()):
        for track in tracks.values():
            _lift(lifter, track)
    for person, track in tracks.items():
        if (first := earlier.setdefault(person, track)) is not track and not track.views:
            track.size, track.proportions, track.is_sized = first.size, first.proportions, True
    return tracks


def _solve_shot(
    shot: _LiftedShot, options: Options, tuning: Tuning, tasks: TaskGroup
) -> Iterator[tuple[Person, ...]]:
    _, casts, tracks, origin_m = shot
    left = {person: len(track.ground) for person, track in tracks.items()}
    poses = {
        person: _people(
            track, origin_m, Seat(options), Finisher(person, options, tuning), tuning, tasks
        )
        for person, track in tracks.items()
    }
    for cast in casts:
        kept = [person for person in cast if person in tracks]
        yield tuple(next(poses[person]) for person in kept)
        for person in kept:
            left[person] -= 1
            if not left[person]:
                del poses[person]


def _spooled(
    frames: Iterable[Observations], camera: FileCamera, options: Options, file: SpoolFile
) -> tuple[list[tuple[int, ...]], dict[int, _Track]]:
    """Who is in each frame, and their tracks in the order in which they came."""
    casts: list[tuple[int, ...]] = []
    tracks: dict[int, _Track] = {}
    size = (options.height_m or REST_HEIGHT_M) / REST_HEIGHT_M
    frames = camera.corrected(frames)
    while piece := list(islice(frames, _PIECE_FRAMES)):
        appearances = defaultdict(list)
        for frame in piece:
            cast = tuple(frame.poses2d)
            casts.append(casts[-1] if casts and casts[-1] == cast else cast)
            for person in cast:
                appearances[person].append(frame)
        for person, own in appearances.items():
            if person not in tracks:
                tracks[person] = _Track(
                    Observer(person, options.parts or (), options.performer), camera, file, size
                )
                if own[0].is_calibrated:
                    tracks[person].views = FileViews(person, options, len(own[0].views), file)
            for frame in own:
                tracks[person].movement.update(frame.poses2d[person], frame.time_s)
            tracks[person].times_s.extend(frame.time_s for frame in own)
            with writing(cache_folder()):
                observed = tracks[person].observer.rows(own)
                if views := tracks[person].views:
                    views.append(own, observed)
                tracks[person].observed.append(observed)
    return casts, tracks


def _widened(times_s: Floats, core: range, before_s: float, after_s: float) -> range:
    """At least two frames more on either side, where there are any."""
    start, stop = np.searchsorted(
        times_s, (times_s[core[0]] - before_s, times_s[core[-1]] + after_s)
    )
    return range(max(min(start, core.start - 2), 0), min(max(stop, core.stop + 2), len(times_s)))


def _cores(count: int, size: int) -> Iterator[range]:
    return (range(start, min(start + size, count)) for start in range(0, count, size))


def _within(outer: range, inner: range) -> slice:
    return slice(inner.start - outer.start, inner.stop - outer.start)


def _lift(lifter: Lifter, track: _Track) -> None:
    times_s = np.array(track.times_s)
    track.ground = np.empty(len(times_s), GROUND)
    for core in _cores(len(times_s), _LIFTED_FRAMES):
        window = _widened(times_s, core, lifter.memory_s, lifter.memory_s)
        observed = track.read(window)
        if track.views:
            lifted = track.views.lift(lifter, window, _within(window, core))
            take_known_up(observed, lifted)
        else:
            lifted = corrected_by_face(observed, lift_stabilised(lifter.lift, observed))
            stand_upright(observed, lifted)
        observed, lifted = observed[_within(window, core)], lifted[_within(window, core)]
        track.lifted.append(lifted)
        track.ground[core.start : core.stop] = ground_of(observed, lifted)
        learn_proportions(observed, lifted, np.inf, track.proportions)


def _find_floor(tracks: list[_Track], options: Options) -> Floats:
    """Give each track its planes and size. Returns the point above the world's origin."""

    def fitted(tracks: list[_Track]) -> None:
        ground, counts = np.concatenate([t.ground for t in tracks]), [len(t.ground) for t in tracks]
        order, planes = ground["time_s"].argsort(kind="stable"), np.empty((len(ground), 4))
        sizes = np.repeat([track.size for track in tracks], counts)
        fit_floor(ground[order], sizes[order], np.zeros(1, FLOOR), planes)
        planes[order] = planes.copy()
        for track, own in zip(tracks, np.split(planes, np.cumsum(counts)), strict=False):
            track.planes = own

    if len(tracks) > 1 and not options.height_m and not tracks[0].views:
        # Whoever stays longest has the usual height. The others are sized by that floor.
        lead = max(tracks, key=lambda track: (track.is_sized, track.stay_s))
        fitted([lead])
        lead_times_s = lead.ground["time_s"].copy()
        for track in tracks:
            times_s = track.ground["time_s"]
            if (
                track is not lead
                and not track.is_sized
                and times_s[0] <= lead_times_s[-1]
                and lead_times_s[0] <= times_s[-1]
            ):
                rows = np.searchsorted(lead_times_s, times_s).clip(max=len(lead_times_s) - 1)
                track.size = size_from_floor(track.ground, lead.planes[rows], np.zeros(2))
    fitted(tracks)
    return origin_of(tracks[0].ground, tracks[0].size)


def _people(
    track: _Track,
    origin_m: Floats,
    seat: Seat,
    finisher: Finisher,
    tuning: Tuning,
    tasks: TaskGroup,
) -> Iterator[Person]:
    offsets_m = offsets_of(track.proportions, track.size)
    windows = _solving(track, origin_m, offsets_m, seat, tuning, tasks)
    # Looking one window ahead has it solved on another thread while this one's people are used.
    for window, _ in pairwise(chain(windows, [None])):
        assert window
        bodies, observed = window.bodies()[window.core], window.observed
        views = track.camera.views(window.cameras, observed)
        yield from finisher.people(
            observed, window.targets, bodies, window.details, offsets_m, views
        )


class _Window(NamedTuple):
    """The rows of a window's core."""

    observed: Table
    targets: Table
    details: Table
    cameras: Table
    bodies: Callable[[], Table]
    """Waits for the estimator. Its answer also has the margins, around `core`."""
    core: slice


def _solving(
    track: _Track, origin_m: Floats, offsets_m: Floats, seat: Seat, tuning: Tuning, tasks: TaskGroup
) -> Iterator[_Window]:
    times_s, last = np.array(track.times_s), None
    for core in _cores(len(times_s), _SOLVED_FRAMES):
        window = _widened(times_s, core, _FILTER_MARGIN_S, _FILTER_MARGIN_S)
        rows = slice(window.start, window.stop)
        observed, lifted = track.read(window), track.lifted.read(window)
        cameras = cameras_of(track.ground[rows], track.planes[rows], track.size, origin_m)
        carry(cameras, observed, track.camera.course(observed), track.camera.size)
        best, rays = track.views.read(window) if track.views else (observed, None)
        pinned = seat.pin(observed, lifted, cameras, offsets_m, window.start)
        targets, details = Filters(tuning.bandwidth).advance(best, lifted, pinned, offsets_m)
        if rays is not None:
            add_rays(rays, pinned, targets)
        earlier: Table = last.bodies()[last.core.stop - 2 :] if last else np.empty(0, BODY)
        solved = range(
            core.start - len(earlier[:2]), _widened(times_s, core, 0, _SOLVE_MARGIN_S).stop
        )
        solve = partial(solve_run, targets[_within(window, solved)], offsets_m, tuning, earlier)
        own, bodies = _within(window, core), cache(tasks.prefetch(solve))
        last = _Window(
            observed[own], targets[own], details[own], pinned[own], bodies, _within(solved, core)
        )
        yield last
