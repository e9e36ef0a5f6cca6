"""Follows people from frame to frame: by the refiner where there is one, else by the finder."""

from collections.abc import Iterable

from bonecast.geometry.picture import Picture
from bonecast.records import Sighting
from bonecast.vision.finder import Finder
from bonecast.vision.identity import Identities, extent_px, separation
from bonecast.vision.refiner import Refiner
from bonecast.vision.region import Region, region_around
from bonecast.vision.scout import Scout

# It takes more to be admitted than to be kept, so nobody flickers in and out.
_ADMIT_SCORE, _KEEP_SCORE = 0.8, 0.4
# Two sightings nearer than this many body sizes are one body.
_SAME_BODY = 0.07
_FIRST_LOOKS = 3
# Each search tries this many candidates more than there are places, so ghosts have a bounded cost.
_SPARE_CANDIDATES = 2
_FEWEST_KEYPOINTS, _CLEAR = 4, 0.15


class Tracker:
    def __init__(
        self, finder: Finder, refiner: Refiner | None, people: int, lossless: bool
    ) -> None:
        self._refiner, self._people = refiner, people
        self._scout, self._identities = Scout(finder, lossless), Identities()
        self._regions: dict[int, Region] = {}

    def step(self, picture: Picture, time_s: float, dt_s: float) -> dict[int, Sighting]:
        """Who is in this picture, by id."""
        before = len(self._regions)
        followed = self._follow(picture, dt_s)
        candidates = self._candidates(picture, time_s, len(followed), len(followed) < before)
        newcomers = self._admit(picture, candidates, list(followed.values()))
        sightings = [sighting for sighting, _ in newcomers]
        for person, index in self._identities.name(
            followed, sightings, time_s, self._people
        ).items():
            followed[person], region = newcomers[index]
            if region:
                self._regions[person] = region
        return dict(sorted(followed.items()))

    def close(self) -> None:
        self._scout.close()

    def _follow(self, picture: Picture, dt_s: float) -> dict[int, Sighting]:
        followed: dict[int, Sighting] = {}
        # The longest followed come first, so they keep a body that two tracks have settled on.
        for person, region in list(self._regions.items()):
            assert self._refiner
            sighting, fitted = self._refiner.refine(picture, region)
            if _is_person(sighting, _KEEP_SCORE) and not _is_among(sighting, followed.values()):
                followed[person], self._regions[person] = sighting, region.toward(fitted, dt_s)
            else:
                del self._regions[person]
        return followed

    def _candidates(
        self, picture: Picture, time_s: float, followed: int, lost: bool
    ) -> list[Sighting]:
        if followed >= self._people:
            self._scout.forget()
            return []
        search = self._scout.search_behind if followed else self._scout.search_now
        found = search(picture, time_s, lost or not self._refiner)
        return sorted(found, key=lambda sighting: -sighting.score * extent_px(sighting))

    def _admit(
        self, picture: Picture, candidates: list[Sighting], known: list[Sighting]
    ) -> list[tuple[Sighting, Region | None]]:
        if not self._refiner:
            return [
                (found, None) for found in candidates if _is_person(found, 2 * _KEEP_SCORE - 0.2)
            ]
        admitted: list[tuple[Sighting, Region | None]] = []
        tries = self._people - len(known) + _SPARE_CANDIDATES
        for candidate in candidates:
            if not tries or len(known) == self._people:
                break
            if _is_among(candidate, known) or not (region := region_around(candidate)):
                continue
            tries -= 1
            for _ in range(_FIRST_LOOKS):
                sighting, region = self._refiner.refine(picture, region)
                if not _is_person(sighting, _KEEP_SCORE / 2):
                    break
            if _is_person(sighting, _ADMIT_SCORE) and not _is_among(sighting, known):
                admitted.append((sighting, region))
                known.append(sighting)
        return admitted


def _is_person(sighting: Sighting, least_score: float) -> bool:
    return bool(
        sighting.score >= least_score and (sighting.confidences > _CLEAR).sum() >= _FEWEST_KEYPOINTS
    )


def _is_among(sighting: Sighting, others: Iterable[Sighting]) -> bool:
    return any(separation(sighting, other) < _SAME_BODY for other in others)
