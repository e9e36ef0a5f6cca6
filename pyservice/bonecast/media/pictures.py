"""Picture files, alone or as a numbered sequence."""

import re
from collections.abc import Generator, Sequence
from contextlib import closing
from pathlib import Path

import cv2
import numpy as np

from bonecast.errors import BonecastError
from bonecast.geometry.picture import Picture
from bonecast.media.read_ahead import ReadAhead
from bonecast.records import Frame

# HEIC cannot be decoded, but it is listed so that it is refused by name and never skipped.
PICTURE_SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".jfif", ".png", ".bmp", ".tif", ".tiff", ".webp", ".avif", ".heic", ".heif"}
)
_MAX_SIDE_PX = 32766  # The most that OpenCV can cut a crop from.


class Pictures:
    frame_rate_hz = 30.0
    """Picture files carry no times."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self.paths = paths
        self.expected_frames = len(paths)

    def frames(self) -> Generator[Frame]:
        with closing(ReadAhead(map(read_picture, self.paths), depth=2)) as pictures:
            for index, picture in enumerate(pictures):
                yield Frame(picture, index / self.frame_rate_hz)


def read_picture(path: Path | str) -> Picture:
    """Upright by its EXIF tag, as 8-bit colour."""
    # cv2.imread cannot open every Unicode path on Windows.
    stored = np.frombuffer(Path(path).read_bytes(), np.uint8)
    try:
        pixels = cv2.imdecode(stored, cv2.IMREAD_COLOR)
    except cv2.error:
        pixels = None
    if pixels is None:
        raise BonecastError(f"{path} is not a picture that can be read; save it as JPEG or PNG.")
    if max(pixels.shape) > _MAX_SIDE_PX:
        raise BonecastError(f"{path} has a side longer than {_MAX_SIDE_PX} pixels; scale it down.")
    return Picture(np.asarray(pixels, np.uint8))


def pictures_in(folder: Path) -> list[Path]:
    """In the order that people count: 1, 2, 10. Hidden files, such as macOS's `._1.jpg`, aside."""
    paths = [
        path
        for path in folder.iterdir()
        if path.suffix.lower() in PICTURE_SUFFIXES and not path.name.startswith(".")
    ]
    if not paths:
        raise BonecastError(f"{folder} holds no pictures; name a video, or a folder of frames.")
    return sorted(paths, key=lambda path: (_natural(path.stem), path.name))


def _natural(name: str) -> list[str | int]:
    parts = re.split(r"(\d+)", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]
