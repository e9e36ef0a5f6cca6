"""Remembers false detections, so that the refiner need not check the same bare floor for ever."""

from typing import NamedTuple

from bonecast.geometry.arrays import Floats
from bonecast.geometry.picture import Picture
from bonecast.records import Pose2D
from bonecast.tracking.appearance import appearance_of, color_change
from bonecast.vision.pose_distance import separation

# A place is left alone this long after each further rejection. A person may fail once by chance.
_WAITS_S = (0.0, 0.5, 2.0, 4.0)
# A detection is at the same place within this separation, while no colour there changes by this.
_SAME_SEPARATION, _SAME_COLOR = 0.15, 0.06
_MOST_PLACES = 16


class _Place(NamedTuple):
    detection: Pose2D
    colors: Floats
    rejections: int
    due_s: float


class Rejections:
    def __init__(self) -> None:
        self._places: list[_Place] = []
        """The latest first."""

    def add(self, picture: Picture, detection: Pose2D, time_s: float) -> None:
        earlier = self._place_of(picture, detection)
        rejections = min(earlier.rejections + 1, len(_WAITS_S)) if earlier else 1
        due_s = time_s + _WAITS_S[rejections - 1]
        place = _Place(detection, appearance_of(picture, detection), rejections, due_s)
        self._places = [place, *(p for p in self._places if p is not earlier)][:_MOST_PLACES]

    def is_worth_checking(self, picture: Picture, detection: Pose2D, time_s: float) -> bool:
        place = self._place_of(picture, detection)
        return not place or time_s >= place.due_s

    def _place_of(self, picture: Picture, detection: Pose2D) -> _Place | None:
        for place in self._places:
            if separation(place.detection, detection) < _SAME_SEPARATION:
                colors = appearance_of(picture, place.detection)
                if color_change(place.colors, colors) < _SAME_COLOR:
                    return place
        return None
