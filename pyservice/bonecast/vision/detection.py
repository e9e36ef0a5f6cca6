"""Turns the finder's candidates into people, by letting the refiner take a close look."""

from collections.abc import Iterable, Iterator
from itertools import islice

from bonecast.geometry.picture import Picture
from bonecast.records import Sighting
from bonecast.vision.identity import separation
from bonecast.vision.refiner import Refiner
from bonecast.vision.region import Region, region_around

# It takes more to be admitted than to be kept, so nobody flickers in and out.
ADMIT_SCORE, KEEP_SCORE = 0.8, 0.4
FINDER_ALONE_SCORE = 0.6
# Two sightings nearer than this many body sizes are one body.
_SAME_BODY = 0.07
# A look this many body sizes from its candidate, which may be a little old, is of someone else.
_SLID = 0.25
_FIRST_LOOKS = 3
_FEWEST_KEYPOINTS, _CLEAR = 4, 0.15


def confirm(
    refiner: Refiner, picture: Picture, candidate: Sighting
) -> tuple[Sighting, Region] | None:
    """The person that `candidate` points to and their region, or None for a ghost."""
    looks = list(islice(close_looks(refiner, picture, candidate), _FIRST_LOOKS))
    return (
        looks[-1] if len(looks) == _FIRST_LOOKS and is_person(looks[-1][0], ADMIT_SCORE) else None
    )


def close_looks(
    refiner: Refiner, picture: Picture, candidate: Sighting
) -> Iterator[tuple[Sighting, Region]]:
    """Ever better centred looks, until one sees nobody or has slid onto someone else."""
    region = region_around(candidate)
    while region:
        sighting, region = refiner.refine(picture, region)
        if not is_person(sighting, KEEP_SCORE / 2) or separation(sighting, candidate) > _SLID:
            return
        yield sighting, region


def is_person(sighting: Sighting, least_score: float) -> bool:
    clear = sum(confidence > _CLEAR for confidence in sighting.confidences.tolist())
    return bool(sighting.score >= least_score and clear >= _FEWEST_KEYPOINTS)


def is_among(sighting: Sighting, others: Iterable[Sighting]) -> bool:
    return any(separation(sighting, other) < _SAME_BODY for other in others)
