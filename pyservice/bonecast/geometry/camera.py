"""A pinhole camera. Camera space has x right, y down and z away, in metres."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from bonecast.geometry.arrays import Floats

DEFAULT_FOV_DEG = 70.0
"""Along the longer side. Webcams and the main cameras of phones are within ten degrees of it."""


@dataclass(frozen=True, slots=True)
class Lens:
    size_px: tuple[int, int]
    focal_px: float

    @classmethod
    def from_fov(cls, size_px: tuple[int, int], fov_deg: float | None = None) -> Self:
        half_rad = math.radians(fov_deg or DEFAULT_FOV_DEG) / 2
        return cls(size_px, max(size_px) / 2 / math.tan(half_rad))

    @property
    def centre_px(self) -> tuple[float, float]:
        return (self.size_px[0] - 1) / 2, (self.size_px[1] - 1) / 2

    def rays(self, points_px: Floats) -> Floats:
        """x and y of the points at z = 1."""
        return (points_px - self.centre_px) / self.focal_px

    def pixels(self, rays: Floats) -> Floats:
        return rays * self.focal_px + self.centre_px

    def project(self, points_m: Floats) -> Floats:
        return self.pixels(points_m[..., :2] / points_m[..., 2:])


@dataclass(frozen=True, slots=True)
class Camera:
    lens: Lens
    camera_from_world: Floats
    """(3, 3)."""
    position_m: Floats

    def to_camera(self, points_m: Floats) -> Floats:
        return (points_m - self.position_m) @ self.camera_from_world.T


def looking_along(direction: Floats, roll_rad: float = 0.0) -> Floats:
    """`camera_from_world` for a camera that points along `direction` in a world with Y up."""
    away = direction / np.linalg.norm(direction)
    right = np.cross(away, (0, 1, 0))
    right = right / np.linalg.norm(right)
    right = right * math.cos(roll_rad) + np.cross(away, right) * math.sin(roll_rad)
    return np.stack([right, np.cross(away, right), away])
