"""A picture as it is stored, and crops cut straight from that buffer."""

import math
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Literal

import numpy as np

from bonecast.errors import BonecastError
from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.chroma import NO_CHROMA, Chroma

Color = Literal["bgr", "rgb", "bgra", "rgba", "grey"]

_RGB_BYTES = {
    "rgb": (0, 1, 2),
    "rgba": (0, 1, 2),
    "bgr": (2, 1, 0),
    "bgra": (2, 1, 0),
    "grey": (0, 0, 0),
}


@dataclass(frozen=True, slots=True)
class Picture:
    """Pixels in whatever order they arrived. Coordinates always mean the upright picture."""

    pixels: Bytes
    """(rows, columns, channels), or (rows, columns) for grey."""
    color: Color = "bgr"
    bottom_up: bool = False
    rotation_deg: int = 0
    """The clockwise turn that makes it upright, after `bottom_up`: 0, 90, 180 or 270."""
    reduction: int = 1
    """Each stored pixel stands for this many of the picture's, each way."""
    chroma: Chroma | None = field(default=None, kw_only=True)
    """For a video's frame that is left in YUV. Its `pixels` are then the luma, as grey."""

    def __post_init__(self) -> None:
        if getattr(self.pixels, "dtype", None) != np.uint8:
            got = getattr(self.pixels, "dtype", type(self.pixels).__name__)
            raise BonecastError(f"A Picture needs an array of uint8, but got {got}.")
        if self.color not in _RGB_BYTES:
            raise BonecastError(f"A Picture's color is one of {', '.join(_RGB_BYTES)}.")
        shape, channels = self.pixels.shape, math.prod(self.pixels.shape[2:])
        fitting = (1,) if self.color == "grey" else (3, 4)
        if len(shape) not in (2, 3) or not min(shape) or channels not in fitting:
            raise BonecastError(f"A Picture in {self.color} cannot have the shape {shape}.")
        if self.rotation_deg not in (0, 90, 180, 270):
            raise BonecastError("A Picture's rotation_deg is 0, 90, 180 or 270.")
        if self.pixels.strides[1:] != (channels, 1)[: len(shape) - 1]:  # Only rows may lie apart.
            object.__setattr__(self, "pixels", self.pixels.copy())

    @property
    def size_px(self) -> tuple[int, int]:
        """Upright width and height."""
        rows, columns = self.pixels.shape[:2]
        rows, columns = rows * self.reduction, columns * self.reduction
        return (rows, columns) if self.rotation_deg % 180 else (columns, rows)

    def _stored_from_upright(self) -> tuple[tuple[int, int, int], tuple[int, int, int]]:
        last_row, last_column = self.pixels.shape[0] - 1, self.pixels.shape[1] - 1
        if self.rotation_deg == 0:
            x, y = (1, 0, 0), (0, 1, 0)
        elif self.rotation_deg == 90:
            x, y = (0, 1, 0), (-1, 0, last_row)
        elif self.rotation_deg == 180:
            x, y = (-1, 0, last_column), (0, -1, last_row)
        else:
            x, y = (0, -1, last_column), (1, 0, 0)
        if self.bottom_up:
            return x, (-y[0], -y[1], last_row - y[2])
        return x, y

    def colors_at(self, points_px: Floats) -> Bytes:
        """(points, 3) RGB of the nearest pixels."""
        return _sampling().nearest(*self._stored(), points_px, self.reduction)

    def crop_rgb(self, picture_from_crop: Floats, size_px: tuple[int, int]) -> Bytes:
        """Sample an RGB crop of (width, height). What lies outside the picture is black."""
        if self.reduction > 1:
            picture_from_crop = scaling(1 / self.reduction) @ picture_from_crop
        transform = np.ascontiguousarray(picture_from_crop, np.float64)
        return _sampling().sample(*self._stored(), transform, (int(size_px[0]), int(size_px[1])))

    def without_chroma(self) -> "Picture":
        """With all its colour in `pixels`."""
        if not self.chroma:
            return self
        from bonecast.geometry.yuv import rgb_from_yuv

        return replace(
            self, pixels=rgb_from_yuv(self.pixels, self.chroma), color="rgb", chroma=None
        )

    def _stored(self) -> tuple[Any, ...]:
        """The first arguments of the functions in `sampling`."""
        pixels = self.pixels
        layout = pixels.ctypes.data, pixels.shape[:2], pixels.strides[:2], _RGB_BYTES[self.color]
        return (
            *layout,
            self.chroma.layout if self.chroma else NO_CHROMA,
            self._stored_from_upright(),
        )


@cache
def _sampling() -> Any:
    from bonecast.geometry import sampling  # Clients never crop, and so skip numba.

    return sampling


def scaling(factor: float) -> Floats:
    """The transform from a picture to one `factor` times as large, such as heatmap to input."""
    shift = (factor - 1) / 2
    return np.array([[factor, 0, shift], [0, factor, shift], [0, 0, 1]])


def crop_transform(
    centre_px: Floats | tuple[float, float],
    scale: float,
    angle_rad: float,
    size_px: tuple[int, int],
) -> Floats:
    """`picture_from_crop` for a crop turned clockwise, with `scale` picture pixels to its one."""
    cos, sin = scale * math.cos(angle_rad), scale * math.sin(angle_rad)
    x, y = (size_px[0] - 1) / 2, (size_px[1] - 1) / 2
    return np.array(
        [
            [cos, -sin, centre_px[0] - cos * x + sin * y],
            [sin, cos, centre_px[1] - sin * x - cos * y],
            [0, 0, 1],
        ]
    )


def transform_points(target_from_source: Floats, points: Floats) -> Floats:
    return points @ target_from_source[:2, :2].T + target_from_source[:2, 2]
