"""Finds the bodies that make the sum of all terms least, by Gauss-Newton steps.

A file's frames are solved together. A stream solves its newest three, and keeps all that earlier
frames said as a prior on the older two, which makes it an extended Kalman filter.
"""

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.geometry.scalar import ramp
from bonecast.jit import compiled, compiled_unchecked, subroutine
from bonecast.motion.body_model import BODY, PELVIS, PLACED, move, place, step_between
from bonecast.motion.body_model import UNKNOWNS as N
from bonecast.motion.first_guess import guess
from bonecast.motion.normal_equations import WIDTH, assemble, eliminate, new_band, substitute
from bonecast.motion.records import TARGET, Table, new_table
from bonecast.motion.steadying import SHOWN, steady
from bonecast.motion.terms import anatomy, contact, dynamics, evidence
from bonecast.motion.terms.camera import camera
from bonecast.motion.terms.problem import SUMS
from bonecast.motion.tuning import Tuning

FILE_STEPS, STREAM_STEPS = 4, 2
# The linear model of a turn holds up to about this angle, so a frame's step is cut down to it.
_LONGEST_STEP_RAD = 0.8
# After a step that turns no joint by this much, another would change next to nothing.
_SETTLED_RAD = 0.06
# After a longer gap, the lifter's pose is a better start than the last one carried on.
_LONGEST_COAST_S = 0.09


def solve_run(targets: Table, offsets_m: Floats, tuning: Tuning, earlier: Table) -> Table:
    """A `BODY` for each target. `earlier` is the window before's answer for the first frames.

    Its first two are held, and the rest fade into this window's, so that there is no seam.
    """
    count, start = len(targets), earlier[:2]
    bodies = np.zeros(count, BODY)
    bodies[: len(start)] = start
    prior, prior_pulls = np.zeros((0, N, 2 * WIDTH)), np.zeros((0, WIDTH))
    work = np.empty(count, PLACED), np.empty(count, SUMS), new_band(count)
    _solve(targets, offsets_m, tuning, FILE_STEPS, len(start), prior, prior_pulls, bodies, *work)
    _fade_in(earlier, bodies)
    return bodies


@compiled
def _fade_in(earlier: Table, bodies: Table) -> None:
    step = np.empty(N)
    for frame in range(2, min(len(earlier), len(bodies))):
        step_between(bodies[frame], earlier[frame], step)
        step *= ramp(frame, len(earlier), 1.0)
        move(bodies[frame], step)


class Stream:
    """Solves one performer's frames as they come."""

    def __init__(self, tuning: Tuning) -> None:
        self._tuning, self._count = tuning, 0
        self._targets, self._bodies = np.zeros(3, TARGET), np.zeros(3, BODY)
        self._placed, self._sums, self._band = np.empty(3, PLACED), np.empty(3, SUMS), new_band(3)
        self._prior, self._prior_pulls = np.zeros((2, N, 2 * WIDTH)), np.zeros((2, WIDTH))
        self._shown = np.zeros(1, SHOWN)

    def solve(self, target: Table, offsets_m: Floats) -> Table:
        """The `BODY` for the next `TARGET`."""
        _append(target, self._count, self._targets, self._bodies)
        if self._count < 3:
            self._count += 1
            whole = self._targets, self._bodies, self._placed, self._sums, self._band
            self._used = [table[: self._count] for table in whole]
        targets, bodies, *work = self._used
        history, newest = (self._prior, self._prior_pulls), self._count - 1
        _solve(targets, offsets_m, self._tuning, STREAM_STEPS, newest, *history, bodies, *work)
        body = new_table(1, BODY)
        steady(targets, bodies, offsets_m, self._tuning, self._shown, body)
        return body


@compiled
def _append(target: Table, count: int, targets: Table, bodies: Table) -> None:
    """Put the target after the `count` that are there, and drop the oldest of three."""
    for frame in range(2 if count == 3 else 0):
        targets[frame], bodies[frame] = targets[frame + 1], bodies[frame + 1]
    targets[min(count, 2)] = target[0]


@compiled_unchecked
def _solve(
    targets: Table,
    offsets_m: Floats,
    tuning: Tuning,
    steps: int,
    first_new: int,
    prior: Floats,
    prior_pulls: Floats,
    bodies: Table,
    placed: Table,
    sums: Table,
    band: Floats,
) -> None:
    """Solve the frames from `first_new`. Earlier ones have a stream's `prior`, or are fixed."""
    count, is_stream = len(targets), len(prior) > 0
    pulls = np.empty((count, WIDTH))
    next_prior, next_pulls = np.empty(prior.shape), np.empty(prior_pulls.shape)
    for frame in range(first_new, count):
        if is_stream and frame and targets[frame]["dt_s"] < _LONGEST_COAST_S:
            _coast(targets, frame, bodies, pulls[0])
        else:
            guess(targets[frame], offsets_m, bodies[frame])
    # A stream keeps its last two frames, once the one before them is eliminated.
    kept = max(count - 2, 0)
    for _ in range(steps):
        sums.view(np.float64)[:], band[:], pulls[:] = 0, 0, 0
        for frame in range(count):
            place(bodies[frame], offsets_m, placed[frame])
        for frame in range(first_new, count):
            _add_terms(targets, bodies, placed, frame, tuning, sums)
        assemble(placed, sums, band, pulls)
        for frame in range(first_new * is_stream):
            _copy_rows(prior, prior_pulls, frame, band, pulls, frame, True)
        for frame in range(count):
            for later in range(count - kept if is_stream and frame == kept else 0):
                _copy_rows(band, pulls, kept + later, next_prior, next_pulls, later, False)
            eliminate(band, pulls, frame, bodies[frame], frame < first_new and not is_stream)
        substitute(band, pulls)
        is_settled = True
        for frame in range(count):
            longest_rad = 0.0
            for unknown in range(PELVIS, N):
                longest_rad = max(longest_rad, abs(pulls[frame, unknown]))
            for unknown in range(N):
                pulls[frame, unknown] *= _LONGEST_STEP_RAD / max(longest_rad, _LONGEST_STEP_RAD)
            move(bodies[frame], pulls[frame])
            is_settled &= longest_rad < _SETTLED_RAD
        if is_stream:
            _follow(prior, prior_pulls, pulls[:first_new])
        if is_settled:
            break
    if is_stream:
        for frame in range(count - kept):
            _copy_rows(next_prior, next_pulls, frame, prior, prior_pulls, frame, False)
        _follow(prior, prior_pulls, pulls[kept:])


@subroutine
def _add_terms(
    targets: Table, bodies: Table, placed: Table, frame: int, tuning: Tuning, sums: Table
) -> None:
    """All the terms whose last frame is this one."""
    target, body, at, own = targets[frame], bodies[frame], placed[frame], sums[frame]
    evidence.lifter(target, body, at, tuning, own)
    evidence.reprojection(target, body, at, tuning, own)
    evidence.head_and_palms(target, at, tuning, own)
    camera(target, body, tuning, own)
    anatomy.relaxed(target, body, at, tuning, own)
    anatomy.outside_trunk(target, at, tuning, own)
    contact.floor(target, at, tuning, own)
    if frame >= 1:
        contact.planted(targets, placed, frame, tuning, sums)
        dynamics.damping(targets, bodies, frame, tuning, sums)
    if frame >= 2:
        dynamics.smoothness(targets, placed, frame, tuning, sums)
        dynamics.gravity(targets, placed, frame, tuning, sums)


@subroutine
def _coast(targets: Table, frame: int, bodies: Table, step: Floats) -> None:
    """Start a frame from the one before it, moving on as it came."""
    bodies[frame] = bodies[frame - 1]
    if frame >= 2:
        step_between(bodies[frame - 2], bodies[frame - 1], step)
        step *= min(targets[frame]["dt_s"] / targets[frame - 1]["dt_s"], 1.0)
        move(bodies[frame], step)


@subroutine
def _copy_rows(
    band: Floats, pulls: Floats, frame: int, to_band: Floats, to_pulls: Floats, to: int, adds: bool
) -> None:
    """Put one frame's first two blocks in another's place, or add them to what is there."""
    for row in range(WIDTH):
        to_pulls[to, row] = pulls[frame, row] + (to_pulls[to, row] if adds else 0.0)
    for row in range(N):
        source, target = band[frame, row], to_band[to, row]
        for column in range(2 * WIDTH):
            target[column] = source[column] + (target[column] if adds else 0.0)


@subroutine
def _follow(prior: Floats, prior_pulls: Floats, steps: Floats) -> None:
    """Keep the prior's pulls true after its frames have taken these steps."""
    pulls, moved = prior_pulls.reshape(-1), steps.reshape(-1)
    for row in range(len(moved)):
        if row % WIDTH >= N:
            continue
        entries = prior[row // WIDTH, row % WIDTH, row % WIDTH :]
        later, later_pulls, total = moved[row + 1 :], pulls[row + 1 :], entries[0] * moved[row]
        for index in range(len(later)):
            total += entries[index + 1] * later[index]
            later_pulls[index] -= entries[index + 1] * moved[row]
        pulls[row] -= total
