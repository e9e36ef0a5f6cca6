"""The people of a whole file, as a survey saw them now and then."""

import math
from dataclasses import dataclass, field

from bonecast.geometry.arrays import Floats
from bonecast.geometry.scalar import ramp
from bonecast.records import Pose2D
from bonecast.tracking.appearance import color_distance, palette_distance
from bonecast.tracking.movement import shape_change
from bonecast.vision.detector.detection import is_clear
from bonecast.vision.region import Region

ACTIVE_GAIN = 4.0
"""Someone who performs counts this many times as much as an idle figure of the same prominence."""
MARGIN = 1.5
"""It takes this many times a followed figure's merit to replace them."""
# Whoever is fully active for this share of their time is a performer, and may rest for the rest.
_BUSY_SHARE = 0.5
# From one sighting to the next, an idle figure's shape changes by less than the first, and a fully
# active one's by more than the second.
_ACTIVE_CHANGES = (0.04, 0.25)
# The picture must change too, since the pose that is read from a statue or an animal jumps about.
_ACTIVE_COLORS = (0.02, 0.1)
# A figure has never moved if it was active for less than this long, plus this share of its time.
_IDLE_S, _IDLE_SHARE = 0.2, 0.01
# Someone who is not followed is found in at least this share of the survey's looks.
_LEAST_SIGHTED_SHARE = 0.5
_UPRIGHT_RAD = 0.6


@dataclass(frozen=True, slots=True)
class Sighting:
    frame: int
    time_s: float
    span_s: float
    """The time that it stands for, since the survey's last look."""
    size_px: tuple[int, int]
    person: int
    """The tracker's id, or 0 if it was not following them."""
    pose2d: Pose2D
    region: Region
    colors: Floats
    prominence: float
    """As a share of the picture's longer side."""


@dataclass(slots=True, eq=False)
class Figure:
    """One person in one shot."""

    shot: int
    key: int
    """The first id that the tracker gave them in any shot, or a number below 0 if it gave none."""
    sightings: list[Sighting] = field(default_factory=list)
    ids: set[int] = field(default_factory=set)
    seen_s: float = 0.0
    was_clear: bool = False
    _area_s: float = 0.0
    _active_s: float = 0.0

    def add(self, sighting: Sighting, picture_change: float) -> None:
        """`picture_change` is the `color_change` since the last sighting, at its pose."""
        if self.sightings:
            activity = activity_between(self.sightings[-1].pose2d, sighting.pose2d)
            self._active_s += sighting.span_s * min(activity, ramp(picture_change, *_ACTIVE_COLORS))
        self.was_clear = self.was_clear or is_clear(sighting.pose2d)
        self.sightings.append(sighting)
        self.seen_s += sighting.span_s
        self._area_s += sighting.span_s * sighting.prominence**2
        if sighting.person:
            self.ids.add(sighting.person)
            self.key = self.key if self.key > 0 else sighting.person

    @property
    def activity(self) -> float:
        """From 0, for a poster, to 1."""
        return min(self._active_s / self.seen_s / _BUSY_SHARE, 1)

    @property
    def is_idle(self) -> bool:
        return self._active_s < _IDLE_S + _IDLE_SHARE * self.seen_s

    @property
    def prominence(self) -> float:
        return math.sqrt(self._area_s / self.seen_s)

    @property
    def merit_rate(self) -> float:
        """Area in the picture, lowered toward its sides and raised for moving."""
        return self.prominence**2 * (1 + (ACTIVE_GAIN - 1) * self.activity)

    @property
    def merit(self) -> float:
        """`merit_rate` times the time in view, including short gaps between sightings."""
        return self.merit_rate * min(self.stay_s, self.seen_s / _LEAST_SIGHTED_SHARE)

    @property
    def stay_s(self) -> float:
        return self.sightings[-1].time_s - self.sightings[0].time_s + self.sightings[0].span_s


def activity_between(before: Pose2D, after: Pose2D) -> float:
    """From 0 to 1, for two sightings in a row."""
    return ramp(shape_change(before, after), *_ACTIVE_CHANGES)


def is_tumbling(region: Region) -> bool:
    """Whether the body in this crop is far from upright."""
    return abs(region.angle_rad) > _UPRIGHT_RAD


def least_color_distance(sightings: list[Sighting], colors: Floats, tumbles: bool) -> float:
    """To the nearest of the sightings. A tumbler's limbs are often mistaken for each other."""
    distance = palette_distance if tumbles else color_distance
    return min(distance(sighting.colors, colors) for sighting in sightings)
