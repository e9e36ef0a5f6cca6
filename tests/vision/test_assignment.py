import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment

from bonecast.vision.assignment import assign


def pairs(cost):
    chosen = assign(cost)
    rows = np.flatnonzero(chosen >= 0)
    assert len(chosen) == len(cost)
    assert len(set(chosen[rows])) == len(rows)
    return cost[rows, chosen[rows]]


@pytest.mark.parametrize("ties", [False, True])
def test_costs_what_scipys_pairing_costs(ties):
    random = np.random.default_rng(0)
    for _ in range(400):
        cost = random.normal(0, 2, random.integers(0, 14, 2))
        cost = cost.round() if ties else cost
        paid = pairs(cost)
        assert len(paid) == min(cost.shape)
        assert paid.sum() == pytest.approx(cost[linear_sum_assignment(cost)].sum())


@pytest.mark.parametrize("forbidden", [np.inf, np.nan])
def test_makes_as_many_allowed_pairs_as_it_can(forbidden):
    random = np.random.default_rng(1)
    for _ in range(200):
        cost = random.normal(size=random.integers(1, 8, 2))
        allowed = random.random(cost.shape) < 0.4
        best = linear_sum_assignment(np.where(allowed, cost, 1e6))
        paid = pairs(np.where(allowed, cost, forbidden))
        assert len(paid) == allowed[best].sum()
        assert paid.sum() == pytest.approx(cost[best][allowed[best]].sum())
