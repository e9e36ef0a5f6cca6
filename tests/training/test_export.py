import numpy as np
import pytest

from bonecast.models.graph import core

torch = pytest.importorskip("torch")


def test_the_saved_network_computes_the_same_and_names_no_folder(tmp_path):
    from bonecast.training.export import save_network

    torch.manual_seed(0)
    module = torch.nn.Sequential(torch.nn.Linear(64, 64), torch.nn.Dropout(0.5))
    example, path = torch.randn(1, 64), tmp_path / "new" / "net.xml"
    save_network(module, [example], path, ["given"], ["taken"])

    assert module.training
    assert sorted(file.name for file in path.parent.iterdir()) == ["net.bin", "net.xml"]
    assert path.with_suffix(".bin").stat().st_size == 2 * 65 * 64
    assert tmp_path.name not in path.read_text()
    got = core().compile_model(path, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})({"given": example})
    np.testing.assert_allclose(got["taken"], module.eval()(example).detach(), atol=5e-3)
