"""Distils Google's blendshape network, on faces that are mixed from the meshes of photographs."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import nn
from tqdm import tqdm, trange

from bonecast.errors import BonecastError
from bonecast.geometry import quaternion
from bonecast.geometry.arrays import Floats
from bonecast.geometry.picture import Picture
from bonecast.records import Pose2D
from bonecast.training.finder.coco import Photo
from bonecast.training.optimizer import Soap, rate_at
from bonecast.vision.face.mesh import GIVEN_SHAPES, LANDMARKS, FaceMesh, region_at_face
from bonecast.vision.face.student import levelled
from bonecast.vision.head.mesh import rigid_fit
from bonecast.vision.region import Region

_LEAST_RADIUS_PX, _LEAST_PRESENCE = 18, 0.8
# What may move alone: the landmarks that it lies around, and its radius in mean radii of a face.
# These are each eye, both, the brows, the mouth and each of its corners.
_FEATURES = (
    *(([eye], 0.36) for eye in (468, 473)),
    ([468, 473], 0.36),
    ([105, 334], 0.5),
    ([14], 1.0),
    *(([corner], 0.55) for corner in (61, 291)),
)
# A face gets up to the first multiple of the difference between two others. At these odds, each
# feature also gets up to the second multiple of another difference.
_FACE_GAIN, _FEATURE_ODDS, _FEATURE_GAIN = 0.6, 0.4, 1.5
_MOST_NOISE, _TURN_RAD = 0.007, 0.15
_WIDTH, _BATCH, _FACES_PER_DRAW, _HELD_OUT_SHARE = 256, 512, 500, 0.02
# Whitening leaves alone the directions in which the landmarks vary much less than this.
_LEAST_VARIANCE = 2e-4


def read_meshes(photos: Sequence[Photo], mesh: FaceMesh) -> Floats:
    """(faces, 478, 3) for the labelled faces that are large enough, each also mirrored."""
    found = [each for photo in tqdm(photos, "Faces", mininterval=10) for each in _read(photo, mesh)]
    if len(found) < 4:
        raise BonecastError("The photos have too few large faces with labelled eyes and nose.")
    return np.array(found)


def _read(photo: Photo, mesh: FaceMesh) -> Iterator[Floats]:
    for person in photo.keypoints_px:
        region = region_at_face(Pose2D(person[:, :2], person[:, 2], 1.0))
        if not region or region.radius_px < _LEAST_RADIUS_PX:
            continue
        picture = photo.picture()
        if (first := mesh.read(picture, region)).presence < 0.5:
            continue
        corner_px, fitted = np.array([picture.size_px[0] - 1, 0]), first.region
        opposite = (corner_px + at * (-1, 1) for at in (fitted.centre_px, fitted.top_px))
        mirrored = Picture(picture.pixels[:, ::-1]), Region(*opposite)
        for reading in (mesh.read(picture, fitted), mesh.read(*mirrored)):
            if reading.presence > _LEAST_PRESENCE:
                yield reading.points_px


def mixed_faces(meshes: Floats, count: int) -> Iterator[Floats]:
    """Batches of new meshes, whose expressions go beyond those of the photographs."""
    rng, faces = np.random.default_rng(0), meshes - meshes.mean(1, keepdims=True)
    faces /= np.linalg.norm(faces, axis=2).mean(1)[:, None, None]
    turns = np.array([rigid_fit(faces.mean(0), face) for face in faces])
    faces = (faces @ quaternion.to_matrix(turns)).astype(np.float32)
    mean, size = faces.mean(0), min(count, _FACES_PER_DRAW)
    changes = [(np.ones(LANDMARKS), 1.0, _FACE_GAIN)]
    for middles, radius in _FEATURES:
        distances = np.linalg.norm(mean[:, None] - mean[middles], axis=2).min(1)
        changes.append((np.exp(-((distances / radius) ** 4)), _FEATURE_ODDS, _FEATURE_GAIN))
    for _ in trange(count // size, desc="Labelling", mininterval=10):
        own = rng.integers(len(faces), size=size)
        mixed = faces[own] + rng.normal(
            0, rng.uniform(0, _MOST_NOISE, (size, 1, 1)), faces[own].shape
        )
        for shares, odds, gain in changes:
            added, taken = faces[rng.integers(len(faces), size=(2, size))]
            gains = rng.uniform(0, gain, size) * (rng.random(size) < odds)
            mixed += np.outer(gains, shares)[..., None] * (added - taken)
        nudges = quaternion.from_rotvec(rng.normal(0, _TURN_RAD, (size, 3)))
        yield mixed @ quaternion.to_matrix(quaternion.multiply(nudges, turns[own])).swapaxes(1, 2)


def distil(teacher: FaceMesh, meshes: Floats, faces: int, steps: int, path: Path) -> float:
    """Write the weights, and return the mean error of a shape on mixed faces that are held out."""
    taken, features, labels = np.array(teacher.manifest.blendshapes.landmarks), [], []
    for batch in mixed_faces(meshes, faces):
        features.append(levelled(batch, taken))
        batch[:, taken, :2] = features[-1].reshape(len(batch), -1, 2)
        labels += [teacher.blendshapes(face)[GIVEN_SHAPES] for face in batch]
    inputs, wanted = torch.tensor(np.vstack(features)), torch.tensor(np.array(labels)).float()
    mean, (variances, axes) = inputs.mean(0), torch.linalg.eigh(torch.cov(inputs.T))
    whitening = 0.7 * axes / (variances.clamp(min=0) + _LEAST_VARIANCE).sqrt()
    inputs, held_out = (inputs - mean) @ whitening, round(_HELD_OUT_SHARE * len(inputs))
    torch.manual_seed(0)
    first, *hidden = (nn.Linear(width, _WIDTH) for width in (inputs.shape[1], _WIDTH, _WIDTH))
    last = nn.Linear(_WIDTH, wanted.shape[1])
    network = nn.Sequential(first, nn.SiLU(), hidden[0], nn.SiLU(), hidden[1], nn.SiLU(), last)
    wanted_logits = wanted.logit(1e-3)
    last.bias.data = wanted_logits.mean(0)
    optimizer = Soap(network.parameters(), weight_decay=0.03)
    for step in trange(steps, desc="Training", mininterval=10):
        rows = torch.randint(held_out, len(inputs), (_BATCH,))
        logits = network(inputs[rows])
        # The logits keep a slope where a shape is near 0 or 1.
        loss = (logits.sigmoid() - wanted[rows]).abs().mean()
        (loss + 0.02 * (logits - wanted_logits[rows]).abs().mean()).backward()
        optimizer.step(rate_at(step / steps, 4e-3) * min(1, (step + 1) / 30))
    with torch.no_grad(), path.open("wb") as file:
        error = (network(inputs[:held_out]).sigmoid() - wanted[:held_out]).abs().mean()
        first.weight.copy_(first.weight @ whitening.T)
        arrays = (weights.half().numpy() for weights in network.parameters())
        np.savez(file, *arrays, landmarks=taken, mean=mean.numpy())
    return float(error)
