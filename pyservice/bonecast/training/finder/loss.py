"""How far the network's maps are from their targets."""

import torch
from torch import Tensor

# Fields are read only between two peaks, so a stray field matters less than a weak one.
_OFF_LIMB_WEIGHT = 0.25
_FIELD_WEIGHT = 0.5


def finder_loss(
    logits: Tensor, fields: Tensor, true_heatmaps: Tensor, true_fields: Tensor, known: Tensor
) -> Tensor:
    """The heatmaps' and the fields' loss, each summed over maps and averaged over cells."""
    # Cross-entropy keeps its gradient where a peak is missed outright; a squared error does not.
    # Weighting it by the error, as the focal loss does, mutes the easy background.
    entropy = torch.nn.functional.binary_cross_entropy_with_logits(
        logits, true_heatmaps, reduction="none"
    )
    heatmap_errors = entropy * (logits.sigmoid() - true_heatmaps).abs()
    on_limb = (true_fields[:, 0::2].abs() + true_fields[:, 1::2].abs()).clamp_max(1)
    weights = (_OFF_LIMB_WEIGHT + (1 - _OFF_LIMB_WEIGHT) * on_limb).repeat_interleave(2, dim=1)
    field_errors = (fields - true_fields).square() * weights * _FIELD_WEIGHT
    return torch.stack([(e.sum(1, True) * known).mean() for e in (heatmap_errors, field_errors)])
