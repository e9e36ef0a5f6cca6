"""Follows people from frame to frame: by the refiner where there is one, else by the finder."""

from bonecast.geometry.picture import Picture
from bonecast.records import Sighting
from bonecast.vision.detection import FINDER_ALONE_SCORE, KEEP_SCORE, confirm, is_among, is_person
from bonecast.vision.finder import Finder
from bonecast.vision.identity import Identities, extent_px
from bonecast.vision.refiner import Refiner
from bonecast.vision.region import Region
from bonecast.vision.scout import Scout

# Each search tries this many candidates more than there are places, so ghosts have a bounded cost.
_SPARE_CANDIDATES = 2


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
            if is_person(sighting, KEEP_SCORE) and not is_among(sighting, followed.values()):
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
            return [(found, None) for found in candidates if is_person(found, FINDER_ALONE_SCORE)]
        admitted: list[tuple[Sighting, Region | None]] = []
        tries = self._people - len(known) + _SPARE_CANDIDATES
        for candidate in candidates:
            if not tries or len(known) == self._people:
                break
            if is_among(candidate, known):
                continue
            tries -= 1
            person = confirm(self._refiner, picture, candidate)
            if person and not is_among(person[0], known):
                admitted.append(person)
                known.append(person[0])
        return admitted
