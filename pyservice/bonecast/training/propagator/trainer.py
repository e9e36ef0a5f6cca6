"""Trains the propagator on rendered films, and writes its weights and manifest."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import cast

import numpy as np
import torch
from torch import Tensor
from tqdm import tqdm

from bonecast.geometry.arrays import Bytes
from bonecast.models.backends.torch_runtime import torch_device
from bonecast.storage.consent import Consent
from bonecast.storage.outputs import draft_of
from bonecast.training.export import save_network
from bonecast.training.finder.coco import read_photos
from bonecast.training.learner import Learner, rate_share
from bonecast.training.motion.library import read_clips
from bonecast.training.motion.repertoire import Repertoire
from bonecast.training.propagator.network import PropagatorNetwork, cell_shares
from bonecast.training.propagator.rollout import roll_out
from bonecast.training.propagator.samples import Film, stage
from bonecast.training.propagator.sprites import Sprite, render_sprites
from bonecast.training.render.avatar import read_cast
from bonecast.training.run_files import RunFiles
from bonecast.vision.propagation import state as s
from bonecast.vision.propagation.matching import STRIDE_PX
from bonecast.vision.propagation.mixer import MixerWeights

_RATE, _FILMS, _SAVE_EVERY, _BACKDROPS = 0.015, 6, 250, 4000
_MEAN, _STD = 120, 60
# A keypoint that is farther than this from where it is sought teaches the features nothing.
_REACH_PX = 20
# Errors are weighed as their logarithm from this size up, so that a still body counts too.
_FINE_PX = 1.0

_MANIFEST = f"""\
role = "propagator"
description = "Bonecast's network that carries a body's keypoints from one frame to the next."
licence = "Apache-2.0"
files = ["{{name}}.xml", "{{name}}.bin", "{{name}}.npz"]

[input]
size_px = {list(s.CROP_PX)}
mean = {_MEAN}
std = {_STD}
"""


def train_propagator(
    motion: Path,
    avatars: Path,
    photos: Path,
    out: Path,
    *,
    steps: int = 8000,
    films: int = 3600,
    device: str = "cpu",
    name: str = "propagator",
    overwrite: bool | Consent = False,
) -> Path:
    """Train up to step `steps`, going on from the checkpoint in `out`. Returns the manifest."""
    place, run = torch_device(device), RunFiles(out, name, overwrite)
    pictures = (photo.picture() for photo in read_photos(photos)[:_BACKDROPS])
    photos_rgb = [picture.crop_rgb(np.eye(3), picture.size_px) for picture in pictures]
    sprites = material(motion, avatars, photos_rgb, films)
    out.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(0)
    network = PropagatorNetwork()
    learner = Learner(network, place, [(network.features, _RATE)], [network.features.last])
    if run.is_resumed:
        learner.load(run.checkpoint)
    errors = []
    for step in tqdm(range(learner.steps, steps), "Training", steps, initial=learner.steps):
        rng = np.random.default_rng(step)
        batch = [stage(rng, sprites, photos_rgb) for _ in range(_FILMS)]
        loss, *figures = _losses(rng, network, batch, place)
        learner.descend(loss, rate_share(step, steps))
        errors.append([figure.item() for figure in figures])
        if learner.steps % _SAVE_EVERY == 0 or learner.steps == steps:
            learner.save(run.checkpoint, run.consent)
            _publish(cast(PropagatorNetwork, learner.average.module), run)
            entropy, error_px = np.mean(errors[-_SAVE_EVERY:], 0)
            tqdm.write(f"Step {step + 1}: entropy {entropy:.3f}, error {error_px:.3f} px")
    _publish(cast(PropagatorNetwork, learner.average.module), run)
    return run.manifest


def material(motion: Path, avatars: Path, photos_rgb: Sequence[Bytes], count: int) -> list[Sprite]:
    cast = read_cast(avatars)
    repertoire = Repertoire([clip for clip in read_clips(motion) if not clip.held_out], count // 9)
    sprites = render_sprites(np.random.default_rng(0), repertoire, cast, photos_rgb)
    return list(tqdm(islice(sprites, count), "Rendering", count))


def _losses(
    rng: np.random.Generator, network: PropagatorNetwork, films: list[Film], device: torch.device
) -> tuple[Tensor, Tensor, Tensor]:
    """The loss, the matches' cross-entropy and the keypoints' mean error in pixels."""
    rgb = torch.from_numpy(np.concatenate([film.rgb for film in films])).to(device)
    maps = network.features((rgb.permute(0, 3, 1, 2).float() - _MEAN) / _STD).flatten(2)
    features = maps * (maps.square().sum(1, True) + 1e-6).rsqrt()
    frames, (queries, weights) = len(films[0].rgb), _as_arrays(network)
    each = features.detach().cpu().contiguous().unflatten(0, (-1, frames)).numpy()
    rolled = [
        (index * frames + step.keyframe, index * frames + last, step)
        for index, film in enumerate(films)
        for last, step in enumerate(roll_out(rng, film, each[index], queries, weights))
    ]
    keyframes, lasts, steps = zip(*rolled, strict=True)
    _, first_px, before, priors, candidates, clues, true_px, true_depths_m, worth = (
        torch.from_numpy(np.array(column, np.float32)).to(device)
        for column in zip(*steps, strict=True)
    )
    first, last = (
        cell_shares(points_px) @ features[list(pictures)].transpose(1, 2)
        for points_px, pictures in ((first_px, keyframes), (before[..., :2], lasts))
    )
    scores = network.scores(features[[index + 1 for index in lasts]], first, last, priors)
    entropies = -(scores.log_softmax(2) * cell_shares(true_px)).sum(2)
    is_near = (true_px - STRIDE_PX * priors[..., :2]).abs().amax(2) < _REACH_PX
    entropy = (entropies * worth * is_near * (worth > 0.1)).sum() / worth.sum()

    step_px, deeper_m, expected_px = network.advance(candidates, network.mix(clues))
    errors_px = (before[..., :2] + step_px - true_px).norm(dim=2)
    misplaced = (_FINE_PX + errors_px).log() + 0.15 * errors_px
    misjudged = expected_px.log() + errors_px.detach() / expected_px
    too_deep = (before[..., s.DEPTH] + deeper_m - true_depths_m).abs()
    loss = entropy + ((misplaced + 0.3 * misjudged + 5 * too_deep) * worth).sum() / worth.sum()
    return loss, entropy, (errors_px * worth).sum() / worth.sum()


def _as_arrays(network: PropagatorNetwork) -> tuple[np.ndarray, MixerWeights]:
    queries, *mixer = (part.detach().cpu().numpy() for part in (network.queries, *network.mixer))
    return queries, MixerWeights(*mixer)


def _publish(network: PropagatorNetwork, run: RunFiles) -> None:
    example = torch.zeros(1, 3, s.HEIGHT_PX, s.WIDTH_PX, device=network.queries.device)
    xml, (queries, mixer) = run.manifest.with_suffix(".xml"), _as_arrays(network)
    save_network(network.features, [example], xml, ["rgb"], ["features"], run.consent)
    with draft_of(xml.with_suffix(".npz"), run.consent) as draft:
        np.savez(draft, queries=queries, **mixer._asdict())
    run.write_manifest(_MANIFEST.format(name=xml.stem))
