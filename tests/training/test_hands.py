import cv2
import numpy as np
import pytest

from bonecast.config import Config
from bonecast.geometry.picture import Picture
from bonecast.models.runtime import recording_backends
from bonecast.vision.hands.landmarks import HandLandmarks, HandManifest
from bonecast.vision.region import Region

torch = pytest.importorskip("torch")

from bonecast.training.hands import layers, samples  # noqa: E402
from bonecast.training.hands.network import UNITS, ExportedStudent, HandStudent  # noqa: E402
from bonecast.training.hands.patches import Patch  # noqa: E402
from bonecast.training.hands.pruning import most_useful  # noqa: E402
from bonecast.training.hands.teacher import Teacher  # noqa: E402


@pytest.mark.parametrize(("side", "stride", "before"), [(5, 1, 2), (5, 2, 1), (3, 2, 0)])
def test_our_depthwise_gradients_are_torchs(side, stride, before):
    torch.manual_seed(0)
    given = [torch.randn(shape) for shape in ((2, 6, 8, 8), (6, 1, side, side), (6,))]
    given, gradients = [each.requires_grad_() for each in given], []
    for convolve in (layers._Depthwise.apply, layers._convolved):
        result = convolve(*given, stride, before, side - stride - before)
        gradients.append(torch.autograd.grad(result.square().sum(), given))
    torch.testing.assert_close(*gradients, atol=1e-3, rtol=1e-4)


@pytest.mark.parametrize("shape", [(5, 4, 1, 1), (4, 1, 3, 3)])
def test_normalising_and_folding_a_layer_change_no_result(shape):
    torch.manual_seed(0)
    layer = layers.Convolution(torch.randn(shape), torch.randn(shape[0]), 1, shape[2] // 2, True)
    features = 3 + torch.randn(8, 4, 6, 6) * torch.tensor([0.1, 1, 2, 9]).view(-1, 1, 1)
    expected = layer(features)
    layer.normalise(features)
    torch.testing.assert_close(layer(features), expected, atol=1e-4, rtol=1e-4)
    torch.testing.assert_close(layer.folded()(features), expected, atol=1e-4, rtol=1e-4)


def test_pruning_drops_inputs_that_the_others_predict():
    torch.manual_seed(0)
    free = torch.randn(500, 3)
    inputs = torch.column_stack([free, 2 * free[:, 0] + 1, torch.full((500,), 4.0)])
    weights, bias = torch.randn(2, 5), torch.randn(2)
    kept, fitted, shifted = most_useful(inputs, weights, bias, 3)
    assert kept.sum() == 3
    torch.testing.assert_close(
        inputs[:, kept] @ fitted.T + shifted, inputs @ weights.T + bias, atol=0.01, rtol=0
    )


def test_teacher_and_student_are_shown_the_same_view():
    rng = np.random.default_rng(0)
    patch = Patch.of(cv2.resize(rng.integers(30, 256, (12, 12, 3), np.uint8), (300, 300)))
    for _ in range(20):
        large, small = samples.crops(rng, [samples.Collection([patch], 1.0)])
        halved = cv2.resize(large, small.shape[:2], interpolation=cv2.INTER_AREA)
        assert np.median(np.abs(halved.astype(int) - small)) <= 1


def test_the_exported_student_gives_what_was_trained_in_its_own_pixels():
    torch.manual_seed(0)
    rgb = torch.randint(256, (4, 224, 224, 3), dtype=torch.uint8)
    student, small = HandStudent(Teacher(), rgb), rgb[:1, ::2, ::2]
    with torch.no_grad():
        trained = student(small)[3][0] * UNITS
        exported = ExportedStudent(student)((small.permute(0, 3, 1, 2).float() - 120) / 60)
    expected = torch.cat([trained[:63] / 2, trained[63:65].sigmoid(), trained[65:-1]])
    torch.testing.assert_close(torch.cat(exported[:4], 1)[0], expected, atol=0.01, rtol=1e-3)


def test_training_writes_a_network_for_the_fast_kernels(shared, tmp_path, coco_folder):
    pytest.importorskip("moderngl")
    from bonecast.training.hands.trainer import train_hands

    (cast := tmp_path / "cast").mkdir()
    (cast / "a.glb").write_bytes((shared / "data/avatars/valid_female.glb").read_bytes())
    (hands := tmp_path / "hands").mkdir()
    cv2.imwrite(str(hands / "wall.png"), np.full((90, 120, 3), 128, np.uint8))
    path = train_hands([hands], cast, coco_folder, tmp_path / "runs", steps=2, renders=4)
    with recording_backends() as choices:
        network = HandLandmarks(HandManifest.load(str(path)), Config())
    assert [choice.reason for choice in choices if choice.network == "hands"] == [None]
    region = Region(np.array([60.0, 45]), np.array([60.0, 5]))
    reading = network.prepare(Picture(cv2.imread(str(hands / "wall.png"))), region)()
    assert np.isfinite(reading.hand.points_px).all()
