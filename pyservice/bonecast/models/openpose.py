"""Cao et al.'s original OpenPose: VGG-19's first ten layers, then six stages of two branches.

Layers have the names of the published Caffe model, which its torch conversion keeps.
"""

from itertools import pairwise
from pathlib import Path
from pickle import UnpicklingError

import openvino as ov
import torch
from torch import nn

from bonecast.errors import BonecastError
from bonecast.models.traced import traced

_TRUNK = {
    **{"conv1_1": 64, "conv1_2": 64, "conv2_1": 128, "conv2_2": 128},
    **{f"conv3_{layer}": 256 for layer in (1, 2, 3, 4)},
    **{"conv4_1": 512, "conv4_2": 512, "conv4_3_CPM": 256, "conv4_4_CPM": 128},
}
_POOLED = ("conv1_2", "conv2_2", "conv3_4")
_BRANCHES = {"L1": 38, "L2": 19}  # Fields, and heatmaps with the background's.
_STAGES, _WIDTH = 6, 128


class OpenPose(nn.ModuleDict):
    """From BGR `byte / 256 - 0.5` to fields and heatmaps at stride 8."""

    def __init__(self) -> None:
        super().__init__()
        self._add(list(_TRUNK), [3, *_TRUNK.values()], [3] * len(_TRUNK))
        for branch, maps in _BRANCHES.items():
            self._add(_names(1, branch), [*[_WIDTH] * 4, 512, maps], [3, 3, 3, 1, 1])
            for stage in range(2, _STAGES + 1):
                widths = [sum(_BRANCHES.values()) + _WIDTH, *[_WIDTH] * 6, maps]
                self._add(_names(stage, branch), widths, [7, 7, 7, 7, 7, 1, 1])

    def forward(self, picture: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        features = picture
        for name in _TRUNK:
            features = self[name](features).relu()
            if name in _POOLED:
                features = nn.functional.max_pool2d(features, 2)
        fields, heatmaps = (self._branch(1, branch, features) for branch in _BRANCHES)
        for stage in range(2, _STAGES + 1):
            so_far = torch.cat([fields, heatmaps, features], 1)
            fields, heatmaps = (self._branch(stage, branch, so_far) for branch in _BRANCHES)
        return fields, heatmaps

    def _add(self, names: list[str], widths: list[int], kernels: list[int]) -> None:
        for name, (before, after), kernel in zip(names, pairwise(widths), kernels, strict=True):
            self[name] = nn.Conv2d(before, after, kernel, padding=kernel // 2)

    def _branch(self, stage: int, branch: str, values: torch.Tensor) -> torch.Tensor:
        *hidden, last = _names(stage, branch)
        for name in hidden:
            values = self[name](values).relu()
        return self[last](values)


def read(path: Path) -> ov.Model:
    """`path` holds a dictionary of tensors; anything else in it is refused, not run."""
    try:
        weights = torch.load(path, "cpu", weights_only=True)
        shapes = {name: tuple(tensor.shape) for name, tensor in weights.items()}
    except (UnpicklingError, RuntimeError, EOFError, LookupError, AttributeError):
        raise BonecastError(f"{path} is not a plain dictionary of torch tensors.") from None
    with torch.device("meta"):
        network = OpenPose()
    for name, tensor in network.state_dict().items():
        if (actual := shapes.get(name, "nothing")) != (expected := tuple(tensor.shape)):
            raise BonecastError(f"{path}: expected {name} {expected}, but got {actual}.")
    network.load_state_dict(weights, strict=False, assign=True)
    return traced(network.float(), torch.zeros(1, 3, 32, 32))


def _names(stage: int, branch: str) -> list[str]:
    if stage == 1:
        return [f"conv5_{layer}_CPM_{branch}" for layer in range(1, 6)]
    return [f"Mconv{layer}_stage{stage}_{branch}" for layer in range(1, 8)]
