import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from bonecast.geometry import quaternion, scalar

TURNS = Rotation.concatenate(
    [Rotation.random(40, 0), Rotation.from_rotvec([[0, 0, 0], [1e-9, 0, 0], [0, np.pi, 0]])]
)
Q = TURNS.as_quat()
VECTORS = np.random.default_rng(0).normal(size=(len(Q), 3))


def assert_same_turns(got, want):
    np.testing.assert_allclose((Rotation.from_quat(got) * want.inv()).magnitude(), 0, atol=1e-7)


def test_products_and_conversions_agree_with_scipy():
    assert_same_turns(quaternion.multiply(Q, Q[::-1]), TURNS * TURNS[::-1])
    assert_same_turns(quaternion.inverse(Q), TURNS.inv())
    assert_same_turns(quaternion.from_rotvec(quaternion.to_rotvec(-Q)), TURNS)
    assert_same_turns(quaternion.from_matrix(TURNS.as_matrix()), TURNS)
    np.testing.assert_allclose(quaternion.to_matrix(Q), TURNS.as_matrix(), atol=1e-12)
    np.testing.assert_allclose(quaternion.rotate(Q, VECTORS), TURNS.apply(VECTORS), atol=1e-12)


@pytest.mark.parametrize("targets", [VECTORS[::-1], VECTORS, -VECTORS])
def test_between_reaches_any_direction_even_the_opposite(targets):
    turned = quaternion.rotate(quaternion.between(VECTORS, targets), VECTORS)
    np.testing.assert_allclose(*map(quaternion.normalize, (turned, targets)), atol=1e-9)


def test_aim_recovers_a_rotation_from_two_of_its_axes():
    axes = TURNS.as_matrix()
    got = [scalar.aim(scalar.X, tuple(m[:, 0]), scalar.Y, tuple(m[:, 1] + m[:, 0])) for m in axes]
    assert_same_turns(got, TURNS)


def test_signs_become_continuous_through_two_full_turns():
    spin = quaternion.from_rotvec(np.outer(np.linspace(0, 4 * np.pi, 50), (0, 1, 0)))
    flips = np.random.default_rng(0).choice((-1, 1), (50, 1))
    np.testing.assert_allclose(quaternion.continuous(spin * flips), spin * flips[0])
