"""Association: which of a frame's bodies belongs to which performer."""

import numpy as np

from bonecast.geometry.picture import Picture
from bonecast.records import Pose2D
from bonecast.tracking.identity import STRANGER_COST, Identity
from bonecast.tracking.pick import is_picked
from bonecast.tracking.track import State, Track, seen_poses
from bonecast.vision.assignment import assign
from bonecast.vision.pose_distance import separation

# A track moves from the body in its own crop to another only if that one costs this much less.
_SWITCH_COST = 0.5
# Whoever a crop has slid off reappears beside it, or where they were heading, within this
# separation. A newly found body further away is a look-alike, such as a poster or a reflection.
_REAPPEARING_SEPARATION = 0.6
# Bodies with a smaller separation cover each other, so their colours mix.
_OVERLAP_SEPARATION = 0.25
# After a cut only colours are left to go by, so they must be this close to keep an id.
_RECOGNISED_COLOR_DISTANCE = 0.12
# For this long after someone stood in front of them, a performer's keypoints must be this share as
# sure as before. Those of a half-hidden body would put it in the wrong place.
_UNCOVERING_S, _UNCOVERED_CONFIDENCE_SHARE = 0.5, 0.85


def associate(
    picture: Picture, performers: list[Track], tentative: list[Track], time_s: float
) -> list[Track]:
    """Set each performer's `body` to the one that is most likely theirs, or to None.

    The bodies are those in the performers' crops and those of the verified tentative tracks.
    Returns the candidates for a slot: a tentative track for each body that is nobody's.
    """
    performers = [track for track in performers if not track.has_expired(time_s)]
    new = [track for track in tentative if track.body]
    for track in performers:
        if track.body and track.identity and track.identity.is_other(picture, track.body.pose2d):
            new.append(Track(body=track.body))
            track.body, track.covered_s = None, time_s
            track.retry_until_s = time_s + _UNCOVERING_S
    # Challengers are sought only while every performer is in their own crop.
    challengers = [track for track in new if track.is_challenger]
    seen = [track for track in performers + new if track.body and track not in challengers]
    if not performers or not seen or (len(performers) == 1 and seen == performers):
        return new
    bodies = [track.body for track in seen if track.body]
    features = [body.features(picture) for body in bodies]
    # After the bodies comes a column for each performer, which stands for having no body.
    costs = np.full((len(performers), len(bodies) + len(performers)), STRANGER_COST)
    for row, track in zip(costs, performers, strict=True):
        assert track.identity
        row[: len(bodies)] = track.identity.costs(features, time_s)
        if track.body:
            # A change of light or a turn must not lose someone whom a crop still follows.
            own = seen.index(track)
            row[own] = min(row[own], STRANGER_COST) - _SWITCH_COST
            places = track.body.pose2d, track.identity.predicted(time_s)
            for column, (other, body) in enumerate(zip(seen, bodies, strict=True)):
                if other in new and not _is_beside(body.pose2d, places):
                    row[column] += STRANGER_COST
    columns = assign(costs).tolist()
    for track, column in zip(performers, columns, strict=True):
        track.body = bodies[column] if column < len(bodies) else None
    return challengers + [
        track if track.state is State.TENTATIVE else Track(body=body)
        for column, (track, body) in enumerate(zip(seen, bodies, strict=True))
        if column not in columns
    ]


def drop_half_hidden(performers: list[Track], time_s: float) -> None:
    """Withhold the body of anyone who is only partly out from behind a passer-by."""
    for track in performers:
        if track.body and track.identity and time_s - track.covered_s < _UNCOVERING_S:
            usual = track.identity.pose2d.confidences.mean()
            if track.body.pose2d.confidences.mean() < _UNCOVERED_CONFIDENCE_SHARE * usual:
                track.body = None


def recognise(picture: Picture, before_cut: list[Track], candidates: list[Track]) -> list[Track]:
    """The candidates. Those who wear an earlier performer's colours get their id.

    They also come first, unless that performer might be a poster and was not picked.
    """
    bodies = [track.body.features(picture) for track in candidates if track.body]
    costs = np.full((len(before_cut), len(bodies) + len(before_cut)), _RECOGNISED_COLOR_DISTANCE)
    for row, track in zip(costs, before_cut, strict=True):
        assert track.identity
        row[: len(bodies)] = [track.identity.color_distance(body) for body in bodies]
    for track, column in zip(before_cut, assign(costs).tolist(), strict=True):
        if column < len(bodies):
            same = candidates[column]
            same.id, same.pick_gap = track.id, track.pick_gap
            same.movement.has_moved = track.movement.has_moved
    return sorted(
        candidates, key=lambda track: (not is_picked(track), not track.movement.has_moved)
    )


def update_identities(
    picture: Picture, performers: list[Track], bystanders: list[Pose2D], time_s: float
) -> None:
    """Let each performer's identity learn from their body, and note who is missing."""
    in_view = seen_poses(performers) + bystanders
    hidden = [track.identity.pose2d for track in performers if track.identity and not track.body]
    for track in performers:
        if not track.body:
            track.is_missing = True
            continue
        features = track.body.features(picture)
        track.identity = track.identity or Identity(features, time_s)
        track.identity.update(
            features,
            time_s,
            overlaps=_overlaps(features.pose2d, in_view),
            occludes=_overlaps(features.pose2d, hidden),
        )
        track.is_missing = track.identity.doubt_s > 0


def _is_beside(pose2d: Pose2D, places: tuple[Pose2D, ...]) -> bool:
    return any(separation(place, pose2d) < _REAPPEARING_SEPARATION for place in places)


def _overlaps(pose2d: Pose2D, others: list[Pose2D]) -> bool:
    return any(
        other is not pose2d and separation(pose2d, other) < _OVERLAP_SEPARATION for other in others
    )
