"""A cheap check for whether anything moves besides the performers, which spares a search."""

import numpy as np

from bonecast.geometry.arrays import Bools, Bytes
from bonecast.geometry.picture import Picture
from bonecast.geometry.thumbnail import COLUMNS, ROWS, samples_of
from bonecast.records import Pose2D
from bonecast.vision.pose_distance import box_px

# The picture has changed if this many of a thumbnail's samples have, by this much out of 255.
_CHANGED_SAMPLES, _CHANGED_LEVELS = 3, 24


class ChangeDetector:
    def __init__(self) -> None:
        self._last: tuple[Bytes, Bools] | None = None
        self.changed_share = 0.0
        """Of the picture, in the last step."""

    def step(self, picture: Picture, performers: list[Pose2D]) -> bool:
        """Whether the picture has changed since the last call, away from the performers of both."""
        samples, covered = samples_of(picture), np.zeros((ROWS, COLUMNS), bool)
        for pose2d in performers:
            cells = (box_px(pose2d) / picture.size_px * (COLUMNS, ROWS)).round().clip(0)
            (left, top), (right, bottom) = cells.astype(int)
            covered[top:bottom, left:right] = True
        last, self._last = self._last, (samples, covered)
        if not last:
            return True
        changed = np.abs(samples.astype(int) - last[0]).max(2) > _CHANGED_LEVELS
        count = int(np.count_nonzero(changed & ~covered & ~last[1]))
        self.changed_share = count / changed.size
        return count >= _CHANGED_SAMPLES
