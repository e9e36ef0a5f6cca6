"""BVH with Unity's Humanoid names: Y up, centimetres, and a T-pose facing +Z at rest."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from bonecast.formats.performance import Cast, Performance
from bonecast.geometry import quaternion
from bonecast.geometry.arrays import Floats
from bonecast.records import Poses
from bonecast.skeleton.humanoid import BODY_BONES, BONES, PARENTS

_CM_PER_M = 100
_FRAMES_AT_ONCE = 1024
_ROTATIONS = "Zrotation Xrotation Yrotation"
_TIP_CM = 5.0


def bvh_paths(path: Path, people: int) -> list[Path]:
    """A BVH file holds one skeleton, so performers after the first get files beside `path`."""
    return [path, *(path.with_stem(f"{path.stem}.person{n}") for n in range(2, people + 1))]


class BvhWriter:
    """Every performer's file spans the whole take, so that they play in step."""

    def __init__(self, path: Path, frame_rate_hz: float, people: int = 1) -> None:
        self._paths = bvh_paths(path, people)
        self._frame_rate_hz = frame_rate_hz
        self._cast = Cast(people)
        self._start_s, self._end_s = np.inf, -np.inf

    def write(self, poses: Poses) -> None:
        self._start_s, self._end_s = min(self._start_s, poses.time_s), poses.time_s
        self._cast.add(poses)

    def close(self) -> None:
        for path, performance in zip(self._paths, self._cast.performances, strict=False):
            self._save(path, performance)

    def _save(self, path: Path, performance: Performance) -> None:
        frames = round((self._end_s - self._start_s) * self._frame_rate_hz) + 1
        times_s = self._start_s + np.arange(frames) / self._frame_rate_hz
        offsets_cm = performance.offsets_m() * _CM_PER_M
        # Readers disagree on whether the root's offset adds to its position. At zero, both agree.
        offsets_cm[0] = 0
        order = list(_depth_first(0))
        with path.open("w", encoding="ascii", newline="") as file:
            lines = ["HIERARCHY", *_joint(0, offsets_cm), "MOTION", f"Frames: {frames}"]
            file.write("\n".join([*lines, f"Frame Time: {1 / self._frame_rate_hz:.9f}\n"]))
            angles_rad: Floats = np.zeros((1, len(BONES), 3))
            for start in range(0, frames, _FRAMES_AT_ONCE):
                rotations, hips_m = performance.sample(times_s[start : start + _FRAMES_AT_ONCE])
                angles_rad = _continuous(angles_rad[-1], _euler_zxy(rotations[:, order]))
                columns = [hips_m * _CM_PER_M, np.degrees(angles_rad).reshape(len(hips_m), -1)]
                np.savetxt(file, np.hstack(columns).round(3) + 0.0, "%.3f")


def _children(bone: int) -> list[int]:
    return np.flatnonzero(bone == PARENTS).tolist()


def _depth_first(bone: int) -> Iterator[int]:
    yield bone
    for child in _children(bone):
        yield from _depth_first(child)


def _joint(bone: int, offsets_cm: Floats) -> Iterator[str]:
    yield f"{'JOINT' if bone else 'ROOT'} {BONES[bone]}"
    yield "{"
    yield _offset(offsets_cm[bone])
    yield f"\tCHANNELS {'3' if bone else '6 Xposition Yposition Zposition'} {_ROTATIONS}"
    for child in _children(bone):
        yield from ("\t" + line for line in _joint(child, offsets_cm))
    if not _children(bone):
        # A fingertip carries on the finger; toes, eyes and the jaw point forward.
        tip_cm = offsets_cm[bone] if bone >= BODY_BONES else np.array([0, 0, _TIP_CM])
        yield from ("\tEnd Site", "\t{", "\t" + _offset(tip_cm), "\t}")
    yield "}"


def _offset(offset_cm: Floats) -> str:
    return "\tOFFSET {:.4f} {:.4f} {:.4f}".format(*offset_cm + 0.0)


def _euler_zxy(rotations: Floats) -> Floats:
    """Angles z, x, y, for the matrix Rz Rx Ry."""
    m = quaternion.to_matrix(quaternion.normalize(rotations))
    cos_x = np.hypot(m[..., 0, 1], m[..., 1, 1])
    z = np.where(cos_x > 1e-6, np.arctan2(-m[..., 0, 1], m[..., 1, 1]), 0)
    # y comes from what is left once z is undone, which stays exact in gimbal lock.
    row = np.cos(z)[..., None] * m[..., 0, :] + np.sin(z)[..., None] * m[..., 1, :]
    return np.stack([z, np.arctan2(m[..., 2, 1], cos_x), np.arctan2(row[..., 2], row[..., 0])], -1)


def _continuous(previous_rad: Floats, angles_rad: Floats) -> Floats:
    """Of the angles that mean each rotation, those nearest to the frame before."""
    angles = np.concatenate([previous_rad[None], angles_rad])
    twins = np.pi + angles * (1, -1, 1)
    switches = np.cos(twins[1:] - angles[:-1]).sum(-1) > np.cos(np.diff(angles, axis=0)).sum(-1)
    angles[1:] = np.where((switches.cumsum(0) % 2 == 1)[..., None], twins[1:], angles[1:])
    return np.unwrap(angles, axis=0)[1:]
