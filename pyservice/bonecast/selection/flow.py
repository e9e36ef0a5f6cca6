"""What moves in a picture, apart from the camera: optical flow on a small grey copy."""

from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from bonecast.geometry.arrays import Bools, Bytes, Floats, Ints
from bonecast.geometry.picture import Picture, scaling, transform_points
from bonecast.records import Pose2D
from bonecast.skeleton.keypoints import KEYPOINT
from bonecast.vision.pose_distance import box_px

GAP_S = 0.06
"""Flow is measured between frames at least this far apart, so that slow motion shows."""
KNOWN_SHARE = 0.6
"""A moving patch is accounted for if this share of it lies in the boxes of known bodies."""

_SIDE_CELLS, _LEAST_CELLS, _GRID_CELLS = 256, 32, 16
# A cell moves if it is faster than this many of the picture's longer sides a second, and some level
# near it has changed by this much. Flow alone wanders on a blank wall.
_MOVING_SPEED, _MOVING_LEVELS = 0.05, 12
_NEAR = np.ones((9, 9), np.uint8)
# Patches this near are one, since the trunk between two swinging limbs may be still.
_JOINED = np.ones((21, 21), np.uint8)
_LIMBS = slice(KEYPOINT["left_shoulder"], KEYPOINT["right_ankle"] + 1)


@dataclass(frozen=True, slots=True)
class Blob:
    """A patch of the picture that moves."""

    cells: Bools
    picture_from_cell: Floats
    low_px: Floats
    high_px: Floats

    @property
    def extent_px(self) -> float:
        return float(np.hypot(*(self.high_px - self.low_px)))

    @property
    def centre_px(self) -> Floats:
        return (self.low_px + self.high_px) / 2

    def share_of(self, pose2d: Pose2D) -> float:
        """The share of a body's joints that lie on it."""
        points_px = pose2d.points_px[_LIMBS]
        return float(self.cells[_cells_at(points_px, self.picture_from_cell, self.cells)].mean())

    def share_within(self, poses2d: list[Pose2D]) -> float:
        """The share of it that lies in the boxes of these bodies."""
        rest = self.cells.copy()
        for pose2d in poses2d:
            (top, bottom), (left, right) = _cells_at(box_px(pose2d), self.picture_from_cell, rest)
            rest[top : bottom + 1, left : right + 1] = False
        return 1 - np.count_nonzero(rest) / np.count_nonzero(self.cells)


def grey_of(picture: Picture) -> Bytes:
    shrink = max(picture.size_px) / _SIDE_CELLS
    width, height = (max(round(side / shrink), _LEAST_CELLS) for side in picture.size_px)
    rgb = picture.crop_rgb(scaling(shrink), (width, height))
    return np.asarray(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), np.uint8)


class DenseFlow:
    def __init__(self, before: Bytes, now: Bytes, dt_s: float, size_px: tuple[int, int]) -> None:
        """`before` and `now` are from `grey_of`. Everything is placed as it is now."""
        self._shrink = max(size_px) / _SIDE_CELLS
        self._picture_from_cell = scaling(self._shrink)
        method = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_ULTRAFAST)
        flow = method.calc(now, before, None)  # type: ignore[call-overload]
        rows, columns = now.shape
        cells = _cells(rows, columns)
        grid = np.s_[_GRID_CELLS // 2 :: _GRID_CELLS, _GRID_CELLS // 2 :: _GRID_CELLS]
        starts, steps = cells[grid].reshape(-1, 2), flow[grid].reshape(-1, 2)
        camera = cv2.estimateAffinePartial2D(starts, starts + steps, method=cv2.LMEDS)[0]
        own = flow - cv2.transform(cells, camera - np.eye(2, 3))
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        steadied = cv2.warpAffine(
            before, camera, (columns, rows), now.copy(), flags, cv2.BORDER_TRANSPARENT
        )
        has_changed = cv2.dilate(cv2.absdiff(now, steadied), _NEAR) > _MOVING_LEVELS
        self._moving = has_changed & (
            cv2.magnitude(*cv2.split(own)) > _MOVING_SPEED * _SIDE_CELLS * dt_s
        )

    def blobs(self, least_px: float) -> list[Blob]:
        """Those of at least that extent, the largest first."""
        joined = cv2.morphologyEx(self._moving.view(np.uint8), cv2.MORPH_CLOSE, _JOINED)
        _, labels, boxes, _ = cv2.connectedComponentsWithStats(joined)
        large = np.flatnonzero(np.hypot(boxes[:, 2], boxes[:, 3]) * self._shrink >= least_px)
        return [
            Blob(
                labels == label,
                self._picture_from_cell,
                boxes[label, :2] * self._shrink,
                (boxes[label, :2] + boxes[label, 2:4]) * self._shrink,
            )
            for label in sorted(large[large > 0], key=lambda label: -boxes[label, 4])
        ]


class FlowMeter:
    """Holds one earlier frame to measure against."""

    def __init__(self) -> None:
        self._before: tuple[Bytes, float, tuple[int, int]] | None = None

    def forget(self) -> None:
        self._before = None

    def step(self, picture: Picture, time_s: float) -> DenseFlow | None:
        """The flow, once the earlier frame is old enough. This frame then takes its place."""
        before = self._before if self._before and self._before[2] == picture.size_px else None
        if before and time_s - before[1] < GAP_S:
            return None
        self._before = grey_of(picture), time_s, picture.size_px
        return before and DenseFlow(before[0], self._before[0], time_s - before[1], picture.size_px)


@lru_cache(maxsize=4)
def _cells(rows: int, columns: int) -> Floats:
    """(rows, columns, 2): each cell's x and y."""
    return np.mgrid[:columns, :rows].astype(np.float32).T.copy()


def _cells_at(points_px: Floats, picture_from_cell: Floats, like: Bools) -> tuple[Ints, Ints]:
    """The row and column of the nearest cells."""
    x, y = transform_points(np.linalg.inv(picture_from_cell), points_px).round().T
    return y.clip(0, like.shape[0] - 1).astype(int), x.clip(0, like.shape[1] - 1).astype(int)
