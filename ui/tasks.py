"""Slow work, with its outcome delivered on the window's thread."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from workbench.jobs import Failure, Job, Listener, WorkerPool
from workbench.jobs.pace import Pace
from workbench.jobs.worker import COMPILING

_QUICK_CELLS = 50_000
_PATIENCE_SECONDS = 1.0
_threads = ThreadPoolExecutor(2, thread_name_prefix="view")


class _Delivery(QObject):
    """Hands outcomes to the window's thread, and drops those of work that has been superseded."""

    _arrived = Signal(int, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._ticket = 0
        self._arrived.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def _post(self, ticket: int, action: Callable[..., None], *values: Any) -> None:
        # The widget that asked may be gone by now.
        with suppress(RuntimeError):
            self._arrived.emit(ticket, partial(action, *values))

    def _deliver(self, ticket: int, action: Callable[[], None]) -> None:
        if ticket == self._ticket:
            action()


class Task(_Delivery):
    """One job at a time in a worker process. It is stopped when its parent goes."""

    done = Signal(object)
    failed = Signal(object)
    progressed = Signal(float, str)
    shown = Signal(object)
    running_changed = Signal(bool)
    ticked = Signal()
    """Every second while it runs, for what shows its `pace`."""

    def __init__(self, pool: WorkerPool, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = pool
        self._jobs: list[Job] = []
        self._started_at = 0.0
        self._outdated = False
        self._wanted: tuple[Any, ...] | None = None
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self._start_wanted)
        self.pace = Pace()
        self._ticks = QTimer(self, interval=1000)
        self._ticks.timeout.connect(self.ticked)
        self.running_changed.connect(self._time)
        self.destroyed.connect(partial(_stop_all, self._jobs))

    @property
    def running(self) -> bool:
        return bool(self._jobs)

    def start(self, function: Callable[..., Any], *arguments: Any) -> None:
        """Stop what is running, and run this."""
        self._forget()
        post = partial(self._post, self._ticket)
        listener = Listener(
            partial(post, self._end, True),
            partial(post, self._end, False),
            partial(post, self._progress),
            partial(post, self._show),
        )
        self._jobs.append(self._pool.submit(function, arguments, listener))
        self._started_at = time.monotonic()
        self.running_changed.emit(True)

    def update(self, function: Callable[..., Any], *arguments: Any) -> None:
        """`start` for a preview. A job that has only just begun may end first, which spares its worker."""
        self._wanted = (function, *arguments)
        remaining = _PATIENCE_SECONDS - (time.monotonic() - self._started_at)
        if self.running and remaining > 0:
            self._patience.start(round(remaining * 1000))
        else:
            self._start_wanted()

    def discard(self) -> None:
        """The running job's outcome is out of date, and an `update` is about to follow."""
        self._outdated, self._wanted = self.running, None

    def stop(self) -> None:
        was_running = self.running
        self._forget()
        if was_running:
            self.running_changed.emit(False)

    def _forget(self) -> None:
        _stop_all(self._jobs)
        self._ticket += 1
        self._wanted, self._outdated = None, False
        self._patience.stop()

    def _start_wanted(self) -> None:
        if self._wanted is not None:
            self.start(*self._wanted)

    def _time(self, running: bool) -> None:
        self.pace = Pace()
        if running:
            self._ticks.start()
        else:
            self._ticks.stop()

    def _progress(self, share: float, text: str) -> None:
        self.pace.note(share, pause=text == COMPILING)
        self.progressed.emit(share, text)

    def _show(self, view: object) -> None:
        self.shown.emit(view)

    def _end(self, succeeded: bool, outcome: object) -> None:
        self._jobs.clear()
        if self._wanted is not None:
            self._start_wanted()
            return
        self.running_changed.emit(False)
        if not self._outdated:
            (self.done if succeeded else self.failed).emit(outcome)


class _Request:
    """Its functions may be the last to hold a deleted widget's items, which the other thread must not free.

    So it holds itself, until the window's thread releases it or collects it as garbage.
    """

    def __init__(self, work: Callable[[], Any], then: Callable[[Any], None]) -> None:
        self._work, self._then, self._itself = work, then, self

    def work(self) -> Any:
        return self._work()

    def release(self) -> Callable[[Any], None]:
        then = self._then
        del self._work, self._then, self._itself
        return then


class Background(_Delivery):
    """Array work for a view, on a thread where the data is large. Only the latest request is answered."""

    failed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pending: Future[Any] | None = None

    @property
    def running(self) -> bool:
        return self._pending is not None

    def run(
        self, work: Callable[[], Any], then: Callable[[Any], None], cells: int = _QUICK_CELLS + 1
    ) -> None:
        self._ticket += 1
        if self._pending is not None:
            self._pending.cancel()
            self._pending = None
        if cells <= _QUICK_CELLS:
            then(work())
            return
        request = _Request(work, then)
        self._pending = _threads.submit(request.work)
        self._pending.add_done_callback(partial(self._post, self._ticket, self._finish, request))

    def _finish(self, request: _Request, future: Future[Any]) -> None:
        self._pending, then = None, request.release()
        if (fault := future.exception()) is None:
            then(future.result())
        elif self.receivers("2failed(PyObject)"):
            self.failed.emit(Failure.of(fault))
        else:
            raise fault


def _stop_all(jobs: list[Job], *_: object) -> None:
    while jobs:
        jobs.pop().stop()
