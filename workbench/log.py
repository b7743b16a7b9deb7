"""The log file of the window and its workers, for reporting a fault. English on purpose.

It stays in one file that is only appended to or shortened, since Windows cannot rename a file that another
window has open, and a crash is written straight to its descriptor.
"""

import faulthandler
import sys
import threading
import time
import traceback
from contextlib import suppress
from os import getpid
from pathlib import Path
from typing import Any, BinaryIO

from .locations import user_folder

MOST_BYTES = 256 * 1024

_ABOUT_THE_PROGRAM = (
    ImportError,
    OSError,
    AttributeError,
    NameError,
    MemoryError,
    ArithmeticError,
)
"""The messages of other faults often quote a value from the user's data, so they are left out."""

_file: BinaryIO | None = None


def path() -> Path:
    return user_folder() / "log.txt"


def is_started() -> bool:
    return _file is not None


def start() -> None:
    """From now on this process keeps the log, if the user's folder can be written."""
    global _file
    if _file is not None:
        return
    with suppress(OSError):
        path().parent.mkdir(parents=True, exist_ok=True)
        _file = path().open("a+b", buffering=0)
        if not faulthandler.is_enabled():
            faulthandler.enable(_file)
        _log_uncaught(threading, "excepthook")
        _log_uncaught(sys, "unraisablehook")


def write(text: str) -> bool:
    """Whether it was written."""
    if _file is None:
        return False
    entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')} [{getpid()}] {text.rstrip()[-MOST_BYTES // 8 :]}\n"
    try:
        _file.write(entry.encode(errors="replace"))
        if (size := _file.tell()) > MOST_BYTES:
            _file.seek(size - MOST_BYTES // 2)
            latest = _file.read().partition(b"\n")[2]
            _file.truncate(0)
            _file.write(latest)
    except OSError:
        return False
    return True


def write_fault(fault: BaseException | None) -> None:
    chain: list[BaseException] = []
    while _file is not None and fault is not None and fault not in chain:
        chain.append(fault)
        fault = fault.__cause__ or fault.__context__
    if chain:
        write("It led to:\n".join(map(_without_data, reversed(chain))))


def read() -> str:
    try:
        return path().read_text("utf-8", errors="replace")
    except OSError:
        return ""


def _without_data(fault: BaseException) -> str:
    frames = "".join(traceback.format_tb(fault.__traceback__))
    message = f": {fault}" if isinstance(fault, _ABOUT_THE_PROGRAM) else ""
    return f"Traceback (most recent call last):\n{frames}{type(fault).__name__}{message}\n"


def _log_uncaught(module: object, hook: str) -> None:
    earlier = getattr(module, hook)

    def log_first(news: Any) -> None:
        write_fault(news.exc_value)
        earlier(news)

    setattr(module, hook, log_first)
