"""Cuts a network's work: the empty sides of a crop, and the heatmaps that are never read."""

from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    import openvino as ov


def narrow(graph: "ov.Model", width_px: int) -> None:
    """Change an NHWC graph, in place, to take only the middle `width_px` of its input.

    Convolutions work at any width. Heads that flatten the map do not, so the map that they first
    pool is widened again by repeating its edge columns.
    """
    from openvino import PartialShape
    from openvino import opset13 as ops

    picture = graph.get_parameters()[0]
    _, height_px, full_px, channels = picture.get_shape()
    nodes = graph.get_ordered_ops()
    for node in nodes:
        if node.get_type_name() == "Interpolate":
            source, settings = node.input_value(0), node.get_attributes()
            factor = node.get_output_shape(0)[3] / source.get_shape()[3]
            relative = ops.interpolate(
                source,
                np.full(2, factor, np.float32),
                settings["mode"],
                "scales",
                coordinate_transformation_mode=settings["coordinate_transformation_mode"],
                axes=np.array([2, 3]),
            )
            node.output(0).replace(relative.output(0))
    pooled = next(node for node in nodes if node.get_type_name() == "MaxPool").input_value(0)
    readers = list(pooled.get_target_inputs())
    margin = np.array([0, 0, 0, pooled.get_shape()[3] * (full_px - width_px) // (2 * full_px)])
    widened = ops.pad(pooled, margin, margin, "edge")
    for reader in readers:
        reader.replace_source_output(widened.output(0))
    picture.set_partial_shape(PartialShape([1, height_px, width_px, channels]))
    graph.validate_nodes_and_infer_types()


def keep_channels(graph: "ov.Model", output: int, channels: list[int]) -> None:
    """Change an NHWC output, in place, to just these channels.

    Where a convolution and its bias make it, the others are then never computed.
    """
    from openvino import opset13 as ops

    (port,) = graph.get_results()[output].inputs()
    sum_ = port.get_source_output().get_node().input_value(0).get_node()
    filter_ = sum_.input_value(0).get_node() if sum_.get_type_name() == "Add" else sum_
    picks = [(port, 3)]
    if filter_ is not sum_ and filter_.get_type_name() == "Convolution":
        picks = [(filter_.input(1), 0), (sum_.input(1), len(sum_.get_input_shape(1)) - 3)]
    for picked, axis in picks:
        picked.replace_source_output(
            ops.gather(picked.get_source_output(), channels, axis).output(0)
        )
    graph.validate_nodes_and_infer_types()
