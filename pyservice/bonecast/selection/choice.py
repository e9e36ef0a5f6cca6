"""Decides, after a survey, who should have been followed in place of whom."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from bonecast.config import Options
from bonecast.selection.figures import MARGIN, Figure, Sighting
from bonecast.selection.survey import Survey
from bonecast.skeleton.keypoints import LINKS
from bonecast.tracking.pick import AT_GAP, NEAR_GAP, gap_to
from bonecast.vision.pose_distance import extent_px, is_among

# It takes this many sightings to be a person, and this many missed ones to be followed again.
_FEWEST_SIGHTINGS, _FEWEST_MISSED = 3, 2
# Whoever replaces a figure must stay for this share of its time, which a passer-by does not.
_LEAST_STAY_SHARE = 0.7
# They must also be this share as prominent as a figure that never moved, or as one that has.
_IDLE_PROMINENCE_SHARE, _PROMINENCE_SHARE = 0.7, 1.0
# A figure is left out of its whole shot if it is replaced in this share of its sightings, or is
# replaced at all and never moved.
_REPLACED_SHARE = 1 / 3
# Two bodies are equally near to a picked point if the gaps differ by less than this, in body sizes.
_SAME_GAP = 0.03


@dataclass(slots=True)
class Corrections:
    stretches: list[tuple[range, Figure]] = field(default_factory=list)
    """The frames in which a figure must be followed again."""
    dropped: set[Figure] = field(default_factory=set)


def corrections(survey: Survey, options: Options) -> Corrections:
    """Empty where the tracker's choice stands, as it does unless somebody is clearly better."""
    result = Corrections()
    shots: dict[int, list[Figure]] = {shot: [] for shot in survey.shots}
    for figure in sorted(survey.figures, key=lambda figure: -figure.merit):
        shots[figure.shot].append(figure)
    active = {figure.key for figure in survey.figures if not figure.is_idle}
    for shot, figures in shots.items():
        idle = [figure for figure in figures if figure.key > 0 and figure.key not in active]
        held = {f: _hull([survey.spans[shot, i] for i in f.ids]) for f in figures if f.ids}
        for figure in figures:
            if figure not in result.dropped and len(figure.sightings) >= _FEWEST_SIGHTINGS:
                _consider(figure, held, idle, survey.shots[shot], options, result)
    # An idle figure that stays in its place across a cut is a poster in those shots too.
    posters = {
        f.key: f.sightings[0].pose2d
        for f in survey.figures
        if f in result.dropped and f.key not in active
    }
    for figure in survey.figures:
        if figure.key in posters and is_among(posters[figure.key], [figure.sightings[0].pose2d]):
            result.dropped.add(figure)
    return result


def _consider(
    figure: Figure,
    held: dict[Figure, range],
    idle: list[Figure],
    shot: range,
    options: Options,
    result: Corrections,
) -> None:
    """`held` has the frames for which each figure holds a slot. It and `result` are updated.

    The `idle` figures were followed in some shot, and moved in none.
    """
    outdoes = cache(lambda other: _outdoes(figure, other, options.pick))
    own, stretches, losses = figure.sightings, [], Counter[Figure]()
    for index, sighting in enumerate(own):
        if sighting.person:
            continue
        holders = [f for f, span in held.items() if sighting.frame in span and f is not figure]
        if holders:
            weaker = [holder for holder in holders if outdoes(holder)]
            if len(holders) < options.people or not weaker:
                continue
            losses[min(weaker, key=lambda holder: holder.merit)] += 1
        start = own[index - 1].frame if index else _step_from(own[0], own[1])
        stop = own[index + 1].frame if own[index + 1 :] else _step_from(own[-1], own[-2])
        stretches.append(range(max(start, shot.start), min(stop + 1, shot.stop)))
    if len(stretches) < _FEWEST_MISSED:
        stretches, losses = [], Counter()
    dropped = {f for f, lost in losses.items() if lost >= _REPLACED_SHARE * len(f.sightings)}
    dropped |= {f for f in idle if (f in losses or _was_passed_over(f, figure)) and outdoes(f)}
    stretches += [held.pop(loser) for loser in dropped if loser in held]
    result.dropped |= dropped
    if stretches:
        result.stretches += [(frames, figure) for frames in _merged(stretches)]
        held[figure] = _hull([*stretches, held.get(figure, stretches[0])])


def _was_passed_over(idle: Figure, figure: Figure) -> bool:
    """Whether the tracker itself left a figure for another, while both were in view."""
    followed = {sighting.frame for sighting in figure.sightings if sighting.person}
    return any(not each.person and each.frame in followed for each in idle.sightings)


def _outdoes(figure: Figure, other: Figure, pick: tuple[float, float] | None) -> bool:
    share = _IDLE_PROMINENCE_SHARE if other.is_idle else _PROMINENCE_SHARE
    is_better = (
        figure.merit > MARGIN * other.merit
        and figure.stay_s >= _LEAST_STAY_SHARE * other.stay_s
        and figure.prominence >= share * other.prominence
        and (figure.was_clear or not other.was_clear)
    )
    if not pick:
        return is_better
    own, others = _first_at(figure, pick, AT_GAP), _first_at(other, pick, NEAR_GAP)
    if not (own and others):
        return bool(own)
    # Only where both are at the point from the start, one before the other, does merit decide.
    is_as_near = _limb_gap(own, pick) <= _limb_gap(others, pick) + _SAME_GAP
    return own.time_s - own.span_s <= others.time_s and is_as_near and is_better


def _first_at(figure: Figure, pick: tuple[float, float], most_gap: float) -> Sighting | None:
    return next(
        (s for s in figure.sightings if gap_to(s.pose2d, pick, s.size_px) <= most_gap), None
    )


def _limb_gap(sighting: Sighting, pick: tuple[float, float]) -> float:
    """From the point to the nearest limb, in body sizes."""
    pose2d, along = sighting.pose2d, np.linspace(0, 1, 9)[:, None, None]
    starts_px, ends_px = pose2d.points_px[np.transpose(LINKS)] - np.multiply(pick, sighting.size_px)
    gaps_px = np.linalg.norm(starts_px + along * (ends_px - starts_px), axis=-1)
    return float(gaps_px.min()) / extent_px(pose2d)


def _step_from(end: Sighting, inner: Sighting) -> int:
    """The frame as far beyond a figure's first or last sighting as the one beside it is within."""
    return 2 * end.frame - inner.frame


def _hull(spans: list[range]) -> range:
    return range(min(span.start for span in spans), max(span.stop for span in spans))


def _merged(spans: list[range]) -> list[range]:
    merged: list[range] = []
    for span in sorted(spans, key=lambda span: span.start):
        if merged and span.start <= merged[-1].stop:
            span = _hull([merged.pop(), span])
        merged.append(span)
    return merged
