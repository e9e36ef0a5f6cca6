import numpy as np
import openvino as ov
import openvino.opset13 as ops
import pytest

from bonecast.config import Config
from bonecast.models.backends.dense.network import DenseNetwork
from bonecast.models.backends.unsupported import Unsupported
from bonecast.models.graph import read_graph
from bonecast.models.runtime import compile_network
from bonecast.motion.lifting.features import SPREAD
from bonecast.motion.lifting.lifter import LifterManifest


def assert_agrees_with_32_bits(network, graph, row):
    expected = compile_network(graph, Config(precision="f32"))(row)
    for got, wanted in zip(network(row), expected, strict=True):
        np.testing.assert_allclose(got, wanted, rtol=1e-3, atol=1e-3, strict=True)


def layer(rows, after):
    """Of odd sizes, with its matrix the other way round from the lifters'."""
    matrix = np.random.default_rng(0).normal(size=(7, 5)).astype(np.float32)
    matrix[:, 1] = 0
    given = ops.parameter([rows, 7], np.float32)
    return ov.Model([after(ops.matmul(given, matrix, False, False))], [given])


@pytest.mark.parametrize("name", ["bonecast-lifter", "martinez"])
def test_the_lifters_agree_with_32_bits(name):
    graph = read_graph(LifterManifest.load(name), ["vectors", "cues"]).model
    network, rng = DenseNetwork(graph), np.random.default_rng(0)
    for _ in range(2):
        row = rng.normal(0, 0.5, tuple(graph.input().shape)).astype(np.float32)
        row[0, SPREAD] = 0.2
        assert_agrees_with_32_bits(network, graph, row)


@pytest.mark.parametrize("rows", [1, 2])
def test_a_layer_of_any_size_agrees_with_32_bits(rows):
    graph, row = layer(rows, ops.sigmoid), np.random.default_rng(1).normal(size=(rows, 7))
    assert_agrees_with_32_bits(DenseNetwork(graph), graph, row)


@pytest.mark.parametrize(("rows", "after"), [(3, ops.sigmoid), (1, ops.tanh)])
def test_what_it_cannot_run_goes_to_openvino(rows, after):
    graph = layer(rows, after)
    with pytest.raises(Unsupported):
        DenseNetwork(graph)
    assert_agrees_with_32_bits(compile_network(graph, Config()), graph, np.ones((rows, 7)))
