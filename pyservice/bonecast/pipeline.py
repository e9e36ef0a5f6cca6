"""The stages in order: from frames to poses."""

import math
import threading
from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import Any, Self, TypeVar

import cv2
import numpy as np

from bonecast.cameras.cuts import CutDetector
from bonecast.cameras.motion import CameraTracker, warm_camera
from bonecast.config import NO_REFINER, Config, Options, Part
from bonecast.controls import Controls
from bonecast.geometry.camera import Lens
from bonecast.geometry.picture import Picture
from bonecast.jit.cache import WarmUpRecord
from bonecast.jit.parallel import wait_for_machine_code, warm_up
from bonecast.models.manifest import Manifest
from bonecast.models.runtime import compile_kernels_ahead
from bonecast.motion.face.learning import Expressions
from bonecast.motion.face.readings import read_face
from bonecast.motion.hands.finger_fit import fit_hand
from bonecast.motion.lifting.lifter import Lifter, LifterManifest
from bonecast.motion.live import LiveScene
from bonecast.motion.observed import USUAL_DT_S
from bonecast.motion.offline import warm_take
from bonecast.motion.warm_up import scribble, warm_motion
from bonecast.records import Frame, Observations, Person, Pose2D, Poses
from bonecast.selection.live import MoverWatch
from bonecast.tracking.identity import Identity, features_of
from bonecast.tracking.keyframes import warm_keyframes
from bonecast.tracking.lens import lens_after_resize
from bonecast.tracking.tracker import Tracker
from bonecast.vision.assignment import assign
from bonecast.vision.detector.finder import Finder, FinderManifest
from bonecast.vision.face.mesh import FaceManifest, FaceMesh
from bonecast.vision.face.tracker import FaceTracker
from bonecast.vision.hands.landmarks import HandLandmarks, HandManifest, hand_length_px
from bonecast.vision.hands.palm_search import warm_palm_search
from bonecast.vision.hands.tracker import HandTracker
from bonecast.vision.head.hints import hint_of_body
from bonecast.vision.head.search import HeadSearch, head_manifests
from bonecast.vision.head.tracker import HeadTracker
from bonecast.vision.hold import warm_hold
from bonecast.vision.part_tracker import PartTracker
from bonecast.vision.pose2d.refiner import Refiner, RefinerManifest
from bonecast.vision.pose_distance import extent_px
from bonecast.vision.propagation.propagator import Propagator, PropagatorManifest
from bonecast.vision.region import Region, region_around
from bonecast.vision.resize import ResizeDetector
from bonecast.vision.tasks import TaskGroup, thread_count, thread_pools

_Loaded = TypeVar("_Loaded")
OnObservations = Callable[[Observations], object] | None
_LEAST_DT_S, _MOST_DT_S = 1e-3, 10.0
# A person whose hands are this long fills the crops without being enlarged: first the body's and
# the head's, then also those of the hands and the face.
_SHARP_BODY_PX, _SHARP_DETAILS_PX = 55, 140
_BLANK, _MIDDLE = Picture(np.zeros((64, 64, 3), np.uint8)), Region(np.full(2, 32.0), np.zeros(2))


def manifests(config: Config) -> tuple[Manifest, ...]:
    """The manifests of the networks that the config's parts need."""
    refiner: tuple[Manifest, ...] = ()
    if config.refiner != NO_REFINER:
        refiner = RefinerManifest.load(config.refiner), PropagatorManifest.load(config.propagator)
    body = FinderManifest.load(config.finder), *refiner, LifterManifest.load(config.lifter)
    parts: dict[Part, type[Manifest]] = {"hands": HandManifest, "face": FaceManifest}
    details = (parts[p].load(getattr(config, p)) for p in parts if p in config.parts)
    for_hands = HandManifest.load(config.hands).companions() if "hands" in config.parts else ()
    return *body, *head_manifests(config.head), *for_hands, *details


class Models:
    """The networks, loaded and warm. Any number of pipelines, on any threads, may share them.

    Those of a part that the config leaves out are loaded when a stream first asks for it.
    """

    def __init__(self, config: Config, *, for_files: bool = False) -> None:
        """`for_files` starts sooner: each function's cached code is loaded at its first call."""
        # What OpenCV does here is too small to gain from its threads, which spin while they wait.
        cv2.setNumThreads(0)
        self._config, self.pools = config, thread_pools(config.threads)
        self.threads = thread_count(config.threads)
        record = WarmUpRecord(Models._load, config)
        self._for_files, self._warms = for_files, not (for_files and record.is_current())
        if not self._warms:
            self._load()
            return
        warm_up(self._load, config.threads)
        if for_files:
            record.save()

    def _load(self) -> None:
        compile_kernels_ahead(config := self._config)
        hands, face = HandManifest.load(config.hands), FaceManifest.load(config.face)
        self.hands = _once(
            lambda: HandLandmarks(hands, config), _warm_hands if self._warms else None
        )
        self.face = _once(lambda: FaceMesh(face, config), _warm_face if self._warms else None)
        needed = manifests(config)
        self.manifests = (*(m for m in needed if m.role not in ("hands", "face")), hands, face)
        self.lifter = Lifter(config.lifter, config)
        if self._warms:  # First, so that a first run compiles it while it downloads.
            warm_motion(self.lifter)
        self.finder = Finder(config.finder, config)
        self.refiner = None if config.refiner == NO_REFINER else Refiner(config.refiner, config)
        self.propagator = Propagator(config.propagator, config) if self.refiner else None
        self.heads = HeadSearch(config, self.finder)
        if self._warms:
            self._warm()

    def settled(self, options: Options) -> Options:
        """The options, with the config's parts if they name none."""
        return options.model_copy(update={"parts": options.parts or self._config.parts})

    def part_trackers(
        self, parts: Collection[Part], tasks: TaskGroup, may_defer: bool = False
    ) -> list[PartTracker[Any]]:
        """New ones, for one stream. With `may_defer`, no frame waits for an occasional network."""
        trackers: list[PartTracker[Any]] = []
        if "hands" in parts:  # The longest tasks go first, so that the threads finish together.
            trackers.append(HandTracker(self.hands(), tasks, may_defer))
        if "face" in parts:
            trackers.append(FaceTracker(self.face(), tasks))
        trackers.append(HeadTracker(self.heads.reader, tasks, may_defer))
        return trackers

    def _warm(self) -> None:
        """Run every other stage once, so that no frame has to wait for a compiler."""
        if self._for_files:
            warm_take(self.lifter)
        self.finder.warm()
        warm_camera()
        CutDetector().step(_BLANK, USUAL_DT_S)
        self.heads.reader.warm()
        if self.refiner and self.propagator:
            self.refiner.refine(_BLANK, _MIDDLE)
            warm_keyframes(self.propagator)
        if "hands" in self._config.parts:
            self.hands()
        if "face" in self._config.parts:
            self.face()
        features = features_of(_BLANK, scribble())
        identity = Identity(features, 0.0)
        assign(np.array([identity.costs([features], 0.1)]))
        identity.update(features, 0.1, overlaps=False, occludes=False)
        for measure in (extent_px, region_around, hint_of_body, hand_length_px):
            measure(scribble())


def _once(
    load: Callable[[], _Loaded], warm: Callable[[_Loaded], _Loaded] | None
) -> Callable[[], _Loaded]:
    lock, remembered = threading.Lock(), cache(lambda: warm(load()) if warm else load())

    def loaded() -> _Loaded:
        with lock:
            return remembered()

    return loaded


def _warm_hands(network: HandLandmarks) -> HandLandmarks:
    network.detector.prepare(_BLANK, _MIDDLE)()
    warm_hold()
    warm_palm_search()
    fit_hand(network.prepare(_BLANK, _MIDDLE)().hand, 0, Lens.from_fov(_BLANK.size_px))
    return network


def _warm_face(network: FaceMesh) -> FaceMesh:
    warm_hold()
    shapes = network.blendshapes(network.read(_BLANK, _MIDDLE).points_px)
    readings = read_face(Pose2D(np.empty(0), np.empty(0), 1.0, blendshapes=shapes))
    Expressions().shapes(np.array([readings]), np.ones(1))
    return network


class Pipeline:
    """All the state of one stream. Use it from one thread at a time, and close it."""

    def __init__(
        self,
        models: Models,
        options: Options,
        *,
        lossless: bool,
        controls: Controls | None = None,
        is_file: bool = False,
        reads_parts: bool = True,
    ) -> None:
        """With `lossless`, the same frames always give the same poses, whatever the CPU does.

        With `is_file`, nobody waits for a frame, so each waits for its own hands and head.
        Without `reads_parts`, it leaves heads, hands and faces to the caller.
        """
        if lossless:
            wait_for_machine_code()
        self.controls = controls or Controls()
        options = models.settled(options)
        parts = options.parts or ()
        self._tasks = tasks = TaskGroup(models.pools, lossless=lossless)
        self._part_trackers = models.part_trackers(parts, tasks, not is_file) if reads_parts else []
        self._tracker = Tracker(
            models.finder, models.refiner, options, tasks, lossless, models.propagator
        )
        self._scene = LiveScene(models.lifter, options)
        self._fov_deg, self._resizes = options.fov_deg, ResizeDetector()
        self._cuts, self._shot, self._camera = CutDetector(), 0, CameraTracker(tasks)
        # A file's performers are chosen again over the whole take.
        self._movers = MoverWatch(models.refiner, tasks) if models.refiner and not is_file else None
        self._first_lens: Lens | None = None
        self._last: Observations | None = None
        """The last frame, with its lens before any zoom or bars."""
        self._sharp_hand_px = _SHARP_BODY_PX if parts == ("body",) else _SHARP_DETAILS_PX
        self._clock_s, self._last_time_s = 0.0, np.inf

    def step(self, frame: Frame, on_observations: OnObservations = None) -> Poses:
        """Everybody's pose in this frame, from it and the frames before it."""
        observations = self.observe(frame)
        if on_observations:
            on_observations(observations)
        return self.pose(observations, frame.time_s)

    def pose(self, observations: Observations, time_s: float) -> Poses:
        """The second half of `step`, for the frame with this time of its own."""
        for request in self.controls.take():
            self._scene.director.ask(request)
        people = self._scene.step(observations)
        return Poses(time_s, people, calibration=self._scene.director.calibration)

    def observe(
        self, frame: Frame, following: Picture | None = None, expected: Sequence[Pose2D] = ()
    ) -> Observations:
        """The first half of `step`: find, track and refine, then read heads, hands and faces.

        Given the picture of the next frame, it may begin on that too. `expected` is where other
        cameras say that the performers are.
        """
        dt_s = frame.time_s - self._last_time_s
        dt_s = min(max(dt_s, _LEAST_DT_S), _MOST_DT_S) if dt_s > 0 else USUAL_DT_S
        self._clock_s, self._last_time_s = self._clock_s + dt_s, frame.time_s
        picture, time_s = frame.picture, self._clock_s
        if resize := self._resizes.step(picture):
            self._tracker.resize(resize)
            self._camera.resize(resize.turn_rad)
            for part in self._part_trackers:
                part.resize(resize)
            if not resize.is_plain_scaling:
                self._cuts.forget()
        self._camera.begin(picture, time_s)
        if self._cuts.step(picture, dt_s, self._camera.is_unchanged):
            self._shot, self._camera = self._shot + 1, CameraTracker(self._tasks)
            if self._movers:
                self._movers.cut()
            self._tracker.cut()
            for part in self._part_trackers:
                part.cut()
        for part in self._part_trackers:
            part.begin(picture, time_s)
        poses2d = self._tracker.step(picture, time_s, dt_s, following, expected, self._movers)
        for part in self._part_trackers:
            poses2d = part.finish(picture, time_s, poses2d)
        lens = self._lens(picture.size_px, poses2d)
        self._last = Observations(time_s, lens, poses2d, self._shot)
        camera, stated_px = self._camera, 0.0 if self._fov_deg else frame.focal_px
        lens = camera.finish(picture, time_s, lens, poses2d.values(), stated_px)
        found = camera.first_from_camera, camera.lens_clues, camera.background
        return Observations(time_s, lens, poses2d, self._shot, *found)

    def follow(self, people: int) -> None:
        """Raise the most people that `observe` follows."""
        self._tracker.follow(people)

    def spare_detail(self, size_px: tuple[int, int]) -> float:
        """How many times smaller the next picture could be decoded, and still fill every crop.

        `size_px` is its whole size, either way up.
        """
        if not self._last or not self._last.poses2d:
            return math.inf
        if sorted(size_px) != sorted(self._last.lens.size_px):
            return 1.0  # How large people are in a picture of this size is not known yet.
        return min(map(hand_length_px, self._last.poses2d.values())) / self._sharp_hand_px

    def _lens(self, size_px: tuple[int, int], poses2d: dict[int, Pose2D]) -> Lens:
        self._first_lens = self._first_lens or Lens.from_fov(size_px, self._fov_deg)
        if not self._last:
            return self._first_lens
        if size_px == self._last.lens.size_px:
            return self._last.lens
        return lens_after_resize(self._first_lens, self._last, size_px, poses2d)

    def close(self) -> None:
        self._tracker.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def pose_picture(models: Models, options: Options, picture: Picture) -> tuple[Person, ...]:
    with Pipeline(models, options, lossless=True) as pipeline:
        return pipeline.step(Frame(picture, 0.0)).people
