"""Builds and solves the normal equations, which are banded because terms span three frames.

`band[frame]` is (UNKNOWNS, 3 * WIDTH): the blocks between that frame's unknowns and those of
itself and the next two frames. Cholesky's method turns it into the rows of an upper triangle.
"""

import math

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.geometry.products import add_product, aligned_zeros
from bonecast.jit import subroutine
from bonecast.motion.body_model import LIMITS_RAD, POINTS, UNKNOWNS_OF_POINT, differentiate
from bonecast.motion.body_model import UNKNOWNS as N
from bonecast.motion.records import Record, Table
from bonecast.skeleton.markers import JOINT_MARKERS

WIDTH = -(-N // 8) * 8
"""A block's columns, and a frame's pulls, are padded with zeros to fill whole vector registers."""
# Levenberg's damping, which keeps a step small in directions that no term holds.
_DAMPING = 0.05
_RIGID = 1e12


def new_band(frames: int) -> Floats:
    band: Floats = aligned_zeros(frames * N * 3 * WIDTH, np.float64)
    return band.reshape(frames, N, 3 * WIDTH)


@subroutine
def assemble(placed: Table, sums: Table, band: Floats, pulls: Floats) -> None:
    """Add the sums, which are about points, to equations about the unknowns."""
    jacobians = aligned_zeros(9 * POINTS * WIDTH, np.float64).reshape((3, POINTS, 3, WIDTH))
    work = aligned_zeros(6 * WIDTH, np.float64).reshape((6, WIDTH))
    for frame in range(len(sums)):
        own, jacobian = sums[frame], jacobians[frame % 3]
        differentiate(placed[frame], jacobian)
        work[3:] = 0
        for point in range(POINTS):
            if own["stiffness"][point, 0, 0]:
                _times(own["stiffness"][:][point], jacobian[point], work, 0, 0.0)
                _add_block(jacobian[point], work, point, 1.0, band[frame], 0)
            add_product(pulls[frame], own["pull"][:][point], jacobian[point], 1.0, WIDTH)
            for age in range(1, 3):
                link = own["links"][age - 1, point]
                if link:
                    earlier = jacobians[(frame - age) % 3, point]
                    _add_block(earlier, jacobian[point], point, link, band[frame - age], age)
            if point < JOINT_MARKERS:
                _times(own["view_stiffness"][:][point], jacobian[point], work, 3, 1.0)
        # Eliminating the camera's shift takes its part out of the stiffness.
        _times(own["view_compliance"][:], work[3:], work, 0, 0.0)
        _add_block(work[3:], work, POINTS - 1, -1.0, band[frame], 0)
        for unknown in range(N):
            band[frame, unknown, unknown] += own["own_stiffness"][unknown]
            pulls[frame, unknown] += own["own_pull"][unknown]
            if frame:
                band[frame - 1, unknown, WIDTH + unknown] += own["own_links"][unknown]


@subroutine
def _times(matrix: Floats, rows: Floats, out: Floats, first: int, kept: float) -> None:
    """Three rows of `out` from `first` become `kept` times themselves, plus `matrix @ rows`."""
    for row in range(3):
        for column in range(0 if kept else WIDTH):
            out[first + row, column] = 0
        add_product(out[first + row], matrix[row], rows, 1.0, WIDTH)


@subroutine
def _add_block(
    left: Floats, right: Floats, point: int, weight: float, rows: Floats, block: int
) -> None:
    """Add `weight * left.T @ right[:3]`, where `left` is zero but for the point's unknowns."""
    for index in range(N):
        unknown = UNKNOWNS_OF_POINT[point, index]
        if unknown < 0:
            break
        add_product(rows[unknown, block * WIDTH :], left[:3, unknown], right, weight, WIDTH)


@subroutine
def eliminate(band: Floats, pulls: Floats, frame: int, body: Record, is_fixed: bool) -> None:
    """Factor one frame's rows, and leave the later frames' equations free of its unknowns."""
    rows, pull, later = band[frame], pulls[frame], min(len(band) - frame - 1, 2)
    for row in range(N):
        value, slope = body["values"][row], pull[row]
        # A joint that is pushed against its limit stays there.
        is_stopped = (value <= LIMITS_RAD[row, 0] and slope < 0) or (
            value >= LIMITS_RAD[row, 1] and slope > 0
        )
        rows[row, row] += _RIGID if is_fixed or is_stopped else _DAMPING
    # Whole blocks are quickest to work on. What that leaves under the diagonal is never used.
    for row in range(N):
        for start in range(0, (later + 1) * WIDTH, WIDTH):
            add_product(rows[row, start:], rows[:row, row], rows[:, start:], -1.0, WIDTH)
        gain = 1 / math.sqrt(max(rows[row, row], _DAMPING))
        for column in range((later + 1) * WIDTH):
            rows[row, column] *= gain
        for earlier in range(row):
            pull[row] -= rows[earlier, row] * pull[earlier]
        pull[row] *= gain
        rows[row, row] = gain  # Only its inverse is needed from here on.
    for ahead in range(1, later + 1):
        add_product(pulls[frame + ahead], pull[:N], rows[:, ahead * WIDTH :], -1.0, WIDTH)
        for block in range(later - ahead + 1):
            right = rows[:, (ahead + block) * WIDTH :]
            for row in range(N):
                out = band[frame + ahead, row, block * WIDTH :]
                add_product(out, rows[:, ahead * WIDTH + row], right, -1.0, WIDTH)


@subroutine
def substitute(band: Floats, pulls: Floats) -> None:
    """After every frame is eliminated, turn `pulls` into the steps."""
    steps = pulls.reshape(-1)
    for frame in range(len(band) - 1, -1, -1):
        end = min(len(band) - frame, 3) * WIDTH
        for row in range(N - 1, -1, -1):
            entries, known, total = (
                band[frame, row, row + 1 : end],
                steps[frame * WIDTH + row + 1 :],
                0.0,
            )
            for index in range(len(entries)):
                total += entries[index] * known[index]
            pulls[frame, row] = (pulls[frame, row] - total) * band[frame, row, row]
