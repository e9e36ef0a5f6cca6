import numpy as np
import pytest

from bonecast.evaluation.figures import jump_errors_pct, lag_ms

TIMES_S = np.arange(120) / 30


def test_lag_is_found_to_a_fraction_of_a_frame():
    def motion(times_s):
        return np.sin(times_s[:, None, None] * np.arange(1, 7).reshape(2, 3))

    assert lag_ms(TIMES_S, motion(TIMES_S), motion(TIMES_S - 0.02)) == pytest.approx(20, abs=1)


def test_each_jump_is_measured_and_a_step_is_not_a_jump():
    jump_m, step_m = (
        top * np.maximum(1 - ((TIMES_S - at) / 0.3) ** 2, 0) for top, at in ((0.4, 1), (0.12, 3))
    )
    errors = jump_errors_pct(TIMES_S, 0.75 * jump_m, 0.08 + jump_m + step_m)
    assert errors == pytest.approx([25])
