from dataclasses import replace

import numpy as np
import pytest

from bonecast.motion.odometry import odometer

torch = pytest.importorskip("torch")

from bonecast.training.motion.library import read_clips  # noqa: E402
from bonecast.training.odometer import examples, trainer  # noqa: E402


@pytest.fixture
def walks(shared, tmp_path):
    (tmp_path / "s007.npz").write_bytes((shared / "data/motion/cmu/s007.npz").read_bytes())
    return read_clips(tmp_path)


def misses_and_speeds_m_s(shots):
    windows, true_m_s = trainer._batch(shots, trainer._running_odds(shots), 500)
    read_m_s = odometer.velocities(windows.numpy())[0]
    return [np.linalg.norm(v, axis=1).mean() for v in (read_m_s - true_m_s.numpy(), true_m_s)]


def test_training_learns_weights_that_the_odometer_runs(walks, tmp_path, monkeypatch):
    monkeypatch.setattr(examples, "_SHOTS_PER_DRAW", 100)
    shots = examples.simulated_walks(examples.travelling(walks), 300)
    trainer.train_odometer([shots] * 2, [shots] * 2, 80, tmp_path / "odometer.npz")
    monkeypatch.setattr(odometer, "WEIGHTS", tmp_path / "odometer.npz")
    monkeypatch.setattr(odometer, "_layers", odometer._layers.__wrapped__)
    miss_m_s, speed_m_s = misses_and_speeds_m_s(shots)
    assert miss_m_s < speed_m_s / 2


def test_a_walk_is_drawn_more_often_than_its_reverse_and_that_than_standing(walks):
    walk = walks[0]
    paths_m = walk.hips_m, walk.hips_m[::-1], 0 * walk.hips_m
    ahead, back, staying = (np.median(examples._odds(replace(walk, hips_m=p))) for p in paths_m)
    assert ahead > back > staying


def test_rendered_walks_and_their_mirror_images_carry_their_true_velocity(walks, shared, tmp_path):
    pytest.importorskip("moderngl")
    from bonecast.training.odometer.renders import render_walks

    (cast := tmp_path / "cast").mkdir()
    (cast / "a.glb").write_bytes((shared / "data/avatars/valid_female.glb").read_bytes())
    shots = render_walks(examples.travelling(walks), cast, shared / "data/people_train", 6)
    assert len(shots.features) == 12
    torch.manual_seed(0)
    miss_m_s, speed_m_s = misses_and_speeds_m_s(shots)
    assert miss_m_s < speed_m_s / 4
