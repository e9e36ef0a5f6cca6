"""Decides which arm a hand belongs to, and drops hands that belong to none."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from bonecast.geometry.picture import Picture
from bonecast.records import Pose2D
from bonecast.vision.hands.landmarks import (
    ELBOW,
    HAND_KEYPOINTS,
    SHOULDER,
    WRIST,
    HandReading,
)
from bonecast.vision.hands.track import HandTrack, exchange_sides

SURE_WRIST = 0.6
"""A wrist that is less sure is the body network's guess, which in a close-up is often wrong."""
# A hand must be within this many hand lengths of a sure wrist. The body's arms are wrong now and
# then, so a hand that is already followed may be further away for this long.
_REACH_IN_HANDS, _ASTRAY_S = 0.7, 0.3
# Without a sure wrist, a hand must be within this many hand lengths of its shoulder. Its crop's
# radius must be within these shares of the length that the body suggests.
_ARM_IN_HANDS, _RADII_IN_HANDS = 4.0, (0.35, 3.0)
# Two readings whose landmarks are within this share of a crop's radius are of one hand, unless
# they are this far apart in rightness, as two palms pressed together are.
_SAME_SHARE, _PAIR_RIGHTNESS = 0.2, 0.3
# A hand over its own shoulder, not the other, gains this much in the network's odds of its side.
_OWN_HALF_LOG_ODDS = 1.5
# A close-up's hands are longer than this share of the picture.
_CLOSE_IN_PICTURES = 0.1
_KEYPOINTS = [(HAND_KEYPOINTS + side).tolist() for side in (0, 1)]
_LANDMARKS_OF_KEYPOINTS, _READ_CONFIDENCE = [0, 5, 17], 0.8
# An unsure wrist within this many palms of the other hand is that hand, seen twice. It then
# needs this confidence to count again there, or noise would raise and drop its arm.
_ON_OTHER_IN_PALMS, _SURE_AGAIN = 1.0, 0.75


def _rightward(point_px: Sequence[float], body: Pose2D) -> float:
    """0 on the body's midline, -1 over its left shoulder and 1 over its right."""
    left, right = (complex(*at) for at in body.points_px[SHOULDER : SHOULDER + 2].tolist())
    across, from_middle = right - left, complex(*point_px) - (left + right) / 2
    return 2 * (from_middle * across.conjugate()).real / (abs(across) ** 2 + 1)


def _right_log_odds(reading: HandReading, body: Pose2D) -> float:
    """That it is the right hand: by its look, and by where it is."""
    log_odds = math.log((reading.rightness + 1e-3) / (1 - reading.rightness + 1e-3))
    place = min(max(_rightward(reading.hand.points_px[0, :2].tolist(), body), -2.0), 2.0)
    return log_odds + _OWN_HALF_LOG_ODDS * place


def side_of(reading: HandReading, body: Pose2D) -> int:
    """For a hand that no wrist vouches for."""
    return int(_right_log_odds(reading, body) > 0)


def with_hands(
    body: Pose2D, tracks: Sequence[HandTrack], picture: Picture, length_px: float
) -> Pose2D:
    """In a close-up, hands also correct the body's wrists, which are often on the wrong hand."""
    hands = tuple(track.hand for track in tracks)
    if not any(hands) or not is_close(picture, length_px):
        return replace(body, hands=hands)
    points_px, confidences = body.points_px.copy(), body.confidences.copy()
    width, height = picture.size_px
    for side, (own, other) in enumerate((hands, hands[::-1])):
        keypoints, track = _KEYPOINTS[side], tracks[side]
        sure, track.is_wrist_false = _SURE_AGAIN if track.is_wrist_false else SURE_WRIST, False
        if own:
            for keypoint, landmark in zip(keypoints, _LANDMARKS_OF_KEYPOINTS, strict=True):
                points_px[keypoint] = x, y = own.points_px[landmark, :2].tolist()
                is_inside = 0 <= x < width and 0 <= y < height
                confidences[keypoint] = (
                    max(confidences.item(keypoint), _READ_CONFIDENCE) * is_inside
                )
        elif other and confidences[WRIST + side] <= sure and not track.touch:
            wrist_px, others_px = points_px[WRIST + side].tolist(), other.points_px.tolist()
            gap_px = min(math.dist(wrist_px, at_px[:2]) for at_px in others_px)
            if gap_px < _ON_OTHER_IN_PALMS * math.dist(others_px[0], others_px[9]):
                confidences[keypoints], track.is_wrist_false = 0, True
                confidences[ELBOW + side] *= confidences[ELBOW + side] > SURE_WRIST
    return replace(body, points_px=points_px, confidences=confidences, hands=hands)


def is_close(picture: Picture, length_px: float) -> bool:
    """Whether someone with hands of this length is in close-up."""
    return length_px > _CLOSE_IN_PICTURES * max(picture.size_px)


def drop_strays(people: Iterable[tuple[list[HandTrack], Pose2D, float]], time_s: float) -> None:
    """Drop hands that are away from their arm, or match another arm better.

    Each pair of tracks comes with its body, and the length in pixels of a hand of that body. A hand
    that looks like the other one is offered to the other arm first.
    """
    scored = []
    for tracks, body, length_px in people:
        score = partial(_match_score, tracks, body, length_px, time_s)
        own = [(score(track), track) for track in tracks if track.reading]
        has_stray = any(value == -math.inf for value, _ in own)
        if has_stray and all(track.sidedness < 0.5 for _, track in own):
            exchange_sides(tracks)
            own = [(score(track), track) for track in tracks if track.reading]
        scored += own
    kept: list[HandTrack] = []
    for value, track in sorted(scored, key=lambda pair: -pair[0]):
        if value == -math.inf or any(_are_one_hand(track, other) for other in kept):
            track.reading = None
        else:
            kept.append(track)


def _are_one_hand(first: HandTrack, second: HandTrack) -> bool:
    assert first.reading and second.reading
    if abs(first.reading.rightness - second.reading.rightness) > _PAIR_RIGHTNESS:
        return False
    gaps_px = (first.reading.hand.points_px - second.reading.hand.points_px)[:, :2]
    return bool(np.hypot(*gaps_px.T).mean() < _SAME_SHARE * first.reading.region.radius_px)


def _are_in_order(tracks: Sequence[HandTrack], body: Pose2D) -> bool:
    """Whether there are two hands apart, of which the right track's is the likelier right one."""
    left, right = (track.reading for track in tracks)
    if not (left and right) or tracks[0].touch:
        return False
    return _right_log_odds(left, body) < _right_log_odds(right, body)


def _match_score(
    tracks: Sequence[HandTrack], body: Pose2D, length_px: float, time_s: float, track: HandTrack
) -> float:
    """How well a hand matches its arm: minus infinity if it does not."""
    assert track.reading
    wrist_px, knuckle_px = track.reading.hand.points_px[:10:9, :2].tolist()
    radius_px, sides = track.reading.region.radius_px, (track.side, 1 - track.side)
    hand_px = max(length_px, radius_px)
    # The body network puts the wrist of a hand that is near the camera anywhere on its palm.
    own, other = (
        min(math.dist(wrist_px, at_px), math.dist(knuckle_px, at_px)) / (_REACH_IN_HANDS * hand_px)
        for at_px in (body.points_px[WRIST + side].tolist() for side in sides)
    )
    is_own_sure, is_other_sure = (
        body.confidences.item(WRIST + side) > SURE_WRIST for side in sides
    )
    # The network gets the side of one hand in ten wrong. So the wrong side drops a hand at once
    # only if the other wrist is nearer, or within reach.
    if track.sidedness < 0.5 and is_other_sure and other < max(own, 1):
        return -math.inf
    if is_own_sure:
        is_matched = own < 1
    else:
        is_matched = (
            (side_of(track.reading, body) == track.side or _are_in_order(tracks, body))
            and _RADII_IN_HANDS[0] < radius_px / length_px < _RADII_IN_HANDS[1]
            and math.dist(wrist_px, body.points_px[SHOULDER + track.side]) < _ARM_IN_HANDS * hand_px
        )
    if is_matched:
        track.matched_s = time_s
    return 2 * track.sidedness - min(own, 1) if time_s - track.matched_s <= _ASTRAY_S else -math.inf
