"""When Python's cycles are freed, in a process that has Qt objects.

Left to itself, the collector runs in the middle of anything, on any thread. What it finds may own a Qt object,
as the items of a discarded chart do, and Qt crashes if one goes on another thread, or while Qt walks a list of them.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, QTimer

_MILLISECONDS_BETWEEN_LOOKS = 500
_ROUNDS_BETWEEN_FULL_ONES = 20


class Collector(QObject):
    """Takes the place of automatic collection for good. It works on its own thread, between two events."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc.disable()
        timer = QTimer(self)
        timer.timeout.connect(self._collect)
        timer.start(_MILLISECONDS_BETWEEN_LOOKS)

    def _collect(self) -> None:
        new_objects, _, partial_rounds = gc.get_count()
        if new_objects > gc.get_threshold()[0]:
            gc.collect(2 if partial_rounds >= _ROUNDS_BETWEEN_FULL_ONES else 1)


@contextmanager
def collected_afterwards() -> Iterator[None]:
    """For drawing without an event loop. It leaves nothing for the threads of a later job to find."""
    was_automatic = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.collect()
        if was_automatic:
            gc.enable()
