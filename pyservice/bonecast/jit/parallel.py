"""Compiles on several cores, and says so.

numba learns a function's types from its first call, and compiles on one thread. So a first run
warms up twice. The first time, its compiled functions run as plain Python, which finds all their
types in a few seconds, and other processes compile them into the cache.

A stream need not wait for them: it can go on as plain Python, and take up each function's machine
code as it arrives.
"""

import math
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from typing import Any

import loky
import numpy as np
from numba.core.dispatcher import OmittedArg
from tqdm import tqdm

from bonecast.jit import FirstCallHandler, first_call, first_call_anywhere
from bonecast.jit.workers import Workers, most_workers

_NOTICE = "Compiling for this processor, only this once"
# Where other code is cached, fewer functions than this take too little time to mention.
_WORTH_NOTICE = 6
# The largest function is about an eighth of all the work, so more would not finish sooner.
_MOST_PROCESSES = 8
_REFRESH_S = 2
# Waits have a timeout, because an endless one ignores Ctrl-C on Windows.
_POLL_S = 0.2

_Signature = tuple[Any, ...]
_early: ContextVar[ExitStack] = ContextVar("early")
_warming: ContextVar["_FirstRun"] = ContextVar("warming")


def warm_up(load: Callable[[], object], processes: int) -> None:
    """Runs `load`, and compiles what it calls on this thread in up to this many processes.

    With 0, there is one for each core, up to `_MOST_PROCESSES`.
    It may be run twice, and must keep nothing from the first time: plain Python rounds differently.
    """
    with ExitStack() as stack:
        count = min(processes or min(loky.cpu_count(), _MOST_PROCESSES), most_workers())
        early = _early.get(None)
        workers = stack.enter_context(Workers(count)) if count > 1 else None
        run = _FirstRun(workers, stack)
        with ExitStack() as loading:
            if early and workers:
                loading.callback(workers.spare_core())  # The first pose waits for this thread.
            loading.callback(_warming.reset, _warming.set(run))
            loading.enter_context(_handling_first_calls(run.stand_in))
            load()
        if not run.jobs():
            return
        if early:
            early.enter_context(_finishing_behind(run, stack.pop_all()))
        else:
            run.wait()
            load()  # This compiles whatever a worker failed to.


def compile_ahead(function: Any, *arguments: Any) -> None:
    """In a warm-up, has a worker begin on a kernel that will be called with these types."""
    if run := _warming.get(None):
        run.compile_ahead(function, arguments)


@contextmanager
def starting_early() -> Iterator[None]:
    """In this, `warm_up` leaves its workers running, and plain Python stands in on every thread.

    Leaving ends the workers. What they have finished stays in the cache.
    """
    with ExitStack() as stack:
        stack.callback(_early.reset, _early.set(stack))
        yield


def wait_for_machine_code() -> None:
    """For work whose result must not depend on how far the workers of an early start have got."""
    while first_call_anywhere:
        time.sleep(_POLL_S)


@contextmanager
def _finishing_behind(run: "_FirstRun", resources: ExitStack) -> Iterator[None]:
    leaving = threading.Event()

    def finish() -> None:
        with resources:
            run.wait(leaving.is_set)
            first_call_anywhere.remove(run.stand_in)

    first_call_anywhere.append(run.stand_in)
    (thread := threading.Thread(target=finish, daemon=True)).start()
    try:
        yield
    finally:
        leaving.set()
        thread.join()


@contextmanager
def _handling_first_calls(handler: FirstCallHandler) -> Iterator[None]:
    token = first_call.set(handler)
    try:
        yield
    finally:
        first_call.reset(token)


class _FirstRun:
    def __init__(self, workers: Workers | None, stack: ExitStack) -> None:
        self.missing: dict[tuple[Any, _Signature], Future[None] | None] = {}
        """What the cache lacks, each with its worker's job unless it is compiled here."""
        self._workers, self._stack = workers, stack
        self._has_loaded = self._is_shown = False

    def jobs(self) -> list[Future[None]]:
        return list(filter(None, self.missing.copy().values()))

    def wait(self, until: Callable[[], bool] = lambda: False) -> None:
        while wait(self.jobs(), _POLL_S).not_done and not until():
            pass

    def compile_ahead(self, function: Any, arguments: tuple[Any, ...]) -> None:
        signature = tuple(map(function.typeof_pyval, arguments))
        if signature not in function.overloads and self._lacks(function, signature):
            self._hand_over(function, signature, math.inf)

    def stand_in(self, function: Any, arguments: tuple[Any, ...]) -> Callable[..., Any] | None:
        signature = tuple(map(function.typeof_pyval, arguments))
        if not self._lacks(function, signature) or not self._workers:
            return None
        job = self.missing[function, signature]
        # Kernels, which are `compiled_in_place`, would take minutes as plain Python.
        if "_nrt" in function.targetoptions:
            while job and wait([job], _POLL_S).not_done:
                pass
            return None
        return None if job and job.done() else partial(self._interpret, function, signature)

    def _lacks(self, function: Any, signature: _Signature) -> bool:
        if (function, signature) not in self.missing:
            if function._cache.holds(signature):
                self._has_loaded = True
                return False
            self.missing[function, signature] = None
            if not self._is_shown and (not self._has_loaded or len(self.missing) >= _WORTH_NOTICE):
                self._show_progress()
        return True

    def _interpret(self, function: Any, signature: _Signature, *arguments: Any) -> Any:
        values = [each.value if isinstance(each, OmittedArg) else each for each in arguments]
        began_s = time.thread_time()
        try:
            # The compiled functions that it calls need no job, since its own will compile them.
            with _handling_first_calls(lambda callee, _: callee.py_func), np.errstate(all="ignore"):
                result = function.py_func(*values)
        except Exception:  # It may use an `intrinsic`, which exists only as machine code.
            return function.compile(signature)(*arguments)
        self._hand_over(function, signature, time.thread_time() - began_s)
        return result

    def _hand_over(self, function: Any, signature: _Signature, plain_s: float) -> None:
        """What takes longest as plain Python is compiled first."""
        if self._workers and not self.missing[function, signature]:
            with suppress(RuntimeError):  # The workers of an early start have just ended.
                job = self._workers.compile(function, signature, plain_s)
                self.missing[function, signature] = job

    def _show_progress(self) -> None:
        self._is_shown, ended = True, threading.Event()
        is_hidden = not sys.stderr  # As under pythonw.
        bar = tqdm(None, _NOTICE, len(self.missing), False, unit=" functions", disable=is_hidden)

        def refresh() -> None:
            with bar:
                while not ended.wait(_REFRESH_S):
                    missing = self.missing.copy()
                    bar.total = len(missing)
                    bar.n = sum(
                        job.done() if job else signature in function.overloads
                        for (function, signature), job in missing.items()
                    )
                    bar.refresh()

        (thread := threading.Thread(target=refresh, daemon=True)).start()
        self._stack.callback(thread.join)
        self._stack.callback(ended.set)
