"""What the lifter is shown: keypoints as a camera turned straight at the performer would see them.

That removes the lens and the place in the picture, so one network serves every camera.
"""

import math

import numpy as np

from bonecast.geometry.arrays import Floats, Ints
from bonecast.geometry.scalar import Quat, Z, between, inverse, put, quat, ramp, rotate, vec
from bonecast.jit import compiled, subroutine
from bonecast.skeleton.keypoints import KEYPOINT, KEYPOINTS, MIRRORED_KEYPOINTS

LEAST_CONFIDENCE = 0.03
"""A keypoint that is less sure than this counts as missing."""
LONGEST_GAP_S = 0.35
"""Keypoints are not interpolated across a longer gap than this."""

_COUNT = len(KEYPOINTS)
_BODY = range(KEYPOINT["left_shoulder"], KEYPOINT["left_heel"])
# Other moments than the present are shown by these keypoints alone.
_MOVERS = np.array([KEYPOINT["nose"], *_BODY, KEYPOINT["left_toe"], KEYPOINT["right_toe"]])
# The face, hands and feet have many keypoints each, so they count less toward centre and size.
_WEIGHTS = np.array([1.0 if index in _BODY else 0.3 for index in range(_COUNT)])
# These bring each kind of feature to a spread of about one.
_MOTION_GAIN, _DEPTH_GAIN, _CONFIDENCE_GAIN, _TILT_GAIN = 3.0, 4.0, 2.0, 4.0

SPREAD = 4 * _COUNT
"""Features begin with x, y, confidence and depth for each keypoint; this one is their spread."""
_OTHER_MOMENTS = SPREAD + 3


def feature_count(moments: int, reads_gravity: bool) -> int:
    return _OTHER_MOMENTS + 3 * len(_MOVERS) * (moments - 1) + 3 * reads_gravity


def mirrored_features(moments: int, reads_gravity: bool) -> tuple[Ints, Ints]:
    """The order and signs that turn features into those of the mirrored picture."""
    order = [*(4 * MIRRORED_KEYPOINTS[:, None] + range(4)).flat, *range(SPREAD, _OTHER_MOMENTS)]
    signs = [*(-1, 1, 1, 1) * _COUNT, 1, -1, 1]
    for _ in range(moments - 1):
        others = np.searchsorted(_MOVERS, MIRRORED_KEYPOINTS[_MOVERS])
        order += list((len(order) + 3 * others[:, None] + range(3)).flat)
        signs += (-1, 1, 1) * len(_MOVERS)
    order += range(len(order), feature_count(moments, reads_gravity))
    return np.array(order), np.array([*signs, *(-1, 1, 1) * reads_gravity])


@compiled
def describe(
    keypoints: Floats, moments: Floats, features: Floats, camera_from_view: Floats
) -> None:
    """Fill a row of `features` and a quaternion of `camera_from_view` for each row of `moments`.

    `keypoints` is (frames, keypoints, 4) of ray x, ray y, confidence and depth. A row of `moments`
    holds fractional frame numbers, the present first, and -1 for a moment that is not known.
    """
    for row in range(len(moments)):
        now, out = keypoints[int(moments[row, 0])], features[row]
        total = centre_x = centre_y = square = 1e-9
        for point in range(_COUNT):
            weight = _WEIGHTS[point] * ramp(now[point, 2], LEAST_CONFIDENCE, 0.2)
            total += weight
            centre_x += weight * now[point, 0]
            centre_y += weight * now[point, 1]
        centre_x, centre_y = centre_x / total, centre_y / total
        turn = between(Z, (centre_x, centre_y, 1.0))
        put(camera_from_view, row, turn)
        for point in range(_COUNT):
            x, y = _turned(turn, now[point, 0], now[point, 1])
            square += _WEIGHTS[point] * ramp(now[point, 2], LEAST_CONFIDENCE, 0.2) * (x * x + y * y)
        spread = max(math.sqrt(square / total), 1e-3)

        for index in range(len(out)):
            out[index] = 0
        for point in range(_COUNT):
            if now[point, 2] > LEAST_CONFIDENCE:
                x, y = _turned(turn, now[point, 0], now[point, 1])
                out[4 * point], out[4 * point + 1] = x / spread, y / spread
                out[4 * point + 2] = _CONFIDENCE_GAIN * math.sqrt(now[point, 2])
                out[4 * point + 3] = _DEPTH_GAIN * now[point, 3]
        out[SPREAD], out[SPREAD + 1], out[SPREAD + 2] = spread, centre_x, centre_y

        for moment in range(1, moments.shape[1]):
            at = moments[row, moment]
            if at < 0:
                continue
            earlier, later, share = keypoints[int(at)], keypoints[math.ceil(at)], at - int(at)
            for mover in range(len(_MOVERS)):
                point = _MOVERS[mover]
                confidence = min(earlier[point, 2], later[point, 2])
                if min(confidence, now[point, 2]) > LEAST_CONFIDENCE:
                    x, y = _turned(
                        turn,
                        earlier[point, 0] + share * (later[point, 0] - earlier[point, 0]),
                        earlier[point, 1] + share * (later[point, 1] - earlier[point, 1]),
                    )
                    index = _OTHER_MOMENTS + 3 * ((moment - 1) * len(_MOVERS) + mover)
                    out[index] = math.asinh(_MOTION_GAIN * (x / spread - out[4 * point]))
                    out[index + 1] = math.asinh(_MOTION_GAIN * (y / spread - out[4 * point + 1]))
                    out[index + 2] = math.sqrt(confidence)


@compiled
def describe_gravity(ups: Floats, camera_from_view: Floats, features: Floats, end: int) -> None:
    """Fill the three `features` before `end` from each up in camera space, or zeros if unknown."""
    for row in range(len(ups)):
        x, y, z = rotate(inverse(quat(camera_from_view, row)), vec(ups, row))
        put(features[:, end - 3 : end], row, (_TILT_GAIN * x, y, _TILT_GAIN * z))


@subroutine
def undo_travel(
    speeds: Floats, moments_s: Floats, camera_from_view: Floats, features: Floats
) -> None:
    """Show the other moments from where the camera is now, so that a planted foot stays put."""
    for row in range(len(speeds)):
        if vec(speeds, row) == (0.0, 0.0, 0.0):
            continue
        out = features[row]
        x_s, y_s, z_s = rotate(inverse(quat(camera_from_view, row)), vec(speeds, row))
        for moment in range(1, len(moments_s)):
            ago_s = moments_s[moment]
            for mover in range(len(_MOVERS)):
                index = _OTHER_MOMENTS + 3 * ((moment - 1) * len(_MOVERS) + mover)
                for axis in range(2 if out[index + 2] else 0):
                    now = out[4 * _MOVERS[mover] + axis]
                    then = now + math.sinh(out[index + axis]) / _MOTION_GAIN
                    then += (y_s if axis else x_s) * ago_s / out[SPREAD]
                    then /= max(1 + z_s * ago_s, 0.5)
                    out[index + axis] = math.asinh(_MOTION_GAIN * (then - now))


@subroutine
def _turned(camera_from_view: Quat, x: float, y: float) -> tuple[float, float]:
    ray = rotate(inverse(camera_from_view), (float(x), float(y), 1.0))
    return ray[0] / max(ray[2], 0.1), ray[1] / max(ray[2], 0.1)


@subroutine
def find_moments(times_s: Floats, first: int, moments_s: Floats, moments: Floats) -> None:
    """Fill `describe`'s `moments` for the frames from `first` on."""
    for column in range(len(moments_s)):
        later = 0
        for row in range(len(moments)):
            time_s = times_s[first + row] + moments_s[column]
            while later < len(times_s) - 1 and times_s[later] < time_s - 1e-4:
                later += 1
            gap_s, early_s = times_s[later] - times_s[max(later - 1, 0)], times_s[later] - time_s
            if column == 0:
                moments[row, column] = first + row
            elif abs(early_s) <= 1e-4:
                moments[row, column] = later
            elif 0 < early_s <= gap_s <= LONGEST_GAP_S:
                moments[row, column] = later - early_s / gap_s
            else:
                moments[row, column] = -1


@compiled
def turn_vectors(turns: Floats, vectors: Floats) -> None:
    """Rotate each frame of (frames, vectors, 3) by its own quaternion, in place."""
    for frame in range(len(vectors)):
        for index in range(vectors.shape[1]):
            put(vectors[frame], index, rotate(quat(turns, frame), vec(vectors[frame], index)))
