"""Adam in the eigenbasis of each layer's gradients, after Vyas et al.'s SOAP.

On small dense networks it needs several times fewer steps than Adam, which matters on a CPU.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

import torch

_MOMENTUM, _MEMORY = 0.9, 0.98
_STEPS_PER_COVARIANCE, _STEPS_PER_BASIS = 4, 40


@dataclass(slots=True)
class _State:
    mean: torch.Tensor
    square: torch.Tensor
    covariances: list[torch.Tensor] = field(default_factory=list)
    bases: list[torch.Tensor] = field(default_factory=list)


class Soap:
    def __init__(self, parameters: Iterable[torch.Tensor], weight_decay: float) -> None:
        self._states = {p: _State(torch.zeros_like(p), torch.zeros_like(p)) for p in parameters}
        self._weight_decay, self._steps = weight_decay, 0

    @torch.no_grad()
    def step(self, rate: float) -> None:
        """Apply the gradients and clear them."""
        self._steps += 1
        unbias = (1 - _MEMORY**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        for parameter, state in self._states.items():
            gradient, parameter.grad = parameter.grad, None
            if gradient is None:
                continue
            if gradient.ndim == 2:
                # Under autocast the rotations may be in 16 bits, but finding the bases may not.
                with torch.autocast(gradient.device.type, enabled=False):
                    self._follow(state, gradient)
                gradient = (state.bases[0].T @ gradient @ state.bases[1]).float()
            state.mean.lerp_(gradient, 1 - _MOMENTUM)
            state.square.lerp_(gradient.square(), 1 - _MEMORY)
            update = state.mean / state.square.sqrt().add_(1e-8)
            if gradient.ndim == 2:
                update = state.bases[0] @ update @ state.bases[1].T
                parameter.mul_(1 - rate * self._weight_decay)
            parameter.add_(update, alpha=-rate * unbias)

    def _follow(self, state: _State, gradient: torch.Tensor) -> None:
        if (self._steps - 1) % _STEPS_PER_COVARIANCE:
            return
        latest = [gradient @ gradient.T, gradient.T @ gradient]
        if not state.bases:
            state.covariances = latest
            state.bases = [torch.linalg.eigh(c.double())[1].flip(1).float() for c in latest]
        for covariance, new in zip(state.covariances, latest, strict=True):
            covariance.lerp_(new, 0.08)
        if (self._steps - 1) % _STEPS_PER_BASIS == 0 or self._steps < _STEPS_PER_BASIS:
            mean = state.bases[0] @ state.mean @ state.bases[1].T
            for side, covariance in enumerate(state.covariances):
                # One round of power iteration, with the strongest directions first.
                stretched = covariance @ state.bases[side]
                order = (stretched * state.bases[side]).sum(0).argsort(descending=True)
                state.square = state.square.index_select(side, order)
                state.bases[side] = torch.linalg.qr(stretched[:, order])[0]
            state.mean = state.bases[0].T @ mean @ state.bases[1]


def in_16_bits(device: str) -> torch.autocast:
    """Computes in bfloat16 where that is faster than 32 bits."""
    is_native = device != "cpu" or torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device, torch.bfloat16, enabled=is_native)


def rate_at(progress: float, peak: float) -> float:
    """A short warm-up, then a straight fall to nearly nothing."""
    return peak * min(progress / 0.02 + 0.02, 1.005 - progress)
