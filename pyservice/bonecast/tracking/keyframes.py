"""Spares the refiner: between its keyframes, the propagator carries a body's keypoints.

Every frame is looked at. As soon as the propagator is unsure, that frame becomes a keyframe.
"""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.picture import Picture
from bonecast.jit import compiled
from bonecast.records import Pose2D
from bonecast.skeleton.keypoints import KEYPOINT
from bonecast.tracking.prefetch import RefinerCall
from bonecast.vision.hold import LEAST_CONTRAST
from bonecast.vision.propagation.propagator import CarriedBody, Guess, Propagator
from bonecast.vision.propagation.state import LIMB_JOINTS, SURE
from bonecast.vision.region import Region, half_width
from bonecast.vision.tasks import SLACK_S, TaskGroup

# Lengths are in radii of the body's region, which is about a metre. Past one of these limits, a
# frame becomes a keyframe: the joints' expected error as a root mean square, and the worst one's;
# and how far the last keyframe's reading was from the carried keypoints.
_MOST_ERROR, _MOST_OWN_ERROR, _MOST_SURPRISE = 0.025, 0.07, 0.1
# Past one of these lower limits, or this much travel, it does once this many have been carried.
_SOME_ERROR, _SOME_SURPRISE, _FAR, _FEWEST_CARRIED = 0.015, 0.04, 0.1, 2
# From one frame to the next, travel and the expected error nearly always grow by these factors.
_TRAVEL_GROWTH, _ERROR_GROWTH = 1.2, 1.1
# A body with less travel is still, and waits this many intervals.
_STILL, _STILL_INTERVALS = 0.02, 2
_LONGEST_GAP_S, _FEWEST_SURE = 0.25, 5
# The propagator takes a limb that vanishes for one that was covered, so a joint whose picture
# changes by this share of the crop's contrast is refined.
_MOST_MISMATCH = 0.7
# While a wrist is outside the picture, this much change in this area may be its hand coming in.
_HAND_CHANGE, _HAND_AREA = 0.5, 0.012
# The refiner jitters and carried keypoints drift. So a keyframe keeps this share of the carried
# keypoint, and half of that if the two are this far apart, or it was expected to err by this.
_CARRIED_SHARE, _AGREEMENT, _REFINER_ERROR = 0.4, 0.04, 0.03
_SHOULDER, _WRIST, _HIP = (KEYPOINT[f"left_{part}"] for part in ("shoulder", "wrist", "hip"))


class Keyframe(NamedTuple):
    time_s: float
    pose2d: Pose2D
    fitted: Region
    rgb: Bytes
    """The propagator's crop of it."""
    contrast: float
    """In grey levels."""
    surprise: float = 0.0
    is_next_mirrored: bool = False
    """A moving body's crops are mirrored in turn, so that the refiner's errors average out."""
    is_fast: bool = False
    """Whether the frame before was a keyframe too, so that the next probably is."""


class Propagation(NamedTuple):
    """A body's last keyframe, and where its keypoints have been carried since."""

    keyframe: Keyframe
    carried: Callable[[], CarriedBody]
    time_s: float
    frames: int = 0
    travel: float = 0.0
    error: float = 0.0
    """As in the latest `Guess`."""


def carry_or_refine(
    refine: RefinerCall,
    propagator: Propagator | None,
    last: Propagation | None,
    picture: Picture,
    time_s: float,
    tasks: TaskGroup,
) -> tuple[Pose2D, Region, Propagation | None]:
    """What `refine` gives, or its stand-in, and what to pass with the next picture."""
    if not propagator:
        return *refine(), None
    start = partial(_from_keyframe, propagator, picture, time_s, tasks)
    if not last or time_s - last.time_s >= _LONGEST_GAP_S:
        return start(*refine())
    keyframe, interval_s = last.keyframe, propagator.keyframe_interval_s

    def advance() -> tuple[CarriedBody, Guess]:
        carried = propagator.advance(last.carried(), picture, time_s - last.time_s)
        return carried, carried.guess(picture.size_px, keyframe.pose2d)

    if _is_due(last, _TRAVEL_GROWTH * last.travel, _ERROR_GROWTH * last.error, time_s, interval_s):
        # Most keyframes are foreseen, and then neither network waits for the other.
        advanced = tasks.beside(advance)
        (pose2d, fitted), (carried, guess) = refine(), advanced()
    else:
        carried, guess = advance()
        is_due = _is_due(last, guess.travel, guess.error, time_s, interval_s)
        if not is_due and _is_sound(keyframe, carried, guess):
            so_far = time_s, last.frames + 1, guess.travel, guess.error
            further = Propagation(keyframe, lambda: carried, *so_far)
            return guess.pose2d, _moved(keyframe, guess.pose2d), further
        pose2d, fitted = refine()
    if not math.isfinite(sum(guess.errors.tolist())):
        return start(pose2d, fitted)
    pose2d, surprise = _blended(pose2d, guess, fitted.radius_px)
    is_next_mirrored = keyframe.is_next_mirrored ^ (guess.travel > _STILL)
    return start(pose2d, fitted, carried, surprise, is_next_mirrored, not last.frames)


def _from_keyframe(
    propagator: Propagator,
    picture: Picture,
    time_s: float,
    tasks: TaskGroup,
    pose2d: Pose2D,
    fitted: Region,
    carried: CarriedBody | None = None,
    surprise: float = 0.0,
    is_next_mirrored: bool = False,
    is_fast: bool = False,
) -> tuple[Pose2D, Region, Propagation | None]:
    if np.count_nonzero(pose2d.confidences > SURE) < _FEWEST_SURE:
        return pose2d, fitted, None
    rgb, body = propagator.start(picture, pose2d, fitted, carried, tasks)
    contrast = _contrast(rgb)
    keyframe = Keyframe(time_s, pose2d, fitted, rgb, contrast, surprise, is_next_mirrored, is_fast)
    return pose2d, fitted, Propagation(keyframe, body, time_s)


def _is_due(
    last: Propagation, travel: float, error: float, time_s: float, interval_s: float
) -> bool:
    """Whether the frame of this time is a keyframe, given its travel and expected error."""
    keyframe = last.keyframe
    interval_s *= _STILL_INTERVALS if travel < _STILL else 1
    if time_s - keyframe.time_s + SLACK_S >= interval_s or keyframe.surprise > _MOST_SURPRISE:
        return True
    return last.frames >= _FEWEST_CARRIED and (
        travel > _FAR or error > _SOME_ERROR or keyframe.surprise > _SOME_SURPRISE
    )


def _is_sound(keyframe: Keyframe, carried: CarriedBody, guess: Guess) -> bool:
    """Whether nothing in this picture calls for the refiner at once."""
    if (
        guess.error > _MOST_ERROR
        or guess.worst_error > _MOST_OWN_ERROR
        or guess.mismatch > _MOST_MISMATCH * keyframe.contrast
    ):
        return False
    if keyframe.pose2d.confidences[_WRIST] and keyframe.pose2d.confidences[_WRIST + 1]:
        return True
    changed_px2 = _changed_px2(keyframe.rgb, carried.crop.rgb, _HAND_CHANGE * keyframe.contrast)
    return changed_px2 < _HAND_AREA * carried.radius_px**2


def _moved(keyframe: Keyframe, pose2d: Pose2D) -> Region:
    points_px, fitted = pose2d.points_px, keyframe.fitted
    ends_px = _shifted(fitted.centre_px, fitted.top_px, keyframe.pose2d.points_px, points_px)
    reach_px = half_width(*ends_px, points_px, pose2d.confidences, SURE)
    return Region(*ends_px, max(reach_px, fitted.half_width_px))


def _blended(read: Pose2D, guess: Guess, radius_px: float) -> tuple[Pose2D, float]:
    """The keyframe's pose, and the surprise."""
    old = guess.pose2d
    points_px, confidences, shares, surprise = _blend(
        read.points_px, read.confidences, old.points_px, old.confidences, guess.errors, radius_px
    )
    depths_m = read.depths_m
    if depths_m is not None and old.depths_m is not None:
        depths_m = depths_m + (old.depths_m - depths_m) * shares
    return Pose2D(points_px, confidences, read.score, depths_m), surprise


@compiled
def _blend(
    read_px: Floats,
    sure: Floats,
    old_px: Floats,
    was_sure: Floats,
    errors: Floats,
    radius_px: float,
) -> tuple[Floats, Floats, Floats, float]:
    """The points, their confidences, the share of each that was carried, and the surprise."""
    points_px, confidences, shares = (
        np.empty(read_px.shape),
        np.zeros(len(sure)),
        np.empty(len(sure)),
    )
    squares, total = 0.0, 1e-9
    for point in range(len(read_px)):
        x, y = old_px[point, 0] - read_px[point, 0], old_px[point, 1] - read_px[point, 1]
        apart, doubt = (x * x + y * y) / radius_px**2, errors[point] / _REFINER_ERROR
        shares[point] = share = _CARRIED_SHARE / (1 + apart / _AGREEMENT**2 + doubt * doubt)
        points_px[point, 0] = read_px[point, 0] + share * x
        points_px[point, 1] = read_px[point, 1] + share * y
        if sure[point] > 0:  # A keypoint that has left the picture is unseen at once.
            confidences[point] = sure[point] + (was_sure[point] - sure[point]) * share
        weight = LIMB_JOINTS[point] * math.sqrt(sure[point] * was_sure[point])
        squares, total = squares + weight * apart, total + weight
    return points_px, confidences, shares, math.sqrt(squares / total)


@compiled
def _shifted(
    centre_px: Floats, top_px: Floats, before_px: Floats, after_px: Floats
) -> tuple[Floats, Floats]:
    """A region's centre moves with the hips, and its top with the shoulders."""
    centre_px, top_px = centre_px.copy(), top_px.copy()
    for axis in range(2):
        for side in range(2):
            hip, shoulder = _HIP + side, _SHOULDER + side
            centre_px[axis] += (after_px[hip, axis] - before_px[hip, axis]) / 2
            top_px[axis] += (after_px[shoulder, axis] - before_px[shoulder, axis]) / 2
    return centre_px, top_px


@compiled
def _contrast(rgb: Bytes) -> float:
    """From the green of a flattened crop. What lies outside the picture is black, and left out."""
    total = squares = count = 0.0
    for at in range(1, len(rgb), 12):
        green = float(rgb[at])
        total, squares, count = total + green, squares + green * green, count + (green > 0)
    spread = math.sqrt(max(squares / max(count, 1) - (total / max(count, 1)) ** 2, 0.0))
    return max(spread, LEAST_CONTRAST)


@compiled
def _changed_px2(before: Bytes, after: Bytes, least_change: float) -> int:
    changed = 0
    for at in range(1, len(before), 3):
        changed += abs(float(before[at]) - float(after[at])) > least_change
    return changed


def warm_keyframes(propagator: Propagator) -> None:
    """Compile all that `carry_or_refine` calls."""
    rng, count = np.random.default_rng(0), len(KEYPOINT)
    picture = Picture(rng.integers(256, size=(64, 64), dtype=np.uint8), "grey")
    pose2d = Pose2D(rng.uniform(16, 48, (count, 2)), np.ones(count), 1.0, np.zeros(count))
    read = pose2d, Region(np.zeros(2), np.full(2, 64.0))
    last = carry_or_refine(lambda: read, propagator, None, picture, 0.0, TaskGroup())[2]
    assert last
    overdue = last._replace(keyframe=last.keyframe._replace(time_s=-math.inf))
    carry_or_refine(lambda: read, propagator, overdue, picture, 0.03, TaskGroup())
    _moved(last.keyframe, pose2d)
    _changed_px2(last.keyframe.rgb, last.keyframe.rgb, 1.0)
