from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import openvino as ov
import openvino.opset13 as ops
import pytest

from bonecast.config import PARTS, Config
from bonecast.geometry.picture import Picture
from bonecast.models.backends.int16 import kernels
from bonecast.models.backends.int16.network import Int16Network, example_arguments
from bonecast.models.backends.int16.simd import instruction_set
from bonecast.models.backends.unsupported import Unsupported
from bonecast.models.runtime import compile_network, recording_backends
from bonecast.pipeline import Models
from bonecast.tracking.verification import verify
from bonecast.vision.face.mesh import region_at_face
from bonecast.vision.hands.landmarks import region_at_wrist

pytestmark = pytest.mark.skipif(not instruction_set(), reason="needs AVX2 or NEON")
F32 = Config(precision="f32", threads=1, parts=PARTS)


def graph_of(build, rows=12, columns=10):
    rgb = ops.parameter([1, rows, columns, 3], np.uint8)
    centred = ops.subtract(ops.convert(rgb, np.float32), np.float32([120, 100, 90]))
    outputs = build(
        ops.transpose(ops.multiply(centred, np.float32(1 / 64)), np.array([0, 3, 1, 2]))
    )
    return ov.Model(outputs if isinstance(outputs, list) else [outputs], [rgb])


def convolved(random, x, channels=None, side=1, stride=1, weights=None):
    """Depthwise without `channels`."""
    given = x.shape[1]
    shape = (channels, given, side, side) if channels else (given, 1, 1, side, side)
    if weights is None:
        weights = random.normal(0, 1.5 / np.sqrt(np.prod(shape[1:])), shape)
    convolution = ops.convolution if channels else ops.group_convolution
    weights = np.broadcast_to(weights, shape).astype(np.float32)
    x = convolution(x, weights, [stride] * 2, [0, 0], [0, 0], [1, 1], "same_upper")
    return ops.add(x, random.normal(0.3, 0.3, (1, shape[0], 1, 1)).astype(np.float32))


def random_layers(random, x):
    def clamped(x):
        return ops.clamp(x, 0.0, 6.0)

    def bottleneck(x):
        wide = clamped(convolved(random, x, int(random.integers(5, 60))))
        wide = clamped(convolved(random, wide, side=int(random.choice([3, 5]))))
        return ops.add(x, convolved(random, wide, x.shape[1]))

    def leaky(x):
        return ops.prelu(x, random.normal(0, 1, (1, x.shape[1], 1, 1)).astype(np.float32))

    def narrowed(x):
        narrow = leaky(convolved(random, x, int(random.choice([8, 8, 40]))))
        narrow = convolved(random, narrow, side=int(random.choice([3, 5])))
        return leaky(ops.add(x, convolved(random, narrow, x.shape[1])))

    def halved(x):
        if min(list(x.shape)[2:]) < 2 or x.shape[2] % 2 or x.shape[3] % 2:
            return convolved(random, x, side=3, stride=2)
        pooled = ops.max_pool(x, [2, 2], [1, 1], [0, 0], [0, 0], [2, 2]).output(0)
        padded = ops.pad(pooled, np.zeros(4, int), np.array([0, 19, 0, 0]), "constant")
        return ops.add(padded, convolved(random, x, x.shape[1] + 19, 3, 2))

    def doubled(x):
        return ops.interpolate(
            x, np.float32([2, 2]), "linear_onnx", "scales", axes=np.array([2, 3])
        )

    kinds = [
        bottleneck,
        halved,
        doubled,
        clamped,
        leaky,
        narrowed,
        lambda x: ops.add(ops.relu(convolved(random, x, x.shape[1], 3)), x),
        lambda x: clamped(convolved(random, clamped(convolved(random, x, side=3)), side=3)),
        lambda x: ops.pad(x, np.array([0, 0, 0, 1]), np.array([0, 0, 2, 1]), "edge"),
    ]
    made = [
        clamped(convolved(random, x, int(random.integers(3, 40)), 3, int(random.integers(1, 3))))
    ]
    for _ in range(5):
        made.append(kinds[random.integers(len(kinds))](made[-1]))
    logits = ops.multiply(made[random.integers(len(made))], np.float32(0.25))
    return [made[-1], ops.sigmoid(logits)]


@pytest.mark.parametrize("seed", range(60))
def test_any_network_of_its_layers_gives_what_32_bits_give(seed):
    random = np.random.default_rng(seed)
    rows, columns = random.integers(5, 18, 2).tolist()
    graph = graph_of(lambda x: random_layers(random, x), rows, columns)
    network, exact = Int16Network(graph), compile_network(graph, F32)
    for _ in range(2):  # The second run finds the memory used.
        rgb = random.integers(0, 256, (1, rows, columns, 3), np.uint8)
        for got, want in zip(network(rgb), exact(rgb), strict=True):
            np.testing.assert_allclose(got, want, atol=0.004 * np.abs(want).max())


@pytest.mark.parametrize("sign", [1, -1])
def test_sums_do_not_overflow_when_everything_pulls_one_way(sign):
    def build(x):
        random = np.random.default_rng(0)
        x = ops.clamp(convolved(random, x, 1200, weights=5), 0.0, 6.0)
        x = ops.clamp(convolved(random, x, side=5, weights=1), 0.0, 6.0)
        return convolved(random, convolved(random, x, 1200, weights=sign), 2, 3, weights=1)

    graph, white = graph_of(build, 6, 6), np.full((1, 6, 6, 3), 255, np.uint8)
    want = compile_network(graph, F32)(white)[0]
    np.testing.assert_allclose(Int16Network(graph)(white)[0], want, rtol=0.03)


def test_a_first_run_compiles_ahead_the_kernel_that_it_will_call():
    graph = graph_of(lambda x: convolved(np.random.default_rng(0), x, 4))
    Int16Network(graph)(np.zeros((1, 12, 10, 3), np.uint8))
    assert tuple(map(kernels.run.typeof_pyval, example_arguments())) in kernels.run.signatures


def test_a_graph_with_another_operation_runs_on_openvino():
    graph = graph_of(lambda x: ops.tanh(convolved(np.random.default_rng(0), x, 4)))
    with pytest.raises(Unsupported, match="Tanh"):
        Int16Network(graph)
    rgb = np.random.default_rng(0).integers(0, 256, (1, 12, 10, 3), np.uint8)
    got, want = (compile_network(graph, config)(rgb)[0] for config in (Config(), F32))
    np.testing.assert_allclose(got, want, atol=1e-5)


@pytest.mark.parametrize(
    ("last", "config", "said"),
    [
        (ops.relu, Config(), "runs on the fast int16 kernels."),
        (ops.tanh, Config(), "because they do not support the Tanh operation 'Tanh_"),
        (
            ops.relu,
            F32,
            'not on the fast kernels, because the config has precision = "f32"',
        ),
    ],
)
def test_the_backend_is_recorded_with_the_reason_for_a_slow_one(last, config, said):
    graph = graph_of(lambda x: last(convolved(np.random.default_rng(0), x, 4)))
    with recording_backends() as choices:
        compile_network(graph, config)
    assert [said in str(choice) for choice in choices] == [True]


def test_only_maps_are_computed_in_16_bit_floats(monkeypatch):
    monkeypatch.setattr(ov.Core, "get_property", lambda *_: ["FP32", "FP16"])
    monkeypatch.setattr("bonecast.models.runtime._OpenVinoNetwork", lambda *given: given[1])
    maps = graph_of(ops.tanh)
    points = graph_of(lambda x: ops.reshape(ops.tanh(x), np.array([1, -1]), False))
    chosen = [compile_network(graph, Config(), may_halve=True) for graph in (maps, points)]
    assert chosen == ["f16", "f32"]


def test_threads_share_a_network():
    random = np.random.default_rng(1)
    network = Int16Network(graph_of(lambda x: random_layers(random, x), 96, 96))
    pictures = random.integers(0, 256, (40, 1, 96, 96, 3), np.uint8)

    def run(rgb):
        return network(rgb)[0].copy()

    with ThreadPoolExecutor(4) as threads:
        np.testing.assert_array_equal(list(threads.map(run, pictures)), list(map(run, pictures)))


def test_the_default_networks_use_it_and_move_points_by_a_fraction_of_a_pixel(
    models, shared, monkeypatch
):
    monkeypatch.setenv("BONECAST_MODELS", str(shared / "data/models"))
    video = cv2.VideoCapture(str(shared / "data/video/webcam_signing.mkv"))
    video.set(cv2.CAP_PROP_POS_FRAMES, 30)
    picture, exact = Picture(video.read()[1]), Models(F32)
    candidate = exact.finder.find(exact.finder.prepare(picture))[0]
    track = verify(exact.refiner, picture, candidate)
    body, region = track.body.pose2d, track.region
    hand = exact.hands().prepare(picture, region_at_wrist(body, 1))().region
    face = exact.face().read(picture, region_at_face(body)).region

    def points_px(each):
        found = each.finder.find(each.finder.prepare(picture))[0]
        return [
            found.points_px[found.confidences > 0.3],
            each.refiner.refine(picture, region)[0].points_px[body.confidences > 0.3],
            each.hands().prepare(picture, hand)().hand.points_px,
            each.face().read(picture, face).points_px,
        ]

    for got, want in zip(points_px(models), points_px(exact), strict=True):
        assert 0 < np.abs(got - want).mean() < 0.15
    hands = models.hands()
    assert isinstance(hands._network._run, Int16Network)
    for stage in (models.refiner, hands.detector._detector, models.heads.reader.network):
        assert isinstance(stage._network, Int16Network)
