"""A file's two passes: observe every frame, then pose each in the light of the others."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from itertools import chain, pairwise, starmap
from typing import Any, TypeVar

from bonecast.config import Options
from bonecast.geometry.picture import Picture
from bonecast.motion.offline import solve_take
from bonecast.pipeline import Models, OnObservations, Pipeline
from bonecast.records import Frame, Observations, Person, Poses
from bonecast.selection.selector import Selector
from bonecast.vision.resize import ResizeDetector
from bonecast.vision.tasks import TaskGroup

# The bodies may be this far ahead of the parts, which evens out the frames that need a network.
_FRAMES_AHEAD = 8

_Result = TypeVar("_Result")


def capture_with_look_ahead(
    models: Models,
    options: Options,
    frames: Iterable[Frame],
    on_observations: OnObservations = None,
    again: Iterable[Frame] | None = None,
) -> Iterator[Poses]:
    """Read all the frames, then pose each in the light of those before and after it."""
    times_s: list[float] = []
    with closing(observed(models, options, frames, times_s, on_observations, again)) as seen:
        for index, people in enumerate(posed_with_look_ahead(models, options, seen)):
            yield Poses(times_s[index], people)


def observed(
    models: Models,
    options: Options,
    frames: Iterable[Frame],
    times_s: list[float],
    on_observations: OnObservations = None,
    again: Iterable[Frame] | None = None,
) -> Generator[Observations]:
    """The first pass over a file. It adds each frame's own time to `times_s`.

    Given the same frames `again`, it chooses the performers over the whole take. Those frames are
    read only if somebody else should have been followed.
    """
    options, selector = models.settled(options), None
    if again is not None and models.refiner:
        parts = models.part_trackers(options.parts or (), TaskGroup(models.pools))
        selector = Selector(models.finder, models.refiner, parts, options, again)

    def bodies_in(frame: Frame, following: Frame | None) -> tuple[Picture, Observations]:
        times_s.append(frame.time_s)
        return frame.picture, pipeline.observe(frame, following.picture if following else None)

    with (
        Pipeline(models, options, lossless=True, is_file=True, reads_parts=False) as pipeline,
        closing(_ahead(bodies_in, pairwise(chain(frames, [None])), models.threads)) as bodies,
    ):
        tracked = _with_parts(models, options, bodies)
        for seen in selector.select(tracked) if selector else (each for _, each in tracked):
            if on_observations:
                on_observations(seen)
            yield seen


def _ahead(
    step: Callable[..., _Result], arguments: Iterable[tuple[Any, ...]], threads: int
) -> Generator[_Result]:
    """`starmap`, with the steps taken in order on another thread, ahead of the caller."""
    if threads == 1:
        yield from starmap(step, arguments)
        return
    thread, begun = ThreadPoolExecutor(1, "bonecast-bodies"), deque[Future[_Result]]()
    try:
        for each in arguments:
            begun.append(thread.submit(step, *each))
            if len(begun) > _FRAMES_AHEAD:
                yield begun.popleft().result()
        while begun:
            yield begun.popleft().result()
    finally:
        thread.shutdown(cancel_futures=True)


def _with_parts(
    models: Models, options: Options, bodies: Iterable[tuple[Picture, Observations]]
) -> Iterator[tuple[Picture, Observations]]:
    """Adds heads, hands and faces. No body depends on them, so the bodies need not wait."""
    parts = models.part_trackers(options.parts or (), TaskGroup(models.pools))
    resizes, shot = ResizeDetector(), 0
    for picture, seen in bodies:
        resize, poses2d = resizes.step(picture), seen.poses2d
        for part in parts:
            if resize:
                part.resize(resize)
            if seen.shot != shot:
                part.cut()
            part.begin(picture, seen.time_s)
        for part in parts:
            poses2d = part.finish(picture, seen.time_s, poses2d)
        shot = seen.shot
        # Rounded, so that solving the take again gives exactly this capture.
        yield picture, replace(seen, poses2d=poses2d).as_stored()


def posed_with_look_ahead(
    models: Models, options: Options, observations: Iterable[Observations]
) -> Iterator[tuple[Person, ...]]:
    """The second pass, over all that was `observed`."""
    return solve_take(models.lifter, models.settled(options), observations)
