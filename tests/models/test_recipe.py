import subprocess
import sys

import numpy as np
import openvino as ov
import openvino.opset13 as ops
import pytest

from bonecast.config import Config
from bonecast.models import graph as graphs
from bonecast.models.backends.int16.simd import instruction_set
from bonecast.models.manifest import Manifest, PictureInput
from bonecast.models.runtime import compile_network

pytestmark = pytest.mark.skipif(not instruction_set(), reason="needs AVX2 or NEON")


@pytest.mark.parametrize("files", [["a.xml", "a.bin"], ["a.xml"]])
def test_a_stored_plan_serves_only_the_same_graph_weights_and_input(tmp_path, monkeypatch, files):
    monkeypatch.setattr("numba.config.CACHE_DIR", str(tmp_path))
    reads, read = [], graphs._read
    monkeypatch.setattr(graphs, "_read", lambda *given: reads.append(given) or read(*given))
    manifest = Manifest(path=tmp_path / "a.toml", role="", description="", licence="", files=files)
    rgb = np.random.default_rng(0).integers(0, 256, (1, 16, 16, 3), np.uint8)

    def is_read(seed=0, cap=6.0, std=255.0):
        x = ops.parameter((1, 3, 16, 16), np.float32)
        weights = np.random.default_rng(seed).normal(size=(4, 3, 1, 1)).astype(np.float32)
        maps = ops.clamp(ops.convolution(x, weights, [1, 1], [0, 0], [0, 0], [1, 1]), 0.0, cap)
        ov.save_model(ov.Model([ops.softmax(maps, 3)], [x], "a"), tmp_path / "b.xml", False)
        text = (tmp_path / "b.xml").read_text()
        (tmp_path / "a.xml").write_text(texts.setdefault(cap, text))  # Nodes are numbered anew.
        (tmp_path / "b.bin").replace(tmp_path / "a.bin")

        reads.clear()
        picture = PictureInput(size_px=(16, 16), std=std)
        graph = graphs.taking_rgb_bytes(graphs.read_graph(manifest, ["0"]), picture, (16, 16))
        network, was_read = compile_network(graph, Config()), bool(reads)
        exact = compile_network(graph, Config(precision="f32"))
        np.testing.assert_allclose(network(rgb)[0], exact(rgb)[0], atol=2e-3)
        assert all(pool.ctypes.data % 64 == 0 for pool in network._constants[1:])
        return was_read

    texts = {}
    assert [is_read(), is_read()] == [True, False]
    assert is_read(seed=1) and is_read(seed=1, cap=1.0) and is_read(seed=1, cap=1.0, std=128.0)


def test_a_warm_start_does_not_load_openvino(models):
    code = "import sys, bonecast as b; b.Models(b.Config()); assert 'openvino' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
