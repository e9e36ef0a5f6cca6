"""Makes pictures of decoded video frames, with the same colours on every processor.

FFmpeg's fast conversion rounds differently on x86 and Arm, by enough to move joints by millimetres.
Its exact one takes five times as long, so the usual pixel formats go to our own kernels.
"""

from typing import Any

import av
import cv2
import numpy as np
from av.video.reformatter import ColorRange, Interpolation, VideoReformatter

from bonecast.geometry.arrays import Bytes
from bonecast.geometry.chroma import LUMA_SHARES, Chroma, yuv_gains
from bonecast.geometry.picture import Picture

# The rows of luma that share a row of chroma, in the planar formats with half-width chroma.
_ROWS_PER_CHROMA = {
    **dict.fromkeys(("yuv420p", "yuvj420p", "yuv420p10le"), 2),
    **dict.fromkeys(("yuv422p", "yuvj422p", "yuv422p10le"), 1),
}
_EXACT = Interpolation.BILINEAR | Interpolation.ACCURATE_RND | Interpolation.BITEXACT


def picture_of(frame: av.VideoFrame, width_px: int, reformatter: VideoReformatter) -> Picture:
    """In YUV if our kernels can read it. `reformatter` keeps FFmpeg's set-up between frames."""
    name = frame.format.name
    planes: Any = frame.planes  # PyAV's types do not say that they are buffers.
    if (
        name not in _ROWS_PER_CHROMA
        or frame.colorspace not in LUMA_SHARES
        or width_px != frame.width
        or planes[0].line_size < 0  # Stored bottom-up.
        or planes[1].line_size != planes[2].line_size
    ):
        rgb = reformatter.reformat(
            frame, width_px, frame.height, "rgb24", interpolation=_EXACT, threads=1
        )
        return Picture(np.asarray(rgb.to_ndarray(), np.uint8), "rgb")
    is_full_range = name.startswith("yuvj") or frame.color_range == ColorRange.JPEG
    if name.endswith("10le"):
        y, u, v = map(_narrowed, planes)
    else:
        y, u, v = (np.frombuffer(each, np.uint8).reshape(-1, each.line_size) for each in planes)
    chroma = Chroma(u, v, _ROWS_PER_CHROMA[name], yuv_gains(frame.colorspace, is_full_range))
    return Picture(y[:, : frame.width], "grey", chroma=chroma)


def _narrowed(plane: Any) -> Bytes:
    """From the 10 bits of a phone's HDR video to 8."""
    levels = np.frombuffer(plane, np.uint16).reshape(-1, plane.line_size // 2)
    return np.asarray(cv2.convertScaleAbs(levels, alpha=1 / 4), np.uint8)
