"""Looks about once a second at whoever is followed, and at their rivals."""

import math
from itertools import count

import numpy as np

from bonecast.config import Options
from bonecast.geometry.picture import Picture
from bonecast.records import Observations
from bonecast.selection.figures import (
    ACTIVE_GAIN,
    MARGIN,
    Figure,
    Sighting,
    is_tumbling,
    least_color_distance,
)
from bonecast.selection.flow import GAP_S, DenseFlow, FlowMeter
from bonecast.selection.movers import read_twice
from bonecast.selection.rivals import RivalSearch
from bonecast.tracking.appearance import appearance_of, color_change
from bonecast.tracking.changes import ChangeDetector
from bonecast.tracking.performers import prominence
from bonecast.tracking.track import BodyReading
from bonecast.vision.assignment import assign
from bonecast.vision.detector.finder import Finder
from bonecast.vision.pose2d.refiner import Refiner
from bonecast.vision.pose_distance import is_among
from bonecast.vision.region import region_around

# Seconds between looks: a share of the shot's length so far, within these limits.
_INTERVAL_SHARE, _INTERVALS_S = 0.1, (0.3, 1.0)
# Nobody smaller than this share of the picture's longer side is sought.
_LEAST_PROMINENCE = 0.15
# Those who have no slot are looked for again where they were: this many, for this long.
_WATCHED, _WATCHED_S = 2, 2.0
# A body is one of the latest few figures' if its colours are as near as the first distance to one
# of their last few sightings, or as the second if it is within half its size of their last place.
_SAME_COLORS, _SAME_COLORS_IN_PLACE = 0.12, 0.22
_LATEST_FIGURES, _LAST_SIGHTINGS = 12, 5


class Survey:
    """Takes the frames of a file in order, each with what the tracker saw in it."""

    def __init__(self, finder: Finder, refiner: Refiner, options: Options) -> None:
        self._refiner, self._options, self._rivals = refiner, options, RivalSearch(finder, refiner)
        self.figures: list[Figure] = []
        self.spans: dict[tuple[int, int], range] = {}
        """For each shot and id, from the first frame in which it was followed to the last."""
        self.shots: dict[int, range] = {}
        self._latest: list[Figure] = []
        self._meter, self._keys, self._frames = FlowMeter(), count(-1, -1), count()
        self._start_s = self._looked_s = self._due_s = 0.0
        self._changes, self._is_search_due = ChangeDetector(), False

    def step(self, picture: Picture, seen: Observations) -> None:
        frame, time_s = next(self._frames), seen.time_s
        if seen.shot not in self.shots:
            self._start_s = self._looked_s = self._due_s = time_s
            self._rivals.restart()
            self._meter.forget()
            self._changes = ChangeDetector()
        self.shots[seen.shot] = _up_to(self.shots.get(seen.shot), frame)
        for person in seen.poses2d:
            self.spans[seen.shot, person] = _up_to(self.spans.get((seen.shot, person)), frame)
        if time_s < self._due_s:
            return
        self._is_search_due = self._is_search_due or self._may_hold_rivals(picture, seen)
        # A search waits for a second frame, to measure flow.
        flow = self._meter.step(picture, time_s) if self._is_search_due else None
        if flow or not self._is_search_due:
            self._meter.forget()
            self._look(picture, seen, flow, frame)
            interval_s = np.clip(_INTERVAL_SHARE * (time_s - self._start_s), *_INTERVALS_S)
            self._looked_s, self._due_s = time_s, time_s + float(interval_s) - GAP_S * bool(flow)
            self._is_search_due = False

    def _may_hold_rivals(self, picture: Picture, seen: Observations) -> bool:
        """A rival moves, unless they are picked. They may do so in front of an idle figure."""
        active = {i for f in self._latest if f.shot == seen.shot and not f.is_idle for i in f.ids}
        performers = [pose2d for person, pose2d in seen.poses2d.items() if person in active]
        return self._changes.step(picture, performers) or bool(self._options.pick)

    def _look(
        self, picture: Picture, seen: Observations, flow: DenseFlow | None, frame: int
    ) -> None:
        bodies = [
            (person, BodyReading(pose2d, region_around(pose2d)))
            for person, pose2d in seen.poses2d.items()
        ]
        # A free slot is the tracker's to fill, unless it sees nobody at all.
        if len(bodies) in (0, self._options.people):
            least = self._least_prominence(seen)
            others = self._watched(picture, seen, least)
            known = [*seen.poses2d.values(), *(body.pose2d for body in others)]
            others += self._rivals.find(picture, seen, flow, known, least) if flow else []
            bodies += [(0, body) for body in others]
        size_px, span_s = picture.size_px, seen.time_s - self._looked_s
        sightings = [
            Sighting(
                *(frame, seen.time_s, span_s, size_px, person, body.pose2d, body.region),
                body.features(picture).colors,
                prominence(body.pose2d, size_px) / max(size_px),
            )
            for person, body in bodies
            if body.region
        ]
        self._file(picture, sightings, seen.shot)

    def _watched(self, picture: Picture, seen: Observations, least: float) -> list[BodyReading]:
        """Those without a slot who are still where they were, even if they have stopped moving."""
        unfollowed = [
            figure
            for figure in self._latest
            if seen.time_s - figure.sightings[-1].time_s < _WATCHED_S
            and figure.ids.isdisjoint(seen.poses2d)
            and (figure.prominence >= least or figure.sightings[-1].person)
        ]
        bodies: list[BodyReading] = []
        for figure in sorted(unfollowed, key=lambda figure: -figure.merit)[:_WATCHED]:
            body = read_twice(self._refiner, picture, figure.sightings[-1].region)
            known = [*seen.poses2d.values(), *(each.pose2d for each in bodies)]
            if body and not is_among(body.pose2d, known):
                own = figure.sightings[-_LAST_SIGHTINGS:]
                if least_color_distance(own, body.features(picture).colors, False) < _SAME_COLORS:
                    bodies.append(body)
        return bodies

    def _least_prominence(self, seen: Observations) -> float:
        """What a fully active person would need, to outdo the least of those who are followed."""
        followed = [f for f in self._latest if f.shot == seen.shot and f.ids & seen.poses2d.keys()]
        rates = [] if self._options.pick else [each.merit_rate for each in followed]
        return max(math.sqrt(MARGIN * min(rates, default=0) / ACTIVE_GAIN), _LEAST_PROMINENCE)

    def _file(self, picture: Picture, sightings: list[Sighting], shot: int) -> None:
        """Add each sighting to its figure, or to a new one."""
        latest = self._latest
        costs = np.ones((len(sightings), len(latest) + len(sightings)))
        for row, sighting in zip(costs, sightings, strict=True):
            row[: len(latest)] = [_cost(figure, sighting, shot) for figure in latest]
        figures = []
        for sighting, column in zip(sightings, assign(costs).tolist(), strict=True):
            figure = latest[column] if column < len(latest) else None
            if not figure or figure.shot != shot:
                self.figures.append(
                    figure := Figure(shot, figure.key if figure else next(self._keys))
                )
            last = figure.sightings[-1] if figure.sightings else None
            change = color_change(last.colors, appearance_of(picture, last.pose2d)) if last else 0.0
            figure.add(sighting, change)
            figures.append(figure)
        rest = [figure for figure in latest if all(figure.key != each.key for each in figures)]
        self._latest = figures + rest[:_LATEST_FIGURES]


def _cost(figure: Figure, sighting: Sighting, shot: int) -> float:
    """Under 1 if the sighting may be of this figure."""
    if sighting.person in figure.ids:
        return -1.0
    last = figure.sightings[-1]
    is_in_place = (
        figure.shot == shot
        and not sighting.person
        and sighting.time_s - last.time_s < _WATCHED_S
        and math.dist(last.region.centre_px, sighting.region.centre_px) < sighting.region.radius_px
    )
    own = figure.sightings[-_LAST_SIGHTINGS:]
    tumbles = is_in_place and any(is_tumbling(each.region) for each in (last, sighting))
    distance = least_color_distance(own, sighting.colors, tumbles)
    return distance / (_SAME_COLORS_IN_PLACE if is_in_place else _SAME_COLORS)


def _up_to(frames: range | None, frame: int) -> range:
    return range(frames.start if frames else frame, frame + 1)
