"""Observes several files of one performance, and merges them on the first one's clock."""

import logging
import threading
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_EXCEPTION, CancelledError, ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import dataclass, replace

from bonecast.config import Options
from bonecast.errors import BonecastError
from bonecast.multiview.aiming import Losses
from bonecast.multiview.calibration import Calibration, calibrate
from bonecast.multiview.frames import StoredFrames
from bonecast.multiview.joining import Clues, Fault
from bonecast.multiview.merging import Merger
from bonecast.multiview.moments import at_moment
from bonecast.multiview.moves import Placement, find_moves
from bonecast.multiview.second_look import SecondLook
from bonecast.multiview.setup import SPARE_PEOPLE, Setup
from bonecast.multiview.tracks import Tracks, lift_tracks
from bonecast.passes import observed
from bonecast.pipeline import Models
from bonecast.records import Frame, Observations

_log = logging.getLogger(__name__)

# With these alone the first view is still worth having. Other faults mean the wrong files.
_HARMLESS = (Fault.STILL, Fault.UNCLEAR, Fault.ALIKE)
_POLL_S = 0.2


@dataclass(frozen=True, slots=True)
class File:
    frames: Callable[[], Generator[Frame]]
    frames_from: Callable[[float], Generator[Frame]]
    sound_offset_s: float | None = None


def merge_files(
    models: Models, setup: Setup, files: Sequence[File], again: Iterable[Frame]
) -> Iterator[Observations]:
    """One for each of the first file's frames, at its own time. It reads every file first.

    `again` is the first file's frames once more, for choosing its performers.
    """
    views = _observe_together(models, setup, dict(enumerate(files)), again=again)
    return merged(views, place_views(models, setup, files, views), setup.options.people)


def place_views(
    models: Models, setup: Setup, files: Sequence[File], views: list[StoredFrames]
) -> Placement:
    """A view that followed the wrong people is replaced in `views`."""
    lifted = [_lift(models, setup, n, views[n], files[n]) for n in range(len(files))]
    calibration = _calibrate(setup, lifted)
    # A view that agrees with nothing may have followed a bystander all along.
    if astray := [
        n
        for n, fault in calibration.faults.items()
        if n and fault in (Fault.DIFFERENT, Fault.STILL, Fault.UNCLEAR)
    ]:
        anew = _observe_together(models, setup, {n: files[n] for n in astray}, SPARE_PEOPLE)
        for n, view in zip(astray, anew, strict=True):
            views[n] = view
            lifted[n] = _lift(models, setup, n, views[n], files[n])
        calibration = _calibrate(setup, lifted)
    _tell(setup, calibration)
    joined = {n: camera for n, camera in enumerate(calibration.cameras) if camera}
    moves = {
        n: find_moves((lifted[0][0], lifted[n][0]), (joined[0], camera), setup.size)
        for n, camera in joined.items()
        if n
    }
    for n, own in moves.items():
        for move in own:
            message = "%s or %s stood elsewhere from %.1f to %.1f s, and was placed afresh."
            _log.warning(message, setup.names[0], setup.names[n], move.start_s, move.end_s)
    if len(joined) > 1:
        losses = Losses([lifted[n][0] for n in joined], [*joined.values()], setup.size)
        # Where the cameras stood elsewhere, they would aim each other wrongly.
        losses.ignore([(move.start_s, move.end_s) for own in moves.values() for move in own])
        for index, n in enumerate(joined):
            with closing(SecondLook(models, setup.options_of(n), files[n].frames_from)) as look:
                views[n] = look.mend(views[n], losses, index)
    return Placement(calibration.cameras, moves)


def merged(
    views: Sequence[StoredFrames], placement: Placement, people: int
) -> Iterator[Observations]:
    """A move starts a new shot, since the floor has moved with the first camera if that was it."""
    merger, shot, last = Merger(len(views), people), -1, None
    for first in views[0]:
        cameras = placement.at(first.time_s)
        shot, last = shot + (last != (first.shot, cameras)), (first.shot, cameras)
        others = [
            at_moment(view, view.times_s, float(camera.own_time_s(first.time_s)))
            if camera
            else view[0]
            for view, camera in zip(views[1:], cameras[1:], strict=True)
        ]
        yield merger.merge(cameras, [first, *others], shot).as_stored()


def _observe_together(
    models: Models,
    setup: Setup,
    files: Mapping[int, File],
    spare_people: int = 0,
    again: Iterable[Frame] = (),
) -> list[StoredFrames]:
    """Each view on a core of its own. One view's frames follow each other, and fill no more."""
    stopped = threading.Event()

    def until_stopped(frames: Iterable[Frame]) -> Iterator[Frame]:
        for frame in frames:
            if stopped.is_set():
                raise CancelledError
            yield frame

    def observe(view: int) -> StoredFrames:
        def frames() -> Generator[Frame]:
            with closing(files[view].frames()) as own:
                yield from until_stopped(own)

        options, file = setup.options_of(view, spare_people), replace(files[view], frames=frames)
        return observe_file(models, options, file, None if view else until_stopped(again))

    with ThreadPoolExecutor(models.threads, "bonecast-view") as pool:
        try:
            views = [pool.submit(observe, view) for view in files]
            # With a timeout, because an endless wait ignores Ctrl-C on Windows.
            while (state := wait(views, _POLL_S, FIRST_EXCEPTION)).not_done:
                for view in state.done:
                    view.result()  # One view's error ends the others.
            return [view.result() for view in views]
        finally:
            stopped.set()


def observe_file(
    models: Models, options: Options, file: File, again: Iterable[Frame] | None = None
) -> StoredFrames:
    stored, times_s = StoredFrames(), list[float]()
    with (
        closing(file.frames()) as frames,
        closing(observed(models, options, frames, times_s, again=again)) as seen,
    ):
        for index, frame in enumerate(seen):
            stored.append(replace(frame, time_s=times_s[index]))
    return stored


def _lift(
    models: Models, setup: Setup, view: int, frames: StoredFrames, file: File
) -> tuple[Tracks, Clues]:
    if len(frames) < 2:
        raise BonecastError(f"{setup.names[view]} has one frame, and several views need videos.")
    lens, clues = setup.start(view, frames, frames.clues)
    return lift_tracks(models.lifter, frames, lens, frames.clues), replace(
        clues, sound_offset_s=file.sound_offset_s
    )


def _calibrate(setup: Setup, lifted: Sequence[tuple[Tracks, Clues]]) -> Calibration:
    return calibrate([tracks for tracks, _ in lifted], [clues for _, clues in lifted], setup.size)


def _tell(setup: Setup, calibration: Calibration) -> None:
    """A view that cannot join is left out, unless it is the wrong file and no other has joined."""
    faults = [*zip(calibration.faults.values(), setup.faults(calibration), strict=True)]
    for fault, text in faults:
        if fault not in _HARMLESS and not any(calibration.cameras[1:]):
            raise BonecastError(f"{text}.")
    for _, text in faults:
        _log.warning("%s. It is not used.", text)
    if calibration.moved:
        _log.warning("%s, so it was placed afresh.", setup.moved(calibration.moved))
