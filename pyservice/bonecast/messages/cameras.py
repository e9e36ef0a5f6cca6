"""A camera's view, and what the pictures said of the camera, to and from their messages."""

import math
from collections.abc import Sequence
from typing import get_args

import numpy as np

from bonecast.geometry.camera import Lens
from bonecast.messages import mocap_pb2 as pb
from bonecast.records import BackgroundMotion, CameraMotion, CameraView, LensClues, LensSource

MOST_PX = 1e7
"""Past this, a number is damage: no picture is so large."""
_OFF_UNIT = 0.01


def unit_rotation(rotation: Sequence[float]) -> Sequence[float]:
    if not abs(math.hypot(*rotation) - 1) < _OFF_UNIT:
        raise ValueError("not a rotation")
    return rotation


def encode_lens(lens: Lens, message: pb.Observations.Lens) -> None:
    message.width_px, message.height_px = lens.size_px
    message.focal_px, message.distortion = lens.focal_px, lens.distortion


def decode_lens(message: pb.Observations.Lens) -> Lens:
    lens = Lens((message.width_px, message.height_px), message.focal_px, message.distortion)
    is_lens = all(0 < px < MOST_PX for px in (*lens.size_px, lens.focal_px))
    if not (is_lens and math.isfinite(lens.distortion)):
        raise ValueError("no such lens")
    return lens


def encode_view(view: CameraView, message: pb.CameraView) -> None:
    """A view that is not all finite is left out."""
    position_m, rotation = view.position_m.tolist(), view.rotation.tolist()
    if math.isfinite(sum(position_m) + sum(rotation)):
        message.position_m.extend(position_m)
        message.rotation.extend(rotation)
        encode_lens(view.lens, message.lens)
        message.lens_source, message.motion = view.lens_source, view.motion
        message.lens_error = view.lens_error


def decode_view(message: pb.CameraView) -> CameraView:
    position_m = np.array(message.position_m, np.float32).reshape(3)
    rotation = np.array(unit_rotation(message.rotation), np.float32).reshape(4)
    if not np.isfinite(position_m).all() or not 0 <= message.lens_error < math.inf:
        raise ValueError("no such camera")
    sources, motions = get_args(LensSource), get_args(CameraMotion)
    source = sources[sources.index(message.lens_source)]
    motion = motions[motions.index(message.motion)]
    lens = decode_lens(message.lens)
    return CameraView(position_m, rotation, lens, source, message.lens_error, motion)


def encode_clues(clues: LensClues) -> pb.Observations.LensClues:
    return pb.Observations.LensClues(
        stated_focal_px=clues.stated_focal_px,
        vanishing_points=clues.vanishing_points.ravel().tolist(),
        supports=clues.supports.tolist(),
    )


def decode_clues(message: pb.Observations.LensClues) -> LensClues:
    supports = np.array(message.supports, float)
    points = np.array(message.vanishing_points, float).reshape(len(supports), 3, 3)
    sizes = np.r_[message.stated_focal_px, supports, np.abs(points).ravel()]
    if not (((sizes >= 0) & (sizes < MOST_PX)).all() and points.any(2).all()):
        raise ValueError("no such lens")
    return LensClues(message.stated_focal_px, points, supports)


def encode_motion(motion: BackgroundMotion) -> pb.Observations.BackgroundMotion:
    return pb.Observations.BackgroundMotion(
        focal_px=motion.focal_px,
        has_parallax=motion.has_parallax,
        fitted_focal_px=motion.fitted_focal_px,
    )


def decode_motion(message: pb.Observations.BackgroundMotion) -> BackgroundMotion:
    if not (0 < message.focal_px < MOST_PX and 0 <= message.fitted_focal_px < MOST_PX):
        raise ValueError("no such lens")
    return BackgroundMotion(message.focal_px, message.has_parallax, message.fitted_focal_px)
