"""Corners of the background, chosen in one small picture and found again in later ones."""

import math
from collections.abc import Iterable

import cv2
import numpy as np

from bonecast.geometry.arrays import Bools, Bytes, Floats
from bonecast.geometry.picture import Picture, scaling, transform_points
from bonecast.jit import compiled, compiled_unchecked
from bonecast.records import Pose2D
from bonecast.skeleton.keypoints import KEYPOINT
from bonecast.vision.flow import Pyramid, Templates, followed, pyramid_of, templates_at

THUMBNAIL_PX = 320
"""The longer side. Every length in pixels here is in the thumbnail."""
# Each cell gives at most one corner, so a patterned shirt has no more votes than a plain wall.
_CELL_PX, _MOST_CORNERS = 20, 48
# OpenCV's smaller eigenvalue. Sensor noise on a blank wall stays under it.
_LEAST_STRENGTH = 2.5e-4
# The flow's window, and a rim around the thumbnail that holds the windows of its coarser levels.
_WINDOW_PX, _RIM_PX = 11, 24
# Brightness is divided by its mean over this width. The offset keeps noise in the dark small.
_LIGHTING_PX, _DARK_OFFSET = 41, 24
# How far flesh, hair and clothes reach beyond the keypoints, in trunk lengths.
_BODY_MARGIN, _HEAD_RADIUS = 0.22, 0.45
# Each pair of keypoints, and a trunk's length over their distance. Any may be foreshortened.
_SPANS = [
    (KEYPOINT[a], KEYPOINT[b], ratio)
    for a, b, ratio in (
        ("left_shoulder", "left_hip", 1.0),
        ("left_shoulder", "right_shoulder", 1.3),
        ("left_ear", "right_ear", 3.0),
    )
]
_PROBES_PX = np.mgrid[-2:3:2, -2:3:2].reshape(2, -1).T
# A corner has changed when its probes differ by this share of their contrast.
_CHANGE = 0.25


def shrink_of(size_px: tuple[int, int]) -> float:
    """The picture's pixels to one of its thumbnail's."""
    return max(size_px) / THUMBNAIL_PX


def thumbnail_of(picture: Picture) -> Bytes:
    """Grey, with the lighting divided out, so that flicker and exposure change it little."""
    shrink = shrink_of(picture.size_px)
    width, height = (max(round(side / shrink), 1) for side in picture.size_px)
    grey = cv2.cvtColor(picture.crop_rgb(scaling(shrink), (width, height)), cv2.COLOR_RGB2GRAY)
    grey = cv2.convertScaleAbs(cv2.GaussianBlur(grey, (3, 3), 0), None, 0.9, _DARK_OFFSET)
    return np.asarray(cv2.divide(grey, cv2.blur(grey, (_LIGHTING_PX,) * 2), scale=110), np.uint8)


def background_mask(thumbnail: Bytes, shrink: float, poses2d: Iterable[Pose2D]) -> Bytes:
    """1 clear of the performers and of the picture's edges, and 0 elsewhere."""
    mask, edge = np.zeros(thumbnail.shape, np.uint8), _WINDOW_PX // 2
    mask[edge:-edge, edge:-edge] = 1
    for pose2d in poses2d:
        at = (pose2d.points_px / shrink).clip(-4 * THUMBNAIL_PX, 4 * THUMBNAIL_PX)
        trunk_px = max(ratio * math.dist(at[a], at[b]) for a, b, ratio in _SPANS)
        points = at.astype(np.int32)
        hull = cv2.convexHull(points)
        cv2.fillConvexPoly(mask, hull, 0)
        cv2.polylines(mask, [hull], True, 0, 2 * round(_BODY_MARGIN * trunk_px + edge))
        cv2.circle(mask, points[KEYPOINT["nose"]].tolist(), round(_HEAD_RADIUS * trunk_px), 0, -1)
    return mask


@compiled
def is_within(mask: Bytes, points_px: Floats) -> Bools:
    is_inside = np.zeros(len(points_px), np.bool_)
    for point in range(len(points_px)):
        x, y = points_px[point, 0], points_px[point, 1]
        if 0 <= x < mask.shape[1] and 0 <= y < mask.shape[0]:
            is_inside[point] = mask[int(y), int(x)] > 0
    return is_inside


def find_corners(thumbnail: Bytes, mask: Bytes) -> Floats:
    """(corners, 2): the strongest of each cell."""
    rows, columns = (side // _CELL_PX for side in thumbnail.shape)
    if not rows * columns:
        return np.empty((0, 2))
    top, left = (side % _CELL_PX // 2 for side in thumbnail.shape)
    strength = (cv2.cornerMinEigenVal(thumbnail, 5) * mask)[top:, left:]
    grid = strength[: rows * _CELL_PX, : columns * _CELL_PX].reshape(rows, _CELL_PX, columns, -1)
    cells = grid.swapaxes(1, 2).reshape(rows * columns, -1)
    best = cells.argmax(1)
    strong = np.flatnonzero(cells[np.arange(len(cells)), best] > _LEAST_STRENGTH)
    if len(strong) > _MOST_CORNERS:
        strong = strong[np.arange(_MOST_CORNERS) * len(strong) // _MOST_CORNERS]
    cell_yx, inner_yx = np.divmod(strong, columns), np.divmod(best[strong], _CELL_PX)
    places_px = (np.array(cell_yx) * _CELL_PX + inner_yx)[::-1].T
    return np.add(places_px, (left, top), dtype=float, order="C")


def templates_of(thumbnail: Bytes, corners_px: Floats) -> Templates:
    return templates_at(_pyramid_of(thumbnail), np.ascontiguousarray(corners_px + _RIM_PX))


def follow(templates: Templates, thumbnail: Bytes, guess_px: Floats) -> tuple[Floats, Bools]:
    """Where the corners are in a later thumbnail, and which of them were found."""
    return _follow(templates, _pyramid_of(thumbnail), guess_px)


def _pyramid_of(thumbnail: Bytes) -> Pyramid:
    rim_px = _RIM_PX, _RIM_PX, _RIM_PX, _RIM_PX
    return pyramid_of(np.asarray(cv2.copyMakeBorder(thumbnail, *rim_px, cv2.BORDER_REPLICATE)))


@compiled_unchecked
def _follow(templates: Templates, pyramid: Pyramid, guess_px: Floats) -> tuple[Floats, Bools]:
    found_px, is_found = np.empty(guess_px.shape), np.empty(len(guess_px), np.bool_)
    window = np.empty(templates.shape[3], np.int16)
    for corner in range(len(guess_px)):
        x, y = guess_px[corner, 0] + _RIM_PX, guess_px[corner, 1] + _RIM_PX
        x, y, mismatch = followed(templates[corner], pyramid, x, y, window)
        found_px[corner, 0], found_px[corner, 1] = x - _RIM_PX, y - _RIM_PX
        is_found[corner] = mismatch >= 0
    return found_px, is_found


def jump_px(before: Bytes, after: Bytes) -> Floats:
    """The whole picture's shift, by phase correlation. It reaches further than `follow` does."""
    halves = [cv2.pyrDown(each).astype(np.float32) for each in (before, after)]
    window = cv2.createHanningWindow(halves[0].shape[::-1], cv2.CV_32F)
    shift_px, _ = cv2.phaseCorrelate(*((half - half.mean()) * window for half in halves))
    return 2 * np.array(shift_px)


class Probes:
    """A few pixels around each corner. They show that nothing has moved, without a thumbnail."""

    def __init__(self, picture: Picture, corners_px: Floats) -> None:
        around_px = (corners_px[:, None] + _PROBES_PX).reshape(-1, 2)
        self._points_px = transform_points(scaling(shrink_of(picture.size_px)), around_px)
        self._colors = picture.colors_at(self._points_px)

    def are_unchanged(self, picture: Picture) -> bool:
        """Whether most corners look as they did."""
        return _are_most_same(self._colors, picture.colors_at(self._points_px), len(_PROBES_PX))


@compiled
def _are_most_same(before: Bytes, after: Bytes, probes: int) -> bool:
    """By the green of each corner's `probes` colours, less its mean."""
    same = 0
    for first in range(0, len(before), probes):
        old_mean = new_mean = contrast = change = 0.0
        for probe in range(first, first + probes):
            old_mean += before[probe, 1] / probes
            new_mean += after[probe, 1] / probes
        for probe in range(first, first + probes):
            contrast += abs(before[probe, 1] - old_mean)
            change += abs((after[probe, 1] - new_mean) - (before[probe, 1] - old_mean))
        same += change < _CHANGE * contrast
    return 2 * same * probes > len(before)
