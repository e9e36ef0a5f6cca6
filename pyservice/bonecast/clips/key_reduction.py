"""Chooses the keys of a curve that its player cannot do without."""

import numpy as np
from numpy.typing import NDArray

from bonecast.geometry import quaternion
from bonecast.geometry.arrays import Floats
from bonecast.jit import compiled

# Some players interpolate quaternions along the arc and some along the chord. The two differ by
# less than this times the cube of the chord.
_ARC_ERROR = 0.02


@compiled
def needed_keys(values: Floats, tolerance: float) -> NDArray[np.bool_]:
    """For (frames, 3) points or (frames, 4) quaternions, by Douglas and Peucker's splitting.

    Lines between the keys pass within `tolerance` of every frame. The first two and the last two
    always stay, so that a loop keeps its velocity across the seam.
    """
    frames, width = values.shape
    is_key = np.zeros(frames, np.bool_)
    is_key[:2], is_key[-2:] = True, True
    spans, between = [(1, frames - 2)], np.empty(width)
    while spans:
        start, end = spans.pop()
        worst, split, slack = 0.0, (start + end) // 2, tolerance
        if end - start < 2:
            continue
        if width == 4:
            slack -= _ARC_ERROR * ((values[end] - values[start]) ** 2).sum() ** 1.5
        for frame in range(start + 1, end):
            share, squares, error = (frame - start) / (end - start), 1e-30, 0.0
            for axis in range(width):
                between[axis] = (1 - share) * values[start, axis] + share * values[end, axis]
                squares += between[axis] ** 2
            length = np.sqrt(squares) if width == 4 else 1.0
            for axis in range(width):
                error += (between[axis] / length - values[frame, axis]) ** 2
            if error > worst:
                worst, split = error, frame
        if np.sqrt(worst) > slack:
            is_key[split] = True
            spans.extend([(start, split), (split, end)])
    return is_key


def played(values: Floats, is_key: NDArray[np.bool_], *, along_arc: bool, step: int = 1) -> Floats:
    """Each `step`-th frame, from the keys alone. Quaternions on a chord are not normalised."""
    keys = np.flatnonzero(is_key)
    places = np.interp(np.arange(0, len(values), step), keys, np.arange(len(keys)))
    before, after = values[keys[places.astype(int)]], values[keys[np.ceil(places).astype(int)]]
    if along_arc and values.shape[1] == 4:
        return quaternion.slerp(before, after, places % 1)
    return np.asarray(before + (places % 1)[:, None] * (after - before))
