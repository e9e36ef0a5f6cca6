"""Poses as they happen, from a camera, a video or a take that this process owns."""

import math
import time
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from bonecast.api.rig import InputRig, Origins, OtherPictures, as_inputs
from bonecast.config import MAX_PEOPLE, Config, Options
from bonecast.controls import Controls
from bonecast.errors import BonecastError
from bonecast.formats.suffixes import is_take
from bonecast.geometry.picture import Picture
from bonecast.media.replay import Playback, Replay
from bonecast.media.rerun import rerun
from bonecast.media.together import together
from bonecast.pacing import Pacer
from bonecast.pipeline import Models
from bonecast.records import Frame, Observations, Poses

_ROUNDING_S = 1e-6


@dataclass(frozen=True, slots=True)
class Shot:
    poses: Poses
    picture: Picture | None = None
    work_s: float = 0.0
    observations: Observations | None = None
    others: tuple[Picture | None, ...] = ()
    """The newest pictures of further cameras."""

    @property
    def pictures(self) -> tuple[Picture | None, ...]:
        return self.picture, *self.others


class FootageSource:
    def __init__(self, rig: InputRig, options: Options, config: Config) -> None:
        self._rig, self.models = rig, Models(config)
        self.footage, self.footages = rig.footages[0], rig.footages
        self.options = options
        """Any thread may replace them. Tracking then starts afresh, and the camera stays open."""
        self.controls, self._lap_s = Controls(), math.inf

    @contextmanager
    def playing(self) -> Iterator[Iterator[Shot]]:
        """Shots, each of the newest frame. They end only if a camera is stopped."""
        with (
            closing(self._rig.footage.frames() if self._rig.is_live else self._reruns()) as frames,
            closing(self._posed(frames)) as shots,
        ):
            yield shots

    def own_time_s(self, shot: Shot) -> float:
        """A video's own time, which starts again with each lap."""
        return (shot.poses.time_s + _ROUNDING_S) % self._lap_s

    def _reruns(self) -> Generator[Frame]:
        if not self._rig.is_several:
            return rerun(self.footage, self._note_lap)
        lap_s = max(((f.expected_frames or 0) + 1) / f.frame_rate_hz for f in self.footages)
        return together([rerun(footage, self._note_lap, lap_s) for footage in self.footages])

    def _note_lap(self, start_s: float) -> None:
        self._lap_s = min(self._lap_s, start_s)

    def _posed(self, frames: Iterable[Frame]) -> Generator[Shot]:
        others, work_s = OtherPictures(self._rig), 0.0
        for options, own in groupby(frames, lambda _: self.options):
            with self._rig.pipeline(self.models, options, False, self.controls) as pipeline:
                for frame in own:
                    started_s, seen = time.perf_counter(), list[Observations]()
                    poses = pipeline.step(frame, seen.append)
                    work_s += time.perf_counter() - started_s
                    others.keep(frame)
                    if not frame.camera:
                        yield Shot(poses, frame.picture, work_s, seen[0], others.newest())
                        work_s = 0.0


class TakeSource:
    controls = None

    def __init__(self, path: Path, options: Options, config: Config) -> None:
        if options.model_fields_set - {"people", "mirror"} or config != Config():
            raise BonecastError(
                f"{path} is already captured; of the capture's options, only --people and --mirror "
                "apply to a take. `bonecast solve` makes its motion again with others."
            )
        self.models = Replay(path)
        people = options.people if "people" in options.model_fields_set else MAX_PEOPLE
        self.playback = Playback(self.models, people, options.mirror)

    @contextmanager
    def playing(self) -> Iterator[Iterator[Shot]]:
        """Endless shots, each at its time."""
        yield _paced(self.playback)


def open_source(
    origin: Origins, options: Options, config: Config, calibration: Path | None = None
) -> FootageSource | TakeSource:
    """Its `models` are what a service answers frames with."""
    inputs = as_inputs(origin)
    if given := next((each for each in inputs if is_take(each.source)), None):
        assert isinstance(given.source, Path)
        if len(inputs) > 1 or calibration:
            raise BonecastError(
                f"{given.source} is a take, and holds its own views; name it alone."
            )
        if given.rotate_deg:
            raise BonecastError(f"{given.source} is a take, and has no pictures to --rotate.")
        return TakeSource(given.source, options, config)
    return FootageSource(InputRig(inputs, calibration), options, config)


def _paced(playback: Playback) -> Iterator[Shot]:
    pacer = Pacer()
    for poses in playback:
        pacer.wait(poses.time_s)
        yield Shot(poses)
