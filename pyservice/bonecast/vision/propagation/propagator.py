"""The propagator: a small network that follows a body's keypoints, and knows how well it does."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar, NamedTuple
from zipfile import BadZipFile

import numpy as np

from bonecast.config import Config
from bonecast.errors import BonecastError
from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.picture import Picture
from bonecast.jit import compiled
from bonecast.models.graph import expect_shapes, read_graph, taking_rgb_bytes
from bonecast.models.manifest import Manifest, PictureInput
from bonecast.models.runtime import compile_network
from bonecast.models.store import weight_paths
from bonecast.records import Pose2D
from bonecast.skeleton.keypoints import KEYPOINTS
from bonecast.vision.propagation import state as s
from bonecast.vision.propagation.alignment import mismatches
from bonecast.vision.propagation.evidence import gather
from bonecast.vision.propagation.matching import (
    CELLS_ACROSS,
    CHANNELS,
    ROWS,
    templates_at,
    unit_features,
)
from bonecast.vision.propagation.mixer import MixerWeights, advanced, mix, mixer_shapes
from bonecast.vision.region import Region
from bonecast.vision.tasks import TaskGroup

# A crop serves another keyframe if no corner of the ideal one is farther than this from its own.
_SAME_CROP_PX = 9.0


class PropagatorManifest(Manifest):
    ROLE: ClassVar[str] = "propagator"

    input: PictureInput


class Crop(NamedTuple):
    picture_from_crop: Floats
    rgb: Bytes
    """Flattened."""
    features: Floats


class Guess(NamedTuple):
    """Carried keypoints in the picture. Lengths are in radii of the body's region."""

    pose2d: Pose2D
    errors: Floats
    """Each keypoint's expected error."""
    error: float
    """That of the limbs' joints, as a root mean square; 1 if none is in the picture."""
    worst_error: float
    travel: float
    """The longest path of a sure keypoint since the keyframe."""
    mismatch: float
    """The worst of a sure limb's joint, in grey levels."""


class CarriedBody(NamedTuple):
    """A body's keypoints in one frame, with all that is needed to carry them into the next."""

    crop: Crop
    state: Floats
    first: Floats
    """The keyframe's templates."""
    radius_px: float
    """Of the body's region, in the crop."""
    mismatches: Floats
    """In grey levels, against the last frame."""

    def guess(self, size_px: tuple[int, int], read: Pose2D) -> Guess:
        """In a picture of this size. `read` is the keyframe's pose."""
        points_px, confidences, depths_m, errors, *worst = _in_picture(
            self.state, self.crop.picture_from_crop, self.radius_px, self.mismatches, size_px
        )
        depths_m = None if read.depths_m is None else depths_m
        return Guess(Pose2D(points_px, confidences, read.score, depths_m), errors, *worst)


class Propagator:
    """Any number of performers and threads may share one."""

    def __init__(self, model: str, config: Config) -> None:
        self.manifest = manifest = PropagatorManifest.load(model)
        self.keyframe_interval_s = config.keyframe_interval_s
        self._queries, self._weights = _read_mixer(manifest)
        graph = taking_rgb_bytes(read_graph(manifest, ["features"]), manifest.input, s.CROP_PX)
        shapes = [(1, s.HEIGHT_PX, s.WIDTH_PX, 3), (1, CHANNELS, ROWS, CELLS_ACROSS)]
        expect_shapes(manifest, graph, shapes)
        self._network = compile_network(graph, config)

    def start(
        self,
        picture: Picture,
        pose2d: Pose2D,
        region: Region,
        carried: CarriedBody | None,
        tasks: TaskGroup,
    ) -> tuple[Bytes, Callable[[], CarriedBody]]:
        """At a keyframe: its crop, and a call that gives the body, which only the next frame needs.

        What was `carried` into this picture gives the speeds.
        """
        points_px, confidences, radius_px = pose2d.points_px, pose2d.confidences, region.radius_px
        transform = s.framed(points_px, confidences, radius_px, region.angle_rad)
        depths_m = 0 * confidences if pose2d.depths_m is None else pose2d.depths_m
        old = carried.crop.picture_from_crop if carried else transform
        speeds = carried.state if carried else np.zeros((len(points_px), s.COLUMNS))
        is_kept, state = _started(old, transform, speeds, points_px, confidences, depths_m)
        if carried and is_kept:
            return carried.crop.rgb, partial(_body, carried.crop, state, radius_px)
        rgb = picture.crop_rgb(transform, s.CROP_PX)
        body = tasks.prefetch(lambda: _body(self._crop(transform, rgb), state, radius_px))
        return rgb.reshape(-1), body

    def advance(self, last: CarriedBody, picture: Picture, dt_s: float) -> CarriedBody:
        transform = last.crop.picture_from_crop
        crop = self._crop(transform, picture.crop_rgb(transform, s.CROP_PX))
        seen = last.crop.rgb, last.crop.features, crop.rgb, crop.features
        steps, clues = gather(last.state, last.first, *seen, self._queries, dt_s, last.radius_px)
        outputs = mix(clues, self._weights)
        state = advanced(last.state, steps, outputs, self._weights.affinity, dt_s)
        changes = mismatches(last.crop.rgb, last.state, crop.rgb, state, last.radius_px)
        return CarriedBody(crop, state, last.first, last.radius_px, changes)

    def _crop(self, picture_from_crop: Floats, rgb: Bytes) -> Crop:
        features = unit_features(self._network(rgb[None])[0][0])
        return Crop(picture_from_crop, rgb.reshape(-1), features)


def _body(crop: Crop, state: Floats, radius_px: float) -> CarriedBody:
    radius_px /= s.pixel_size(crop.picture_from_crop)
    first = templates_at(crop.features, state)
    return CarriedBody(crop, state, first, radius_px, np.zeros(len(state)))


def _read_mixer(manifest: Manifest) -> tuple[Floats, MixerWeights]:
    """The kernels check no bounds, so every shape is checked here."""
    path = weight_paths(manifest)[-1]
    shapes = {"queries": (len(KEYPOINTS), 3, CHANNELS), **mixer_shapes()}
    try:
        with np.load(path) as stored:
            arrays = [stored[name].astype(np.float32, order="C") for name in shapes]
    except (BadZipFile, EOFError, KeyError, TypeError, ValueError):
        arrays = []
    if [array.shape for array in arrays] != [*shapes.values()]:
        raise BonecastError(f"{path} is not the .npz that `bonecast train propagator` writes.")
    return arrays[0], MixerWeights(*arrays[1:])


@compiled
def _started(
    old: Floats, new: Floats, last: Floats, points_px: Floats, confidences: Floats, depths_m: Floats
) -> tuple[bool, Floats]:
    """Whether the `old` crop will do for the `new`, and a keyframe's state in the one to use."""
    apart_px = 0.0
    for corner in range(4):
        x, y = s.to_picture(new, corner % 2 * 1.0 * s.WIDTH_PX, corner // 2 * 1.0 * s.HEIGHT_PX)
        x, y = s.to_crop(old, x, y)
        apart_px = max(
            apart_px, abs(x - corner % 2 * s.WIDTH_PX), abs(y - corner // 2 * s.HEIGHT_PX)
        )
    is_kept = apart_px < _SAME_CROP_PX
    used, state = old if is_kept else new, np.zeros(last.shape)
    zero_x, zero_y = s.to_crop(used, old[0, 2], old[1, 2])
    for point in range(len(state)):
        x, y = s.to_picture(old, last[point, s.SPEED_X], last[point, s.SPEED_Y])
        x, y = s.to_crop(used, x, y)
        state[point, s.SPEED_X], state[point, s.SPEED_Y] = x - zero_x, y - zero_y
        x, y = s.to_crop(used, points_px[point, 0], points_px[point, 1])
        state[point, s.X], state[point, s.Y] = x, y
        state[point, s.CONFIDENCE], state[point, s.DEPTH] = confidences[point], depths_m[point]
    return is_kept, state


@compiled
def _in_picture(
    state: Floats,
    picture_from_crop: Floats,
    radius_px: float,
    changes: Floats,
    size_px: tuple[int, int],
) -> tuple[Floats, Floats, Any, Floats, float, float, float, float]:
    """Points, confidences and depths, and then the rest of a `Guess`."""
    points_px, confidences = np.empty((len(state), 2)), np.zeros(len(state))
    depths_m, errors = np.empty(len(state)), np.empty(len(state))
    squares, total, worst, travel, mismatch = 1e-9, 1e-9, 0.0, 0.0, 0.0
    for point in range(len(state)):
        x, y = s.to_picture(picture_from_crop, state[point, s.X], state[point, s.Y])
        points_px[point, 0], points_px[point, 1] = x, y
        depths_m[point], errors[point] = state[point, s.DEPTH], state[point, s.ERROR] / radius_px
        if -0.5 < x < size_px[0] - 0.5 and -0.5 < y < size_px[1] - 0.5:
            confidences[point] = state[point, s.CONFIDENCE]
            weight = confidences[point] * s.LIMB_JOINTS[point]
            squares, total = squares + weight * errors[point] ** 2, total + weight
            if confidences[point] > s.SURE:
                worst = max(worst, errors[point] * s.LIMB_JOINTS[point])
                mismatch = max(mismatch, changes[point] * s.LIMB_JOINTS[point])
                travel = max(travel, state[point, s.TRAVEL] / radius_px)
    return (
        points_px,
        confidences,
        depths_m,
        errors,
        math.sqrt(squares / total),
        worst,
        travel,
        mismatch,
    )
