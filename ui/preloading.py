"""What the welcome page does not need is imported after it is drawn, a module at a time.

So plots, pages of results and dialogs are imported in the function that builds them, which a test holds them to.
"""

import gc
import importlib
import pkgutil
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from workbench.lessons.texts import course
from workbench.plugins.registry import registry


class Preloader(QObject):
    window_drawn = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._steps = _steps()
        self._timer = QTimer(self, interval=1)
        self._timer.timeout.connect(self._step)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            self._timer.start()
            QTimer.singleShot(0, self, self.window_drawn.emit)
        return False

    def _step(self) -> None:
        if next(self._steps, None) is None:
            self._timer.stop()
            # Modules stay, so a full collection need not walk through them.
            gc.collect(1)
            gc.freeze()


def _steps() -> Iterator[str]:
    for module in pkgutil.walk_packages([str(Path(__file__).parent)], f"{__package__}."):
        yield importlib.import_module(module.name).__name__
    yield from registry().loading_all()
    yield from course()
