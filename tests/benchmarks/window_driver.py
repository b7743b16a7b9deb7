"""Works the real window from inside its process, and notes how long the event loop is kept from turning."""

import operator
import time
from contextlib import contextmanager
from weakref import WeakSet

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QAbstractButton, QFileDialog, QTabWidget
from shiboken6 import isValid

from ui.tasks import Background, Task
from ui.widgets.notice import Notice

BEAT_MILLISECONDS = 2
# Longer than the pause after which a dialog acts on what was typed.
_QUIET_SECONDS = 0.2
_enlisted = WeakSet()


def _enlist(kind):
    """Searching the window for these again and again would be a stall of the benchmark's own making."""
    make = kind.__init__

    def make_and_enlist(self, *arguments, **named):
        make(self, *arguments, **named)
        _enlisted.add(self)

    kind.__init__ = make_and_enlist


for kind in (Task, Background, Notice):
    _enlist(kind)


def _alive(kind):
    return [each for each in list(_enlisted) if isinstance(each, kind) and isValid(each)]


def spin(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


class Heartbeat:
    """A timer that should fire all the time. A stall is the gap between two of its beats.

    Gaps are read from two clocks: the wall's, and the CPU time of the window's thread, which other programs
    hardly inflate. Only the first sees the waits for a disk, or for another thread to let go of Python's lock.
    """

    def __init__(self):
        self._longest, self._last = (0.0, 0.0), self._clocks()
        self._timer = QTimer(interval=BEAT_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.beat)
        self._timer.start()

    def beat(self):
        now = self._clocks()
        gaps = map(operator.sub, now, self._last)
        self._longest, self._last = tuple(map(max, self._longest, gaps)), now

    def take(self):
        longest, self._longest = self._longest, (0.0, 0.0)
        return longest

    def _clocks(self):
        return time.perf_counter(), time.thread_time()


class Driver:
    """Every step prints its longest stalls, its activity and its name. No time between steps goes unwatched."""

    def __init__(self, window):
        self.window, self.activity = window, ""
        self._heartbeat = Heartbeat()

    @contextmanager
    def step(self, name, may_refuse=False):
        yield
        self.let_go()
        self.wait()
        for notice in _alive(Notice):
            if notice.isVisible() and notice.property("role") == "error" and not may_refuse:
                raise RuntimeError(f"The window shows an error after {name}: {notice.text()}")
        print(*self._heartbeat.take(), self.activity, name, sep="\t", flush=True)

    def let_go(self):
        """Qt would keep what the script has discarded until the script ends."""
        spin(0)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait(self):
        """Until no job has run, and no view has been worked out, for a while."""
        quiet = 0
        while quiet < 2:
            spin(_QUIET_SECONDS / 2)
            quiet = 0 if any(each.running for each in _alive(Task | Background)) else quiet + 1

    def until(self, condition):
        while not condition():
            spin(0.005)

    def visible(self, kind, within=None):
        return [widget for widget in (within or self.window).findChildren(kind) if widget.isVisible()]

    def click(self, text, within=None):
        (button,) = [each for each in self.visible(QAbstractButton, within) if each.text() == text]
        if not button.isEnabled():
            raise RuntimeError(f"{text} cannot be pressed")
        button.click()

    def turn_pages(self, tabs, prefix=""):
        """Show each page, and each page within it."""
        for index in range(tabs.count()):
            with self.step(prefix + tabs.tabText(index)):
                tabs.setCurrentIndex(index)
            for inner in self.visible(QTabWidget, tabs.currentWidget())[:1]:
                self.turn_pages(inner, prefix)

    def save_to(self, path):
        """The file dialog is the system's, so it is not shown."""
        QFileDialog.getSaveFileName = lambda *_: (str(path), "")
