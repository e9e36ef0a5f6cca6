"""What video files and streams share: choosing the track, and turning its frames into pictures."""

import math
from dataclasses import replace

import av
import numpy as np
from av.container import InputContainer
from av.stream import Disposition
from av.video.reformatter import VideoReformatter

from bonecast.errors import BonecastError
from bonecast.geometry.picture import Picture
from bonecast.media.rgb import picture_of

# FFmpeg would show these kinds of text file as video.
_TEXT_CODECS = {"ansi", "bintext", "xbin", "idf"}
# The colour matrices of ITU-T H.273 that FFmpeg cannot convert, by their numbers.
_MATRICES = {
    8: "YCgCo",
    10: "BT.2020 with constant luminance",
    11: "SMPTE 2085",
    12: "chromaticity-derived",
    13: "chromaticity-derived",
    14: "ICtCp",
    15: "IPT-C2",
    16: "YCgCo-Re",
    17: "YCgCo-Ro",
}
_UNSPECIFIED, _RESERVED = 2, 3


def video_track(container: InputContainer, name: object) -> av.VideoStream:
    """The one that a player would show: the first that is marked as default, or else the first."""
    tracks = sorted(container.streams.video, key=lambda s: not s.disposition & Disposition.default)
    for stream in tracks:
        if stream.disposition & Disposition.attached_pic:
            continue
        if stream.codec_context is None:
            raise BonecastError(f"{name} has an unknown codec; convert it to H.264.")
        if stream.codec_context.name not in _TEXT_CODECS:
            return stream
    if container.streams.audio:
        raise BonecastError(f"{name} has no video track; it holds only audio.")
    raise BonecastError(f"{name} is not a video.")


class Converter:
    """Makes a track's frames upright and in proportion. `name` is for errors.

    They are RGB, unless it `keeps_yuv`. A reader of crops then converts only those.
    """

    def __init__(
        self, stream: av.VideoStream, name: object, rotate_deg: int = 0, keeps_yuv: bool = False
    ) -> None:
        self._name, self._rotate_deg, self._keeps_yuv = name, rotate_deg, keeps_yuv
        self._pixel_aspect = stream.sample_aspect_ratio or 1
        self._reformatter = VideoReformatter()
        if not keeps_yuv:
            from bonecast.geometry.yuv import warm_yuv

            warm_yuv()
        self._orientation: tuple[bool, int] | None = None

    def picture(self, frame: av.VideoFrame) -> Picture:
        self._orientation = self._orientation or _orientation(frame)
        bottom_up, rotation_deg = self._orientation
        if frame.colorspace == _RESERVED:  # Some encoders write it for want of a value.
            frame.colorspace = _UNSPECIFIED
        width = round(frame.width * self._pixel_aspect)
        try:
            picture = picture_of(frame, width, self._reformatter)
        except av.FFmpegError:
            space = _MATRICES.get(frame.colorspace, frame.format.name)
            raise BonecastError(
                f"{self._name} has a colour space that cannot be read ({space}); export it as "
                "BT.709 (Rec. 709)."
            ) from None
        rotation_deg = (rotation_deg + self._rotate_deg) % 360
        picture = replace(picture, bottom_up=bottom_up, rotation_deg=rotation_deg)
        return picture if self._keeps_yuv else picture.without_chroma()


def _orientation(frame: av.VideoFrame) -> tuple[bool, int]:
    """`Picture.bottom_up` and `rotation_deg` from the display matrix, which may also mirror."""
    matrix = frame.side_data.get("DISPLAYMATRIX")
    if matrix is None:
        return False, 0
    a, b, _, c, d = np.frombuffer(bytes(matrix), np.int32)[:5].tolist()
    return a * d < b * c, round(math.atan2(b, a) / (math.pi / 2)) % 4 * 90
