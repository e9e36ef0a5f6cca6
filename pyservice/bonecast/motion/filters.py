"""Filters over real time. Each takes a run of frames and keeps its state for the next run.

A stream feeds them one frame at a time. A file feeds them everything with `look_ahead`, and the
same filter then also runs backward, which removes its lag.
"""

import math

import numpy as np

from bonecast.compiling import compiled
from bonecast.geometry.arrays import Floats


class RunningMean:
    """A weighted mean of each column, in which older frames fade."""

    def __init__(self, start: Floats, start_weight: float, look_ahead: bool) -> None:
        self._state = np.stack([np.ravel(start) * 1.0, np.full(start.size, start_weight)])
        self._look_ahead = look_ahead

    def update(self, values: Floats, weights: Floats, half_lives: Floats) -> Floats:
        """`values` is (frames, ...). The past fades by `half_lives` on the way into each frame.

        `weights` and `half_lives` are (frames,), or (frames, groups) for equal groups of columns.
        """
        frames = len(values)
        return _running_mean(
            np.ascontiguousarray(values).reshape(frames, -1),
            np.ascontiguousarray(weights).reshape(frames, -1),
            np.ascontiguousarray(half_lives).reshape(frames, -1),
            self._state,
            self._look_ahead,
        ).reshape(values.shape)


@compiled
def _running_mean(
    values: Floats, weights: Floats, half_lives: Floats, state: Floats, look_ahead: bool
) -> Floats:
    frames, columns = values.shape
    means, totals = np.empty((frames, columns)), np.empty(frames)
    for column in range(columns):
        weight = weights[:, column * weights.shape[1] // columns]
        fading = half_lives[:, column * half_lives.shape[1] // columns]
        mean, total = state[0, column], state[1, column]
        for frame in range(frames):
            total = total * 0.5 ** fading[frame] + weight[frame] + 1e-12
            mean += (values[frame, column] - mean) * (weight[frame] + 1e-12) / total
            means[frame, column], totals[frame] = mean, total
        state[0, column], state[1, column] = mean, total
        later = later_total = 0.0
        for frame in range(frames - 2 if look_ahead else -1, -1, -1):
            kept = 0.5 ** fading[frame + 1]
            later = (later + weight[frame + 1] * values[frame + 1, column]) * kept
            later_total = (later_total + weight[frame + 1]) * kept
            earlier = means[frame, column] * totals[frame]
            means[frame, column] = (earlier + later) / (totals[frame] + later_total)
    return means


class Smoother:
    """A constant-velocity Kalman filter for each vector, whose bandwidth opens with its speed.

    What rests is held still, and what moves steadily is followed without lag.
    """

    def __init__(
        self, rest_hz: Floats, hz_per_speed: Floats, lag_s: float, look_ahead: bool
    ) -> None:
        """`rest_hz` is (vectors, axes). A stream trades `lag_s` for less jitter."""
        self._rest_hz, self._hz_per_speed = rest_hz, hz_per_speed
        self._lag_s, self._look_ahead = lag_s, look_ahead
        self._state = np.full((*rest_hz.shape, 6), np.nan)

    def update(self, dts_s: Floats, values: Floats, trust: Floats, units: Floats) -> Floats:
        """`values` is (frames, vectors, axes); `trust` and `units` are (frames, vectors).

        `units` turns a change in value into the unit of speed.
        """
        hz_per_speed = self._hz_per_speed * units
        if not self._look_ahead:
            speeds = np.zeros_like(trust)
            return _kalman(
                dts_s,
                values,
                trust,
                self._rest_hz,
                hz_per_speed,
                speeds,
                self._state,
                self._lag_s,
                False,
            )
        # The first pass finds the speeds, so that the second opens up before a move and not after.
        speeds = np.zeros_like(trust)
        for _ in range(2):
            state = self._state.copy()
            smooth = _kalman(
                dts_s, values, trust, self._rest_hz, hz_per_speed, speeds, state, 0.0, True
            )
        return smooth


# A new track's speed is unknown to this many units a second, against a noise density of one.
_FIRST_SPEED_VARIANCE = 3e3


@compiled
def _kalman(
    dts_s: Floats,
    values: Floats,
    trust: Floats,
    rest_hz: Floats,
    hz_per_speed: Floats,
    speeds: Floats,
    state: Floats,
    lag_s: float,
    look_ahead: bool,
) -> Floats:
    """`speeds` holds the least speed to assume, and after a look ahead, the speeds found."""
    frames, vectors, axes = values.shape
    smooth = np.empty((frames, vectors, axes))
    steps = np.empty((frames, axes, 6))
    for vector in range(vectors):
        for frame in range(frames):
            dt, speed = dts_s[frame], 0.0
            for axis in range(axes):
                speed += state[vector, axis, 1] ** 2
            speed = max(math.sqrt(speed), speeds[frame, vector]) if speed >= 0 else 0.0
            # A noise density, not a variance, makes the result the same at any frame rate.
            noise = 1 / (dt * trust[frame, vector])
            for axis in range(axes):
                own, value = state[vector, axis], values[frame, vector, axis]
                push = (
                    2 * math.pi * (rest_hz[vector, axis] + hz_per_speed[frame, vector] * speed)
                ) ** 4
                if math.isnan(own[0]):
                    x, v, xx, xv, vv, own[5] = value, 0.0, noise, 0.0, _FIRST_SPEED_VARIANCE, value
                else:
                    x, v = own[0] + own[1] * dt, own[1]
                    xx, xv, vv = _spread(own[2], own[3], own[4], push, dt)
                    gain, miss = 1 / (xx + noise), value - x
                    x, v = x + xx * gain * miss, v + xv * gain * miss
                    xx, xv, vv = xx * noise * gain, xv * noise * gain, vv - xv * xv * gain
                own[0], own[1], own[2], own[3], own[4] = x, v, xx, xv, vv
                own[5] += (x - own[5]) * dt / (dt + lag_s)
                smooth[frame, vector, axis] = own[5]
                for index in range(5):
                    steps[frame, axis, index] = own[index]
                steps[frame, axis, 5] = push
        for frame in range(frames - 2 if look_ahead else -1, -1, -1):
            dt, speed = dts_s[frame + 1], 0.0
            for axis in range(axes):
                # Rauch, Tung and Striebel's backward step.
                own, later = steps[frame, axis], steps[frame + 1, axis]
                xx, xv, vv = _spread(own[2], own[3], own[4], later[5], dt)
                miss_x, miss_v = later[0] - own[0] - own[1] * dt, later[1] - own[1]
                pull_x = (vv * miss_x - xv * miss_v) / (xx * vv - xv * xv)
                pull_v = (xx * miss_v - xv * miss_x) / (xx * vv - xv * xv) + pull_x * dt
                own[0] += own[2] * pull_x + own[3] * pull_v
                own[1] += own[3] * pull_x + own[4] * pull_v
                smooth[frame, vector, axis] = own[0]
                speed += own[1] ** 2
            speeds[frame, vector] = math.sqrt(speed)
    return smooth


@compiled
def _spread(xx: float, xv: float, vv: float, push: float, dt: float) -> tuple[float, float, float]:
    """A covariance after `dt` of random acceleration."""
    return (
        xx + dt * (2 * xv + dt * (vv + push * dt / 3)),
        xv + dt * (vv + push * dt / 2),
        vv + push * dt,
    )


def rise(values: Floats, zero_at: float, one_at: float) -> Floats:
    """A straight ramp from 0 to 1 between two values, given in either order."""
    return np.minimum(np.maximum((values - zero_at) / (one_at - zero_at), 0.0), 1.0)
