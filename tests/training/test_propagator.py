import numpy as np
import pytest

from bonecast.config import Config
from bonecast.errors import BonecastError
from bonecast.models.manifest import BUILTIN
from bonecast.vision.propagation import state as s
from bonecast.vision.propagation.evidence import CANDIDATES, CLUES, gather
from bonecast.vision.propagation.matching import CELLS_ACROSS, ROWS, STRIDE_PX, templates_at
from bonecast.vision.propagation.mixer import advanced, mix
from bonecast.vision.propagation.propagator import Propagator

torch = pytest.importorskip("torch")

from bonecast.training.propagator import rollout, trainer  # noqa: E402
from bonecast.training.propagator.network import PropagatorNetwork, cell_shares  # noqa: E402
from bonecast.training.propagator.samples import stage  # noqa: E402
from bonecast.training.propagator.sprites import FRAMES, Sprite  # noqa: E402


def random_state(rng):
    state = np.zeros((25, s.COLUMNS))
    state[:, :2] = rng.uniform(25, (70, 100), (25, 2))
    return state


def test_streams_mix_and_advance_as_training_does():
    rng, network = np.random.default_rng(0), PropagatorNetwork()
    for weights in network.mixer:
        weights.data += torch.tensor(rng.normal(0, 0.1, weights.shape))
    clues = rng.normal(size=(25, CLUES)).astype(np.float32)
    steps, state = rng.normal(0, 3, (25, CANDIDATES, 2)), random_state(rng)
    weights = trainer._as_arrays(network)[1]
    after = advanced(state, steps, mix(clues, weights), weights.affinity, 0.04)
    with torch.no_grad():
        outputs = network.mix(torch.tensor(clues[None]))
        step, deeper_m, error_px = network.advance(torch.tensor(steps[None]).float(), outputs)
    assert np.allclose(after[:, :2] - state[:, :2], step[0], atol=1e-3)
    assert np.allclose(after[:, s.DEPTH], deeper_m[0], atol=1e-5)
    assert np.allclose(after[:, s.ERROR], error_px[0], rtol=1e-3)


def test_streams_match_where_training_scores_highest():
    rng, network = np.random.default_rng(1), PropagatorNetwork()
    maps = rng.normal(0, 0.4, (32, ROWS, CELLS_ACROSS)).astype(np.float32)
    last, now = maps.reshape(32, -1), np.roll(maps, (1, -2), (1, 2)).reshape(32, -1)
    state, rgb = random_state(rng), np.zeros(3 * s.WIDTH_PX * s.HEIGHT_PX, np.uint8)
    state[:, :2] = (state[:, :2] / STRIDE_PX).round() * STRIDE_PX + 0.5
    first, queries = templates_at(last, state), trainer._as_arrays(network)[0]
    steps = gather(state, first, rgb, last, rgb, now, queries, 0.04, 50.0)[0]
    with torch.no_grad():
        sampled = cell_shares(torch.tensor(state[None, :, :2]).float()) @ torch.tensor(last.T)
        priors = torch.tensor(rollout._priors(state, 0.04)[None]).float()
        best = network.scores(torch.tensor(now[None]), sampled, sampled, priors)[0].argmax(1)
    assert np.allclose(sampled[0], first, atol=1e-5)
    best_px = STRIDE_PX * np.c_[best % CELLS_ACROSS, best // CELLS_ACROSS]
    assert np.allclose(state[:, :2] + steps[:, 1], best_px, atol=0.1)
    assert np.allclose(steps[:, 1], (-8.5, 3.5), atol=0.1)


def sliding_spot():
    rgba = np.zeros((FRAMES, 200, 120, 4), np.uint8)
    points_px = np.tile(np.c_[np.full(25, 40.0), np.linspace(20, 180, 25)], (FRAMES, 1, 1))
    points_px[..., 0] += 4 * np.arange(FRAMES)[:, None]
    for frame, (x, y) in enumerate(points_px[:, 6].round().astype(int)):
        rgba[frame, y - 4 : y + 5, x - 4 : x + 5] = 255
    return Sprite(rgba, points_px, np.zeros((FRAMES, 25)), 90.0, 1 / 30, False)


def test_a_staged_film_shows_its_keypoints_where_it_says():
    rng, black = np.random.default_rng(0), np.zeros((50, 50, 3), np.uint8)
    films = [stage(rng, [sliding_spot()], [black]) for _ in range(20)]
    brighter = [
        rgb[y, x].sum() > np.median(rgb[: y + 1].sum(2))
        for film in films
        for rgb, (x, y) in zip(film.rgb, film.points_px[1:, 6].round().astype(int), strict=True)
    ]
    assert np.mean(brighter) > 0.9


def test_training_writes_a_propagator_that_loads(shared, tmp_path, monkeypatch):
    pytest.importorskip("moderngl")
    data = shared / "data"
    for folder, file in (("motion", "motion/cmu/s007.npz"), ("cast", "avatars/valid_female.glb")):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / file.split("/")[-1]).write_bytes((data / file).read_bytes())
    monkeypatch.setattr(trainer, "_BACKDROPS", 3)
    folders = tmp_path / "motion", tmp_path / "cast", data / "people_train", tmp_path / "runs"
    manifest = trainer.train_propagator(*folders, steps=2, films=1)
    assert Propagator(str(manifest), Config()).manifest.name == "propagator"


@pytest.mark.parametrize("content", [b"", b"not a zip", None])
def test_a_wrong_mixer_is_refused(tmp_path, content):
    for file in BUILTIN.glob("bonecast-propagator.*"):
        (tmp_path / file.name).write_bytes(file.read_bytes())
    mixer = tmp_path / "bonecast-propagator.npz"
    if content is None:
        np.savez(mixer, **dict(np.load(mixer)) | {"queries": np.zeros((17, 3, 32))})
    else:
        mixer.write_bytes(content)
    with pytest.raises(BonecastError, match="train propagator"):
        Propagator(str(mixer.with_suffix(".toml")), Config())
