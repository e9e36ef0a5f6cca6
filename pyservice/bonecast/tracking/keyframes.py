"""Spares the refiner: between its keyframes, the propagator carries a body's keypoints.

Every frame is looked at. As soon as the propagator is unsure, that frame becomes a keyframe.
"""

import math
from typing import NamedTuple

import numpy as np

from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.picture import Picture
from bonecast.jit import compiled
from bonecast.records import Pose2D
from bonecast.skeleton.keypoints import KEYPOINT
from bonecast.tracking.prefetch import RefinerCall
from bonecast.vision.propagation import state as s
from bonecast.vision.propagation.propagator import Carried, Propagator
from bonecast.vision.region import Region, half_width
from bonecast.vision.tasks import SLACK_S

# Lengths are in radii of the body's region, which is about a metre. These are the most that the
# limbs' joints may be expected to err, as a root mean square and each alone.
_MOST_ERROR, _MOST_OWN_ERROR = 0.025, 0.07
_STILL = 0.02
# While a wrist is outside the picture, a change of this area may be its hand coming in.
_HAND_AREA, _CHANGE_IN_CONTRASTS, _LEAST_CONTRAST = 0.012, 0.5, 16.0
_SURE, _FEWEST_SURE = 0.3, 5
# A body that is still waits this many intervals, and nothing is carried across a longer gap.
_STILL_INTERVALS, _LONGEST_GAP_S = 2, 0.25
# The refiner jitters and carried keypoints drift. So a keyframe keeps this share of the carried
# keypoint, and half of that if the two are this far apart, or it was expected to err by this.
_CARRIED_SHARE, _AGREEMENT, _REFINER_ERROR = 0.5, 0.04, 0.03
_SHOULDER, _WRIST, _HIP = (KEYPOINT[f"left_{part}"] for part in ("shoulder", "wrist", "hip"))
_HEEL = KEYPOINT["left_heel"]


class Keyframe(NamedTuple):
    """The refiner's last reading, and where it has been carried since."""

    time_s: float
    pose2d: Pose2D
    fitted: Region
    rgb: Bytes
    """The propagator's crop of that frame."""
    is_next_mirrored: bool
    """A moving body's crops are mirrored in turn, so that the refiner's errors average out."""
    is_fast: bool
    """Whether the frame before was a keyframe too, so that the next probably is."""
    carried: Carried
    carried_s: float


def carry_or_refine(
    refine: RefinerCall,
    propagator: Propagator | None,
    last: Keyframe | None,
    picture: Picture,
    time_s: float,
) -> tuple[Pose2D, Region, Keyframe | None]:
    """What `refine` gives, or its stand-in, and the keyframe to pass with the next picture."""
    if not (propagator and last and time_s - last.carried_s < _LONGEST_GAP_S):
        pose2d, fitted = refine()
        return pose2d, fitted, _keyframe(propagator, picture, time_s, pose2d, fitted)
    carried = propagator.advance(last.carried, picture, time_s - last.carried_s)
    points_px, confidences, depths_m, errors, doubt, travel = _in_picture(
        carried.state, carried.crop.picture_from_crop, carried.radius_px, picture.size_px
    )
    has_depths = last.pose2d.depths_m is not None
    guess = Pose2D(points_px, confidences, last.pose2d.score, depths_m if has_depths else None)
    interval_s = propagator.keyframe_interval_s * (_STILL_INTERVALS if travel < _STILL else 1)
    is_due = time_s - last.time_s + SLACK_S >= interval_s
    if not (is_due or _doubted(errors, confidences, doubt) or _may_hold_new_hand(last, carried)):
        return guess, _moved(last, guess), Keyframe(*last[:5], False, carried, time_s)
    read, fitted = refine()
    pose2d = _blended(read, guess, errors, fitted.radius_px)
    is_mirrored, is_fast = last.is_next_mirrored ^ (travel > _STILL), last.time_s == last.carried_s
    keyframe = _keyframe(propagator, picture, time_s, pose2d, fitted, carried, is_mirrored, is_fast)
    return pose2d, fitted, keyframe


def _doubted(errors, confidences, doubt):
    return doubt > _MOST_ERROR or (errors * (confidences > _SURE))[_SHOULDER:_HEEL].max() > _MOST_OWN_ERROR


def _keyframe(
    propagator: Propagator | None,
    picture: Picture,
    time_s: float,
    pose2d: Pose2D,
    fitted: Region,
    carried: Carried | None = None,
    is_next_mirrored: bool = False,
    is_fast: bool = False,
) -> Keyframe | None:
    if not propagator or np.count_nonzero(pose2d.confidences > _SURE) < _FEWEST_SURE:
        return None
    carried = propagator.start(picture, pose2d, fitted, carried)
    rgb = carried.crop.rgb
    return Keyframe(time_s, pose2d, fitted, rgb, is_next_mirrored, is_fast, carried, time_s)


def _moved(last: Keyframe, guess: Pose2D) -> Region:
    points_px, fitted = guess.points_px, last.fitted
    centre_px, top_px = _shifted(fitted.centre_px, fitted.top_px, last.pose2d.points_px, points_px)
    reach_px = half_width(centre_px, top_px, points_px, guess.confidences, _SURE)
    return Region(centre_px, top_px, max(reach_px, fitted.half_width_px))


def _may_hold_new_hand(last: Keyframe, carried: Carried) -> bool:
    if last.pose2d.confidences[_WRIST] and last.pose2d.confidences[_WRIST + 1]:
        return False
    return _changed_px2(last.rgb, carried.crop.rgb) > _HAND_AREA * carried.radius_px**2


def _blended(read: Pose2D, guess: Pose2D, errors: Floats, radius_px: float) -> Pose2D:
    points_px, shares = _blend(read.points_px, guess.points_px, errors, radius_px, _CARRIED_SHARE, _AGREEMENT, _REFINER_ERROR)
    # A keypoint that has left the picture is unseen at once.
    confidences = read.confidences + (guess.confidences - read.confidences) * shares
    depths_m = read.depths_m
    if depths_m is not None and guess.depths_m is not None:
        depths_m = depths_m + (guess.depths_m - depths_m) * shares
    return Pose2D(points_px, confidences * (read.confidences > 0), read.score, depths_m)


@compiled
def _in_picture(
    state: Floats, picture_from_crop: Floats, radius_px: float, size_px: tuple[int, int]
) -> tuple[Floats, Floats, Floats, Floats, float, float]:
    """Points, confidences, depths and expected errors; then the limbs' error and longest path."""
    points_px, confidences = np.empty((len(state), 2)), np.zeros(len(state))
    depths_m, errors = np.empty(len(state)), np.empty(len(state))
    squares, total, travel = 0.0, 1e-9, 0.0
    for point in range(len(state)):
        x, y = s.to_picture(picture_from_crop, state[point, s.X], state[point, s.Y])
        points_px[point, 0], points_px[point, 1] = x, y
        depths_m[point], errors[point] = state[point, s.DEPTH], state[point, s.ERROR] / radius_px
        if -0.5 < x < size_px[0] - 0.5 and -0.5 < y < size_px[1] - 0.5:
            confidences[point] = confidence = state[point, s.CONFIDENCE]
            if point == 0 or _SHOULDER <= point < _HEEL:
                squares, total = squares + confidence * errors[point] ** 2, total + confidence
            if confidence > _SURE:
                travel = max(travel, state[point, s.TRAVEL] / radius_px)
    return points_px, confidences, depths_m, errors, math.sqrt(squares / total), travel


@compiled
def _shifted(
    centre_px: Floats, top_px: Floats, before_px: Floats, after_px: Floats
) -> tuple[Floats, Floats]:
    """A region's centre moves with the hips, and its top with the shoulders."""
    centre_px, top_px = centre_px.copy(), top_px.copy()
    for axis in range(2):
        for side in range(2):
            centre_px[axis] += (after_px[_HIP + side, axis] - before_px[_HIP + side, axis]) / 2
            top_px[axis] += (after_px[_SHOULDER + side, axis] - before_px[_SHOULDER + side, axis]) / 2
    return centre_px, top_px


@compiled
def _changed_px2(before: Bytes, after: Bytes) -> int:
    """How many pixels of two flattened crops differ in green, by a share of the contrast."""
    total = squares = count = changed = 0
    for at in range(1, len(before), 3):
        if before[at]:  # What lies outside the picture is black.
            total, squares, count = total + before[at], squares + before[at] * before[at], count + 1
    contrast = math.sqrt(max(squares / max(count, 1) - (total / max(count, 1)) ** 2, 0.0))
    least = _CHANGE_IN_CONTRASTS * max(contrast, _LEAST_CONTRAST)
    for at in range(1, len(before), 3):
        changed += abs(np.int32(before[at]) - np.int32(after[at])) > least
    return changed


@compiled
def _blend(
    read_px: Floats, guess_px: Floats, errors: Floats, radius_px: float, _CARRIED_SHARE, _AGREEMENT, _REFINER_ERROR
) -> tuple[Floats, Floats]:
    """The points, and the share of each that was carried."""
    points_px, shares = np.empty(read_px.shape), np.empty(len(read_px))
    for point in range(len(read_px)):
        x, y = guess_px[point, 0] - read_px[point, 0], guess_px[point, 1] - read_px[point, 1]
        apart = (x * x + y * y) / (_AGREEMENT * radius_px) ** 2
        share = _CARRIED_SHARE / (1 + apart + (errors[point] / _REFINER_ERROR) ** 2)
        points_px[point, 0] = read_px[point, 0] + share * x
        points_px[point, 1] = read_px[point, 1] + share * y
        shares[point] = share
    return points_px, shares


def warm_keyframes(propagator: Propagator) -> None:
    """Compile all that `carry_or_refine` calls."""
    rng, count = np.random.default_rng(0), len(KEYPOINT)
    picture = Picture(rng.integers(256, size=(64, 64), dtype=np.uint8), "grey")
    pose2d = Pose2D(rng.uniform(16, 48, (count, 2)), np.ones(count), 1.0, np.zeros(count))
    read = pose2d, Region(np.zeros(2), np.full(2, 64.0))
    keyframe = carry_or_refine(lambda: read, propagator, None, picture, 0.0)[2]
    assert keyframe
    carry_or_refine(lambda: read, propagator, keyframe._replace(time_s=-1.0), picture, 0.03)
    _moved(keyframe, pose2d)
    _changed_px2(keyframe.rgb, keyframe.rgb)
