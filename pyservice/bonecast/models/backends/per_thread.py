"""The working memory that a network keeps for each thread."""

import threading
from typing import Any


class PerThread(threading.local):
    """Is pickled as an empty one, so that a network can be stored."""

    def __reduce__(self) -> tuple[Any, ...]:
        return PerThread, ()
