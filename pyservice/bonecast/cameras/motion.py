"""Follows a camera's turns and zooms, and notices its travel, by the background.

Each picture is compared with a keyframe, so errors add up only when the keyframe is replaced. The
camera counts as still, and its view is not touched, until the background as a whole has moved.
"""

import math
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import cached_property, partial
from statistics import median

import cv2
import numpy as np

from bonecast.cameras import background
from bonecast.cameras.background import Probes
from bonecast.cameras.bars import size_inside_bars
from bonecast.cameras.clues import ClueFinder
from bonecast.cameras.parallax import fit_travel
from bonecast.cameras.view import ViewChange, distances, fit_change, fit_focal, turn_by
from bonecast.geometry.arrays import Bools, Bytes, Floats, Ints
from bonecast.geometry.camera import Lens
from bonecast.geometry.picture import Picture
from bonecast.geometry.scalar import Quat, Vec, Y, clamp, inverse, rotate
from bonecast.records import BackgroundMotion, LensClues, Pose2D
from bonecast.vision.flow import Templates
from bonecast.vision.tasks import SLACK_S, TaskGroup

# Lengths in pixels are in the thumbnail, where one pixel is a quarter of a degree.
_FEWEST_CORNERS, _AGREEMENT_PX, _PLAIN_SHARE = 8, 0.7, 0.93
# A still camera starts to move when the background has shifted this far, and stops when it has
# not done so again for this long.
_START_PX, _SETTLE_S = 0.8, 0.7
# To start, this share of the corners must agree, over this much of the picture's width and height.
# A bystander covers less. Fewer are enough to go on.
_START_SHARE, _START_SPREAD, _MOVING_SHARE = 0.6, (0.5, 0.25), 0.4
# The camera is still if this share of the corners are within this distance of their places.
_STILL_SHARE, _STILL_PX = 0.25, 0.4
# A zoom is believed when it leaves this many times less error than a turn alone. A wrong lens and
# a camera that travels both look a little like one.
_ZOOM_GAIN, _LEAST_ERROR_PX, _ZOOMS = 2.5, 0.05, (0.2, 10.0)
# A change that leaves this much of the corners' motion unexplained may be parallax: in pixels, and
# as a share without a zoom and with one. So may one that this share of the corners do not follow.
_PARALLAX_PX, _PARALLAX_SHARES, _STRAY_SHARE = 0.5, (0.3, 0.1), 0.2
# It is parallax if travel puts this share of them within this distance. It is then assumed to go on
# for this long, since it does not show just after a new keyframe.
_TRAVEL_SHARE, _TRAVEL_PX, _TRAVEL_S = 0.65, 0.4, 1.0
# A still camera needs this share. Travel has five unknowns, so it would fit a few corners anyway.
_TRAVEL_START_SHARE, _TRAVEL_CORNERS = 0.8, 12
_EXPLAINED_STRAYS = 0.6
# Every heading is tried in one of this many frames, and in the others only those near the last.
_HEADING_FRAMES = 4
# The keyframe is replaced after this much motion, or when only this share of its corners agree.
_KEYFRAME_PX, _KEYFRAME_SHARE = 14.0, 0.6
# The least time between two searches for a still camera's corners, and how long blur or a passer
# may hide them before new ones are chosen.
_SEARCH_S, _LOST_S = 0.13, 0.5
# The performers' outlines have a margin, and so serve for this long.
_MASK_S = 0.1
# A blank wall is searched ever more rarely, until the wait is this long.
_MOST_BLANK_WAIT_S = 2.0


@dataclass
class _Keyframe:
    thumbnail: Bytes
    corners_px: Floats
    focal_px: float
    from_first: ViewChange
    # From it to the last frame, and from the frame before that to the last.
    change: ViewChange = field(default_factory=ViewChange)
    velocity: ViewChange = field(default_factory=ViewChange)
    # Which way the camera last travelled, or zeros.
    heading: Vec = (0.0, 0.0, 0.0)
    # How many frames in a row that heading has explained.
    heading_frames: int = 0
    # Where the corners were when most of them had last moved.
    stirred_px: Floats | None = None
    # Where the performers were not, and when.
    mask: tuple[Bytes, float] | None = None

    @cached_property
    def corners(self) -> Floats:
        return self.centred(self.corners_px)

    @cached_property
    def templates(self) -> Templates:
        return background.templates_of(self.thumbnail, self.corners_px)

    def centred(self, points_px: Floats) -> Floats:
        return (points_px - self._centre_px) / self.focal_px

    def corners_after(self, change: ViewChange) -> Floats:
        return change.moved(self.corners, self.focal_px, self._centre_px)

    @cached_property
    def _centre_px(self) -> tuple[float, float]:
        return (self.thumbnail.shape[1] - 1) / 2, (self.thumbnail.shape[0] - 1) / 2


@dataclass(frozen=True, slots=True)
class _CornerFit:
    change: ViewChange
    agree: Ints
    """The corners that it explains."""
    has_parallax: bool


class CameraTracker:
    """One shot's camera. Call `begin` with each picture, and `finish` once its people are known."""

    def __init__(self, tasks: TaskGroup) -> None:
        self.first_from_camera: Quat = (0.0, 0.0, 0.0, 1.0)
        self.background: BackgroundMotion | None = None
        self.lens_clues: LensClues | None = None
        self.is_unchanged = False
        """Whether `begin` found the background just as it was."""
        self._clues = ClueFinder(tasks)
        self._fitted_scale = 0.0
        """`fit_focal`'s answer, in the frame that ends a keyframe's turn."""
        self._filmed_share: float | None = None
        self._tasks, self._from_first = tasks, ViewChange()
        self._key: _Keyframe | None = None
        self._probes: Probes | None = None
        self._search: Callable[[], tuple[Bytes, Floats, Bools]] | None = None
        self._has_people, self._blank_wait_s = False, _LOST_S
        self._next_search_s = self._moving_until_s = self._travelling_until_s = -math.inf
        self._lost_since_s, self._anchor = math.inf, ViewChange()

    def resize(self, turn_rad: float) -> None:
        """The pictures change size, and turn clockwise by `turn_rad`."""
        self._key, self._next_search_s = None, -math.inf
        # A phone turns its pictures to undo its own roll, which may or may not have been followed.
        turned = self._from_first.then(turn_by((0.0, 0.0, turn_rad)))
        if (
            rotate(turned.after_from_before, Y)[1]
            > rotate(self._from_first.after_from_before, Y)[1]
        ):
            self._publish(turned)

    def begin(self, picture: Picture, time_s: float) -> None:
        """Start to look for the corners, on another thread if there is one."""
        self._search, self.is_unchanged = None, False
        if not self._key or time_s + SLACK_S < self._next_search_s:
            return
        is_still = time_s > self._moving_until_s
        self.is_unchanged = bool(is_still and self._probes and self._probes.are_unchanged(picture))
        if self.is_unchanged or (is_still and not self._has_people):
            self._lost_since_s = math.inf
            return
        self._search = self._tasks.prefetch(partial(_search, self._key, picture))

    def finish(
        self,
        picture: Picture,
        time_s: float,
        lens: Lens,
        poses2d: Collection[Pose2D],
        stated_px: float = 0.0,
    ) -> Lens:
        """Update the public fields. Returns `lens` corrected for the zoom and for black bars.

        `stated_px` is the focal length in the file's metadata, by which turns are then measured.
        """
        # Bars are measured when somebody is in view, since a clip may fade in from black.
        if poses2d and not self._filmed_share:
            self._filmed_share = max(size_inside_bars(picture)) / max(picture.size_px)
        focal_px = lens.focal_px * (self._filmed_share or 1.0)
        self._fitted_scale = 0.0
        self._update(picture, time_s, stated_px or focal_px, poses2d)
        best_px, self.background = (stated_px or focal_px) * self._from_first.zoom, None
        if time_s <= self._moving_until_s:
            has_parallax = time_s <= self._travelling_until_s
            self.background = BackgroundMotion(best_px, has_parallax, best_px * self._fitted_scale)
            self._clues.camera_moved()
        self.lens_clues = self._clues.step(
            picture, time_s, poses2d, self._from_first, best_px, stated_px
        )
        return Lens(lens.size_px, focal_px * self._from_first.zoom, lens.distortion)

    def _update(
        self, picture: Picture, time_s: float, first_focal_px: float, poses2d: Collection[Pose2D]
    ) -> None:
        # Someone who has not been found yet must not be taken for the background.
        self._has_people, key = bool(poses2d), self._key
        shrink = background.shrink_of(picture.size_px)
        if key and self._search:
            thumbnail, found_px, is_found = self._search()
            if not key.mask or time_s + SLACK_S >= key.mask[1] + _MASK_S:
                key.mask = background.background_mask(thumbnail, shrink, poses2d), time_s
            if self._follow(key, thumbnail, key.mask[0], found_px, is_found, time_s):
                if time_s > self._moving_until_s:
                    self._next_search_s = time_s + _SEARCH_S
                    if self._lost_since_s > time_s:
                        self._probes = Probes(picture, key.corners_after(key.change))
                return
        elif not key and poses2d and time_s + SLACK_S >= self._next_search_s:
            thumbnail = background.thumbnail_of(picture)
        else:
            return
        mask = background.background_mask(thumbnail, shrink, poses2d)
        corners_px = background.find_corners(thumbnail, mask)
        self._lost_since_s = math.inf
        if len(corners_px) < _FEWEST_CORNERS:
            self._key, self._next_search_s = None, time_s + self._blank_wait_s
            self._blank_wait_s = min(2 * self._blank_wait_s, _MOST_BLANK_WAIT_S)
            return
        self._blank_wait_s = _LOST_S
        focal_px = first_focal_px * self._from_first.zoom / shrink
        self._key = _Keyframe(thumbnail, corners_px, focal_px, self._from_first)
        self._key.mask = mask, time_s
        if key:
            self._key.velocity, self._key.heading = key.velocity, key.heading
        self._probes = Probes(picture, corners_px) if time_s > self._moving_until_s else None

    def _follow(
        self,
        key: _Keyframe,
        thumbnail: Bytes,
        mask: Bytes,
        found_px: Floats,
        is_found: Bools,
        time_s: float,
    ) -> bool:
        """Update the view. Returns whether the keyframe is still good."""
        is_moving, held_px = time_s <= self._moving_until_s, key.corners_after(key.change)
        is_usable = is_found & background.is_within(mask, found_px)
        if not is_moving:
            moves_px = distances(found_px, held_px)[is_usable]
            if np.count_nonzero(moves_px < _STILL_PX) >= max(_STILL_SHARE * len(moves_px), 4):
                self._lost_since_s, key.velocity = math.inf, ViewChange()
                return int(np.count_nonzero(moves_px < _START_PX)) > _KEYFRAME_SHARE * len(held_px)
        is_travelling = is_moving and time_s <= self._travelling_until_s
        fit = _fit(key, found_px, is_usable, is_moving, is_travelling)
        if not fit:
            found_px, is_found = _search_far(key, thumbnail)
            is_usable = is_found & background.is_within(mask, found_px)
            fit = _fit(key, found_px, is_usable, is_moving=False, is_travelling=False)
        if not fit:
            self._lost_since_s, key.velocity = min(self._lost_since_s, time_s), ViewChange()
            return time_s - self._lost_since_s < _LOST_S
        self._lost_since_s, change, agree = math.inf, fit.change, fit.agree
        from_first, now_px = key.from_first.then(change), key.corners_after(change)
        # Travel goes on only while the corners do. A pet that strays from them is no parallax.
        stirred_px = key.corners_px if key.stirred_px is None else key.stirred_px
        if fit.has_parallax and median(distances(found_px, stirred_px)[agree].tolist()) > _STILL_PX:
            key.stirred_px = found_px
            self._moving_until_s = self._travelling_until_s = time_s + _TRAVEL_S
        anchor_px = key.corners_after(key.from_first.inverse().then(self._anchor))
        if distances(now_px, anchor_px).sum() > _START_PX * len(now_px):
            self._anchor = from_first
            self._moving_until_s = max(self._moving_until_s, time_s + _SETTLE_S)
        if time_s > self._moving_until_s:
            return True
        key.velocity = key.change.inverse().then(change) if is_moving else ViewChange()
        key.change, self._probes = change, None
        self._publish(from_first)
        moves_px = np.abs(found_px - key.corners_px)[agree]
        is_near = moves_px.max() < _KEYFRAME_PX
        if not is_near and change.zoom == 1 and time_s > self._travelling_until_s:
            self._fitted_scale = fit_focal(key.corners[agree], key.centred(found_px[agree]))
        return bool(is_near and len(agree) > _KEYFRAME_SHARE * len(now_px))

    def _publish(self, from_first: ViewChange) -> None:
        self._from_first = ViewChange(from_first.after_from_before, clamp(from_first.zoom, *_ZOOMS))
        self.first_from_camera = inverse(from_first.after_from_before)


def warm_camera() -> None:
    """Run the compiled code once, so that the first bump of a camera stalls no stream."""
    points, blank = np.eye(2), np.zeros((8, 8), np.uint8)
    background.is_within(blank, points)
    background.follow(background.templates_of(blank, points), blank, points)
    Probes(Picture(blank, "grey"), points).are_unchanged(Picture(blank, "grey"))
    distances(points, points)
    fit_travel(points, points, fit_change(points, points, may_zoom=False)[0], Y, True, 1.0)


def _search(key: _Keyframe, picture: Picture) -> tuple[Bytes, Floats, Bools]:
    """The thumbnail, where the keyframe's corners are in it, and which of them were found."""
    thumbnail = background.thumbnail_of(picture)
    guess_px = key.corners_after(key.change.then(key.velocity))
    return thumbnail, *background.follow(key.templates, thumbnail, guess_px)


def _search_far(key: _Keyframe, thumbnail: Bytes) -> tuple[Floats, Bools]:
    """After a bump, the corners are too far from where they were to be followed."""
    x, y = np.arctan(background.jump_px(key.thumbnail, thumbnail) / key.focal_px).tolist()
    guess_px = key.corners_after(turn_by((-y, x, 0.0)))
    return background.follow(key.templates, thumbnail, guess_px)


def _fit(
    key: _Keyframe, found_px: Floats, is_usable: Bools, is_moving: bool, is_travelling: bool
) -> _CornerFit | None:
    """A turn, a zoom, or a turn with travel: the simplest that explains the corners."""
    usable = np.flatnonzero(is_usable)
    if len(usable) < _FEWEST_CORNERS:
        return None
    agree = usable if is_travelling else _consensus(key, found_px, usable, is_moving)
    change = key.change if agree is None else _change(key, found_px, agree)
    left_px, moved_px = (
        median(distances(found_px, start_px)[usable].tolist())
        for start_px in (key.corners_after(change), key.corners_px)
    )
    is_poor = left_px > max(_PARALLAX_PX, _PARALLAX_SHARES[change.zoom != 1] * moved_px)
    has_strays = agree is None or len(agree) < (1 - _STRAY_SHARE) * len(usable)
    if is_travelling or is_poor or has_strays:
        before, after = key.corners[usable], key.centred(found_px[usable])
        guess = ViewChange(change.after_from_before)
        noise = _TRAVEL_PX / 2 / key.focal_px
        is_near = key.heading_frames % _HEADING_FRAMES > 0
        turn, key.heading, misses = fit_travel(before, after, guess, key.heading, is_near, noise)
        explained = usable[misses * key.focal_px < _TRAVEL_PX]
        share = _TRAVEL_SHARE if is_moving else _TRAVEL_START_SHARE
        least = max(share * len(usable), _TRAVEL_CORNERS)
        if agree is not None and not is_travelling and not is_poor:
            # Travel explains whatever a turn does, so it must also explain most of the strays.
            least = max(least, len(agree) + _EXPLAINED_STRAYS * (len(usable) - len(agree)))
        if len(explained) >= least and _is_spread(key, explained):
            key.heading_frames += 1
            return _CornerFit(turn, explained, is_poor or has_strays)
        key.heading_frames = 0
        if is_travelling:
            return _fit(key, found_px, is_usable, is_moving, is_travelling=False)
    return None if agree is None or is_poor else _CornerFit(change, agree, False)


def _consensus(key: _Keyframe, found_px: Floats, usable: Ints, is_moving: bool) -> Ints | None:
    """The indices of the corners that moved together, if they are enough to be the background.

    A homography judges them, since it fits a turning camera even when the lens is wrong.
    """
    pairs_px = key.corners_px[usable], found_px[usable]
    if is_moving:
        # Mostly a plain turn or zoom explains nearly all, which costs far less to find.
        change = fit_change(key.corners[usable], key.centred(pairs_px[1]), may_zoom=True)[0]
        agree = usable[distances(key.corners_after(change)[usable], pairs_px[1]) < _AGREEMENT_PX]
        if len(agree) >= _PLAIN_SHARE * len(usable):
            return agree
    homography, inliers = cv2.findHomography(*pairs_px, cv2.RANSAC, _AGREEMENT_PX, maxIters=60)
    if homography is None:
        return None
    agree = usable[inliers.ravel() > 0]
    share = _MOVING_SHARE if is_moving else _START_SHARE
    if len(agree) < max(share * len(usable), _FEWEST_CORNERS):
        return None
    return agree if is_moving or _is_spread(key, agree) else None


def _is_spread(key: _Keyframe, corners: Ints) -> bool:
    axes = zip(
        key.corners_px[corners].T.tolist(), key.thumbnail.shape[::-1], _START_SPREAD, strict=True
    )
    return all(max(at_px) - min(at_px) >= share * side_px for at_px, side_px, share in axes)


def _change(key: _Keyframe, found_px: Floats, agree: Ints) -> ViewChange:
    before, after = key.corners[agree], key.centred(found_px[agree])
    turn, error = fit_change(before, after, may_zoom=False)
    least_error = _LEAST_ERROR_PX / key.focal_px
    if error < _ZOOM_GAIN * least_error:
        return turn
    zoomed, zoomed_error = fit_change(before, after, may_zoom=True)
    return zoomed if _ZOOM_GAIN * zoomed_error < error else turn
