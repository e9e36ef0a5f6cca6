"""Reads an OpenVINO graph as fused layers, and the output operations on their results."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import NDArray

from bonecast.geometry.arrays import Floats, Ints
from bonecast.models.backends.int16.output_ops import OutputOp, operation_of
from bonecast.models.backends.unsupported import Unsupported

if TYPE_CHECKING:
    import openvino as ov


@dataclass(eq=False)
class Layer:
    """filter(source) + bias + residual, then the activation."""

    kind: Literal["picture", "dense", "depthwise", "pool", "resample"]
    shape: tuple[int, ...]
    """Channels, rows and columns."""
    weights: Floats
    """Dense: (out, in, rows, columns). Depthwise: (channels, 1, rows, columns). A pool's are zeros
    of the depthwise shape, which give its window's size. Resample: (taps, pixels). Picture: what
    each channel's bytes are multiplied by."""
    source: "Layer | None" = None
    strides: tuple[int, ...] = (1, 1)
    before: tuple[int, ...] = (0, 0)
    """Rows and columns of zeros above and to the left of the source."""
    taken: Ints | None = None
    """For resampling, (taps, pixels): the source pixel that each tap reads, counted row by row."""
    bias: Floats = field(default_factory=lambda: np.zeros(1))
    residual: "Layer | None" = None
    """A layer that is added to this one. It may have fewer channels."""
    slope: Floats | None = None
    """The activation's slope below zero; None if there is no activation."""
    cap: float = np.inf
    """The activation's upper limit: 6 for a ReLU6."""
    is_output: bool = False
    """Whether it is an output of the graph, or an output operation reads it."""


@dataclass(frozen=True)
class _Padded:
    """A layer padded with zeros, in space or in channels. The next operation absorbs the zeros."""

    layer: Layer
    before: tuple[int, ...]
    is_spatial: bool


def read_layers(graph: "ov.Model") -> tuple[list[Layer], list[Layer | OutputOp]]:
    """The layers in an order in which they can run, and what makes each output."""
    if graph.is_dynamic() or [p.element_type.get_type_name() for p in graph.inputs] != ["u8"]:
        raise Unsupported("an input other than one picture of fixed size")
    reader = _Reader()
    for node in graph.get_ordered_ops():
        reader.read(node)
    return reader.layers, [_as_output(reader.inputs(result)[0]) for result in graph.get_results()]


class _Reader:
    def __init__(self) -> None:
        self.layers: list[Layer] = []
        self._values: dict[int, Any] = {}
        self._is_open: dict[Layer, bool] = {}
        """Whether just one node has read a layer so far, which may therefore be fused into it."""
        self._channels_last = True

    def inputs(self, node: "ov.Node") -> list[Any]:
        return [self._values[port.get_node().get_instance_id()] for port in node.input_values()]

    def read(self, node: "ov.Node") -> None:
        name = node.get_type_name()
        if name == "Result":
            return
        if name == "Constant":
            self._values[node.get_instance_id()] = node.data.copy()
            return
        inputs = self.inputs(node)
        if inputs and all(isinstance(value, np.ndarray) for value in inputs):
            operation = operation_of(node)
            value: Any = operation(*inputs) if operation else Unsupported.operation(node)
        elif self._channels_last:
            value = self._picture(node, inputs)
        else:
            value = self._layer(node, name, inputs) or _output_op(node, inputs)
        if isinstance(value, Layer):
            is_only_reader = len(node.output(0).get_target_inputs()) == 1
            self._is_open[value] = self._is_open.get(value, True) and is_only_reader
            if value not in self.layers:
                self.layers.append(value)
        self._values[node.get_instance_id()] = value

    def _picture(self, node: "ov.Node", inputs: list[Any]) -> Layer:
        """Reads the preprocessing that `taking_rgb_bytes` puts in front of a network."""
        name = node.get_type_name()
        if name == "Parameter":
            _, rows, columns, channels = node.get_output_shape(0)
            return Layer("picture", (channels, rows, columns), np.ones(channels))
        picture: Layer = inputs[0]
        if name == "Transpose" and inputs[1].tolist() == [0, 3, 1, 2]:
            self._channels_last = False
        elif name == "Subtract" and _is_constant(inputs[1], 3):
            picture.bias = picture.bias - inputs[1].ravel()
        elif name == "Multiply" and _is_constant(inputs[1], 3):
            picture.weights, picture.bias = (
                numbers * inputs[1].ravel() for numbers in (picture.weights, picture.bias)
            )
        elif name != "Convert":
            raise Unsupported.operation(node)
        return picture

    def _layer(self, node: "ov.Node", name: str, inputs: list[Any]) -> Layer | _Padded | None:
        source, settings = inputs[0], node.get_attributes()
        if not isinstance(source, Layer | _Padded):
            return None
        if name != "Interpolate" and any(isinstance(value, Unsupported) for value in inputs):
            return None
        shape = tuple(node.get_output_shape(0))[1:]
        if name in ("Convolution", "GroupConvolution"):
            return _convolution(node, source, inputs[1], shape)
        if name == "Add" and not isinstance(inputs[1], np.ndarray):
            return self._sum(node, *inputs)
        if name == "Pad":
            return _pad(node, inputs, shape)
        if not isinstance(source, Layer):
            return None
        if name == "Convert" and settings["destination_type"] == "f32":
            return source
        if name == "MaxPool":
            return _pool(node, source, shape)
        if name == "Interpolate":
            return _enlarged(settings, source, shape)
        if name == "Add" and _is_constant(inputs[1], 1) and source.kind != "pool":
            layer = self._fusing(source)
            layer.bias = layer.bias + inputs[1].ravel()
            return layer
        if name == "Relu" or (name == "Clamp" and settings["min"] == 0):
            layer = self._fusing(source)
            layer.slope, layer.cap = np.zeros(1), settings.get("max", np.inf)
            return layer
        if name == "PRelu" and _is_constant(inputs[1], 1):
            layer = self._fusing(source)
            layer.slope = inputs[1].ravel()
            return layer
        return None

    def _can_fuse(self, layer: Layer) -> bool:
        return self._is_open[layer] and layer.slope is None and layer.kind != "picture"

    def _fusing(self, layer: Layer) -> Layer:
        return layer if self._can_fuse(layer) else _copy(layer)

    def _sum(self, node: "ov.Node", *terms: Any) -> Layer | None:
        if node.get_input_shape(0) != node.get_input_shape(1):
            return None
        first, second = sorted(terms, key=lambda t: isinstance(t, Layer) and self._can_fuse(t))
        if isinstance(first, _Padded) and not first.is_spatial:
            first = first.layer
        if not isinstance(first, Layer) or not isinstance(second, Layer):
            return None
        layer = _copy(second) if second.residual else self._fusing(second)
        layer.residual = first
        if layer in self.layers:
            self.layers.remove(layer)  # It now has to run after its residual.
        return layer


def _is_constant(value: Any, channel_axis: int) -> bool:
    """One number, or one for each channel."""
    if not isinstance(value, np.ndarray):
        return False
    return value.size == ((1,) * (4 - value.ndim) + value.shape)[channel_axis]


def _convolution(
    node: "ov.Node", source: Layer | _Padded, weights: Any, shape: tuple[int, ...]
) -> Layer | None:
    settings = node.get_attributes()
    if not isinstance(weights, np.ndarray) or settings["dilations"] != [1, 1]:
        return None
    before = np.array(settings["pads_begin"])
    if isinstance(source, _Padded):
        if not source.is_spatial:
            return None
        source, before = source.layer, before + source.before
    if weights.ndim == 5 and weights.shape[1:3] != (1, 1):
        return None
    kind: Literal["dense", "depthwise"] = "dense" if weights.ndim == 4 else "depthwise"
    weights = weights.reshape(shape[0], -1, *weights.shape[-2:])
    return Layer(kind, shape, weights, source, tuple(settings["strides"]), tuple(before.tolist()))


def _pad(node: "ov.Node", inputs: list[Any], shape: tuple[int, ...]) -> Layer | _Padded | None:
    source, before, after, *filling = inputs
    mode, is_spatial = node.get_attributes()["pad_mode"], not (before[:2].any() or after[:2].any())
    if not isinstance(source, Layer) or min(*before, *after) < 0:
        return None
    if mode == "edge" and is_spatial:
        places = (
            np.arange(size) - first for size, first in zip(shape[1:], before[2:], strict=True)
        )
        return _resample(source, shape, *places)
    is_channels = not (before.any() or after[[0, 2, 3]].any())
    if mode == "constant" and not np.any(filling) and (is_spatial or is_channels):
        return _Padded(source, tuple(before[2:]), is_spatial)
    return None


def _pool(node: "ov.Node", source: Layer, shape: tuple[int, ...]) -> Layer | None:
    settings = node.get_attributes()
    kernel, strides = settings["kernel"], tuple(settings["strides"])
    reach = np.subtract(shape[1:], 1) * strides + kernel
    if any(settings["pads_begin"]) or np.any(reach > source.shape[1:]):
        return None
    if max(settings.get("dilations", [1])) > 1:
        return None
    return Layer("pool", shape, np.zeros((shape[0], 1, *kernel)), source, strides)


def _enlarged(settings: dict[str, Any], source: Layer, shape: tuple[int, ...]) -> Layer | None:
    sizes = list(zip(source.shape[1:], shape[1:], strict=True))
    if (
        settings["mode"] != "linear_onnx"
        or settings["coordinate_transformation_mode"] not in ("half_pixel", "pytorch_half_pixel")
        or any(settings["pads_begin"] + settings["pads_end"])
        or any(new % old for old, new in sizes)
    ):
        return None
    return _resample(
        source, shape, *((np.arange(new) + 0.5) * old / new - 0.5 for old, new in sizes)
    )


def _copy(source: Layer) -> Layer:
    return _resample(source, source.shape, *map(np.arange, source.shape[1:]))


def _resample(source: Layer, shape: tuple[int, ...], *places: NDArray[Any]) -> Layer:
    """Bilinear samples at these rows and columns, which are clamped to the source's edges."""
    axes = []
    for place, size in zip(places, source.shape[1:], strict=True):
        low, share = np.divmod(place.clip(0, size - 1), 1)
        taps = [(low, 1 - share), (low + (share > 0), share)]
        axes.append(taps[: 1 + bool(share.any())])
    pairs = [(row, column) for row in axes[0] for column in axes[1]]
    taken = [(y[0][:, None] * source.shape[2] + x[0]).ravel() for y, x in pairs]
    weights = np.array([np.outer(y[1], x[1]).ravel() for y, x in pairs], np.float32)
    return Layer("resample", shape, weights, source, taken=np.array(taken, np.int64))


def _output_op(node: "ov.Node", inputs: list[Any]) -> OutputOp | Unsupported:
    """An unsupported node is returned, not raised, since many only compute a shape that is known.

    It is raised if an output turns out to depend on it.
    """
    faults = [value for value in inputs if isinstance(value, Unsupported)]
    if faults or not (operation := operation_of(node)):
        return faults[0] if faults else Unsupported.operation(node)
    return OutputOp(operation, [_as_output(value) for value in inputs])


def _as_output(value: Any) -> Any:
    if isinstance(value, Unsupported):
        raise value
    if isinstance(value, _Padded):
        raise Unsupported("padding that no convolution or sum follows")
    if isinstance(value, Layer):
        value.is_output = True
    return value
