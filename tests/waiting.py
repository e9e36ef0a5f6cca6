"""Waits for another thread or process."""

import time


def until(condition):
    """Gives the condition's first true value."""
    deadline_s = time.monotonic() + 300
    while not (value := condition()):
        assert time.monotonic() < deadline_s
        time.sleep(0.01)
    return value
