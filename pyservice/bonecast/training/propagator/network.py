"""The propagator in torch: a small feature network, the keypoints' queries, and the mixer."""

import torch
from torch import Tensor, nn

from bonecast.skeleton.keypoints import KEYPOINTS, LINKS
from bonecast.vision.propagation import mixer
from bonecast.vision.propagation.evidence import CANDIDATES
from bonecast.vision.propagation.matching import CELLS_ACROSS, CHANNELS, ROWS, STRIDE_PX
from bonecast.vision.propagation.mixer import mixer_shapes, positive

# Of the mixer's first weights, over the root of a matrix's inputs. The others start at zero.
_SPREADS = {"first": 1, "first_bias": 1, "across": 0.2, "wider": 0.7, "told": 0.7, "narrower": 0.5}
# The queries are stored this many times smaller, so that they learn as fast as the rest.
_QUERY_GAIN = 10.0


class FeatureNetwork(nn.Module):
    """Takes (batch, 3, height, width) RGB from -2 to 2, and gives features at stride 4."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(_layer(3, 16, 3, 2), _layer(16, 32, 3, 2))
        self.coarse = nn.Sequential(_layer(32, 48, 3, 2), _layer(48, 48, 3), nn.Conv2d(48, 32, 1))
        self.joined = _layer(32, 32, 3)
        self.last = nn.Conv2d(32, CHANNELS, 1)

    def forward(self, rgb: Tensor) -> Tensor:
        fine = self.fine(rgb)
        context = nn.functional.interpolate(self.coarse(fine), scale_factor=2.0, mode="bilinear")
        return self.last(self.joined(fine + context))


class PropagatorNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        count = len(KEYPOINTS)
        self.features = FeatureNetwork()
        self._queries = nn.Parameter(
            torch.tensor([0.4, 0.6, 0])[:, None].repeat(count, 1, CHANNELS)
        )
        linked = torch.zeros(count, count)
        for a, b in LINKS:
            linked[a, b] = linked[b, a] = 1
        start = {name: torch.randn(shape) for name, shape in mixer_shapes().items()}
        for name, weights in start.items():
            weights *= _SPREADS.get(name, 0) / weights.shape[-2] ** 0.5
        start["across"] += linked / linked.sum(1, True)
        start["affinity"] += 4 * linked
        self.mixer = nn.ParameterList(start.values())

    @property
    def queries(self) -> Tensor:
        return self._queries * _QUERY_GAIN

    def scores(self, features: Tensor, first: Tensor, last: Tensor, priors: Tensor) -> Tensor:
        """(frames, keypoints, cells), as `matching.match` has them near each keypoint."""
        weights, x, y, penalty = self.queries, *priors[..., None, None].unbind(2)
        queries = first * weights[:, 0] + last * weights[:, 1] + weights[:, 2]
        far = penalty * (torch.arange(CELLS_ACROSS, device=x.device) - x).square()
        far = far + penalty * (torch.arange(ROWS, device=y.device)[:, None] - y).square()
        return queries @ features - far.flatten(2)

    def mix(self, clues: Tensor) -> Tensor:
        """`mixer.mix` for (frames, keypoints, clues)."""
        first, bias, across, wider, told, inner_bias, narrower, last, last_bias, _ = self.mixer
        tokens = clues @ first + bias
        for block in range(len(across)):
            inside = tokens @ wider[block] + across[block] @ tokens @ told[block]
            tokens = tokens + (inside + inner_bias[block]).relu() @ narrower[block]
        return tokens @ last + last_bias

    def advance(self, steps: Tensor, outputs: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Each keypoint's step, change of depth and expected error, as in `mixer.advanced`."""
        odds = positive(outputs[..., :CANDIDATES, None])
        own = (odds * steps).sum(2) / odds.sum(2)
        odds = positive(self.mixer[-1] + outputs[:, None, :, mixer.TRUST])
        borrowed = odds @ own / odds.sum(2, True)
        odds = positive(outputs[..., mixer.BORROWED, None])
        step = own.lerp(borrowed, odds / (1 + odds))
        gain = (own.norm(dim=2).mean(1, True) + step.norm(dim=2)).sqrt().detach()
        step = step + gain[..., None] * outputs[..., mixer.NUDGE_X : mixer.NUDGE_Y + 1]
        deeper_m = mixer.METRES_DEEPER * gain * outputs[..., mixer.DEEPER]
        return step, deeper_m, positive(outputs[..., mixer.DOUBT])


def cell_shares(points_px: Tensor) -> Tensor:
    """(..., cells): the bilinear weights that sample a feature map at these points."""
    across, down = (
        (1 - (torch.arange(cells, device=place.device) - place.clamp(0, cells - 1)).abs()).relu()
        for cells, place in zip(
            (CELLS_ACROSS, ROWS), (points_px[..., None] / STRIDE_PX).unbind(-2), strict=True
        )
    )
    return (down[..., None] * across[..., None, :]).flatten(-2)


def _layer(before: int, after: int, kernel: int, stride: int = 1) -> nn.Module:
    convolution = nn.Conv2d(before, after, kernel, stride, kernel // 2, bias=False)
    nn.init.kaiming_normal_(convolution.weight, nonlinearity="linear")
    return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU6(inplace=True))
