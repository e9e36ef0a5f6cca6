"""One to eight inputs that show one performance, and their poses.

The networks' code is imported where it is used, so that a video can be decoded while that loads.
"""

import filecmp
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import TYPE_CHECKING

from bonecast.config import Options
from bonecast.controls import Controls
from bonecast.errors import BonecastError
from bonecast.geometry.limits import MAX_CAMERAS
from bonecast.geometry.picture import Picture
from bonecast.media.footage import Footage, open_footage
from bonecast.media.inputs import Input, Origin, StreamAddress, as_input
from bonecast.media.live_camera import LiveCamera
from bonecast.media.pictures import Pictures
from bonecast.media.together import LiveCameras
from bonecast.media.trimming import frames_from
from bonecast.records import Frame, Observations, Poses

if TYPE_CHECKING:
    from bonecast.multiview.live import RigPipeline
    from bonecast.pipeline import Models, OnObservations, Pipeline

Origins = Origin | Sequence[Origin]
"""One input, or a list of views of one performance."""
Reader = Callable[[int], Generator[Frame]]
"""Gives all the frames of the view with this number."""


def as_inputs(origins: Origins) -> list[Input]:
    several = isinstance(origins, Sequence) and not isinstance(origins, str)
    inputs = [*map(as_input, origins if several else [origins])]  # type: ignore[arg-type]
    if not 1 <= len(inputs) <= MAX_CAMERAS:
        raise BonecastError(f"A capture takes 1 to {MAX_CAMERAS} inputs, not {len(inputs)}.")
    return inputs


class InputRig:
    """Inputs that do not go together are refused before any camera is opened."""

    def __init__(
        self, origins: Origins, calibration: Path | str | None = None, looks_ahead: bool = False
    ) -> None:
        """Without `looks_ahead`, a video gives RGB pictures, and so exactly a stream's poses."""
        inputs = as_inputs(origins)
        self.names = [
            f"Camera {i.source}" if isinstance(i.source, int) else str(i.source) for i in inputs
        ]
        _check(inputs, self.names)
        if calibration and len(inputs) == 1:
            raise BonecastError("--calibration is for several cameras; name two inputs or more.")
        self._stored = None
        if calibration:
            from bonecast.formats.calibration import read_calibration

            self._stored = read_calibration(Path(calibration), self.names)
        self.footages = [open_footage(each, looks_ahead) for each in inputs]
        cameras = [each for each in self.footages if isinstance(each, LiveCamera)]
        self.is_live, self.is_several = bool(cameras), len(inputs) > 1
        self.footage: Footage = LiveCameras(cameras) if len(cameras) > 1 else self.footages[0]
        """It sets the time. Of several live cameras, it has the frames of all."""
        self.paths = [path for footage in self.footages for path in footage.paths]

    def pipeline(
        self, models: "Models", options: Options, lossless: bool, controls: Controls | None
    ) -> "Pipeline | RigPipeline":
        from bonecast.pipeline import Pipeline

        if not self.is_several:
            return Pipeline(models, options, lossless=lossless, controls=controls)
        from bonecast.multiview.live import RigPipeline

        return RigPipeline(
            models, options, self.names, lossless=lossless, controls=controls, stored=self._stored
        )

    def file_poses(
        self,
        models: "Models",
        options: Options,
        read: Reader,
        again: Iterator[Frame],
        live: bool,
        controls: Controls | None,
        on_observations: "OnObservations",
    ) -> Generator[Poses]:
        """Files are always synchronised and calibrated whole, even to be posed `live`."""
        from bonecast.multiview.frames import ShownViews
        from bonecast.multiview.offline import File, merge_files
        from bonecast.multiview.setup import Setup
        from bonecast.passes import posed_with_look_ahead
        from bonecast.pipeline import Pipeline

        files = [
            File(partial(read, n), partial(frames_from, footage), offset_s)
            for n, (footage, offset_s) in enumerate(
                zip(self.footages, self._sound_offsets_s(), strict=True)
            )
        ]
        frames = merge_files(models, Setup(self.names, options, self._stored), files, again)
        shown, times_s = ShownViews(options.mirror), list[float]()

        def merged() -> Iterator[Observations]:
            for frame in frames:
                shown.add(frame)
                times_s.append(frame.time_s)
                if on_observations:
                    on_observations(frame)
                yield frame

        with Pipeline(models, options, lossless=True, controls=controls) as pipeline:
            posed = (
                (pipeline.pose(frame, frame.time_s).people for frame in merged())
                if live
                else posed_with_look_ahead(models, options, merged())
            )
            for index, people in enumerate(posed):
                yield Poses(times_s[index], people, views=shown[index])

    def _sound_offsets_s(self) -> list[float | None]:
        from bonecast.media.sound import read_sound
        from bonecast.multiview.sound import SOUND_RATE_HZ, SOUND_S, sound_offset_s

        first, *others = (
            None
            if isinstance(each, Pictures)
            else read_sound(each.paths[0], SOUND_RATE_HZ, SOUND_S)
            for each in self.footages
        )
        return [
            None,
            *(
                None if first is None or own is None else sound_offset_s(first, own)
                for own in others
            ),
        ]


def _check(inputs: Sequence[Input], names: Sequence[str]) -> None:
    for (a, a_name), (b, b_name) in combinations(
        zip((i.source for i in inputs), names, strict=True), 2
    ):
        if isinstance(a, Path) != isinstance(b, Path):
            file, camera = (a_name, b_name) if isinstance(a, Path) else (b_name, a_name)
            cause = "is a file" if Path(file).exists() else "does not exist or is no camera's name"
            raise BonecastError(
                f"{file} {cause}, and {camera} is live; give only files or only cameras."
            )
        if _is_same(a, b):
            thing = "footage" if isinstance(a, Path) else "camera"
            raise BonecastError(
                f"{b_name} is the same {thing} as {a_name}; each view needs a camera of its own."
            )


def _is_same(a: object, b: object) -> bool:
    if isinstance(a, Path) and isinstance(b, Path) and a.exists() and b.exists():
        return a.samefile(b) or filecmp.cmp(a, b, shallow=False)
    if isinstance(a, StreamAddress) and isinstance(b, StreamAddress):
        return a.url == b.url
    return isinstance(a, int) and a == b


class OtherPictures:
    """The pictures of every view but the first, to be shown beside its poses."""

    def __init__(self, rig: InputRig) -> None:
        self._rig, self._stack = rig, ExitStack()
        self._newest: list[Frame | None] = [None] * len(rig.footages)
        self._readers: dict[int, Iterator[Frame]] = {}

    def keep(self, frame: Frame) -> None:
        """For live frames, as they come."""
        self._newest[frame.camera] = frame

    def newest(self) -> tuple[Picture | None, ...]:
        return tuple(frame.picture if frame else None for frame in self._newest[1:])

    def at(self, poses: Poses) -> tuple[Picture | None, ...]:
        """Call it in order of time. A file has no picture before its start or after its end."""
        if self._rig.is_live:
            return self.newest()
        views = enumerate(poses.views[1:], 1)
        return tuple(self._read(n, poses.time_s + view.offset_s) for n, view in views)

    def _read(self, view: int, time_s: float) -> Picture | None:
        footage = self._rig.footages[view]
        half_s = 0.5 / footage.frame_rate_hz
        if view not in self._readers:
            self._readers[view] = self._stack.enter_context(
                closing(frames_from(footage, max(time_s - half_s, 0)))
            )
            self._newest[view] = next(self._readers[view], None)
        while (frame := self._newest[view]) and frame.time_s < time_s - half_s:
            self._newest[view] = next(self._readers[view], None)
        return frame.picture if frame and time_s > -half_s else None

    def close(self) -> None:
        self._stack.close()
