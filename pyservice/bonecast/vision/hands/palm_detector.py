"""Finds palms without the body's help, and the crop in which to read each hand."""

from collections.abc import Callable
from typing import ClassVar

from bonecast.config import Config
from bonecast.geometry.picture import Picture
from bonecast.vision.region import Region
from bonecast.vision.single_shot import Box, SingleShotDetector, SingleShotManifest

_KEYPOINTS, _WRIST, _MIDDLE_KNUCKLE = 7, 0, 2
# In sides of the palm's box: the radius of the hand's crop, and its shift toward the fingers.
_RADIUS, _SHIFT = 1.3, 0.5


class PalmDetectorManifest(SingleShotManifest):
    ROLE: ClassVar[str] = "palm_detector"


class PalmDetector:
    def __init__(self, manifest: PalmDetectorManifest, config: Config) -> None:
        self._detector = SingleShotDetector(manifest, _KEYPOINTS, config)

    def prepare(self, picture: Picture, square: Region) -> Callable[[], list[Region]]:
        """Cut the upright square around a circle.

        The function that it returns gives the crops of the hands in it, the surest first.
        """
        scale = 2 * square.radius_px / self._detector.size_px[0]
        find = self._detector.prepare(picture, square.centre_px, scale)
        return lambda: [_crop_of(box) for box in find()]


def _crop_of(palm: Box) -> Region:
    up = palm.keypoints_px[_MIDDLE_KNUCKLE] - palm.keypoints_px[_WRIST]
    up *= palm.side_px / max(float(up @ up) ** 0.5, 1e-6)
    middle_px = palm.centre_px + _SHIFT * up
    return Region(middle_px, middle_px + _RADIUS * up)
