"""Limits on work that a stranger's file asks for: no files, so much memory, and so much time."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing import parent_process
from typing import Any

import psutil

from workbench.errors import WorkbenchError
from workbench.formats.sealing import sealed
from workbench.jobs import Failure, Listener, WorkerPool
from workbench.jobs.worker import COMPILING
from workbench.language import tr, trn
from workbench.limits import MAX_RERUN_BYTES
from workbench.plugins import Progress

_LOOK_SECONDS = 0.05
_LONGEST_SETTLING = 600


class Stopped(Exception):
    """The teacher pressed Stop."""


@contextmanager
def guarded() -> Iterator[None]:
    """In a worker, too much memory ends the process, before the whole machine is brought to a halt."""
    done, process = threading.Event(), psutil.Process()
    most = process.memory_info().rss + min(MAX_RERUN_BYTES, psutil.virtual_memory().total // 4)

    def watch() -> None:
        while not done.wait(_LOOK_SECONDS):
            if process.memory_info().rss > most:
                os._exit(1)

    if parent_process() is not None:
        threading.Thread(target=watch, name="memory", daemon=True).start()
    try:
        with sealed():
            yield
    finally:
        done.set()


def within(
    seconds: float, pool: WorkerPool, stop: threading.Event, function: Callable[..., Any], *arguments: Any
) -> Any:
    """What a worker makes of it. The time that the worker takes to start or to compile is not counted."""
    outcome: list[Any] = []
    doing: list[str | None] = [None]
    listener = Listener(outcome.append, outcome.append, lambda _, text: doing.__setitem__(0, text))
    job, spent, settling = pool.submit(_announced, (function, *arguments), listener), 0.0, 0.0
    looked = time.monotonic()
    while not job.wait(_LOOK_SECONDS):
        passed, looked = time.monotonic() - looked, time.monotonic()
        if doing[0] in (None, COMPILING):
            settling += passed
        else:
            spent += passed
        if stop.is_set() or spent > seconds or settling > _LONGEST_SETTLING:
            job.stop()
            if not stop.is_set():
                raise WorkbenchError(
                    trn("It took more than {n} second.", "It took more than {n} seconds.", seconds)
                )
            break
    if stop.is_set() or not outcome:
        raise Stopped
    if isinstance(failure := outcome[0], Failure):
        raise WorkbenchError(failure.message)
    return outcome[0]


def _announced(function: Callable[..., Any], *arguments: Any, progress: Progress) -> Any:
    progress(0, tr("Working…"))
    return function(*arguments, progress=progress)
