"""Chooses the inputs that a linear layer can least do without, after Hassibi and Stork's OBS."""

import torch
from torch import Tensor

_RIDGE = 1e-4


def most_useful(
    samples: Tensor, weights: Tensor, bias: Tensor, count: int
) -> tuple[Tensor, Tensor, Tensor]:
    """The inputs to keep, and the weights and bias with which they best stand in for all.

    `samples` is (many, inputs) and `weights` is (outputs, inputs). Every output counts alike.
    """
    covariance, mean = samples.T.cov().double(), samples.mean(0).double()
    weights = weights.double()
    spreads = ((weights @ covariance) * weights).sum(1, True).sqrt()
    spreads = spreads.clamp_min(0.01 * spreads.mean())  # Some outputs are constant.
    ridge = _RIDGE * covariance.diagonal().mean() * torch.eye(len(mean))
    inverse, fitted = torch.linalg.inv(covariance + ridge), weights / spreads
    is_kept = torch.ones(len(mean), dtype=torch.bool)
    for _ in range(len(mean) - count):
        costs = fitted.square().sum(0) / inverse.diagonal()
        dropped = costs.where(is_kept, torch.inf).argmin()
        # The other inputs take over as much of its work as they can predict.
        shares = inverse[dropped] / inverse[dropped, dropped]
        fitted.addr_(fitted[:, dropped].clone(), shares, alpha=-1)
        inverse.addr_(inverse[:, dropped].clone(), shares, alpha=-1)
        is_kept[dropped] = False
    fitted = fitted[:, is_kept] * spreads
    bias = bias + weights @ mean - fitted @ mean[is_kept]
    return is_kept, fitted.float(), bias.float()
