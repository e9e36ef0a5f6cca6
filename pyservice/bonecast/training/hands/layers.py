"""Convolutions that start from a trained network's weights, and train quickly on a CPU."""

from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from bonecast.geometry.arrays import Floats
from bonecast.jit import compiled_in_place


class Convolution(nn.Module):
    """Dense or depthwise, with a ReLU6 if `is_activated`.

    A published network's batch normalisation has been folded away, which leaves weights of every
    size. So they are trained as if inputs and outputs had the mean and spread of `normalise`.
    """

    centre: Tensor
    gains: Tensor
    spread: Tensor

    def __init__(
        self,
        weights: Tensor,
        bias: Tensor,
        stride: int = 1,
        before: int = 0,
        is_activated: bool = False,
    ) -> None:
        """`before` is the rows and columns of zeros above and to the left."""
        super().__init__()
        self.shape, self.stride, self.before = weights.shape, stride, before
        self.is_activated, self.is_depthwise = is_activated, weights.shape[1] == 1
        # SOAP takes a matrix whole, which suits no depthwise filter.
        flat = weights.flatten(0 if self.is_depthwise else 1)
        self.weights, self.bias = nn.Parameter(flat.clone()), nn.Parameter(bias.clone())
        self.register_buffer("gains", torch.ones_like(weights))
        self.register_buffer("centre", torch.zeros(*weights.shape[:2], 1, 1))
        self.register_buffer("spread", torch.ones_like(bias))

    def plain(self) -> tuple[Tensor, Tensor]:
        """The real weights and bias."""
        weights = self.weights.view(self.shape) * self.gains
        return weights, self.bias * self.spread - (weights * self.centre).sum((1, 2, 3))

    @torch.no_grad()
    def normalise(self, features: Tensor) -> None:
        """Measure these typical inputs. What the layer computes stays the same."""
        weights, bias = self.plain()
        sides = (-1, 1, 1, 1) if self.is_depthwise else (1, -1, 1, 1)
        self.spread = _spread(self._filtered(features))
        self.gains[:] = self.spread.view(-1, 1, 1, 1) / _spread(features).view(sides)
        self.gains *= 3 if self.is_depthwise else 1  # Their weights are fewer, and larger.
        self.centre[:] = features.mean((0, 2, 3)).view(sides)
        self.weights[:] = (weights / self.gains).view_as(self.weights)
        self.bias[:] = (bias + (weights * self.centre).sum((1, 2, 3))) / self.spread

    def forward(self, features: Tensor) -> Tensor:
        filtered = self._filtered(features)
        return functional.relu6(filtered, inplace=True) if self.is_activated else filtered

    def folded(self) -> nn.Sequential:
        """The same in torch's own layers, for export."""
        (weights, bias), (out, _, side, _) = self.plain(), self.shape
        groups, is_even = out if self.is_depthwise else 1, self._after == self.before
        layer = nn.Conv2d(
            groups * self.shape[1], out, side, self.stride, self.before * is_even, groups=groups
        )
        layer.load_state_dict({"weight": weights, "bias": bias})
        pads = [] if is_even else [nn.ZeroPad2d((self.before, self._after) * 2)]
        return nn.Sequential(*pads, layer, *[nn.ReLU6()] * self.is_activated)

    @property
    def _after(self) -> int:
        return self.shape[2] - self.stride - self.before

    def _filtered(self, features: Tensor) -> Tensor:
        is_slow = self.is_depthwise and (self.shape[2], self.stride) != (3, 1) and features.is_cpu
        convolve = _Depthwise.apply if is_slow else _convolved
        filtered: Tensor = convolve(features, *self.plain(), self.stride, self.before, self._after)
        return filtered


def _convolved(
    features: Tensor, weights: Tensor, bias: Tensor, stride: int, before: int, after: int
) -> Tensor:
    if after != before:
        features, before = functional.pad(features, (before, after) * 2), 0
    groups = features.shape[1] // weights.shape[1]
    return functional.conv2d(features, weights, bias, stride, before, groups=groups)


def _spread(features: Tensor) -> Tensor:
    """Each channel's. One that is nearly always zero counts as a faint one."""
    spread = features.std((0, 2, 3))
    return spread.clamp_min(0.2 * spread.mean())


class _Depthwise(torch.autograd.Function):
    """On a CPU, torch's gradient of a wide or strided depthwise filter takes ten times as long."""

    @staticmethod
    def forward(context: Any, features: Tensor, weights: Tensor, bias: Tensor, *steps: int) -> Any:
        context.save_for_backward(features, weights)
        context.stride_and_before = steps[:2]
        return _convolved(features, weights, bias, *steps)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        (features, weights), (of_result,) = context.saved_tensors, gradients
        stride, before = context.stride_and_before
        taps, of_features = _channels_last(weights.detach()[:, 0]), torch.empty_like(features)
        of_taps, of_bias = np.zeros_like(taps), np.zeros(len(weights), np.float32)
        for index, sample in enumerate(features.detach()):  # One sample fits the cache.
            inputs, of_outputs = _channels_last(sample), _channels_last(of_result[index])
            of_inputs = np.zeros_like(inputs)
            _add_gradients(inputs, taps, of_outputs, stride, before, of_inputs, of_taps, of_bias)
            of_features[index] = torch.from_numpy(of_inputs).permute(2, 0, 1)
        of_weights = torch.from_numpy(of_taps).permute(2, 0, 1)[:, None]
        return of_features, of_weights, torch.from_numpy(of_bias), None, None, None


def _channels_last(planes: Tensor) -> Floats:
    return planes.permute(1, 2, 0).float().contiguous().numpy()


@compiled_in_place
def _add_gradients(
    inputs: Floats,
    taps: Floats,
    of_outputs: Floats,
    stride: int,
    before: int,
    of_inputs: Floats,
    of_taps: Floats,
    of_bias: Floats,
) -> None:
    for y in range(of_outputs.shape[0]):
        for x in range(of_outputs.shape[1]):
            top, left, of_output = y * stride - before, x * stride - before, of_outputs[y, x]
            for channel in range(len(of_bias)):
                of_bias[channel] += of_output[channel]
            for row in range(max(top, 0), min(top + len(taps), inputs.shape[0])):
                for column in range(max(left, 0), min(left + len(taps), inputs.shape[1])):
                    tap, of_tap = taps[row - top, column - left], of_taps[row - top, column - left]
                    pixel, of_pixel = inputs[row, column], of_inputs[row, column]
                    for channel in range(len(tap)):
                        of_tap[channel] += pixel[channel] * of_output[channel]
                    for channel in range(len(tap)):
                        of_pixel[channel] += tap[channel] * of_output[channel]
