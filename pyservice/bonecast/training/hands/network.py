"""The student: the teacher's later blocks, pruned, behind a new stem for a crop half as wide."""

from typing import Any, cast

import torch
from torch import Tensor, nn

from bonecast.training.hands.layers import Convolution
from bonecast.training.hands.pruning import most_useful
from bonecast.training.hands.teacher import SIDE_PX as TEACHER_PX
from bonecast.training.hands.teacher import Teacher
from bonecast.vision.hands.landmarks import LANDMARKS

SIDE_PX, MEAN, STD = 112, 120, 60
TAUGHT = {"points": 3 * LANDMARKS, "presence": 1, "rightness": 1, "shape": 3 * LANDMARKS}
"""The sizes of the teacher's outputs."""
OUTPUTS = {**TAUGHT, "doubt": 1}
# The stem replaces this many of the teacher's layers, which take a third of its time.
_REPLACED = 12
# The channels that are kept inside each later block, and last those that the head reads.
_WIDTHS = 96, 144, 192, 192, 240, 256, 256, 320, 256, 256, 256, 512
_STAGE_ENDS = 0, 6, 10
UNITS = torch.tensor([8, 1, 1, 0.008, 1]).repeat_interleave(torch.tensor([*OUTPUTS.values()]))
"""Of the student's outputs while it trains, in the teacher's pixels, logits and metres."""


class Bottleneck(nn.Sequential):
    def __init__(self, *layers: nn.Module, is_residual: bool) -> None:
        super().__init__(*layers)
        self.is_residual = is_residual

    @classmethod
    def of(cls, *layers: Convolution) -> "Bottleneck":
        keeps_shape = layers[1].stride == 1 and layers[0].shape[1] == layers[2].shape[0]
        return cls(*layers, is_residual=keeps_shape)

    def forward(self, features: Tensor) -> Tensor:
        result: Tensor = super().forward(features)
        return result + features if self.is_residual else result


class HandStudent(nn.Module):
    def __init__(self, teacher: Teacher, rgb: Tensor) -> None:
        """`rgb` is typical crops of the teacher's size, by which channels are chosen."""
        super().__init__()
        layers, (weights, bias) = teacher.convolutions(), teacher.head()
        units = UNITS[: len(bias)]
        layers.append(Convolution((weights / units[:, None])[..., None, None], bias / units))
        blocks = [Bottleneck.of(*layers[at : at + 3]) for at in range(0, len(layers), 3)]
        with torch.no_grad():
            front = nn.Sequential(*blocks[: _REPLACED // 3])
            features = torch.cat([front(_planes(part) / 255) for part in rgb.split(8)])
            self.stem, self.blocks = _stem(features), nn.ModuleList()
            for block, width in zip(blocks[_REPLACED // 3 :], _WIDTHS, strict=True):
                self.blocks.append(_pruned(block, features, width, is_last=block is blocks[-1]))
                features = block(features)

    def forward(self, rgb: Tensor, stages: int = 4) -> list[Tensor]:
        """The first so many of: the features at the teacher's `STAGES`, and its outputs."""
        features, results = self.stem((_planes(rgb) - MEAN) / STD), []
        *blocks, last = self.blocks
        for index, block in enumerate(blocks):
            features = block(features)
            results += [features] * (index in _STAGE_ENDS)
            if len(results) == stages:
                return results
        *wide, head = last.children()
        pooled = nn.Sequential(*wide)(features).mean((2, 3), True, dtype=torch.float32)
        with torch.autocast(rgb.device.type, enabled=False):  # 16 bits would round to pixels.
            return [*results, head(pooled).flatten(1)]


class ExportedStudent(nn.Module):
    """Takes normalised planes, and gives the `OUTPUTS` as a manifest describes them."""

    def __init__(self, student: HandStudent) -> None:
        super().__init__()
        *blocks, (*wide, head) = map(_folded, student.blocks)
        channels = head[0].in_channels
        pool = nn.Conv2d(channels, channels, 7, groups=channels, bias=False)
        nn.init.constant_(pool.weight, 1 / 49)  # The fast kernels take a mean only as a filter.
        units = UNITS.clone()
        units[: OUTPUTS["points"]] *= SIDE_PX / TEACHER_PX
        scaled = head[0].weight * units.view(-1, 1, 1, 1), head[0].bias * units
        self.trunk = nn.Sequential(_folded(student.stem), *blocks, *wide, pool)
        self.heads = nn.ModuleList(nn.Conv2d(channels, count, 1) for count in OUTPUTS.values())
        parts = (each.split([*OUTPUTS.values()]) for each in scaled)
        for own, weight, bias in zip(self.heads, *parts, strict=True):
            own.load_state_dict({"weight": weight, "bias": bias})

    def forward(self, planes: Tensor) -> tuple[Tensor, ...]:
        pooled = self.trunk(planes)
        results = (head(pooled).reshape(1, -1) for head in self.heads)
        points, presence, rightness, shape, doubt = results
        return points, presence.sigmoid(), rightness.sigmoid(), shape, doubt.sigmoid()


def _folded(part: nn.Module) -> Any:
    if isinstance(part, Convolution):
        return part.folded()
    is_residual = isinstance(part, Bottleneck) and part.is_residual
    return Bottleneck(*map(_folded, part.children()), is_residual=is_residual)


def _planes(rgb: Tensor) -> Tensor:
    return rgb.permute(0, 3, 1, 2).float()


def _stem(wanted: Tensor) -> nn.Sequential:
    """Its cells lie where the teacher's do, and begin with the mean and spread of those."""
    channels, spread = wanted.shape[1], wanted.std((0, 2, 3))

    def layer(*shape: int, stride: int = 1, before: int = 0, gain: float = 0.0) -> Convolution:
        """With a `gain`, it is linear and gives that share of the wanted spread."""
        weights = torch.randn(shape) * (gain or 1.2) / torch.Size(shape[1:]).numel() ** 0.5
        made = Convolution(weights, torch.zeros(shape[0]), stride, before, is_activated=not gain)
        if gain:
            made.spread, made.gains = spread, made.gains * spread.view(-1, 1, 1, 1)
            made.centre += 0.4
        return made

    stem = nn.Sequential(layer(24, 3, 4, 4, stride=2, before=1), layer(48, 24, 3, 3, stride=2))
    stem.append(first := layer(channels, 48, 1, 1, gain=0.6))
    first.bias[:] = wanted.mean((0, 2, 3)) / spread
    for _ in range(2):
        expand = layer(96, channels, 1, 1)
        expand.gains /= spread.view(-1, 1, 1)
        expand.centre += wanted.mean((0, 2, 3)).view(-1, 1, 1)
        rest = layer(96, 1, 3, 3, before=1), layer(channels, 96, 1, 1, gain=0.2)
        stem.append(Bottleneck.of(expand, *rest))
    return stem


def _pruned(block: Bottleneck, features: Tensor, width: int, is_last: bool) -> Bottleneck:
    """With so many inner channels. The last block's are averaged over the crop."""
    expand, depthwise, project = cast(list[Convolution], list(block))
    inner = torch.cat([depthwise(expand(part)) for part in features.split(8)])
    pooled = inner.mean((2, 3), True)
    # The few means alone would not determine the head, so the pixels count a little too.
    seen = pooled + 0.2 * (inner - pooled) if is_last else inner
    weights, bias = project.plain()
    samples = seen.permute(0, 2, 3, 1).flatten(0, 2)
    kept, weights, bias = most_useful(samples, weights.flatten(1), bias, width)
    layers = []
    for whole in (expand, depthwise):
        own_weights, own_bias = (each[kept] for each in whole.plain())
        layers.append(layer := Convolution(own_weights, own_bias, whole.stride, whole.before, True))
        layer.normalise(features)
        features = layer(features)
    if is_last:  # The doubt starts as a random mix, since the teacher has none.
        features = features.mean((2, 3), True)
        doubt = torch.randn(1, width) / (features.std() * width**0.5)
        weights = torch.cat([weights, doubt])
        bias = torch.cat([bias, -doubt @ features.mean((0, 2, 3))])
    last = Convolution(weights[..., None, None], bias)
    last.normalise(features)
    return Bottleneck.of(*layers, last)
