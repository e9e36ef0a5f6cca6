"""The stages in order: from frames to poses."""

from collections.abc import Iterable, Iterator
from typing import Self

import cv2
import numpy as np

from bonecast.config import NO_REFINER, Config, Options
from bonecast.geometry.camera import Lens
from bonecast.geometry.picture import Picture
from bonecast.models.manifest import Manifest
from bonecast.motion.lifter import Lifter, LifterManifest
from bonecast.motion.scene import Moment, Scene, without_glimpses
from bonecast.records import Frame, Person, Poses, Sighting
from bonecast.skeleton.keypoints import KEYPOINTS
from bonecast.vision.finder import Finder, FinderManifest
from bonecast.vision.identity import Identities, extent_px
from bonecast.vision.refiner import Refiner, RefinerManifest
from bonecast.vision.region import Region
from bonecast.vision.tracker import Tracker

# A frame whose time repeats or goes back is taken to follow the last by this much.
_USUAL_DT_S = 1 / 30
_LEAST_DT_S, _MOST_DT_S = 1e-3, 10.0


def manifests(config: Config) -> tuple[Manifest, ...]:
    refiner = () if config.refiner == NO_REFINER else (RefinerManifest.load(config.refiner),)
    return FinderManifest.load(config.finder), *refiner, LifterManifest.load(config.lifter)


class Models:
    """The networks, loaded and warm. Any number of pipelines, on any threads, may share them."""

    def __init__(self, config: Config) -> None:
        # Crops are too small to gain from OpenCV's threads, which spin while they wait.
        cv2.setNumThreads(0)
        self.manifests = manifests(config)
        self.finder = Finder(config.finder, config)
        self.refiner = None if config.refiner == NO_REFINER else Refiner(config.refiner, config)
        self.lifter = Lifter(config.lifter, config)
        self._warm()

    def _warm(self) -> None:
        """Run every stage once, so that no frame has to wait for a compiler."""
        self.finder.warm()
        blank = Picture(np.zeros((64, 64, 3), np.uint8))
        if self.refiner:
            self.refiner.refine(blank, Region(np.full(2, 32.0), np.zeros(2)))
        scribble = np.random.default_rng(0).uniform(0, 64, (len(KEYPOINTS), 2))
        sightings = {1: Sighting(scribble, np.ones(len(KEYPOINTS)), 1.0)}
        identities = Identities(1)
        for time_s in (0.0, 1.0):
            identities.name(blank, [sightings[1]], [], time_s)
        extent_px(sightings[1])
        scene = Scene(self.lifter, Options(), look_ahead=False)
        list(scene.advance([Moment(0.0, Lens.from_fov((64, 64)), sightings)]))


class Pipeline:
    """All the state of one stream. Use it from one thread at a time, and close it."""

    def __init__(self, models: Models, options: Options, *, lossless: bool) -> None:
        """With `lossless`, the same frames always give the same poses, whatever the CPU does."""
        self._tracker = Tracker(models.finder, models.refiner, options, lossless)
        self._scene = Scene(models.lifter, options, look_ahead=False)
        self._fov_deg = options.fov_deg
        self._clock_s, self._last_time_s = 0.0, np.inf

    def step(self, frame: Frame) -> Poses:
        """Everybody's pose in this frame, from it and the frames before it."""
        (people,) = self._scene.advance([self.observe(frame)])
        return Poses(frame.time_s, people)

    def observe(self, frame: Frame) -> Moment:
        """The first half of `step`: find, track and refine."""
        dt_s = frame.time_s - self._last_time_s
        dt_s = min(max(dt_s, _LEAST_DT_S), _MOST_DT_S) if dt_s > 0 else _USUAL_DT_S
        self._clock_s, self._last_time_s = self._clock_s + dt_s, frame.time_s
        sightings = self._tracker.step(frame.picture, self._clock_s, dt_s)
        return Moment(self._clock_s, Lens.from_fov(frame.picture.size_px, self._fov_deg), sightings)

    def close(self) -> None:
        self._tracker.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def capture_with_look_ahead(
    models: Models, options: Options, frames: Iterable[Frame]
) -> Iterator[Poses]:
    """Read all the frames, then pose each in the light of those before and after it."""
    with Pipeline(models, options, lossless=True) as pipeline:
        observed = [(frame.time_s, pipeline.observe(frame)) for frame in frames]
    scene = Scene(models.lifter, options, look_ahead=True)
    for index, people in enumerate(
        scene.advance(without_glimpses([moment for _, moment in observed]))
    ):
        yield Poses(observed[index][0], people)


def pose_picture(models: Models, options: Options, picture: Picture) -> tuple[Person, ...]:
    with Pipeline(models, options, lossless=True) as pipeline:
        return pipeline.step(Frame(picture, 0.0)).people
