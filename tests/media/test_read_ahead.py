import threading
import time

import pytest

from bonecast.media.read_ahead import ReadAhead


def test_the_source_is_held_back_and_nothing_is_lost():
    taken = []
    ahead = ReadAhead((taken.append(n) or n for n in range(50)), depth=3)
    for n in ahead:
        time.sleep(0.001)
        assert n < len(taken) <= n + 5
    assert n == 49


def test_with_drop_only_the_newest_waits():
    spent = threading.Event()

    def source():
        yield from range(10)
        spent.set()

    ahead = ReadAhead(source(), drop=True)
    assert spent.wait(10)
    assert (list(ahead), ahead.dropped) == ([9], 9)


def test_an_error_comes_after_the_items_before_it():
    ahead = ReadAhead((1 / n for n in (2, 1, 0)), depth=5)
    assert [next(ahead), next(ahead)] == [0.5, 1]
    with pytest.raises(ZeroDivisionError):
        next(ahead)
