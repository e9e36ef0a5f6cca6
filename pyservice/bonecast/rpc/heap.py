"""Tunes glibc's allocator for a process that receives large messages on many threads.

By default each frame gets fresh pages, whose faults cost as much as receiving it, and each thread's
arena keeps what it once held. Other systems' allocators have no such settings.
"""

import ctypes
import platform
import sys

_M_TRIM_THRESHOLD, _M_MMAP_MAX, _M_ARENA_MAX = -1, -4, -8
_KEPT_BYTES = 256 << 20

_glibc = (
    ctypes.CDLL(None) if sys.platform == "linux" and platform.libc_ver()[0] == "glibc" else None
)


def reuse_freed_memory() -> None:
    """Call it before any thread starts."""
    if _glibc:
        _glibc.mallopt(_M_ARENA_MAX, 1)
        _glibc.mallopt(_M_MMAP_MAX, 0)
        _glibc.mallopt(_M_TRIM_THRESHOLD, _KEPT_BYTES)


def return_freed_memory() -> None:
    if _glibc:
        _glibc.malloc_trim(0)
