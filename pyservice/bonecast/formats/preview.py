"""An H.264 video of the footage with its keypoints, beside the 3D result."""

from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np

from bonecast.formats.mannequin import LEFT_RGB, RIGHT_RGB, TRUNK_RGB
from bonecast.formats.stage import SUBPIXEL_BITS, Stage, fixed_point
from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.picture import Picture, crop_transform, transform_points
from bonecast.records import Person, Poses
from bonecast.skeleton.keypoints import KEYPOINTS, LINKS

_HEIGHT_PX, _MAX_FOOTAGE_WIDTH_PX = 720, 1280
_TICK_S = Fraction(1, 90000)
_BT601 = 6  # FFmpeg's number for the matrix that OpenCV converts with.
_MIN_CONFIDENCE = 0.2
_OUTLINE_RGB = (20, 20, 20)
_KEYPOINT_COLORS = [
    {"left": LEFT_RGB, "right": RIGHT_RGB}.get(name.split("_")[0], TRUNK_RGB) for name in KEYPOINTS
]


class Preview:
    """Draws frames that all have one size, whatever the size of later pictures."""

    def __init__(self, first_size_px: tuple[int, int]) -> None:
        width_px = np.clip(
            first_size_px[0] * _HEIGHT_PX / first_size_px[1], 2, _MAX_FOOTAGE_WIDTH_PX
        )
        self._panel_px = (round(width_px / 2) * 2, _HEIGHT_PX)
        self._stage = Stage(_HEIGHT_PX)

    def draw(self, picture: Picture, poses: Poses) -> Bytes:
        """An RGB picture."""
        size_px = np.array(picture.size_px)
        scale = (size_px / self._panel_px).max()
        picture_from_panel = crop_transform((size_px - 1) / 2, scale, 0, self._panel_px)
        panel = picture.crop_rgb(picture_from_panel, self._panel_px)
        for person in poses.people:
            points_px = transform_points(np.linalg.inv(picture_from_panel), person.keypoints_px)
            _draw_keypoints(panel, points_px, person)
        return np.hstack([panel, self._stage.draw(poses)])


class PreviewWriter:
    """Each frame keeps its own time, so the preview plays at the footage's true speed."""

    def __init__(self, path: Path, frame_rate_hz: float) -> None:
        self._container = av.open(str(path.absolute()), "w", "mp4", {"movflags": "+faststart"})
        rate = Fraction(frame_rate_hz).limit_denominator(1001)
        self._stream = self._container.add_stream("libx264", rate, {"preset": "superfast"})
        self._stream.codec_context.time_base = _TICK_S
        self._stream.codec_context.colorspace = _BT601
        self._interval_ticks = round(1 / (rate * _TICK_S))
        self._preview: Preview | None = None
        self._ticks = -1

    def write(self, picture: Picture, poses: Poses) -> None:
        is_first = self._preview is None
        self._preview = self._preview or Preview(picture.size_px)
        rgb = self._preview.draw(picture, poses)
        if is_first:
            self._stream.height, self._stream.width = rgb.shape[:2]
        yuv = np.asarray(cv2.cvtColor(rgb, cv2.COLOR_RGB2YUV_I420), np.uint8)
        frame = av.VideoFrame.from_ndarray(yuv, "yuv420p")
        self._ticks = max(self._ticks + 1, round(poses.time_s / _TICK_S))
        frame.pts, frame.time_base = self._ticks, _TICK_S
        self._mux(frame)

    def close(self) -> None:
        with self._container:
            if self._preview:
                self._mux(None)

    def _mux(self, frame: av.VideoFrame | None) -> None:
        for packet in self._stream.encode(frame):
            packet.duration = self._interval_ticks  # Without one, players drop the last frame.
            self._container.mux(packet)


def _draw_keypoints(panel: Bytes, points_px: Floats, person: Person) -> None:
    seen = person.keypoint_confidences >= _MIN_CONFIDENCE
    if not seen.any():
        return
    points = fixed_point(points_px).tolist()
    links = [(a, b) for a, b in LINKS if seen[a] and seen[b]]
    for a, b in links:
        cv2.line(panel, points[a], points[b], _OUTLINE_RGB, 4, cv2.LINE_AA, SUBPIXEL_BITS)
    for a, b in links:
        color = _KEYPOINT_COLORS[a] if _KEYPOINT_COLORS[a] == _KEYPOINT_COLORS[b] else TRUNK_RGB
        cv2.line(panel, points[a], points[b], color, 2, cv2.LINE_AA, SUBPIXEL_BITS)
    for index in np.flatnonzero(seen):
        radius, color = 3 << SUBPIXEL_BITS, _KEYPOINT_COLORS[index]
        cv2.circle(panel, points[index], radius, color, cv2.FILLED, cv2.LINE_AA, SUBPIXEL_BITS)
    top_x, top_y = points_px[seen][points_px[seen, 1].argmin()].clip(0, panel.shape[1::-1])
    corner = (int(top_x) - 8, max(int(top_y) - 30, 22))
    cv2.rectangle(
        panel, (corner[0] - 4, corner[1] - 18, 8 + 12 * len(str(person.id)), 24), _OUTLINE_RGB, -1
    )
    cv2.putText(
        panel, str(person.id), corner, cv2.FONT_HERSHEY_SIMPLEX, 0.6, TRUNK_RGB, 1, cv2.LINE_AA
    )
