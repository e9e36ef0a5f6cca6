"""One way to open whatever the user names."""

from collections.abc import Generator, Sequence
from pathlib import Path
from typing import Protocol

from bonecast.errors import BonecastError
from bonecast.media.inputs import Origin, StreamAddress, as_input
from bonecast.media.pictures import PICTURE_SUFFIXES, Pictures, pictures_in
from bonecast.records import Frame


class Footage(Protocol):
    @property
    def paths(self) -> Sequence[Path]:
        """The files that it is read from."""

    @property
    def frame_rate_hz(self) -> float:
        """The rate that keeps its motion. Each frame has its own true time."""

    @property
    def expected_frames(self) -> int | None:
        """An estimate, for showing progress."""

    def frames(self) -> Generator[Frame]:
        """With rising times that start at 0. Files can be read any number of times."""


def open_footage(origin: Origin, keeps_yuv: bool = False) -> Footage:
    """A video, a picture, a folder of pictures, a camera or a camera's stream.

    With `keeps_yuv`, a video's pictures may have `chroma`.
    """
    given = as_input(origin)
    source, rotate_deg = given.source, given.rotate_deg
    # These are imported late, so that each kind loads only its own libraries.
    if isinstance(source, int):
        from bonecast.media.camera import Webcam

        return Webcam(source, given.size_px, given.rate_hz, rotate_deg)
    if isinstance(source, StreamAddress):
        from bonecast.media.network_camera import NetworkCamera

        return NetworkCamera(source, rotate_deg)
    path = Path(source)
    if path.is_dir():
        return Pictures(pictures_in(path), rotate_deg)
    if not path.exists() and not path.suffix and len(path.parts) == 1:
        raise BonecastError(
            f"{path} does not exist, and no camera has that name; `bonecast doctor` lists them."
        )
    if not path.is_file():
        raise BonecastError(f"{path} {'is not a file' if path.exists() else 'does not exist'}.")
    if path.stat().st_size == 0:
        raise BonecastError(f"{path} is empty.")
    if path.suffix.lower() in PICTURE_SUFFIXES:
        return Pictures([path], rotate_deg)
    from bonecast.media.video import Video

    return Video(path, rotate_deg, keeps_yuv)
