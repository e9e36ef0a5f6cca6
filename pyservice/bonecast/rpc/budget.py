"""A number of bytes that calls share."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager


class Budget:
    def __init__(self, size: int) -> None:
        self._left = size
        self._lock = threading.Lock()

    @contextmanager
    def share(self) -> Iterator["Share"]:
        """Empty at first, and given back at the end."""
        share = Share(self)
        try:
            yield share
        finally:
            share.close()

    def spend(self, size: int) -> bool:
        """False, and nothing is spent, if less is left. A negative size gives back."""
        with self._lock:
            fits = size <= self._left
            self._left -= size * fits
            return fits


class Share:
    def __init__(self, budget: Budget) -> None:
        self.size = 0
        self._budget: Budget | None = budget
        self._lock = threading.Lock()

    def resize(self, size: int) -> bool:
        """False, and nothing changes, if the budget lacks the room."""
        with self._lock:
            fits = self._budget is not None and self._budget.spend(size - self.size)
            self.size = size if fits else self.size
            return fits

    def close(self) -> None:
        # For good: a stream's receiving thread can outlive its call by a frame.
        with self._lock:
            if self._budget:
                self._budget.spend(-self.size)
            self._budget, self.size = None, 0
