"""Reads a network of any format into an OpenVINO graph, and trims it for a stage."""

from collections.abc import Sequence
from functools import cache

import numpy as np
import openvino as ov
from openvino.preprocess import PrePostProcessor

from bonecast.errors import BonecastError
from bonecast.models.manifest import Manifest, PictureInput
from bonecast.models.store import weight_paths


@cache
def core() -> ov.Core:
    return ov.Core()


def read_graph(manifest: Manifest, outputs: Sequence[str]) -> ov.Model:
    """Load the manifest's network with only the named outputs, so other branches cost nothing."""
    paths = weight_paths(manifest)
    try:
        graph = core().read_model(*paths[:2])
    except RuntimeError:
        raise BonecastError(f"{paths[0]} is not an ONNX, TFLite or OpenVINO network.") from None
    by_name = {name: output for output in graph.outputs for name in output.get_names()}
    for name in outputs:
        if name not in by_name:
            raise BonecastError(
                f"{manifest.path} names the output {name!r}, but the network has "
                f"{', '.join(sorted(by_name))}."
            )
    kept = [by_name[name].get_node().input_value(0) for name in outputs]
    return ov.Model(kept, graph.get_parameters(), manifest.name)


def taking_rgb_bytes(graph: ov.Model, picture: PictureInput, size_px: tuple[int, int]) -> ov.Model:
    """A copy that takes (1, height, width, 3) RGB bytes, with the preprocessing folded in."""
    graph = graph.clone()
    width, height = size_px
    graph.reshape([1, 3, height, width] if picture.layout == "NCHW" else [1, height, width, 3])
    steps = PrePostProcessor(graph)
    steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
    steps.input().model().set_layout(ov.Layout(picture.layout))
    prepare = steps.input().preprocess().convert_element_type(ov.Type.f32)
    if picture.color == "bgr":
        prepare.reverse_channels()
    if np.any(picture.mean):
        prepare.mean(np.broadcast_to(picture.mean, 3).tolist())
    prepare.scale(np.broadcast_to(picture.std, 3).tolist())
    return steps.build()
