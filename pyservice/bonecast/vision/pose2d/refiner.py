"""The refiner: a network that reads one person's keypoints from a crop, and scores the crop."""

from collections.abc import Callable

import numpy as np

from bonecast.config import Config
from bonecast.geometry.arrays import Floats
from bonecast.geometry.picture import Picture, crop_transform
from bonecast.geometry.scalar import dot, vec
from bonecast.jit import compiled
from bonecast.models.graph import read_graph
from bonecast.models.recipe import Graph
from bonecast.models.runtime import compile_network
from bonecast.records import Pose2D
from bonecast.skeleton.keypoints import MIRRORED_KEYPOINTS
from bonecast.vision.pose2d.blazepose import BlazePoseReader
from bonecast.vision.pose2d.manifest import RefinerManifest
from bonecast.vision.pose2d.reading import Reader
from bonecast.vision.pose2d.top_down import CoordinateReader, HeatmapReader, SimccReader
from bonecast.vision.region import Region, box_around, half_width, top_along_spine

_READERS: dict[str, Callable[[RefinerManifest, Graph], Reader]] = {
    "blazepose": BlazePoseReader,
    "heatmaps": HeatmapReader,
    "coordinates": CoordinateReader,
    "simcc": SimccReader,
}
# The crop is this many times as wide as the keypoints, to hold the limbs' thickness and next move.
_SIDE_ROOM = 1.15
# A joint in plain view typically has a peak this high. The score uses this many of the highest
# peaks, which is as many as a head and shoulders have.
_SURE_PEAK, _BEST_PEAKS = 0.7, 7
# Keypoints that are less sure than this do not shape the next region.
_FRAMING_CONFIDENCE = 0.125


class Refiner:
    def __init__(self, model: str, config: Config) -> None:
        self.manifest = manifest = RefinerManifest.load(model)
        graph = read_graph(manifest, list(manifest.outputs.given.values()))
        self._reader = _READERS[manifest.kind](manifest, graph)
        # 16-bit floats keep a peak's shape, but move a regressed point by whole pixels.
        may_halve = bool(manifest.outputs.heatmaps) or config.precision == "bf16"
        self._network = compile_network(
            self._reader.graph, config, may_halve=may_halve, may_split=True
        )

    def refine(
        self, picture: Picture, region: Region, mirrored: bool = False
    ) -> tuple[Pose2D, Region]:
        """Who is in `region`, and the region that fits them as they are now.

        With `mirrored`, BlazePose is shown the crop's mirror image, in which it errs differently.
        """
        size_px = width_px, height_px = self.manifest.input.size_px
        scale = max(
            2 * self.manifest.margin * region.radius_px / height_px,
            2 * _SIDE_ROOM * region.half_width_px / width_px,
        )
        picture_from_crop = crop_transform(region.centre_px, scale, region.angle_rad, size_px)
        if mirrored := mirrored and self.manifest.kind == "blazepose":
            picture_from_crop = picture_from_crop @ [(-1, 0, width_px - 1), (0, 1, 0), (0, 0, 1)]

        def run(move_px: Floats | None) -> list[Floats]:
            transform = picture_from_crop
            if move_px is not None:
                transform = transform @ [(1, 0, move_px[0]), (0, 1, move_px[1]), (0, 0, 1)]
            return self._network(picture.crop_rgb(transform, size_px)[None])

        reading = self._reader.read(run)
        points_px, confidences, best_peak = _placed(
            picture_from_crop,
            picture.size_px,
            reading.points_px,
            reading.confidences,
            reading.peaks,
        )
        # The network's presence output often accepts furniture, so high peaks are required too.
        score, count = reading.presence * min(1.0, best_peak / _SURE_PEAK), len(confidences)
        depths_m = reading.depths_m
        if mirrored and depths_m is not None:
            points_px[:count] = points_px[MIRRORED_KEYPOINTS]
            confidences, depths_m = confidences[MIRRORED_KEYPOINTS], depths_m[MIRRORED_KEYPOINTS]
        pose2d = Pose2D(points_px[:count], confidences, score, depths_m)
        if len(points_px) == count:
            return pose2d, box_around(points_px[confidences > _FRAMING_CONFIDENCE]) or region
        centre_px, top_px = points_px[count], points_px[count + 1]
        top_px = top_along_spine(centre_px, top_px, points_px, confidences, _FRAMING_CONFIDENCE)
        reach_px = half_width(centre_px, top_px, points_px, confidences, _FRAMING_CONFIDENCE)
        return pose2d, Region(centre_px, top_px, reach_px)


@compiled
def _placed(
    picture_from_crop: Floats,
    size_px: tuple[int, int],
    crop_px: Floats,
    confidences: Floats,
    peaks: Floats,
) -> tuple[Floats, Floats, float]:
    """The points in the picture, their confidences (0 outside it), and the best peaks' mean."""
    points_px, inside = np.empty((len(crop_px), 2)), np.zeros(len(confidences))
    best = np.zeros(_BEST_PEAKS)
    for point in range(len(crop_px)):
        at = crop_px[point, 0], crop_px[point, 1], 1.0
        x, y = dot(vec(picture_from_crop, 0), at), dot(vec(picture_from_crop, 1), at)
        points_px[point, 0], points_px[point, 1] = x, y
        if point < len(inside) and -0.5 < x < size_px[0] - 0.5 and -0.5 < y < size_px[1] - 0.5:
            inside[point], peak = confidences[point], peaks[point]
            for rank in range(_BEST_PEAKS):
                best[rank], peak = max(best[rank], peak), min(best[rank], peak)
    return points_px, inside, sum(best) / _BEST_PEAKS
