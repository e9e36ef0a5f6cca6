"""Trains the finder on a COCO-format folder, and writes its weights and manifest."""

from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import cast

import numpy as np
import openvino as ov
import torch
from torch import Tensor
from tqdm import tqdm

from bonecast.config import Config
from bonecast.errors import BonecastError
from bonecast.models.backends.torch_runtime import torch_device
from bonecast.models.graph import read_graph
from bonecast.models.runtime import compile_network
from bonecast.storage.consent import Consent
from bonecast.training.export import save_network
from bonecast.training.finder import cutouts
from bonecast.training.finder.coco import Photo, read_photos, split
from bonecast.training.finder.collage import Batch, paint
from bonecast.training.finder.loss import finder_loss
from bonecast.training.finder.network import FinderNetwork
from bonecast.training.finder.samples import Sampler
from bonecast.training.finder.teacher import completed
from bonecast.training.learner import Learner, rate_share
from bonecast.training.optimizer import in_16_bits
from bonecast.training.run_files import RunFiles
from bonecast.vision.detector.finder import Finder, FinderManifest
from bonecast.vision.pose2d.refiner import RefinerManifest

# Several shapes, so that the network cannot lean on its distance from the borders.
_SIZES_PX = ((256, 192), (224, 224), (192, 256), (288, 160))
_HEAD_RATE = 0.014
_TRUNK_RATE = 0.004
_HELD_OUT_BATCHES = 8
_CPU = torch.device("cpu")

_MANIFEST = """\
role = "finder"
description = "Bonecast's part-affinity-field network, fine-tuned from BlazePose's trunk."
licence = "Apache-2.0"
files = ["{name}.xml", "{name}.bin"]
heatmaps = "heatmaps"
fields = "fields"
peak_threshold = 0.15
blur_cells = 0.4
least_score = 0.45

[input]
size_px = [384, 224]
std = 255
"""


def train_finder(
    data: Path,
    out: Path,
    *,
    steps: int = 5000,
    start: str = "bonecast-paf",
    teacher: str | None = None,
    renders: tuple[Path, Path] | None = None,
    batch_size: int = 16,
    device: str = "cpu",
    seed: int = 0,
    name: str = "finder",
    save_every: int = 250,
    overwrite: bool | Consent = False,
) -> Path:
    """Train up to step `steps`, going on from the checkpoint in the folder `out` if it has one.

    `start` is a finder of this kind, or "blazepose-full". `teacher` is a finder that completes the
    labels. `renders` is a folder of motion and one of avatars, whose renders are pasted in.
    The network in `out` is usable from the first checkpoint on. Returns the manifest's path.
    """
    if min(steps, batch_size, save_every) < 1:
        raise BonecastError("The steps, batch size and saving interval must be at least 1.")
    place, run = torch_device(device), RunFiles(out, name, overwrite)
    photos, spare = split(read_photos(data))
    training, held_out = Sampler(*material(photos, teacher, renders, seed)), Sampler(spare)
    out.mkdir(parents=True, exist_ok=True)

    torch.manual_seed(seed)
    network = FinderNetwork()
    if not run.is_resumed:
        network.start_from(starting_graph(start), draw_batch(training, 32, (seed, 0))[0])
    trainer = Trainer(network, place)
    if run.is_resumed:
        trainer.load(run.checkpoint)

    def publish() -> None:
        example = torch.zeros(1, 3, 224, 384, device=trainer.device)
        xml, outputs = run.manifest.with_suffix(".xml"), ["heatmaps", "fields"]
        save_network(trainer.average.module, [example], xml, ["rgb"], outputs, run.consent)
        run.write_manifest(_MANIFEST.format(name=name))

    tests = [draw_batch(held_out, batch_size, (0, i), place) for i in range(_HELD_OUT_BATCHES)]
    progress = tqdm(range(trainer.steps, steps), "Training", steps, initial=trainer.steps)
    for step in progress:
        batch = draw_batch(training, batch_size, (seed, step), place)
        progress.set_postfix(loss=trainer.learn(batch, rate_share(step, steps)), refresh=False)
        if trainer.steps % save_every == 0 or trainer.steps == steps:
            trainer.save(run.checkpoint, run.consent)
            heatmaps, fields = trainer.measure(tests)
            tqdm.write(f"Step {step + 1}, held out: heatmaps {heatmaps:.4f}, fields {fields:.4f}")
            if trainer.steps < steps:
                publish()
    publish()
    return run.manifest


def material(
    photos: list[Photo], teacher: str | None, renders: tuple[Path, Path] | None, seed: int
) -> tuple[list[Photo], list[cutouts.Cutout]]:
    """The photos with the teacher's labels, and the people to paste into them."""
    # The renders' folders are read first, so that a wrong one is refused at once.
    rendered = cutouts.render(*renders, np.random.default_rng(seed)) if renders else iter(())
    count = len(photos) // 2 if renders else 0
    people = list(tqdm(islice(rendered, count), "Rendering", count, disable=not count))
    if teacher:
        finder = Finder(teacher, Config())
        photos = [
            completed(p, finder.find(finder.prepare(p.picture()))) if len(p.boxes_px) else p
            for p in tqdm(photos, "Labelling")
        ]
    return photos, [*cutouts.cut_out(tqdm(photos, "Cutting out")), *people]


class Trainer(Learner):
    def __init__(self, network: FinderNetwork, device: torch.device) -> None:
        rates = [(network.trunk, _TRUNK_RATE), (network.head, _HEAD_RATE)]
        super().__init__(
            network.eval(), device, rates, [network.head.heatmaps, network.head.fields]
        )
        self._stem = _on_openvino(network.stem) if device.type == "cpu" else network.stem
        network.trunk.train()
        network.head.train()

    def learn(self, batch: Batch, share: float) -> float:
        with in_16_bits(self.device.type):
            return self.descend(self._loss(self.network, batch).sum(), share)

    @torch.no_grad()
    def measure(self, batches: list[Batch]) -> list[float]:
        """The averaged network's heatmap loss and field loss."""
        average = cast(FinderNetwork, self.average.module)
        return torch.stack([self._loss(average, batch) for batch in batches]).mean(0).tolist()

    def _loss(self, network: FinderNetwork, batch: Batch) -> Tensor:
        rgb, *targets = batch
        with in_16_bits(self.device.type):
            outputs = network.after_stem(*self._stem(rgb))
        return finder_loss(*(output.float().contiguous() for output in outputs), *targets)


def draw_batch(
    sampler: Sampler, count: int, key: tuple[int, int], device: torch.device = _CPU
) -> Batch:
    """The same key gives the same batch, so a resumed run sees what an unbroken one would."""
    random, size_px = np.random.default_rng(key), _SIZES_PX[key[1] % len(_SIZES_PX)]
    return paint([sampler.plan(random, size_px) for _ in range(count)], size_px, device)


def _on_openvino(stem: torch.nn.Module) -> Callable[[Tensor], list[Tensor]]:
    """Layers that do not learn run twice as fast there."""
    networks = {}

    def run(rgb: Tensor) -> list[Tensor]:
        if (shape := (1, *rgb.shape[1:])) not in networks:
            with torch.autocast("cpu", enabled=False):
                graph = ov.convert_model(stem, example_input=rgb[:1], input=list(shape))
            networks[shape] = compile_network(graph, Config(), may_halve=True)
        each = [[torch.tensor(out) for out in networks[shape](one[None].numpy())] for one in rgb]
        return [
            torch.cat(outputs).contiguous(memory_format=torch.channels_last)
            for outputs in zip(*each, strict=True)
        ]

    return run


def starting_graph(model: str) -> ov.Model:
    if model != "blazepose-full":
        finder = FinderManifest.load(model)
        return read_graph(finder, [finder.heatmaps, finder.fields]).model
    manifest = RefinerManifest.load(model)
    # The way to this output runs through the whole trunk and has no side branches.
    return read_graph(manifest, [str(manifest.outputs.presence)]).model
