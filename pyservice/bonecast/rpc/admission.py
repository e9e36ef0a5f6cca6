"""Limits how many calls run at once, and turns their errors into statuses."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import grpc

from bonecast.errors import BonecastError

_log = logging.getLogger(__name__)
# A message may quote the request, and clients drop a status whose headers pass 8 KB.
_MOST_CHARACTERS = 500


class Refusal(Exception):
    """The request is sound, but the service was not started in a way that can answer it."""


class Overload(Exception):
    """The request is sound, but the service has no room for it now."""


class Admission:
    def __init__(self, limit: int, noun: str) -> None:
        self.ended = 0
        """How many calls have given their place back."""
        self._limit = limit
        self._full = f"The service is at its limit of {limit} {noun}; end one, or try later."
        self._active_s: dict[grpc.ServicerContext, float] = {}
        """When each running call last got somewhere."""
        self._lock = threading.Lock()

    @contextmanager
    def place(self, context: grpc.ServicerContext) -> Iterator[Callable[[], None]]:
        """Holds a place for the call, and gives a function with which it reports progress."""

        def progress() -> None:
            self._active_s[context] = time.monotonic()

        with self._lock:
            if len(self._active_s) >= self._limit:
                context.abort(grpc.StatusCode.RESOURCE_EXHAUSTED, self._full)
            progress()
        try:
            yield progress
        except BonecastError as error:
            context.abort(grpc.StatusCode.INVALID_ARGUMENT, str(error)[:_MOST_CHARACTERS])
        except Overload as error:
            context.abort(grpc.StatusCode.RESOURCE_EXHAUSTED, str(error))
        except Refusal as error:
            context.abort(grpc.StatusCode.FAILED_PRECONDITION, str(error))
        except Exception:
            _log.exception("A call failed.")
            context.abort(grpc.StatusCode.INTERNAL, "The service failed; its log says why.")
        finally:
            del self._active_s[context]
            self.ended += 1

    def cancel_idle(self, idle_s: float) -> None:
        """Free the places of clients that have stopped sending or stopped reading."""
        for context, active_s in self._active_s.copy().items():
            if time.monotonic() - active_s > idle_s:
                context.cancel()
