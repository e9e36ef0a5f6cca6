"""Makes searches that find nobody ever rarer."""

import math


class Backoff:
    def __init__(self, waits_s: tuple[float, ...]) -> None:
        """The wait after each further miss. The last is repeated."""
        self._waits_s, self._misses, self.due_s = waits_s, 0, -math.inf

    def note(self, has_found: bool, time_s: float) -> None:
        wait_s = self._waits_s[min(self._misses, len(self._waits_s) - 1)]
        self._misses, self.due_s = (0, time_s) if has_found else (self._misses + 1, time_s + wait_s)
