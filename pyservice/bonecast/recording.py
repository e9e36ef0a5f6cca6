"""Writes one capture to several files at once, each in the format of its extension."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Self

from bonecast.errors import BonecastError
from bonecast.formats.bvh_writer import BvhWriter, bvh_paths
from bonecast.formats.csv import CsvWriter
from bonecast.formats.outputs import check_outputs, draft_of, writing
from bonecast.formats.preview import PreviewWriter
from bonecast.geometry.picture import Picture
from bonecast.media.camera import Camera
from bonecast.media.footage import Footage
from bonecast.records import Poses
from bonecast.rpc.mocap_pb2 import Description
from bonecast.rpc.take import TakeWriter

_Writer = BvhWriter | CsvWriter | PreviewWriter | TakeWriter
_SUFFIXES = (".bvh", ".csv", ".mp4", ".bonecast")


class Recording:
    """Checks its paths when it is made, and touches none of them until it is opened."""

    def __init__(
        self, paths: Sequence[Path], footage: Footage, people: int, *, overwrite: bool
    ) -> None:
        self._paths, self._people = paths, people
        self._frame_rate_hz = footage.frame_rate_hz
        self._writers: dict[Path, _Writer] = {}
        self.needs_pictures = any(path.suffix.lower() == ".mp4" for path in paths)
        self.written: list[Path] = []

        targets = [
            target
            for path in paths
            for target in (bvh_paths(path, people) if path.suffix.lower() == ".bvh" else [path])
        ]
        check_outputs(targets, _SUFFIXES, footage.paths)
        # What came from a file can be made again. A performance before a camera cannot.
        for path in targets:
            is_take = isinstance(footage, Camera) or path.suffix.lower() == ".bonecast"
            if is_take and path.exists() and not overwrite:
                raise BonecastError(f"{path} exists; choose another name, or pass --overwrite.")

    @contextmanager
    def open(self, description: Description) -> Iterator[Self]:
        with ExitStack() as files:
            for path in reversed(self._paths):  # So that they are finished in order.
                self._writers[path] = files.enter_context(self._writer(path, description))
            yield self

    def write(self, poses: Poses, picture: Picture | None) -> None:
        for path, writer in self._writers.items():
            with writing(path):
                if not isinstance(writer, PreviewWriter):
                    writer.write(poses)
                elif picture:
                    writer.write(picture, poses)

    @contextmanager
    def _writer(self, path: Path, description: Description) -> Iterator[_Writer]:
        suffix = path.suffix.lower()
        if suffix == ".bonecast":  # It has no draft: each frame is whole as soon as it is written.
            with _closing(TakeWriter(path, description, self._frame_rate_hz), path) as writer:
                yield writer
            self.written += [path] if path.exists() else []
            return
        with draft_of(path) as draft:
            with _closing(self._draft_writer(draft), path) as writer:
                yield writer
            names = sorted(file.name for file in draft.parent.iterdir())
        self.written += map(path.with_name, names)

    def _draft_writer(self, draft: Path) -> _Writer:
        match draft.suffix.lower():
            case ".bvh":
                return BvhWriter(draft, self._frame_rate_hz, self._people)
            case ".mp4":
                return PreviewWriter(draft, self._frame_rate_hz)
            case _:
                return CsvWriter(draft)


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
