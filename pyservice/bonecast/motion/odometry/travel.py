"""A camera's travel: what a performer's steps cover, less what the picture shows of it."""

import math
from collections import deque

import numpy as np

from bonecast.geometry.scalar import (
    Vec,
    Z,
    add,
    axis_angle,
    between,
    inverse,
    length,
    multiply,
    ramp,
    rotate,
    scale,
    sub,
    unit,
    vec,
)
from bonecast.motion.odometry.odometer import POSES, TICK_S
from bonecast.motion.odometry.strides import Stride

# Steps and picture never quite agree. The camera travels when they differ by more than the first of
# these, and surely by the second: in m/s, and as a share of the faster.
_SLIPS_M_S, _SLIP_SHARES = (0.1, 0.25), (0.35, 0.6)
# The same, in errors of the odometer, which are large in a tumble.
_SLIP_ERRORS = (0.7, 1.5)
# Past a flat wall, travel looks like a pan or a zoom. These are the rates of either, each second,
# at which it may be one.
_FLOWS = (0.02, 0.06)
# A stream makes up lost travel over about this long, but goes at most this share faster for it, so
# that steps only lengthen. What is not made up is forgotten.
_MAKING_UP_S, _MOST_MADE_UP, _OWED_HALF_LIFE_S = 0.5, 0.25, 5.0


def camera_velocity_m_s(stride: Stride, lens_scale: float) -> Vec:
    """In camera space at the stride's end, if the lens is `lens_scale` times the nominal one."""
    stepped_m_s = vec(stride.velocity_m_s[None], 0)
    seen_m_s = vec(stride.seen_m_s(np.array([lens_scale])), 0)
    slip_m_s = sub(stepped_m_s, seen_m_s)
    slip, speed = length(slip_m_s), max(length(stepped_m_s), length(seen_m_s), 1e-6)
    chance = ramp(slip, *_SLIPS_M_S) * ramp(slip / speed, *_SLIP_SHARES)
    chance *= ramp(slip / math.hypot(*stride.error_m_s), *_SLIP_ERRORS)
    chance *= max(min(2 * stride.parallax, 1), ramp(_flow(stride), *_FLOWS))
    x_m, y_m, z_m = stride.end.hips_m.tolist()
    return rotate(between(Z, unit((x_m, y_m, z_m * lens_scale))), scale(slip_m_s, chance))


def _flow(stride: Stride) -> float:
    start, end = stride.start.frame, stride.end.frame
    turn_rad = axis_angle(multiply(inverse(start.first_from_camera), end.first_from_camera))[1]
    zoom = abs(math.log(end.lens.focal_px / start.lens.focal_px))
    return (abs(turn_rad) + zoom) / stride.span_s


class StreamTravel:
    """A camera's way so far. Each stride revises the recent past, and the error is made up."""

    def __init__(self) -> None:
        self._steps: deque[tuple[float, float, Vec]] = deque()
        """The time, the length and the best known velocity of each recent frame."""
        self._owed_m: Vec = (0.0, 0.0, 0.0)

    def revise(self, stride: Stride, velocity_m_s: Vec) -> None:
        """A stride is the best word on its later half, and a shot's first ones on all of theirs."""
        since_s = stride.start.frame.time_s + (stride.count == POSES) * stride.span_s / 2
        for index, (time_s, dt_s, old_m_s) in enumerate([*self._steps]):
            if time_s >= since_s:
                self._owed_m = add(self._owed_m, sub(velocity_m_s, old_m_s), dt_s)
                self._steps[index] = time_s, dt_s, velocity_m_s

    def step_m(self, time_s: float, dt_s: float, velocity_m_s: Vec) -> Vec:
        """How far to move in this frame. Only a camera that travels makes anything up."""
        self._steps.append((time_s, dt_s, velocity_m_s))
        while self._steps[0][0] < time_s - 2 * POSES * TICK_S:
            self._steps.popleft()
        owed_m, speed_m_s = length(self._owed_m), length(velocity_m_s)
        paid_m = min(_MOST_MADE_UP * speed_m_s, owed_m / _MAKING_UP_S) * dt_s
        way = unit(self._owed_m)
        self._owed_m = scale(way, (owed_m - paid_m) * 0.5 ** (dt_s / _OWED_HALF_LIFE_S))
        return add(scale(velocity_m_s, dt_s), way, paid_m)
