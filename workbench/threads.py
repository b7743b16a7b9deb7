"""How many cores a piece of work may use."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_this_thread = threading.local()


def available_threads() -> int:
    """How many threads this one may start. WORKBENCH_THREADS sets the most."""
    if getattr(_this_thread, "is_sharing", False):
        return 1
    wanted = os.environ.get("WORKBENCH_THREADS", "")
    if wanted.isdecimal():
        return max(1, int(wanted))
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def cores_taken(taken: bool = True) -> Iterator[None]:
    """Inside it this thread starts no others, because other processes have the cores."""
    before = getattr(_this_thread, "is_sharing", False)
    _this_thread.is_sharing = before or taken
    try:
        yield
    finally:
        _this_thread.is_sharing = before


def share_the_cores() -> None:
    """For a thread of a pool, which then starts none of its own."""
    _this_thread.is_sharing = True
