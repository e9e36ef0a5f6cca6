"""Finds the turn of the palm and the angles of the fingers that best explain a hand's landmarks.

Landmarks are sure across the picture and vague in depth. A hand of fixed bones is fitted to them by
Gauss-Newton steps, so a finger that looks short must be bent, and it can bend only one way.
"""

import numpy as np

from bonecast.compiling import compiled
from bonecast.geometry import quaternion
from bonecast.geometry.arrays import Floats
from bonecast.geometry.camera import Lens
from bonecast.geometry.scalar import (
    X,
    Y,
    Z,
    about,
    add,
    aim,
    between,
    clamp,
    cross,
    inverse,
    length,
    multiply,
    put,
    quat,
    ramp,
    rotate,
    scale,
    sub,
    unit,
    vec,
)
from bonecast.motion.finger_joints import AXES, FINGER_BONES, LEAST_RAD, MOST_RAD, RELAXED_RAD
from bonecast.records import Hand
from bonecast.skeleton.humanoid import REST_OFFSETS_M

# A left hand as the network marks it: each finger's base from the wrist, then its three bones.
_BASES_MM = [(16, -6, 20), (83, 14, 30), (86, 17, 8), (82, 14, -14), (77, 10, -35)]
_BONES_MM = [(36, 28, 26), (45, 20, 19), (50, 23, 21), (45, 21, 20), (37, 16, 19)]
_ALONG = quaternion.normalize(REST_OFFSETS_M[FINGER_BONES[0, 1::3]])
REACHES_M = 1e-3 * np.hstack(
    [np.array(_BASES_MM)[:, None], np.array(_BONES_MM)[..., None] * _ALONG[:, None]]
)
# How far a landmark is typically off, across the picture and in depth. The palm's are the surest.
_NOISE_M = np.tile((0.008, 0.008, 0.019), (21, 1))
_NOISE_M[[0, 5, 9, 13, 17]] *= 0.38
# The share of depth that is taken from the network's second guess.
_SHAPE_SHARE = 0.8

# Sums of angles that seldom differ from a relaxed hand's by more than so many degrees.
_ANGLE = np.eye(20).reshape(5, 4, 20)
_HABITS = (
    (_ANGLE[0], 22),
    (_ANGLE[1:, 1], 7),
    (_ANGLE[1:, (0, 2, 3)], 120),
    # One tendon bends a finger's last two joints, and mostly its base and neighbours go along.
    (_ANGLE[1:, 3] - 0.6 * _ANGLE[1:, 2], 8),
    (_ANGLE[1:, 0] - 0.7 * _ANGLE[1:, 2], 33),
    (_ANGLE[1:4, 0] - _ANGLE[2:, 0], 54),
)
_ROWS = np.vstack([sums.reshape(-1, 20) / np.radians(degrees) for sums, degrees in _HABITS])
_PRIOR = _ROWS.T @ _ROWS

# The unknowns are 20 angles, then a small turn, a shift and a growth of the whole hand.
_TURN, _SHIFT, _GROWTH, _UNKNOWNS = 20, 23, 26, 27
_STEPS, _DAMPING, _LONGEST_STEP = 6, 3.0, 0.7
# From base to tip, over the finger's length; and how many times a relaxed bend a curled one is.
_OPEN_CHORD, _CURLED_CHORD, _CURLED_IN_RELAXED = 0.9, 0.5, 3.0


def fit_hand(hand: Hand, side: int, lens: Lens) -> tuple[Floats, Floats]:
    """Angles (5, 4), and the X and Z axes (2, 3) of the Hand bone in camera space."""
    rays = np.hstack([lens.rays(hand.points_px[:, :2]), hand.points_px[:, 2:] / lens.focal_px])
    shape_m = hand.shape_m * (1 - 2 * side, 1, 1)
    rays[:, 0] *= 1 - 2 * side
    state = np.append(RELAXED_RAD, np.zeros(_UNKNOWNS - _TURN))
    goals_m, turns = _begin(rays, shape_m, state)
    for _ in range(_STEPS):
        slopes, misses = _linearised(state, turns, goals_m)
        normal, pull = slopes @ slopes.T, slopes @ misses
        normal[:_TURN, :_TURN] += _PRIOR
        pull[:_TURN] += _PRIOR @ (RELAXED_RAD.ravel() - state[:_TURN])
        _pin(state, normal, pull)
        axes = _step(state, turns, np.linalg.solve(normal, pull))
    if side:
        axes *= ((1, -1, -1), (-1, 1, 1))
    return state[:_TURN].reshape(5, 4), axes


@compiled
def _begin(rays: Floats, shape_m: Floats, state: Floats) -> tuple[Floats, Floats]:
    """The landmarks as a camera aimed at them sees them; the palm's first turn and that aim."""
    view, goals = between(Z, (rays[9, 0], rays[9, 1], 1.0)), np.empty((21, 3))
    for point in range(21):
        x, y, z = rotate(inverse(view), (rays[point, 0], rays[point, 1], 1.0))
        put(goals, point, (x / z, y / z, rays[point, 2] / z))
    seen = guessed = 1e-18
    for point in range(21):
        for axis in range(2):
            seen += (goals[point, axis] - goals[9, axis]) ** 2
            guessed += (shape_m[point, axis] - shape_m[9, axis]) ** 2
    metres, middle = (guessed / seen) ** 0.5, vec(goals, 0)
    for point in range(21):
        x, y, z = scale(sub(vec(goals, point), middle), metres)
        put(goals, point, (x, y, z + (shape_m[point, 2] - shape_m[0, 2] - z) * _SHAPE_SHARE))
    # Steps that start from an open finger can miss a curled one.
    for finger in range(1, 5):
        chord_m = length(sub(vec(goals, 4 * finger + 4), vec(goals, 4 * finger + 1)))
        curl = ramp(chord_m / REACHES_M[finger, 1:, 0].sum(), _OPEN_CHORD, _CURLED_CHORD)
        for hinge in (0, 2, 3):
            state[4 * finger + hinge] *= 1 + curl * (_CURLED_IN_RELAXED - 1)
    turns = np.empty((2, 4))
    put(turns, 0, aim(X, vec(goals, 9), Z, sub(vec(goals, 5), vec(goals, 17))))
    put(turns, 1, view)
    return goals, turns


@compiled
def _linearised(state: Floats, turns: Floats, goals_m: Floats) -> tuple[Floats, Floats]:
    """How each unknown moves each coordinate, and how far each has to go, in units of noise."""
    slopes, misses = np.zeros((_UNKNOWNS, 21, 3)), np.empty((21, 3))
    places, pivots, hinges = np.zeros((21, 3)), np.empty((4, 3)), np.empty((4, 3))
    size = np.exp(state[_GROWTH])
    for finger in range(5):
        turn = quat(turns, 0)
        place = scale(rotate(turn, vec(REACHES_M[finger], 0)), size)
        put(places, 1 + 4 * finger, place)
        for hinge in range(4):
            put(pivots, hinge, place)
            put(hinges, hinge, rotate(turn, vec(AXES[finger], hinge)))
            turn = multiply(turn, about(vec(AXES[finger], hinge), state[4 * finger + hinge]))
            if hinge:
                point = 1 + 4 * finger + hinge
                place = add(place, rotate(turn, vec(REACHES_M[finger], hinge)), size)
                put(places, point, place)
                for above in range(hinge + 1):
                    swing = cross(vec(hinges, above), sub(place, vec(pivots, above)))
                    put(slopes[4 * finger + above], point, swing)
    for point in range(21):
        put(slopes[_GROWTH], point, vec(places, point))
        for axis in range(3):
            put(slopes[_TURN + axis], point, cross((X, Y, Z)[axis], vec(places, point)))
            slopes[_SHIFT + axis, point, axis] = 1
        for axis in range(3):
            miss_m = goals_m[point, axis] - places[point, axis] - state[_SHIFT + axis]
            misses[point, axis] = miss_m / _NOISE_M[point, axis]
            for unknown in range(_UNKNOWNS):
                slopes[unknown, point, axis] /= _NOISE_M[point, axis]
    return slopes.reshape(_UNKNOWNS, -1), misses.ravel()


@compiled
def _pin(state: Floats, normal: Floats, pull: Floats) -> None:
    """Damp the step, and hold each angle that is pressed against its limit."""
    for unknown in range(_UNKNOWNS):
        normal[unknown, unknown] += _DAMPING
    for index in range(_TURN):
        least, most = LEAST_RAD[index // 4, index % 4], MOST_RAD[index // 4, index % 4]
        if state[index] <= least if pull[index] < 0 else state[index] >= most:
            normal[index, index] = 1e12


@compiled
def _step(state: Floats, turns: Floats, step: Floats) -> Floats:
    for index in range(_UNKNOWNS):
        state[index] += clamp(step[index], -_LONGEST_STEP, _LONGEST_STEP)
    for index in range(_TURN):
        least, most = LEAST_RAD[index // 4, index % 4], MOST_RAD[index // 4, index % 4]
        state[index] = clamp(state[index], least, most)
    spin = (step[_TURN], step[_TURN + 1], step[_TURN + 2])
    put(turns, 0, multiply(about(unit(spin), length(spin)), quat(turns, 0)))
    axes, palm = np.empty((2, 3)), multiply(quat(turns, 1), quat(turns, 0))
    put(axes, 0, rotate(palm, X))
    put(axes, 1, rotate(palm, Z))
    return axes
