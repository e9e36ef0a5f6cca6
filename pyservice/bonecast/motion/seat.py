"""Recognises a performer at a desk, and pins their hips there.

A close camera cannot tell where the hips are, so only the neck's lean from its usual place is kept.
The camera is then moved so that the neck lands on top of a pinned body that leans so. All that the
camera sees moves with it, and so the head and hands stay right in relation to the neck.
"""

import math

import numpy as np

from bonecast.config import Options
from bonecast.geometry.arrays import Floats
from bonecast.geometry.scalar import (
    Quat,
    Vec,
    X,
    Y,
    add,
    dot,
    inverse,
    length,
    mix,
    multiply,
    put,
    quat,
    ramp,
    rotate,
    scale,
    square_to,
    sub,
    unit,
    vec,
)
from bonecast.jit import compiled, subroutine
from bonecast.motion.close_up import CLEAR_HEAD
from bonecast.motion.records import CAMERA, LEG, Record, Table, copied, record
from bonecast.motion.unseen import SEEN_CHANCES, leaning_spine, seen_chance
from bonecast.skeleton import markers as m
from bonecast.skeleton.humanoid import BONE
from bonecast.tracking.identity import MEMORY_S

_THIGH = BONE["LeftUpperLeg"]
_STANCES = {"auto": 0.0, "seated": 1.0, "standing": -1.0}
# Someone is at a desk while they are upright, show no legs, and either show no hips or are near:
# within the first distance to sit down, and within the second to stay seated.
_UPRIGHT_COSINE, _NEAR_M = 0.6, (1.6, 1.9)
# How long that must hold or fail before it is believed, and how long the hand-over then takes.
_SITTING_DOWN_S, _GETTING_UP_S, _HAND_OVER_S = 1.0, 0.5, 1.0
# A neck that is between these distances from its usual place has stopped leaning and is moving.
# The usual place then follows with this half-life. Further from the camera, that is walking.
_MOVING_M, _MOVING_HALF_LIFE_S, _WALKING_FROM_M = (0.25, 0.4), 0.1, 1.4
# The same for the cosine of the chest's turn from its usual heading.
_SWIVEL_COSINES = (math.cos(math.radians(55)), math.cos(math.radians(75)))
# After its first second, the usual place is learnt only while the neck is at least this far
# from where it just was. So a lean that is held stays, and a still performer's avatar is still.
_SETTLING_S, _USUAL_HALF_LIFE_S, _STIRRING_M, _RECENT_HALF_LIFE_S = 1.0, 10.0, 0.02, 0.3
# The neck is smoothed across the view and in depth, which is less sure and counts by the share.
_ACROSS_HALF_LIFE_S, _DEPTH_HALF_LIFE_S, _DEPTH_SHARE = 0.03, 0.15, 0.3
# An arm across the face confuses every network, so the lean then changes at this share of its pace.
_COVERED_PACE = 0.15
_MOST_LEAN_M, _LONGEST_STEP_S = 0.3, 0.25

_NECK, _HIPS, _RECENT, _USUAL, _LEFT = range(5)
_STATE = record(
    stance=(),
    is_alone=(),
    # In the space of the shot's first camera: the smoothed neck, the hips from it, the neck's
    # recent and usual places, and the chest's usual left.
    places=(5, 3),
    # The seconds of evidence in the usual ones; 0 before the first frame.
    evidence_s=(),
    hips_seen=(),
    is_seated=(),
    # How long the evidence has spoken against `is_seated`.
    doubt_s=(),
    hand_over=(),
    pin_m=(1, 3),
)


class Seat:
    """Takes one performer's frames in order, and gives the same answers in files and streams."""

    def __init__(self, options: Options) -> None:
        self._state = np.zeros(1, _STATE)
        self._state["stance"], self._state["is_alone"] = (
            _STANCES[options.stance],
            options.people == 1,
        )
        self._last = np.empty(0, CAMERA)
        self._frames = 0

    def refocus(self, stretch: Floats) -> None:
        """A change of lens has moved the performer by the (3, 3) `stretch`, which is no lean."""
        places, moved = self._state[0]["places"], [_NECK, _RECENT, _USUAL]
        places[moved] = places[moved] @ stretch.T

    def pin(
        self,
        observed: Table,
        lifted: Table,
        cameras: Table,
        offsets_m: Floats,
        start: int | None = None,
    ) -> Table:
        """The `CAMERA` rows, moved and with their seat.

        `start` numbers the first row, for a run that begins inside the last one.
        """
        pinned, repeated = copied(cameras), 0 if start is None else self._frames - start
        if repeated:
            pinned[:repeated] = self._last[-repeated:]
        _pin(observed, lifted, offsets_m, repeated, self._state, pinned)
        self._last, self._frames = pinned, self._frames + len(pinned) - repeated
        return pinned


@compiled
def _pin(
    observed: Table, lifted: Table, offsets_m: Floats, first: int, states: Table, cameras: Table
) -> None:
    state, places = states[0], states[0]["places"][:]
    for frame in range(first, len(cameras)):
        pose, camera, at = lifted[frame], cameras[frame], lifted[frame]["markers"]
        if observed[frame]["dt_s"] > MEMORY_S:  # They have been away.
            state["evidence_s"] = state["hand_over"] = state["is_seated"] = state["doubt_s"] = 0.0
        dt_s, is_first = min(observed[frame]["dt_s"], _LONGEST_STEP_S), not state["evidence_s"]
        turn, world = (
            quat(observed["first_from_camera"], frame),
            quat(cameras["world_from_camera"], frame),
        )
        world_from_first = multiply(world, inverse(turn))
        clear = ramp(observed[frame]["head_confidence"], CLEAR_HEAD[0], CLEAR_HEAD[1])
        pace = 1 - (1 - _COVERED_PACE) * (1 - clear) * state["hand_over"]
        moving = _follow(pose, turn, camera["size"], 1e3 if is_first else dt_s * pace, state)

        neck_m = add(
            vec(cameras["position_m"], frame), rotate(world, vec(at, m.NECK)), camera["size"]
        )
        lean_m = mix(
            sub(vec(places, _NECK), vec(places, _USUAL)),
            scale(vec(places, _HIPS), -1.0),
            state["hips_seen"],
        )
        spine_m = leaning_spine(offsets_m, rotate(world_from_first, lean_m), _MOST_LEAN_M)
        _decide(pose, rotate(world, _trunk_up(pose))[1], moving, dt_s, is_first, state)
        if not state["hand_over"]:
            # A lone performer who starts at a desk takes the same place each time that they return.
            x_m, _, z_m = scale(sub(neck_m, spine_m), 1 - is_first * state["is_alone"])
            put(state["pin_m"], 0, (x_m, 0.0, z_m))
        step = (1.0 if is_first else dt_s / _HAND_OVER_S) * (2 * state["is_seated"] - 1)
        state["hand_over"] = min(max(state["hand_over"] + step, 0.0), 1.0)

        camera["seated"] = seated = ramp(state["hand_over"], 0.0, 1.0)
        hips_m = add(vec(state["pin_m"], 0), Y, offsets_m[0, 1] + offsets_m[_THIGH, 1])
        shift_m = sub(add(hips_m, spine_m), neck_m)
        put(cameras["position_m"], frame, add(vec(cameras["position_m"], frame), shift_m, seated))
        put(cameras["seated_spine_m"], frame, spine_m)
        put(
            cameras["seated_left"],
            frame,
            square_to(rotate(world_from_first, vec(places, _LEFT)), Y),
        )


@subroutine
def _hips_m(pose: Record) -> Vec:
    return mix(vec(pose["markers"], m.HIP), vec(pose["markers"], m.HIP + 1), 0.5)


@subroutine
def _seen(pose: Record, marker: int) -> float:
    """Of a left and a right marker, the better."""
    chance = max(pose["seen"][marker], pose["seen"][marker + 1])
    return ramp(chance, SEEN_CHANCES[0], SEEN_CHANCES[1])


@subroutine
def _trunk_up(pose: Record) -> Vec:
    return unit(sub(vec(pose["markers"], m.NECK), _hips_m(pose)))


@subroutine
def _toward(places: Floats, index: int, goal: Vec, share: float) -> None:
    put(places, index, mix(vec(places, index), goal, share))


@subroutine
def _follow(pose: Record, turn: Quat, size: float, dt_s: float, state: Record) -> float:
    """Update `places`. Returns how surely the performer moves, and does not only lean."""
    places, seen_m = state["places"][:], scale(rotate(turn, vec(pose["markers"], m.NECK)), size)
    ray, across, along = (
        unit(seen_m),
        0.5 ** (dt_s / _ACROSS_HALF_LIFE_S),
        0.5 ** (dt_s / _DEPTH_HALF_LIFE_S),
    )
    behind_m = sub(vec(places, _NECK), seen_m)
    neck_m = add(add(seen_m, behind_m, across), ray, (along - across) * dot(behind_m, ray))
    put(places, _NECK, neck_m)
    _toward(places, _HIPS, sub(scale(rotate(turn, _hips_m(pose)), size), seen_m), 1 - along)
    recent = 1 - 0.5 ** (dt_s / _RECENT_HALF_LIFE_S)
    _toward(places, _RECENT, neck_m, recent)
    hips_seen = ramp(min(pose["seen"][m.HIP], pose["seen"][m.HIP + 1]), 0.6, 0.9)
    state["hips_seen"] += (hips_seen - state["hips_seen"]) * recent

    # With only a face to go by, the chest faces the camera.
    left = rotate(turn, mix(X, vec(pose["markers"], m.CHEST_X), _seen(pose, m.SHOULDER)))
    stir_m = sub(neck_m, vec(places, _RECENT))
    stir_m = add(stir_m, ray, (_DEPTH_SHARE - 1) * dot(stir_m, ray))
    moving = swivel = 0.0
    if state["evidence_s"]:
        moving = ramp(length(sub(neck_m, vec(places, _USUAL))), _MOVING_M[0], _MOVING_M[1])
        cosine = dot(unit(left), unit(vec(places, _LEFT)))
        swivel = ramp(cosine, _SWIVEL_COSINES[0], _SWIVEL_COSINES[1])
    step_s = min(dt_s, _LONGEST_STEP_S)
    weight_s = step_s * max(
        1.0 * (length(stir_m) > _STIRRING_M),
        ramp(state["evidence_s"], _SETTLING_S, _SETTLING_S / 2),
    )
    forgotten = weight_s / _USUAL_HALF_LIFE_S + step_s * max(moving, swivel) / _MOVING_HALF_LIFE_S
    state["evidence_s"] = state["evidence_s"] * 0.5**forgotten + weight_s
    _toward(places, _USUAL, neck_m, weight_s / state["evidence_s"])
    _toward(places, _LEFT, left, weight_s / state["evidence_s"])
    return moving


@subroutine
def _decide(
    pose: Record, upright: float, moving: float, dt_s: float, is_first: bool, state: Record
) -> None:
    """Update `is_seated`."""
    if state["stance"]:
        state["is_seated"] = state["stance"] > 0
        return
    distance_m = length(vec(pose["markers"], m.NECK))
    is_near, shows_hips = distance_m < _NEAR_M[int(state["is_seated"])], state["hips_seen"] > 0.5
    is_at_desk = (
        max(seen_chance(pose["seen"], LEG), seen_chance(pose["seen"], LEG + 1)) < 0.5
        and upright > _UPRIGHT_COSINE
        and (is_near or not shows_hips)
    )
    if moving and (distance_m > _WALKING_FROM_M or shows_hips):
        state["is_seated"] = state["doubt_s"] = 0.0
    elif is_first:
        state["is_seated"] = is_at_desk and is_near
    elif is_at_desk == state["is_seated"]:
        state["doubt_s"] = max(state["doubt_s"] - dt_s, 0.0)
    else:
        state["doubt_s"] += dt_s
        if state["doubt_s"] > (_GETTING_UP_S if state["is_seated"] else _SITTING_DOWN_S):
            state["is_seated"], state["doubt_s"] = is_at_desk, 0.0
