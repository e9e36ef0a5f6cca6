import numba
import numpy as np
import pytest

from bonecast.jit import compiled, compiled_unchecked, subroutine

FIELDS = np.dtype([("two", float, 2), ("three", float, 3)])


@subroutine
def ratio(values, index):
    if index < 0:
        raise ValueError("No such place:", index)
    return values[index] / values[0]


def last_ratio(values):
    return ratio(values, len(values) - 1)


def field_ratios(table):
    return ratio(table[0]["two"], 1) + ratio(table[0]["three"], 2)


def scale(rows, factor):
    for row in range(len(rows)):
        scale_row(rows[row], factor)


@subroutine
def scale_row(row, factor):
    for column in range(480):
        row[column] *= factor


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr("numba.config.CACHE_DIR", str(tmp_path))


def test_a_subroutines_error_keeps_its_values_when_compiled_and_when_loaded():
    for hits in (0, 1):
        function = compiled(last_ratio)
        with pytest.raises(ValueError, match=r"No such place:', -1"):
            function(np.ones(0))
        assert len(function.stats.cache_hits) == hits


def test_a_subroutine_checks_for_division_by_zero_only_if_its_caller_does():
    assert compiled_unchecked(field_ratios)(np.array([((0, 1), (1, 1, 1))], FIELDS)) == np.inf
    with pytest.raises(ZeroDivisionError):
        compiled(last_ratio)(np.arange(2.0))


def test_fields_of_any_shape_share_one_compilation_of_a_subroutine():
    function = compiled(field_ratios)
    with numba.core.event.install_recorder("numba:compile") as events:
        assert function(np.array([((2, 1), (4, 0, 1))], FIELDS)) == 0.75
    begun = [each.data["dispatcher"].__name__ for _, each in events.buffer if each.is_start]
    assert begun.count("ratio") <= 1


def test_a_subroutines_loop_of_fixed_length_is_vectorised():
    function, rows = compiled(scale), np.ones((2, 480))
    function(rows, 3.0)
    assert (rows == 3).all()
    assert "x double>" in function.inspect_llvm(function.signatures[0])


@compiled
def first_over_last(values):
    return values[0] / values[-1]


def test_a_compiled_function_is_a_subroutine_to_each_of_its_callers():
    def call(values):
        return first_over_last(values)

    assert compiled_unchecked(call)(np.array([1.0, 0.0])) == np.inf
    assert not first_over_last.signatures
    with pytest.raises(ZeroDivisionError):
        first_over_last(np.array([1.0, 0.0]))


def test_anybodys_numba_code_may_call_a_subroutine_or_a_cached_function():
    values = np.array([2.0, 3.0])
    compiled_unchecked(last_ratio)(values)
    (cached := compiled_unchecked(last_ratio))(values)
    assert cached.stats.cache_hits
    assert numba.njit(lambda v: cached(v) + ratio(v, 1) + first_over_last(v[::-1]))(values) == 4.5
