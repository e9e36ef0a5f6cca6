"""Finds everybody in a whole picture, at a cost that hardly grows with the crowd."""

import math
import threading
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from pydantic import Field

from bonecast.config import Config
from bonecast.errors import BonecastError
from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.picture import Picture, crop_transform, scaling, transform_points
from bonecast.models.graph import read_graph, taking_rgb_bytes
from bonecast.models.manifest import Manifest, PictureInput
from bonecast.models.recipe import Graph
from bonecast.models.runtime import Network, compile_network
from bonecast.records import Pose2D
from bonecast.skeleton.keypoints import MIRRORED_KEYPOINTS, channels
from bonecast.vision.decoders import DECODERS, Decoder
from bonecast.vision.detector.heatmaps import find_peaks
from bonecast.vision.detector.paf import LIMBS, PARTS, associate

# Sides are multiples of this, which suits every common stride and leaves few shapes to compile.
_SIDE_STEP_PX = 32
_MOST_ASPECT = 3.5
_MOST_PEAKS = 64
_LEAST_PARTS = 3
# The sum of a person's peak heights that gives a score of 0.5. A clear face alone has about 3.
_EVEN_EVIDENCE = 2.0
_CHANNELS = channels(PARTS)


class FinderManifest(Manifest):
    ROLE: ClassVar[str] = "finder"

    input: PictureInput
    """Its size sets the number of pixels; the shape follows each picture's."""
    heatmaps: str
    """The output (1, 18 or more, rows, columns), in OpenPose's order."""
    fields: str
    """The output (1, 38, rows, columns), in OpenPose's order."""
    peak_threshold: float = Field(0.1, gt=0, lt=1)
    decoder: Decoder = "dark"
    blur_cells: float = Field(0.7, ge=0, le=4)
    """The sigma of DARK's modulation. Smooth heatmaps need less."""
    least_score: float = Field(0.3, ge=0, lt=1)
    """People who score less are left out."""
    least_evidence: float = Field(2.5, gt=0)
    """About how many sure keypoints it takes to be a person in a still picture."""


@dataclass(frozen=True, slots=True)
class Prepared:
    """A small copy of a picture, which does not need the picture's buffer."""

    rgb: Bytes
    picture_from_input: Floats


def prepared_crop(
    picture: Picture, picture_from_input: Floats, size_px: tuple[int, int], mirrored: bool
) -> Prepared:
    if mirrored:
        picture_from_input = picture_from_input @ [(-1, 0, size_px[0] - 1), (0, 1, 0), (0, 0, 1)]
    return Prepared(picture.crop_rgb(picture_from_input, size_px), picture_from_input)


class Finder:
    """Any thread may call any method."""

    def __init__(self, model: str, config: Config) -> None:
        self.manifest = FinderManifest.load(model)
        self._config, self._decoder = config, DECODERS.index(self.manifest.decoder)
        self._graph = read_graph(self.manifest, [self.manifest.heatmaps, self.manifest.fields])
        self._sizes_px = _input_sizes(math.prod(self.manifest.input.size_px))
        self._networks: dict[tuple[int, int], Network] = {}
        self._compiling = threading.Lock()
        self._sized_graph(self._input_size((16, 9)))

    def prepare(
        self, picture: Picture, zoom: float = 1.0, mirrored: bool = False, inverted: bool = False
    ) -> Prepared:
        """`zoom` enlarges the network's input, so it shows people farther away at more cost.

        `inverted` turns the picture upside down, for people who stand on their heads.
        """
        usual_px = self._input_size(picture.size_px)
        scale = max(np.divide(picture.size_px, usual_px)) / zoom
        width, height = (math.ceil(px * zoom / _SIDE_STEP_PX) * _SIDE_STEP_PX for px in usual_px)
        size_px, centre_px = (width, height), (np.array(picture.size_px) - 1) / 2
        picture_from_input = crop_transform(centre_px, scale, math.pi * inverted, size_px)
        return prepared_crop(picture, picture_from_input, size_px, mirrored)

    def find(self, prepared: Prepared) -> list[Pose2D]:
        """Everybody in the picture, the surest first."""
        height, width, _ = prepared.rgb.shape
        heatmaps, fields = self._network((width, height))(prepared.rgb[None])
        picture_from_cell = prepared.picture_from_input @ scaling(width / heatmaps.shape[3])
        return self.decode(heatmaps[0], fields[0], picture_from_cell)

    def decode(self, heatmaps: Floats, fields: Floats, picture_from_cell: Floats) -> list[Pose2D]:
        """The people in one picture's (maps, rows, columns) outputs, the surest first."""
        heatmaps, fields = (np.ascontiguousarray(m) for m in (heatmaps[: len(PARTS)], fields))
        threshold, blur_cells = self.manifest.peak_threshold, self.manifest.blur_cells
        peaks = find_peaks(heatmaps, threshold, blur_cells, _MOST_PEAKS, self._decoder)
        people = associate(*peaks, fields)
        heights = people[..., 2].clip(max=1)
        scores = 1 - 0.5 ** (heights.sum(1) / _EVEN_EVIDENCE)
        kept = (scores >= self.manifest.least_score) & ((heights > 0).sum(1) >= _LEAST_PARTS)

        # An unseen keypoint is put at the mean of the seen ones, so that it widens no bounding box.
        middles = people[..., :2].sum(1) / (heights > 0).sum(1, keepdims=True)
        confidences = heights.take(_CHANNELS, 1) * (_CHANNELS >= 0)
        points = np.where(confidences[..., None] > 0, people[:, _CHANNELS, :2], middles[:, None])
        points_px = transform_points(picture_from_cell, points)
        if np.linalg.det(picture_from_cell) < 0:
            points_px, confidences = (
                a.take(MIRRORED_KEYPOINTS, 1) for a in (points_px, confidences)
            )
        order = np.argsort(-scores, kind="stable")
        return [Pose2D(points_px[i], confidences[i], float(scores[i])) for i in order if kept[i]]

    def warm(self, size_px: tuple[int, int] = (1280, 720)) -> None:
        """Compile the network for this shape now, so that the first such picture does not wait."""
        self.find(self.prepare(Picture(np.zeros((size_px[1], size_px[0], 3), np.uint8))))

    def _input_size(self, size_px: tuple[int, int]) -> tuple[int, int]:
        """The input shape in which the picture can be shown largest."""
        return max(self._sizes_px, key=lambda s: min(s[0] / size_px[0], s[1] / size_px[1]))

    def _network(self, size_px: tuple[int, int]) -> Network:
        if size_px not in self._networks:
            with self._compiling:
                if size_px not in self._networks:
                    graph = self._sized_graph(size_px)
                    self._networks[size_px] = compile_network(graph, self._config, may_halve=True)
        return self._networks[size_px]

    def _sized_graph(self, size_px: tuple[int, int]) -> Graph:
        graph = taking_rgb_bytes(self._graph, self.manifest.input, size_px)
        heatmaps, fields = graph.output_shapes
        cells = heatmaps[2:]
        if len(cells) != 2 or heatmaps[1] < len(PARTS) or fields != (1, 2 * len(LIMBS), *cells):
            raise BonecastError(
                f"{self.manifest.path}: expected heatmaps (1, {len(PARTS)} or more, rows, columns) "
                f"and fields (1, {2 * len(LIMBS)}, rows, columns), but got {heatmaps} and {fields}."
            )
        return graph


def _input_sizes(area_px: int) -> list[tuple[int, int]]:
    """Shapes of about this area, from wide to tall."""
    tiles = max(area_px / _SIDE_STEP_PX**2, 1)
    shorts = range(math.ceil(math.sqrt(tiles / _MOST_ASPECT)), round(math.sqrt(tiles)) + 1)
    wide = [(int(tiles / short + 0.5) * _SIDE_STEP_PX, short * _SIDE_STEP_PX) for short in shorts]
    return [*wide, *((height, width) for width, height in reversed(wide) if width != height)]
