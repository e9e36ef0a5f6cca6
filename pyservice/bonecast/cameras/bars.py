"""Finds the black bars that an editor or a virtual camera puts around a picture."""

import numpy as np

from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.picture import Picture

# The most that a bar's level may be. Video that is read in the wrong range has its black at 16.
_BLACK = 20
# Bars are flat to within this many levels, and the picture beside them is this much brighter
# along this share of both edges. A dark room has noise, and no such straight edges.
_FLATNESS, _STEP, _EDGE_SHARE = 3, 8, 0.5
# Shares of the picture's length: the least bar, how much the two may differ, and how far from
# their edges compression leaves ripples.
_LEAST_BAR, _ASYMMETRY, _RIPPLE = 0.02, 0.01, 0.008
_LINES, _MOST_SAMPLES = 24, 960


def size_inside_bars(picture: Picture) -> tuple[int, int]:
    """The width and height of what the camera filmed. Bars come in equal pairs."""
    width, height = picture.size_px
    return round(width * _filmed_share(picture, 0)), round(height * _filmed_share(picture, 1))


def _filmed_share(picture: Picture, axis: int) -> float:
    length_px, breadth_px = picture.size_px[axis], picture.size_px[1 - axis]
    count = min(length_px, _MOST_SAMPLES)

    def levels_at(along: Floats) -> Bytes:
        points_px = np.empty((_LINES, len(along), 2))
        points_px[..., axis] = (along + 0.5) * length_px / count - 0.5
        points_px[..., 1 - axis] = (np.arange(_LINES)[:, None] + 0.5) * breadth_px / _LINES - 0.5
        return picture.colors_at(points_px.reshape(-1, 2))[:, 1].reshape(_LINES, -1)

    # Most pictures are not black at their edge, and need no more than that read.
    if 2 * np.count_nonzero(levels_at(np.zeros(1)) > _BLACK) > _LINES:
        return 1.0
    levels = levels_at(np.arange(float(count)))
    first, second = _bar(levels), _bar(levels[:, ::-1])
    if min(first, second) < _LEAST_BAR * count or abs(first - second) > _ASYMMETRY * count:
        return 1.0
    return 1 - (first + second) / count


def _bar(levels: Bytes) -> int:
    """The width of the bar that these lines start in, or 0."""
    black = float(np.median(levels[:, 0]))
    is_lit = (levels > black + _STEP).mean(0) >= _EDGE_SHARE
    edge = int(is_lit.argmax())
    inside = levels[:, : max(edge - round(_RIPPLE * len(is_lit)), 0)]
    if black > _BLACK or not inside.size:
        return 0
    # A logo or a caption may cover a little of a bar, but not the lines beside its edge.
    is_flat = np.abs(inside - black) <= _FLATNESS
    return edge if min(is_flat.mean(), is_flat[:, -1].mean()) > 0.9 else 0
