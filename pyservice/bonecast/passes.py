"""A file's two passes: observe every frame, then pose each in the light of the others."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from itertools import chain, pairwise

from bonecast.config import Options
from bonecast.geometry.picture import Picture
from bonecast.motion.offline import solve_take
from bonecast.pipeline import Models, OnObservations, Pipeline
from bonecast.records import Frame, Observations, Person, Poses
from bonecast.selection.selector import Selector
from bonecast.vision.tasks import TaskGroup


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

    def tracked() -> Iterator[tuple[Picture, Observations]]:
        for frame, following in pairwise(chain(frames, [None])):
            assert frame
            times_s.append(frame.time_s)
            seen = pipeline.observe(frame, following.picture if following else None)
            # Rounded, so that solving the take again gives exactly this capture.
            yield frame.picture, seen.as_stored()

    with Pipeline(models, options, lossless=True, is_file=True) as pipeline:
        for seen in selector.select(tracked()) if selector else (each for _, each in tracked()):
            if on_observations:
                on_observations(seen)
            yield seen


def posed_with_look_ahead(
    models: Models, options: Options, observations: Iterable[Observations]
) -> Iterator[tuple[Person, ...]]:
    """The second pass, over all that was `observed`."""
    return solve_take(models.lifter, models.settled(options), observations)
