"""Trains the student on the teacher's features and outputs, and writes its weights and manifest."""

from collections import deque
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from tqdm import tqdm, trange

from bonecast.config import Config
from bonecast.media.pictures import pictures_in, read_picture
from bonecast.models.backends.torch_runtime import torch_device
from bonecast.storage.consent import Consent
from bonecast.storage.outputs import draft_of
from bonecast.training.export import save_network
from bonecast.training.finder.coco import read_photos
from bonecast.training.hands.network import (
    MEAN,
    OUTPUTS,
    SIDE_PX,
    STD,
    TAUGHT,
    UNITS,
    ExportedStudent,
    HandStudent,
)
from bonecast.training.hands.patches import Patch, hands_in, wrists_in
from bonecast.training.hands.renders import render_hands
from bonecast.training.hands.samples import Collection, Sample, crops, spoiled
from bonecast.training.hands.teacher import TEACHER, Teacher
from bonecast.training.optimizer import Soap, in_16_bits, rate_at
from bonecast.training.render.avatar import read_cast
from bonecast.training.run_files import RunFiles
from bonecast.vision.hands.landmarks import HandLandmarks, HandManifest

_RATE, _STEM_RATE, _BATCH, _SAVE_EVERY, _PRUNING_CROPS = 3e-4, 6e-3, 32, 250, 256
# The new stem first learns alone, so that its noise does not spoil the blocks behind it.
# Later its own loss counts this little, since much in those features matters to no hand.
_STEM_SHARE, _FIRST_STAGE_WEIGHT = 0.07, 0.3
# Labels cost the most, so a step makes only this many, and draws its batch from the latest.
_NEW_LABELS, _KEPT_LABELS = 8, 8000
_RENDERED_SHARE, _WRISTS_SHARE, _BACKDROPS = 0.35, 0.15, 2000
# To disagree wholly on whether there is a hand is as bad as landmarks this many `UNITS` apart.
_PRESENCE_UNITS = 4

_MANIFEST = f"""\
role = "hands"
description = "Bonecast's small copy of Google's hand network, which it asks when in doubt."
licence = "Apache-2.0"
files = ["{{name}}.xml", "{{name}}.bin"]
teacher = "{TEACHER}"

[input]
size_px = [{SIDE_PX}, {SIDE_PX}]
mean = {MEAN}
std = {STD}

[outputs]
""" + "".join(f'{output} = "{output}"\n' for output in OUTPUTS)


def train_hands(
    hands: Sequence[Path],
    avatars: Path,
    photos: Path,
    out: Path,
    *,
    steps: int = 16_000,
    renders: int = 16_000,
    device: str = "cpu",
    name: str = "hands",
    overwrite: bool | Consent = False,
) -> Path:
    """Train up to step `steps`, going on from the checkpoint in `out`. Returns the manifest."""
    place, run = torch_device(device), RunFiles(out, name, overwrite)
    folders, cast, labelled = [*map(pictures_in, hands)], read_cast(avatars), read_photos(photos)
    reader = HandLandmarks(HandManifest.load(TEACHER), Config())
    real = [[*hands_in(map(read_picture, each), reader)] for each in tqdm(folders, "Finding hands")]
    pictures = (photo.picture() for photo in labelled[:_BACKDROPS])
    photos_rgb = [picture.crop_rgb(np.eye(3), picture.size_px) for picture in pictures]
    rendered = islice(render_hands(np.random.default_rng(0), cast, photos_rgb), renders)
    material = mixed(real, [*tqdm(rendered, "Rendering", renders)], [*wrists_in(labelled, reader)])
    distil(material, run, steps, place)
    return run.manifest


def mixed(
    real: Sequence[Sequence[Patch]], rendered: Sequence[Patch], wrists: Sequence[Patch]
) -> list[Collection]:
    """A folder often shows one person, so its share grows only as the root of its size."""
    roots = np.sqrt([len(each) for each in real])
    shares = (1 - _RENDERED_SHARE - _WRISTS_SHARE) * roots / max(roots.sum(), 1)
    parts = zip([*real, rendered, wrists], [*shares, _RENDERED_SHARE, _WRISTS_SHARE], strict=True)
    kept = [(patches, share) for patches, share in parts if patches]
    return [Collection(patches, share / sum(s for _, s in kept)) for patches, share in kept]


def distil(material: Sequence[Collection], run: RunFiles, steps: int, device: torch.device) -> None:
    teacher, rng, done = Teacher(), np.random.default_rng(0), 0
    torch.manual_seed(0)
    typical = [crops(rng, material)[0] for _ in range(min(_PRUNING_CROPS, _BATCH + steps))]
    student = HandStudent(teacher, torch.from_numpy(np.array(typical)))
    if run.is_resumed:
        done, weights = torch.load(run.checkpoint, "cpu", weights_only=True)
        student.load_state_dict(weights)
    run.checkpoint.parent.mkdir(parents=True, exist_ok=True)
    rng, optimiser = np.random.default_rng(done + 1), Soap(student.to(device).parameters(), 0.0)
    kept: deque[Sample] = deque(maxlen=_KEPT_LABELS)
    alone, mean_loss = round(_STEM_SHARE * steps), 0.0
    for step in (progress := trange(done, steps, desc="Training", mininterval=10)):
        for _ in range(_NEW_LABELS * (4 if step < done + _BATCH else 1)):
            large, small = crops(rng, material)
            kept.append(Sample(small, teacher.label(large)))
        batch = [kept[index] for index in rng.integers(len(kept), size=_BATCH)]
        loss = torch.stack(_losses(rng, student, batch, 1 if step < alone else 4, device)).sum()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(student.parameters(), 5.0)
        if step < alone:
            rate = rate_at(step / alone, _STEM_RATE)
        else:
            rate = rate_at((step - alone) / (steps - alone), _RATE)
        with in_16_bits(device.type):
            optimiser.step(rate * min(1, (step - done + 1) / 30))
        mean_loss += (loss.item() - mean_loss) / min(step - done + 1, 100)
        progress.set_postfix(loss=f"{mean_loss:.3f}", refresh=False)
        if (step + 1) % _SAVE_EVERY == 0 or step + 1 == steps:
            with draft_of(run.checkpoint, run.consent) as draft:
                torch.save((step + 1, student.state_dict()), draft)
    publish(student.cpu(), run)


def _losses(
    rng: np.random.Generator,
    student: HandStudent,
    batch: Sequence[Sample],
    stages: int,
    device: torch.device,
) -> list[Tensor]:
    """Of each stage's features, the points, the shape, the two probabilities and the doubt."""
    rgb = torch.from_numpy(np.array([spoiled(rng, sample.rgb) for sample in batch])).to(device)
    with in_16_bits(device.type):
        results = student(rgb, stages)
    losses = []
    for stage, features in enumerate(results[:3]):
        wanted = torch.from_numpy(np.array([sample.labels.stages[stage] for sample in batch]))
        wanted = wanted.to(device)
        error = functional.mse_loss(features.permute(0, 2, 3, 1).float(), wanted)
        centred = wanted[:4].flatten(0, 2)
        losses.append(error / (centred - centred.mean(0)).square().mean())
    if stages == 1:
        return losses
    losses[0] = _FIRST_STAGE_WEIGHT * losses[0]
    outputs = torch.from_numpy(np.array([sample.labels.outputs for sample in batch]))
    true = (outputs / UNITS[:-1]).to(device).split([*TAUGHT.values()], 1)
    *own, doubt = results[3].split([*OUTPUTS.values()], 1)
    # Where the teacher sees no hand, its landmarks matter only as a hint for the next crop.
    worth = 0.1 + true[1].sigmoid().square()
    for part in (0, 3):
        apart = (own[part] - true[part]).unflatten(1, (-1, 3)).norm(dim=2)
        losses.append((apart * worth).mean() / worth.mean())
    entropy = functional.binary_cross_entropy_with_logits
    for part, weights in ((1, torch.ones_like(worth)), (2, worth)):
        chances = true[part].sigmoid()
        losses.append(entropy(own[part], chances, weights) - entropy(true[part], chances, weights))
    return [*losses, entropy(doubt, _due_doubt(own, true))]


@torch.no_grad()
def _due_doubt(own: Sequence[Tensor], true: Sequence[Tensor]) -> Tensor:
    """From 0 where the student agrees with the teacher, through a half at one of the `UNITS`."""
    apart = (own[0] - true[0]).unflatten(1, (-1, 3)).norm(dim=2).mean(1, True)
    presence, side = ((own[part].sigmoid() - true[part].sigmoid()).abs() for part in (1, 2))
    error = true[1].sigmoid() * (apart + side) + _PRESENCE_UNITS * presence
    return error / (1 + error)


def publish(student: HandStudent, run: RunFiles) -> None:
    xml, example = run.manifest.with_suffix(".xml"), torch.zeros(1, 3, SIDE_PX, SIDE_PX)
    save_network(ExportedStudent(student), [example], xml, ["rgb"], [*OUTPUTS], run.consent)
    run.write_manifest(_MANIFEST.format(name=xml.stem))
