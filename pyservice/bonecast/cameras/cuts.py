"""Finds the cuts between shots, by comparing a thumbnail of each frame with the one before it.

A cut is a change that is large, sudden, spread over all sides, and explained by neither the light
nor a shift. Those tests rule out, in turn, noise, fast pans, someone close to the lens, a flash and
a bump. Most frames fail the first, and cost one correlation.
"""

from collections import deque
from itertools import product

import numpy as np

from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.picture import Picture
from bonecast.geometry.thumbnail import COLUMNS, ROWS, blurred, samples_of, thumbnail_of
from bonecast.jit import compiled_fast

# A change is 1 minus the correlation: 0 for the same picture, and about 1 for unrelated ones.
_LEAST_CHANGE = 0.12
# A cut changes the picture this many times as much as any frame did in this long before it.
_SUDDEN_FACTOR, _RECENT_S = 3.0, 0.4
# The thumbnail is divided into blocks. Of those that are not blank, this share must change by this.
_BLOCK_ROWS, _BLOCK_COLUMNS = 6, 8
_CHANGED_SHARE, _BLOCK_CHANGE, _FEWEST_BLOCKS = 0.6, 0.2, 3
# A side is this share of the picture. It is spared if its levels change by less than this share of
# what those of the opposite side do.
_SIDE_SHARE, _SPARED_SHARE = 0.4, 0.15
# Other light explains a change if it leaves this share of it. So does a shift of up to this many
# cells that leaves this share.
_RELIT_SHARE, _MOST_SHIFT, _SHIFTED_SHARE = 0.45, 5, 0.25
# A picture or block whose levels have a smaller standard deviation, out of 255, is blank.
_BLANK_LEVELS = 5.0
# While the background is known to be unchanged, the thumbnail is renewed only this often.
_UNCHANGED_INTERVAL_S = 0.15


class CutDetector:
    """Takes the frames of one stream in order."""

    def __init__(self) -> None:
        self._last: Floats | None = None
        self._last_samples = np.empty(0, np.uint8)
        self._recent: deque[tuple[float, float]] = deque()
        """The time and change of each recent frame."""
        self._clock_s, self._skipped = 0.0, 0

    def step(self, picture: Picture, dt_s: float, is_background_unchanged: bool = False) -> bool:
        """Whether this frame is the first of a new shot."""
        frames = self._skipped + 1
        if is_background_unchanged and self._recent and frames * dt_s < _UNCHANGED_INTERVAL_S:
            self._clock_s, self._skipped = self._clock_s + dt_s, frames
            return False
        self._skipped = 0
        last, last_samples, samples = self._last, self._last_samples, samples_of(picture)
        thumbnail = blurred(samples)
        change, _, levels = _compare(thumbnail if last is None else last, thumbnail)
        # Blank frames are skipped, so the pictures before and after a blackout are compared.
        if levels < _BLANK_LEVELS:
            return False
        self._last, self._last_samples, self._clock_s = thumbnail, samples, self._clock_s + dt_s
        if last is None:
            return False
        is_cut = (
            change > _LEAST_CHANGE
            and not is_background_unchanged
            and self._is_sudden(change, frames)
            and _is_widespread(last, thumbnail)
            and not _spares_a_side(last, thumbnail)
            and _change_after_relighting(last_samples, samples) > _RELIT_SHARE * change
            and _change_after_shift(last, thumbnail, picture) > _SHIFTED_SHARE * change
        )
        self._recent.append((self._clock_s, change / frames if is_background_unchanged else change))
        while self._recent[0][0] < self._clock_s - _RECENT_S:
            self._recent.popleft()
        return is_cut

    def forget(self) -> None:
        """Do not compare the next frame with this one, as when the picture's aspect changes."""
        self._last = None

    def _is_sudden(self, change: float, frames: int) -> bool:
        """`change` is over this many frames, of which all but the last may have been as usual."""
        usual = max((each for _, each in self._recent), default=np.inf)
        return change > (_SUDDEN_FACTOR + frames - 1) * usual


def _is_widespread(before: Floats, after: Floats) -> bool:
    changed = []
    for row, column in product(range(0, ROWS, _BLOCK_ROWS), range(0, COLUMNS, _BLOCK_COLUMNS)):
        block = np.s_[row : row + _BLOCK_ROWS, column : column + _BLOCK_COLUMNS]
        change, *levels = _compare(before[block].copy(), after[block].copy())
        if min(levels) >= _BLANK_LEVELS:
            changed.append(change > _BLOCK_CHANGE)
    return len(changed) >= _FEWEST_BLOCKS and sum(changed) >= _CHANGED_SHARE * len(changed)


def _spares_a_side(before: Floats, after: Floats) -> bool:
    """Whether one side of the picture is as it was, as when something covers the other."""
    differences = np.abs(after - before).mean(2)
    for lines in (differences.mean(0), differences.mean(1)):
        count = round(_SIDE_SHARE * len(lines))
        least, most = sorted([lines[:count].mean(), lines[-count:].mean()])
        if least < _SPARED_SHARE * most:
            return True
    return False


def _change_after_relighting(before: Bytes, after: Bytes) -> float:
    """The change that is left when either is given the other's histogram, in each colour.

    It takes samples, since a blur mixes burnt-out pixels with others, which no curve undoes.
    """

    def relit(source: Bytes, target: Bytes) -> Bytes:
        ranks = source.reshape(-1, 3).argsort(0, kind="stable").argsort(0)
        levels = np.take_along_axis(np.sort(target.reshape(-1, 3), 0), ranks, 0)
        return np.ascontiguousarray(levels).reshape(source.shape)

    pairs = (before, after), (after, before)
    return min(_compare(blurred(relit(a, b)), blurred(b))[0] for a, b in pairs)


def _change_after_shift(before: Floats, after: Floats, picture: Picture) -> float:
    """The change that is left after the best shift. `after` is the thumbnail of `picture`."""

    def overlap(thumbnail: Floats, across: int, down: int) -> Floats:
        return thumbnail[max(down, 0) : ROWS + down, max(across, 0) : COLUMNS + across].copy()

    def change(thumbnail: Floats, across: int, down: int) -> float:
        return _compare(overlap(before, across, down), overlap(thumbnail, -across, -down))[0]

    whole = product(range(-_MOST_SHIFT, _MOST_SHIFT + 1), repeat=2)
    best = min(whole, key=lambda cells: change(after, *cells))
    fractions = product(np.linspace(-0.5, 0.5, 5), repeat=2)
    return min(change(thumbnail_of(picture, cells), *best) for cells in fractions)


@compiled_fast
def _compare(before: Floats, after: Floats) -> tuple[float, float, float]:
    """The change between two (rows, columns, 3) pictures, and each one's standard deviation."""
    cells = before.shape[0] * before.shape[1]
    covariance, variance_a, variance_b = 0.0, 0.0, 0.0
    for color in range(3):
        a = b = aa = ab = bb = 0.0
        for row in range(before.shape[0]):
            for column in range(before.shape[1]):
                x, y = before[row, column, color], after[row, column, color]
                a, b, aa, ab, bb = a + x, b + y, aa + x * x, ab + x * y, bb + y * y
        covariance += (ab - a * b / cells) / (3 * cells)
        variance_a += (aa - a * a / cells) / (3 * cells)
        variance_b += (bb - b * b / cells) / (3 * cells)
    levels_a, levels_b = max(variance_a, 1e-6) ** 0.5, max(variance_b, 1e-6) ** 0.5
    return 1 - covariance / (levels_a * levels_b), levels_a, levels_b
