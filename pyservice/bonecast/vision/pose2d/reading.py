"""What passes between the refiner and the reader for each kind of crop network."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from bonecast.geometry.arrays import Floats
from bonecast.models.recipe import Graph

RunNetwork = Callable[[Floats | None], list[Floats]]
"""Runs the network on the crop, after shifting it by the given x and y in crop pixels, if any."""


@dataclass(frozen=True, slots=True)
class Reading:
    """One crop's keypoints, in the order of `skeleton.keypoints.KEYPOINTS`."""

    points_px: Floats
    """In the crop. Two more rows are the centre and top of the next region, if the network says."""
    confidences: Floats
    peaks: Floats
    """The height of each keypoint's heatmap peak, which is not lowered for hidden keypoints."""
    presence: float = 1.0
    depths_m: Floats | None = None


class Reader(Protocol):
    graph: Graph
    """Takes RGB bytes; its shapes have been checked."""

    def read(self, run: RunNetwork) -> Reading: ...
