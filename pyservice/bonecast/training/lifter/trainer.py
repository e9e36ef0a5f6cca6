"""Trains a lifter on motion capture, and writes its weights and manifest."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import DataLoader, IterableDataset
from tqdm import trange

from bonecast.errors import BonecastError
from bonecast.models.manifest import BUILTIN
from bonecast.motion.lifting import outputs as out
from bonecast.skeleton import markers as m
from bonecast.storage.outputs import draft_of
from bonecast.training.export import save_network
from bonecast.training.lifter.examples import Examples, Shots, shot_times_s
from bonecast.training.lifter.loss import lifter_loss
from bonecast.training.lifter.network import LifterNetwork, MirrorAverage
from bonecast.training.lifter.noise import NoiseModel
from bonecast.training.motion.repertoire import Repertoire
from bonecast.training.optimizer import Soap, in_16_bits, rate_at
from bonecast.training.run_files import RunFiles

NOISE = BUILTIN / "blazepose-full-mimic.npz"
EXERCISES = 4000
_SHOTS_PER_STEP, _STEPS_PER_DRAW, _CAMERAS_PER_DRAW = 160, 4, 2
_STEPS_PER_CHECKPOINT, _TEST_SHOTS = 500, 1500


@dataclass(frozen=True, slots=True)
class LifterRecipe:
    description: str
    moments_s: tuple[float, ...]
    half_lives_s: tuple[float, ...]
    width: int
    blocks: int

    def network(self) -> LifterNetwork:
        return LifterNetwork(len(self.moments_s), len(self.half_lives_s), self.width, self.blocks)


TEMPORAL = LifterRecipe(
    "Lifts keypoints in the light of the seconds before them and, in files, after them.",
    (0.0, -0.05, -0.12, -0.3, 0.05, 0.15),
    (0.05, 0.15, 0.5, 1.5),
    384,
    4,
)
ONE_FRAME = LifterRecipe(
    "Martinez et al.'s residual MLP, which sees one frame at a time.", (0.0,), (), 384, 2
)


@dataclass(frozen=True)
class _Batches(IterableDataset[Examples]):
    repertoire: Repertoire
    noise: NoiseModel
    recipe: LifterRecipe

    def __iter__(self) -> Iterator[Examples]:
        # The loader gives each of its workers another seed for torch.
        rng = np.random.default_rng(int(torch.randint(1 << 62, ())))
        while True:
            shots = Shots(
                rng, self.repertoire, shot_times_s(rng, _SHOTS_PER_STEP * _STEPS_PER_DRAW)
            )
            for _ in range(_CAMERAS_PER_DRAW):
                examples = shots.film(rng, self.noise, np.array(self.recipe.moments_s))
                parts = (array.chunk(_STEPS_PER_DRAW) for array in examples)
                yield from map(Examples._make, zip(*parts, strict=True))


def train_lifter(
    repertoire: Repertoire,
    run: RunFiles,
    recipe: LifterRecipe,
    steps: int,
    noise: Path = NOISE,
    device: str = "cpu",
    rate: float = 4e-3,
) -> LifterNetwork:
    """Write the run's manifest and weights. Its checkpoint is resumed from."""
    network, checkpoint, done = recipe.network(), run.checkpoint, 0
    if run.is_resumed:
        done, weights = torch.load(checkpoint, "cpu", weights_only=True)
        if weights.keys() != network.state_dict().keys():
            raise BonecastError(f"{checkpoint} is another kind of lifter's; choose another --name.")
        network.load_state_dict(weights)
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(done)
    # Beside a GPU, every core makes examples.
    workers = 0 if device == "cpu" else torch.get_num_threads()
    source = _Batches(repertoire, NoiseModel.load(noise), recipe)
    batches = iter(DataLoader(source, batch_size=None, num_workers=workers))
    optimizer, mean_loss = Soap(network.to(device).parameters(), weight_decay=0.03), 0.0
    for step in (progress := trange(done, steps, desc="Training", mininterval=10)):
        examples = Examples._make(array.to(device) for array in next(batches))
        with in_16_bits(device):
            vectors, cues = _lift(network, recipe, examples)
        loss = lifter_loss(vectors, cues, examples)
        loss.backward()
        if not torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0).isfinite():
            # One freak shot, such as a body inside the lens, must not spoil the weights.
            network.zero_grad()
            continue
        with in_16_bits(device):
            optimizer.step(rate_at(step / steps, rate) * min(1, (step - done + 1) / 30))
        mean_loss += (loss.item() - mean_loss) / min(step - done + 1, 100)
        progress.set_postfix(loss=f"{mean_loss:.3f}", refresh=False)
        if (step + 1) % _STEPS_PER_CHECKPOINT == 0 or step + 1 == steps:
            with draft_of(checkpoint, run.consent) as draft:
                torch.save((step + 1, network.state_dict()), draft)
    save_lifter(network.cpu(), recipe, run)
    return network


def _lift(
    network: LifterNetwork, recipe: LifterRecipe, examples: Examples
) -> tuple[Tensor, Tensor]:
    shape, features = examples.times_s.shape, examples.features.flatten(0, 1)
    hidden, code = network.encode(features)
    past = future = code
    if recipe.half_lives_s:
        # As in `motion.lifting.memory`, a frame's code stands for the time up to the next frame.
        times_s, half_lives_s = examples.times_s, code.new_tensor(recipe.half_lives_s)
        ago_s = (times_s[:, :, None] - times_s[:, None])[:, None]
        kept = 0.5 ** (ago_s.abs() / half_lives_s[:, None, None])
        before = (kept.roll(-1, 3) - kept) * (ago_s > 0) * examples.sees[:, :1, None, None]
        after = (kept.roll(1, 3) - kept) * (ago_s < 0) * examples.sees[:, 1:, None, None]
        weights = torch.cat([before, after], 2) * examples.usable[:, None, None]
        codes = code.reshape(*shape, -1, len(half_lives_s)).permute(0, 3, 1, 2)
        with torch.autocast(code.device.type, enabled=False):
            means = (weights @ codes).permute(0, 2, 3, 1)
        past, future = (mean.reshape(code.shape) for mean in means.chunk(2, 1))
    vectors, cues = network.decode(features, hidden, code, past, future)
    return vectors.unflatten(0, shape), cues.unflatten(0, shape)


def save_lifter(network: LifterNetwork, recipe: LifterRecipe, run: RunFiles) -> None:
    graph = run.manifest.with_suffix(".xml")
    save_network(
        MirrorAverage(network, len(recipe.moments_s)),
        [torch.ones(1, network.features + 4 * network.memory)],
        graph,
        ["features"],
        ["vectors", "cues", *["code"] * bool(network.memory)],
        run.consent,
    )
    values = {
        "role": "lifter",
        "description": recipe.description,
        "licence": "Apache-2.0",
        "files": [graph.name, graph.with_suffix(".bin").name],
        "moments_s": recipe.moments_s,
        "half_lives_s": recipe.half_lives_s,
        "reads_gravity": True,
        "batches": True,
    }
    lines = (f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in values.items())
    run.write_manifest("".join(lines))


@torch.no_grad()
def held_out_errors_mm(
    network: LifterNetwork, repertoire: Repertoire, recipe: LifterRecipe, noise: Path = NOISE
) -> tuple[float, float]:
    """The limb joints' mean error about the hips, live and in files, with whole bodies in view."""
    torch.manual_seed(0)
    rng = np.random.default_rng(0)
    shots = Shots(rng, repertoire, shot_times_s(rng, _TEST_SHOTS))
    examples = shots.film(rng, NoiseModel.load(noise), np.array(recipe.moments_s))
    errors_m = (_lift(network, recipe, examples)[0] - examples.vectors)[:, :, : m.NECK]
    misses_mm = 1e3 * (errors_m - errors_m[:, :, : m.KNEE].mean(2, True)).norm(dim=-1).mean(2)
    whole = examples.usable & (examples.cues[..., out.SEEN : out.BENDS] > 0).all(2)
    is_file = examples.sees[:, 1:]
    return float(misses_mm[whole & ~is_file].mean()), float(misses_mm[whole & is_file].mean())
