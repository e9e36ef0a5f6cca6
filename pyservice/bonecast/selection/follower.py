"""Follows one figure through frames in which the tracker did not, guided by its sightings."""

import math
from bisect import bisect_left

from bonecast.geometry.picture import Picture
from bonecast.records import Pose2D
from bonecast.selection.figures import Figure, is_tumbling, least_color_distance
from bonecast.selection.flow import DenseFlow, FlowMeter
from bonecast.selection.movers import bodies_in, read_twice, sureness
from bonecast.tracking.track import BodyReading
from bonecast.vision.detector.detection import KEEP_SCORE, is_person
from bonecast.vision.pose2d.refiner import Refiner
from bonecast.vision.pose_distance import extent_px, is_among
from bonecast.vision.region import Region

# A body's colours must be this near to those of one of the sightings just before or after it.
_MOST_COLOR_DISTANCE, _SIGHTINGS_AROUND = 0.18, 4
# Its size must be within this factor of theirs.
_MOST_SIZE_FACTOR = 1.35
# A body that is read less surely than this share of those sightings may have slipped from its crop.
_SLIPPING_SHARE = 0.85
# Further than this many seconds from any sighting, a missing figure is sought only this often.
_NEAR_S, _RARE_SEARCH_S = 2.0, 0.5


class Follower:
    def __init__(self, refiner: Refiner, figure: Figure) -> None:
        self._refiner, self._sightings = refiner, figure.sightings
        self._frames = [sighting.frame for sighting in figure.sightings]
        self._region: Region | None = None
        self._meter, self._time_s, self._searched_s = FlowMeter(), -math.inf, -math.inf

    def step(
        self, picture: Picture, frame: int, time_s: float, others: list[Pose2D]
    ) -> Pose2D | None:
        """The figure's pose, which is none of the `others`."""
        index = bisect_left(self._frames, frame)
        around = self._sightings[max(index - _SIGHTINGS_AROUND, 0) : index + _SIGHTINGS_AROUND]
        nearest = min(around, key=lambda sighting: abs(sighting.frame - frame))
        sizes_px = [extent_px(sighting.pose2d) for sighting in around]
        tumbles = any(is_tumbling(sighting.region) for sighting in around)
        usual = sum(sureness(BodyReading(s.pose2d, None)) for s in around) / len(around)

        def is_own(body: BodyReading) -> bool:
            size_px = extent_px(body.pose2d)
            return (
                is_person(body.pose2d, KEEP_SCORE)
                and min(sizes_px) / _MOST_SIZE_FACTOR < size_px < max(sizes_px) * _MOST_SIZE_FACTOR
                and not is_among(body.pose2d, others)
                and least_color_distance(around, body.features(picture).colors, tumbles)
                < _MOST_COLOR_DISTANCE
            )

        bodies = [BodyReading(nearest.pose2d, nearest.region)] if nearest.frame == frame else []
        if self._region:
            pose2d, fitted = self._refiner.refine(picture, self._region)
            body = BodyReading(pose2d, self._region.toward(fitted, time_s - self._time_s))
            if is_own(body) and (not bodies or is_among(pose2d, [nearest.pose2d])):
                bodies = [body]
        is_near = abs(nearest.time_s - time_s) < _NEAR_S
        flow = self._meter.step(picture, time_s) if is_near else None
        is_due = is_near or time_s - self._searched_s >= _RARE_SEARCH_S
        if is_due and max(map(sureness, bodies), default=0) < _SLIPPING_SHARE * usual:
            self._searched_s = time_s
            bodies += filter(is_own, self._search(picture, nearest.region, flow, min(sizes_px)))
        best = max(bodies, key=sureness, default=None)
        self._time_s = time_s
        self._region = best.region if best else self._region if is_near else None
        return best.pose2d if best else None

    def _search(
        self, picture: Picture, region: Region, flow: DenseFlow | None, size_px: float
    ) -> list[BodyReading]:
        """In a sighting's crop, and in the moving patch that is nearest to it."""
        body = read_twice(self._refiner, picture, region)
        blobs = flow.blobs(size_px / _MOST_SIZE_FACTOR) if flow else []
        blobs.sort(key=lambda blob: math.dist(blob.centre_px, region.centre_px))
        found = [each for blob in blobs[:1] for each in bodies_in(self._refiner, picture, blob)]
        return [*found, body] if body else found
