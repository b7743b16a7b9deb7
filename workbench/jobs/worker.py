"""The life of a worker process."""

import os
import signal
import threading
import time
from contextlib import suppress
from multiprocessing import parent_process
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from workbench import log
from workbench.language import tr
from workbench.plugins import Progress, View

from . import scratch
from .failure import Failure
from .transport import LostFile, pack, unpack
from .warm_up import warm_up_steps

COMPILING = tr("Preparing fast code for this machine. This happens only once.")
RECEIVED, SEND_AGAIN = b"received", b"again"
"""What the application says to an answer. The worker keeps it until then, in case its files are lost."""
_SECONDS_BETWEEN_REPORTS = 0.05


def serve(connection: Connection, folder: Path, load_kernels: bool, keep_log: bool) -> None:
    """Run jobs until the application ends, and get ready for them in between."""
    if keep_log:
        log.start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, args=(folder,), daemon=True).start()
    reporter = _Reporter(connection, folder)
    _watch_compiler(reporter)
    steps = warm_up_steps(load_kernels)
    with suppress(EOFError, OSError):
        while True:
            while steps and not connection.poll():
                steps.pop(0)()
            reporter.run(connection.recv_bytes())
    _end_with_parent(folder)


class _Reporter:
    def __init__(self, connection: Connection, folder: Path) -> None:
        self._connection = connection
        self._folder = folder
        self._lock = threading.Lock()
        self._running = False
        self._compiling = 0
        self._latest = (0.0, "")
        self._sent_at = 0.0

    def run(self, request: bytes) -> None:
        # A job's first report always goes out, since a time limit starts from it.
        self._running, self._latest, self._sent_at = True, (0.0, ""), 0.0
        answer: tuple[str, Any]
        try:
            function, arguments = unpack(request)
            answer = "done", function(*arguments, progress=Progress(self._report, self._show))
            packed = pack(answer, self._folder)
        except (Exception, SystemExit) as fault:
            answer = ("lost", None) if isinstance(fault, LostFile) else ("failed", Failure.of(fault))
            packed = pack(answer)
        with self._lock:
            self._running = False
            self._connection.send_bytes(packed)
        if self._connection.recv_bytes() == SEND_AGAIN:
            self._connection.send_bytes(pack(answer))

    def compiling(self, change: int) -> None:
        self._compiling += change
        self._send()

    def _report(self, share: float, text: str) -> None:
        self._latest = (share, text)
        if time.monotonic() - self._sent_at > _SECONDS_BETWEEN_REPORTS:
            self._send()

    def _show(self, view: View) -> None:
        with self._lock:
            if self._running:
                self._connection.send_bytes(pack(("shown", (view,))))

    def _send(self) -> None:
        with self._lock:
            if self._running:
                share, text = self._latest
                self._connection.send_bytes(
                    pack(("progress", (share, COMPILING if self._compiling else text)))
                )
                self._sent_at = time.monotonic()


def _watch_compiler(reporter: _Reporter) -> None:
    from numba.core import event

    class Watcher(event.Listener):
        def on_start(self, _: Any) -> None:
            reporter.compiling(+1)

        def on_end(self, _: Any) -> None:
            reporter.compiling(-1)

    # numba announces this only when it has to compile, not when it loads from its cache.
    event.register("numba:compile", Watcher())


def _end_with_parent(folder: Path) -> None:
    parent = parent_process()
    assert parent is not None
    parent.join()
    scratch.remove(folder)
    os._exit(0)
