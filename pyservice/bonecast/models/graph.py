"""Reads a network of any format into an OpenVINO graph, and trims it for a stage.

OpenVINO is imported only where it is used, which a start with stored plans never reaches.
"""

import hashlib
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING
from zipfile import BadZipFile, ZipFile

import numpy as np

from bonecast.errors import BonecastError
from bonecast.jit.stamp import module_stamp
from bonecast.models.manifest import Manifest, PictureInput
from bonecast.models.recipe import Graph, Origin, Shape, shape_of
from bonecast.models.store import weight_paths

if TYPE_CHECKING:
    import openvino as ov

# OpenVINO finds such files beside a graph, even if the manifest does not name them.
_WEIGHTS_BESIDE = ".bin", ".data", ".onnx.data", ".onnx_data"


@cache
def core() -> "ov.Core":
    from openvino import Core

    return Core()


def read_graph(manifest: Manifest, outputs: Sequence[str], member: str | None = None) -> Graph:
    """The manifest's network with only the named outputs, so other branches cost nothing.

    With `member`, the manifest's file is a zip that holds the network under that name.
    """
    paths, digest = weight_paths(manifest), hashlib.sha256(module_stamp(__name__))
    for file, path in zip(manifest.files, paths, strict=True):
        # A published file has just been checked against its digest.
        digest.update(path.read_bytes() if isinstance(file, str) else file.sha256.encode())
    for suffix in _WEIGHTS_BESIDE:
        if (beside := paths[0].with_suffix(suffix)) not in paths and beside.is_file():
            digest.update(beside.read_bytes())
    origin = Origin(repr((manifest.name, manifest.architecture, member, outputs)), digest.digest())
    return Graph(partial(_trimmed, manifest, paths, outputs, member), origin)


def expect_shapes(manifest: Manifest, graph: Graph, shapes: Sequence[Shape]) -> None:
    """`shapes` are those of the inputs, then the outputs."""
    expected = ", ".join(map(str, shapes))
    if (actual := ", ".join(map(str, graph.input_shapes + graph.output_shapes))) != expected:
        raise BonecastError(f"{manifest.path}: expected the shapes {expected}, but got {actual}.")


def taking_rgb_bytes(graph: Graph, picture: PictureInput, size_px: tuple[int, int]) -> Graph:
    """A copy that takes (1, height, width, 3) RGB bytes, with the preprocessing folded in."""
    return graph.edited(_take_rgb_bytes, picture, size_px)


def _take_rgb_bytes(model: "ov.Model", picture: PictureInput, size_px: tuple[int, int]) -> None:
    from openvino import Layout, Type
    from openvino.preprocess import PrePostProcessor

    width, height = size_px
    wanted = (1, 3, height, width) if picture.layout == "NCHW" else (1, height, width, 3)
    own = ", ".join(str(shape_of(port)) for port in model.inputs)
    try:
        model.reshape(list(wanted))
        fits = not model.is_dynamic()
    except RuntimeError:
        fits = False
    if not fits:
        raise BonecastError(
            f"{model.get_friendly_name()}: expected a network that takes {wanted} and gives fixed "
            f"shapes, but it takes {own}; check input.size_px and input.layout."
        )
    steps = PrePostProcessor(model)
    steps.input().tensor().set_element_type(Type.u8).set_layout(Layout("NHWC"))
    steps.input().model().set_layout(Layout(picture.layout))
    prepare = steps.input().preprocess().convert_element_type(Type.f32)
    if picture.color == "bgr":
        prepare.reverse_channels()
    if np.any(picture.mean):
        prepare.mean(np.broadcast_to(picture.mean, 3).tolist())
    prepare.scale(np.broadcast_to(picture.std, 3).tolist())
    steps.build()


def _trimmed(
    manifest: Manifest, paths: list[Path], outputs: Sequence[str], member: str | None
) -> "ov.Model":
    from openvino import Model

    model = _read_member(manifest, paths[0], member) if member else _read(manifest, paths)
    by_name = {name: output for output in model.outputs for name in output.get_names()}
    by_name = {str(place): output for place, output in enumerate(model.outputs)} | by_name
    for name in outputs:
        if name not in by_name:
            raise BonecastError(
                f"{manifest.path} names the output {name!r}, but the network has "
                f"{', '.join(_described(*each) for each in enumerate(model.outputs))}."
            )
    kept = [by_name[name].get_node().input_value(0) for name in outputs]
    title = f"{manifest.name} ({member})" if member else manifest.name
    return Model(kept, model.get_parameters(), title)


def _read_member(manifest: Manifest, bundle: Path, member: str) -> "ov.Model":
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        try:
            with ZipFile(bundle) as members:
                path = Path(members.extract(member, scratch))
        except (BadZipFile, KeyError):
            raise BonecastError(f"{bundle} is not a zip that holds {member}.") from None
        return _read(manifest, [path])


def _read(manifest: Manifest, paths: list[Path]) -> "ov.Model":
    suffix = paths[0].suffix.lower()
    if manifest.architecture or suffix == ".pt2":
        try:
            from bonecast.models import openpose, pt2
        except ModuleNotFoundError:
            raise BonecastError(f"{paths[0].name} needs PyTorch; run: pip install torch") from None
        return (openpose if manifest.architecture else pt2).read(paths[0])
    if suffix not in (".onnx", ".tflite", ".xml"):
        raise BonecastError(
            f"{paths[0]} is not an .onnx, .tflite, .xml or .pt2 file. Pickles and TorchScript can "
            "run code, so they are not loaded; export the network with torch.export.save."
        )
    try:
        return core().read_model(*paths[: 2 if suffix == ".xml" else 1])
    except RuntimeError:
        raise BonecastError(
            f"{paths[0]} is not an ONNX, TFLite or OpenVINO network that OpenVINO can read."
        ) from None


def _described(place: int, output: "ov.Output") -> str:
    return f"{min(output.get_names(), default=str(place))!r} {shape_of(output)}"
