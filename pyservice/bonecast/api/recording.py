"""Writes one capture or take to several files at once, each in the format of its extension.

Avatars, clips and previews are imported where they are used, which saves a tenth of a start.
"""

import logging
import time
from collections.abc import Iterable, Iterator, Sequence, Set
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeAlias

from tqdm import tqdm

from bonecast.api.camera_take import camera_take
from bonecast.api.left_overs import left_overs, remove_left_overs
from bonecast.clips.options import WHOLE_TAKE, ClipOptions
from bonecast.clips.performance import Cast, Clip
from bonecast.clips.pose_spool import PoseSpool
from bonecast.clips.trimming import Trimmer
from bonecast.errors import BonecastError, writing
from bonecast.formats.csv import CsvWriter
from bonecast.formats.suffixes import (
    AVATAR_SUFFIXES,
    CAPTURE_SUFFIXES,
    CLIP_SUFFIXES,
    TAKE_SUFFIX,
    clip_paths,
)
from bonecast.formats.take import TakeCapture, TakeWriter
from bonecast.geometry.picture import Picture
from bonecast.messages.mocap_pb2 import Description
from bonecast.records import Observations, Poses
from bonecast.report.records import Report
from bonecast.report.reporter import Reporter
from bonecast.storage.consent import Consent
from bonecast.storage.outputs import check_outputs, draft_of

if TYPE_CHECKING:
    from bonecast.api.rig_report import ViewSummary
    from bonecast.clips.editing import EditedTake
    from bonecast.formats.gltf.avatar import Avatar
    from bonecast.preview.video import PreviewWriter

_Writer: TypeAlias = "CsvWriter | PreviewWriter | TakeWriter"
_LEAST_FPS, _MOST_FPS = 1, 1000

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Source:
    paths: Sequence[Path]
    """The files that the poses come from; none for a camera."""
    frame_rate_hz: float
    people: int
    is_take: bool = False
    has_observations: bool = True
    """Its takes then keep the capture as it was, only trimmed. Otherwise they hold the clip."""


@dataclass(frozen=True, slots=True)
class Summary:
    frames: int
    frames_with_people: int
    capture_s: float
    """Spent reading and posing the frames, without loading the networks or writing files."""
    written: tuple[Path, ...]
    cycle_s: tuple[float, float] | None = None
    """The start and end of the cycle that was looped."""
    report: Report | None = None
    """The shots, the lens and what was guessed. None for an export: see `Take.report`."""
    views: tuple["ViewSummary", ...] = ()
    """Of a capture from several cameras, one for each."""


def checked_avatar(
    suffixes: Set[str], fps: float | None, avatar: Path | str | None, mapping: Path | str | None
) -> "Avatar | None":
    """Refuses options that do not suit these kinds of output, and reads the avatar."""
    if fps is not None and not _LEAST_FPS <= fps <= _MOST_FPS:
        raise BonecastError(f"--fps must be from {_LEAST_FPS} to {_MOST_FPS}.")
    if mapping and not avatar:
        raise BonecastError("--mapping needs --avatar.")
    if avatar and suffixes.isdisjoint(AVATAR_SUFFIXES):
        raise BonecastError(f"--avatar needs an output of {', '.join(AVATAR_SUFFIXES)}.")
    if ".fbx" in suffixes:
        from bonecast.formats.fbx.blender import blender_command

        blender_command()
    if not avatar:
        return None
    from bonecast.formats.gltf.avatar import read_avatar

    return read_avatar(Path(avatar), Path(mapping) if mapping else None)


class Recording:
    """Checks its paths and the avatar when it is made, and writes nothing until it is opened."""

    def __init__(
        self,
        outputs: Sequence[Path | str],
        source: Source,
        fps: float | None,
        avatar: Path | str | None,
        mapping: Path | str | None,
        *,
        overwrite: bool | Consent,
        clip: ClipOptions = WHOLE_TAKE,
    ) -> None:
        if isinstance(outputs, str | Path):
            raise BonecastError(f"The outputs must be a list, such as [{str(outputs)!r}].")
        paths = [Path(output) for output in outputs]
        suffixes = {path.suffix.lower() for path in paths}
        self._avatar = checked_avatar(suffixes, fps, avatar, mapping)
        self._source, self._fps, self._consent = source, fps, Consent.of(overwrite)
        self._inputs = [*source.paths, *(Path(path) for path in (avatar, mapping) if path)]
        self._clip_paths = [path for path in paths if path.suffix.lower() in CLIP_SUFFIXES]
        self._stream_paths = [path for path in paths if path not in self._clip_paths]
        self._written: list[Path] = []
        self._check(self._stream_paths, source.people)

        self._clip, self._trimmer = clip, Trimmer(clip, None if source.is_take else 0.0)
        if clip.key_error_mm and suffixes & {".bvh", ".fbx"}:
            _log.warning("--reduce-keys applies to .glb and .vrma; .bvh and .fbx keep every frame.")
        if clip.with_camera and not suffixes & {".glb", ".fbx"}:
            _log.warning("--with-camera applies to .glb and .fbx; a take always holds its camera.")
        self._cycle_s: tuple[float, float] | None = None
        # These wait for the last frame, as an edit looks at the whole range.
        self._edited_paths = [path for path in self._stream_paths if self._is_edited(path)]
        self._stream_paths = [p for p in self._stream_paths if p not in self._edited_paths]
        self._folder = next((p.parent for p in self._clip_paths + self._edited_paths), None)
        is_edited = self._edited_paths or (self._clip_paths and clip.changes_poses)
        self._held = PoseSpool(self._folder) if is_edited else None

        self.needs_pictures = ".mp4" in suffixes and not (source.is_take or clip.changes_poses)
        self._writers: dict[Path, _Writer] = {}
        self._cast = Cast(source.people, self._folder)
        self._frames = self._frames_with_people = 0
        self._reporter: Reporter | None = None

    @contextmanager
    def open(self, description: Description, capture: TakeCapture | None = None) -> Iterator[Self]:
        """With a `capture`, takes keep what is given to `observe`: once for each frame."""
        self._reporter = Reporter(capture.options, self._source.frame_rate_hz) if capture else None
        with self._consent.deferring_refusals(), self._camera_take() as take:
            paths = [path for path in self._stream_paths if path != self._asked_take()]
            with ExitStack() as files:
                # They are finished in order, and each frame goes to a camera's take first.
                for path in reversed(paths + take):
                    writer = self._writer(path, description, capture, is_direct=path in take)
                    self._writers[path] = files.enter_context(writer)
                yield self
                self._trimmer.finish()
                for path, each in self._writers.items():
                    if isinstance(each, TakeWriter) and self._reporter:
                        with writing(path):
                            each.finish(self._reporter.report())
                clips = self._clips()
            self._write_whole(clips, description)

    def observe(self, observations: Observations) -> None:
        if self._reporter:
            self._reporter.observe(observations)
        for path, writer in self._writers.items():
            if isinstance(writer, TakeWriter):
                with writing(path):
                    writer.observe(observations)

    def write(
        self, poses: Poses, picture: Picture | None, others: Sequence[Picture | None] = ()
    ) -> None:
        if not (kept := self._trimmer.keep(poses)):
            if self._reporter:
                self._reporter.skip()
            for writer in self._writers.values():
                if isinstance(writer, TakeWriter):
                    writer.skip()
            return
        poses = kept
        if self._reporter:
            self._reporter.add(poses)
        self._frames += 1
        self._frames_with_people += bool(poses.people)
        for path, writer in self._writers.items():
            with writing(path):
                if isinstance(writer, TakeWriter) and not self._source.is_take:
                    writer.write(poses, self._trimmer.skipped_s)
                elif isinstance(writer, CsvWriter | TakeWriter):
                    writer.write(poses)
                elif picture or self._source.is_take:
                    writer.write(picture, poses, others)
        for path in (self._clip_paths + self._edited_paths)[:1]:
            with writing(path):
                (self._cast.add if self._held is None else self._held.append)(poses)

    def write_all(self, frames: Iterable[Poses], label: str, progress: bool) -> float:
        """Writes frames that have no pictures. Gives the seconds spent waiting for them."""
        hidden = None if progress else True  # None: if there is no terminal.
        waited_s, asked_s = 0.0, time.perf_counter()
        for poses in tqdm(frames, label, leave=False, unit=" frames", disable=hidden):
            waited_s += time.perf_counter() - asked_s
            self.write(poses, None)
            asked_s = time.perf_counter()
        return waited_s

    def summary(self, capture_s: float) -> Summary:
        report = self._reporter.report() if self._reporter else None
        return Summary(*self._counts(), capture_s, tuple(self._written), self._cycle_s, report)

    def _is_edited(self, path: Path) -> bool:
        is_take = path.suffix.lower() == TAKE_SUFFIX
        return not self._source.has_observations if is_take else self._clip.changes_poses

    def _asked_take(self) -> Path | None:
        """The output that a camera's performance goes to as it comes."""
        takes = (path for path in self._stream_paths if path.suffix.lower() == TAKE_SUFFIX)
        return None if self._source.paths else next(takes, None)

    @contextmanager
    def _camera_take(self) -> Iterator[list[Path]]:
        paths = self._clip_paths + self._edited_paths + self._stream_paths
        if self._source.paths or not paths:
            yield []
            return

        def publish(take: Path, asked: Path) -> None:
            self._written.append(take if take == asked else self._consent.publish(take, asked))

        with camera_take(self._asked_take(), paths[0], self._counts, publish) as take:
            yield [take]

    def _counts(self) -> tuple[int, int]:
        return self._frames, self._frames_with_people

    def _check(self, others: list[Path], people: int) -> None:
        targets = [t for p in self._clip_paths for t in clip_paths(p, people, bool(self._avatar))]
        check_outputs(others + targets, CAPTURE_SUFFIXES, self._inputs)
        earlier = [f for p in self._clip_paths if p.exists() for f in left_overs(p, self._ours())]
        self._consent.require(others + targets, [file for file in earlier if file not in targets])

    def _ours(self) -> list[Path]:
        return self._inputs + self._clip_paths + self._written

    def _clips(self) -> Sequence[Clip]:
        rate_hz = self._fps or self._cast.frame_rate_hz(self._source.frame_rate_hz)
        return self._checked(self._cast.clips(rate_hz, self._clip))

    def _checked(self, clips: Sequence[Clip]) -> Sequence[Clip]:
        if len(clips) > self._source.people:  # A take can hold more people than were asked for.
            self._check([], len(clips))
        return clips

    def _edited(self, frames: PoseSpool) -> "EditedTake":
        from bonecast.clips.editing import edit_take

        rest, source = replace(self._clip, start_s=None, end_s=None), self._source
        with writing((self._clip_paths + self._edited_paths)[0]):
            edited = edit_take(
                frames,
                rest,
                source.frame_rate_hz,
                source.people,
                fps=self._fps,
                spool_folder=self._folder,
            )
        if edited.cycle_s:
            start_s, end_s = (self._trimmer.skipped_s + time_s for time_s in edited.cycle_s)
            self._cycle_s = start_s, end_s
        return edited

    def _write_whole(self, clips: Sequence[Clip], description: Description) -> None:
        """The files that need every frame first. One that fails does not stop the others."""
        edited = None if self._held is None else self._edited(self._held)
        clips, errors = self._checked(edited.clips) if edited else clips, []
        for path in self._clip_paths + self._edited_paths if clips else ():
            try:
                with self._draft(path) as draft, writing(path):
                    if edited and path in self._edited_paths:
                        from bonecast.formats.edited_files import write_edited

                        write_edited(draft, edited, description, self._fps, self._avatar)
                    else:
                        from bonecast.formats.clip_files import write_clips

                        write_clips(draft, clips, self._avatar, path.parent)
            except BonecastError as error:
                errors.append(error)
                continue
            if path in self._written and path in self._clip_paths:
                remove_left_overs(path, self._ours(), self._consent)
        if errors:
            raise errors[0]

    @contextmanager
    def _writer(
        self, path: Path, description: Description, capture: TakeCapture | None, is_direct: bool
    ) -> Iterator[_Writer]:
        suffix, frame_rate_hz = path.suffix.lower(), self._source.frame_rate_hz
        with nullcontext(path) if is_direct else self._draft(path) as file:
            with writing(path):
                writer: _Writer = (
                    TakeWriter(file, description, frame_rate_hz, capture)
                    if suffix == TAKE_SUFFIX
                    else CsvWriter(file, self._fps)
                    if suffix == ".csv"
                    else _preview_writer(file, frame_rate_hz, self._avatar)
                )
            with _closing(writer, path):
                yield writer

    def _draft(self, path: Path) -> AbstractContextManager[Path]:
        return draft_of(path, self._consent, self._written)


def _preview_writer(file: Path, frame_rate_hz: float, avatar: "Avatar | None") -> _Writer:
    from bonecast.formats.gltf.figures import figures_of
    from bonecast.preview.video import PreviewWriter

    return PreviewWriter(file, frame_rate_hz, figures_of(avatar))


@contextmanager
def _closing(writer: _Writer, path: Path) -> Iterator[_Writer]:
    try:
        yield writer
    except BaseException:
        with suppress(OSError):  # The first error is the one to report.
            writer.close()
        raise
    with writing(path):
        writer.close()
