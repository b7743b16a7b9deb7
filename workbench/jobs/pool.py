"""The application's worker processes. Every job has one to itself, so none waits for another."""

from __future__ import annotations

import multiprocessing
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from workbench import log
from workbench.analyses.readings_switch import have_readings, without_readings
from workbench.language import tr

from . import scratch
from .failure import LESS_DATA, Failure
from .transport import LostFile, pack, unpack
from .warm_up import compile_kernels
from .worker import RECEIVED, SEND_AGAIN, serve

_MOST_IDLE = 2
_starting = threading.Lock()
_DIED = Failure(tr("The calculation ended unexpectedly, perhaps for lack of memory."), LESS_DATA)


def _ignore(*_: Any) -> None:
    pass


@dataclass(frozen=True)
class Listener:
    """Called from the job's own thread. A stopped job calls neither `done` nor `failed`."""

    done: Callable[[Any], None] = _ignore
    failed: Callable[[Failure], None] = _ignore
    progress: Callable[[float, str], None] = _ignore
    shown: Callable[[Any], None] = _ignore


@contextmanager
def _main_hidden() -> Iterator[None]:
    """A spawned process runs its parent's main script again, and a user's script has no guard against that."""
    with _starting:
        main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            yield
        finally:
            sys.modules["__main__"] = main


class _Worker:
    def __init__(self, folder: Path, load_kernels: bool) -> None:
        context = multiprocessing.get_context("spawn")
        self.connection, theirs = context.Pipe()
        arguments = (theirs, folder, load_kernels, log.is_started())
        self.process = context.Process(target=serve, args=arguments, daemon=True)
        with _main_hidden():
            self.process.start()
        theirs.close()

    def answer(self, listener: Listener) -> tuple[str, Any]:
        news: dict[str, Callable[..., None]] = {"progress": listener.progress, "shown": listener.shown}
        try:
            while (message := unpack(self.connection.recv_bytes()))[0] in news:
                news[message[0]](*message[1])
        except LostFile:
            self.connection.send_bytes(SEND_AGAIN)
            return unpack(self.connection.recv_bytes())
        self.connection.send_bytes(RECEIVED)
        return message

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self.connection.close()


class Job:
    def __init__(
        self, pool: WorkerPool, request: tuple[Callable[..., Any], tuple[Any, ...]], listener: Listener
    ) -> None:
        self._pool = pool
        self._lock = threading.Lock()
        self._worker: _Worker | None = None
        self._stopped = False
        self._thread = threading.Thread(target=self._run, args=(request, listener), name="job", daemon=True)

    def stop(self) -> None:
        """Kill the job's worker, since a library's fit cannot be interrupted. Returns at once."""
        with self._lock:
            self._stopped = True
            if self._worker is not None:
                self._worker.process.kill()

    def wait(self, seconds: float | None = None) -> bool:
        """Whether the job ended in time."""
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def _run(self, request: object, listener: Listener) -> None:
        try:
            # Packing for a pool that is closed would bring its folder back.
            outcome, value = self._converse(
                b"" if self._stopped else pack(request, self._pool.folder), listener
            )
            if outcome == "lost":
                outcome, value = self._converse(pack(request), listener)
        except Exception as fault:
            outcome, value = "failed", Failure.of(fault)
        self._pool._finished(self)
        if not self._stopped:
            (listener.done if outcome == "done" else listener.failed)(value)

    def _converse(self, request: bytes, listener: Listener) -> tuple[str, Any]:
        worker, healthy = self._pool._take(), False
        try:
            with self._lock:
                if self._stopped:
                    healthy = True
                    return "stopped", None
                self._worker = worker
            worker.connection.send_bytes(request)
            self._pool._keep_a_spare()
            message = worker.answer(listener)
            healthy = True
            return message
        except (EOFError, OSError):
            if not self._stopped:
                log.write(f"Worker {worker.process.pid} ended unexpectedly.")  # English on purpose
            return "failed", _DIED
        finally:
            with self._lock:
                killed, self._worker = self._stopped and self._worker is not None, None
            self._pool._give_back(worker, healthy and not killed)


class WorkerPool:
    """Keeps a warm spare, so that a job starts at once, also after a Stop. A batch needs none."""

    def __init__(self, spare: bool = True) -> None:
        self._wants_spare = spare
        self.folder = scratch.new_folder()
        self._sweeping = threading.Thread(target=scratch.remove_abandoned, args=(self.folder.parent,))
        self._sweeping.start()
        self._lock = threading.RLock()
        self._idle: list[_Worker] = []
        self._jobs: set[Job] = set()
        self._most_idle = _MOST_IDLE
        self._kernels_cached = False
        self._closed = False

    def warm_up(
        self, progress: Callable[[float, str], None] = _ignore, done: Callable[[], None] = _ignore
    ) -> Job:
        """Start the workers, and compile whatever is not stored yet."""

        def finished(outcome: object) -> None:
            self._kernels_cached = not isinstance(outcome, Failure)
            done()

        return self.submit(compile_kernels, (), Listener(finished, finished, progress))

    def submit(self, function: Callable[..., Any], arguments: tuple[Any, ...], listener: Listener) -> Job:
        """Run `function(*arguments, progress=...)` in a worker. The function must be importable."""
        function = function if have_readings() else partial(without_readings, function)
        job = Job(self, (function, arguments), listener)
        with self._lock:
            job._stopped = self._closed
            self._jobs.add(job)
            job._thread.start()
        return job

    @contextmanager
    def keeping(self, workers: int) -> Iterator[None]:
        """For a stream of jobs on so many workers, none of which should be ended between two of them."""
        with self._lock:
            self._most_idle += workers
        try:
            yield
        finally:
            with self._lock:
                self._most_idle -= workers
                unwanted, self._idle = self._idle[: -self._most_idle], self._idle[-self._most_idle :]
            for worker in unwanted:
                worker.end()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            jobs, idle, self._idle = list(self._jobs), self._idle, []
        for job in jobs:
            job.stop()
        for worker in idle:
            worker.end()
        for job in jobs:
            job.wait()
        scratch.remove(self.folder)
        self._sweeping.join()

    def _take(self) -> _Worker:
        with self._lock:
            while self._idle:
                # The one that worked last is the warmest.
                if (worker := self._idle.pop()).process.is_alive():
                    return worker
                worker.end()
            return _Worker(self.folder, self._kernels_cached)

    def _keep_a_spare(self) -> None:
        with self._lock:
            if self._wants_spare and not (self._idle or self._closed):
                self._idle.append(_Worker(self.folder, self._kernels_cached))

    def _give_back(self, worker: _Worker, healthy: bool) -> None:
        with self._lock:
            unwanted = worker
            if healthy and not self._closed:
                self._idle.append(worker)
                if len(self._idle) <= self._most_idle:
                    return
                unwanted = self._idle.pop(0)
        unwanted.end()
        self._keep_a_spare()

    def _finished(self, job: Job) -> None:
        with self._lock:
            self._jobs.discard(job)
