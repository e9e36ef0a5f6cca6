"""Follows a network's keypoints into later pictures by Lucas-Kanade optical flow."""

from typing import Any, NamedTuple

import cv2
import numpy as np

from bonecast.geometry.arrays import Bools, Bytes, Floats, Ints
from bonecast.geometry.picture import Picture
from bonecast.jit import compiled

# Lengths here are in the patch's own pixels.
_WINDOW_PX, _LEVELS = 11, 2
_STOP = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 6, 0.03)
_MARGIN_PX, _LONGEST_SIDE_PX = 20, 400
# In a flatter patch, sensor noise would pass for change.
_LEAST_CONTRAST = 16.0


class Flow(NamedTuple):
    shifts_px: Floats
    """(points, 2), in the picture. A point that was not followed moves as the others do."""
    farthest_px: float
    """The longest of the shifts."""
    mismatch: float
    """The worst of the `mismatches`."""
    mismatches: Floats
    """The mean difference around each point after its shift, over the patch's contrast."""


class FlowPatch:
    """A small grey copy of the part of a picture that holds some points."""

    def __init__(
        self, picture: Picture, points_px: Floats, is_sure: Bools, px_per_sample: float
    ) -> None:
        """Only the sure points are followed. There must be one."""
        self._count, self._sure = len(points_px), np.flatnonzero(is_sure)
        self._picture_from_patch, self._size_px, self._points = _framed(
            points_px[self._sure], px_per_sample
        )
        self._grey = self.cut(picture)
        self._contrast = max(float(cv2.meanStdDev(self._grey)[1][0, 0]), _LEAST_CONTRAST)

    def aim(self, points_px: Floats) -> None:
        """Follow all of these points instead, for a patch that was cut before they were known."""
        self._count, self._sure = len(points_px), np.arange(len(points_px))
        corner_px, scale = self._picture_from_patch[:2, 2], self._picture_from_patch[0, 0]
        self._points = ((points_px - corner_px) / scale).astype(np.float32)

    def cut(self, picture: Picture) -> Bytes:
        """The same part of another picture."""
        rgb = picture.crop_rgb(self._picture_from_patch, self._size_px)
        return np.asarray(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), np.uint8)

    def follow(self, grey: Bytes, guess_px: Floats | None = None) -> Flow | None:
        """The flow into what `cut` gave, or None if most points are too plain to follow."""
        scale, start = float(self._picture_from_patch[0, 0]), self._points.copy()
        if guess_px is not None:
            start += guess_px[self._sure] / scale
        flow: tuple[Any, Any, Any] = cv2.calcOpticalFlowPyrLK(
            self._grey,
            grey,
            self._points,
            start,
            winSize=(_WINDOW_PX, _WINDOW_PX),
            maxLevel=_LEVELS,
            criteria=_STOP,
            flags=cv2.OPTFLOW_USE_INITIAL_FLOW,
        )
        shifts_px, mismatches = np.empty((self._count, 2)), np.zeros(self._count)
        followed, farthest_px, worst = _gather(
            self._points, *flow, self._sure, scale, self._contrast, shifts_px, mismatches
        )
        if 2 * followed <= len(self._sure):
            return None
        return Flow(shifts_px, farthest_px, worst, mismatches)

    def changed_px2(self, grey: Bytes, mismatch: float) -> float:
        """The area of the picture that differs by more than this share of the contrast."""
        changed = np.count_nonzero(cv2.absdiff(self._grey, grey) > mismatch * self._contrast)
        return float(changed * self._picture_from_patch[0, 0] ** 2)


@compiled
def _framed(points_px: Floats, scale: float) -> tuple[Floats, tuple[int, int], Floats]:
    """`picture_from_patch`, the patch's size, and the points in it."""
    left = right = points_px[0, 0]
    top = bottom = points_px[0, 1]
    for point in range(len(points_px)):
        left, right = min(left, points_px[point, 0]), max(right, points_px[point, 0])
        top, bottom = min(top, points_px[point, 1]), max(bottom, points_px[point, 1])
    scale = max(scale, max(right - left, bottom - top) / _LONGEST_SIDE_PX)
    transform, points = np.zeros((3, 3)), np.empty((len(points_px), 2), np.float32)
    transform[0, 0], transform[1, 1], transform[2, 2] = scale, scale, 1
    transform[0, 2], transform[1, 2] = left - _MARGIN_PX * scale, top - _MARGIN_PX * scale
    for point in range(len(points_px)):
        for axis in range(2):
            points[point, axis] = (points_px[point, axis] - transform[axis, 2]) / scale
    width, height = (right - left) / scale + 2 * _MARGIN_PX, (bottom - top) / scale + 2 * _MARGIN_PX
    return transform, (round(width), round(height)), points


@compiled
def _gather(
    points: Floats,
    found: Floats,
    is_found: Bytes,
    differences: Floats,
    sure: Ints,
    scale: float,
    contrast: float,
    shifts_px: Floats,
    mismatches: Floats,
) -> tuple[int, float, float]:
    """Fill the last two. Returns how many points were followed, and the largest of each."""
    count, farthest_px, worst, total_x, total_y = 0, 0.0, 0.0, 0.0, 0.0
    for point in range(len(shifts_px)):
        shifts_px[point, 0] = np.nan
    for index in range(len(sure)):
        if is_found[index, 0]:
            x = (found[index, 0] - points[index, 0]) * scale
            y = (found[index, 1] - points[index, 1]) * scale
            shifts_px[sure[index], 0], shifts_px[sure[index], 1] = x, y
            count, total_x, total_y = count + 1, total_x + x, total_y + y
            farthest_px = max(farthest_px, (x * x + y * y) ** 0.5)
            mismatches[sure[index]] = mismatch = differences[index, 0] / contrast
            worst = max(worst, mismatch)
    for point in range(len(shifts_px)):
        if count and np.isnan(shifts_px[point, 0]):
            shifts_px[point, 0], shifts_px[point, 1] = total_x / count, total_y / count
    return count, farthest_px, worst
