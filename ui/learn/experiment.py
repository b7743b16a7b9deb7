"""The live half of a lesson: figures, pictures, what they show, and the controls."""

import time
from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from workbench.jobs import Failure, WorkerPool
from workbench.language import tr, with_local_point
from workbench.lessons.lesson import Gesture, Lesson, Scene, scene_of

from ..plots.frame import PlotFrame
from ..tasks import Task
from ..widgets.busy import Busy
from ..widgets.layout import column, flow, panel
from ..widgets.notice import Notice
from ..widgets.text import label
from .controls import Knobs
from .stage import Stage

_MOST_FIGURES = 4
_PLAY_MILLISECONDS = 350
# Stopping a job costs a warm worker, so only a long one is given up for newer settings.
_PATIENCE_SECONDS = 4


class Experiment(QWidget):
    """While a control is dragged, each scene that is ready is shown, and the next is of the latest settings."""

    shown = Signal()

    def __init__(self, lesson: Lesson, title: str, pool: WorkerPool) -> None:
        super().__init__()
        self.lesson = self._first = self._asked = lesson
        self.scene: Scene | None = None
        self._asked_at = 0.0
        self.task = Task(pool, self)
        self.stage, self.knobs, self.fault = Stage(pool), Knobs(lesson), Notice()
        self.figures = [(label(" ", "muted"), label(" ", "figure")) for _ in range(_MOST_FIGURES)]
        self._figure_boxes = [panel(column(*pair, gap=0)) for pair in self.figures]
        self.frame = PlotFrame(self.stage, title, (flow(*self._figure_boxes, None, gap=22), 1), caption=" ")
        self.reading = self.frame.caption
        self.reading.show()
        self.reading.setProperty("role", "")
        self.reading.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(column(self.fault, (self.frame, 1), self.knobs, gap=6))
        # It floats over the picture, which would otherwise jump as it comes and goes.
        self._busy = Busy(self.task, doing=tr("Working…"), milliseconds=700)
        self._busy.setParent(self)
        self._busy.setAutoFillBackground(True)
        self._player = QTimer(self, singleShot=True, interval=_PLAY_MILLISECONDS)
        self._player.timeout.connect(self.knobs.step)
        self.task.done.connect(self._show)
        self.task.failed.connect(self._fail)
        self.task.progressed.connect(self._place_busy)
        self.knobs.moved.connect(self._move)
        self.stage.touched.connect(self._touch)
        self.knobs.follow(lesson)
        self._ask()

    def set_up(self, settings: Mapping[str, Any]) -> None:
        """The lesson's first settings, with these changes."""
        self.knobs.stop_playing()
        self._change(self._first.with_settings(settings))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.reading.setMinimumHeight(2 * self.reading.fontMetrics().lineSpacing() + 2)
        self._place_busy()

    def hideEvent(self, event: QHideEvent) -> None:
        self.knobs.stop_playing()

    def _place_busy(self, *_: object) -> None:
        self._busy.adjustSize()
        self._busy.move(self.rect().center() - self._busy.rect().center())

    def _move(self, name: str, value: Any) -> None:
        is_action = self.knobs.knobs[name].control.kind == "action"
        self._change(getattr(self.lesson, name)() if is_action else self.lesson.changed(name, value))

    def _touch(self, gesture: Gesture) -> None:
        self._change(self.lesson.touched(gesture))

    def _change(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.knobs.follow(lesson)
        if not self.task.running or time.monotonic() - self._asked_at > _PATIENCE_SECONDS:
            self._catch_up()

    def _catch_up(self) -> None:
        if self.lesson != self._asked:
            self._ask()

    def _ask(self) -> None:
        self._asked, self._asked_at = self.lesson, time.monotonic()
        self.task.start(scene_of, self.lesson)

    def _show(self, scene: Scene) -> None:
        self._catch_up()
        self.scene = scene
        self.fault.hide()
        self.stage.show_scene(scene)
        self.reading.setText(scene.reading)
        figures = [(name, with_local_point(text)) for name, text in scene.figures.items()]
        for place, (box, labels) in enumerate(zip(self._figure_boxes, self.figures, strict=True)):
            box.setVisible(place < max(1, len(figures)))
            for each, text in zip(labels, figures[place] if place < len(figures) else "  ", strict=True):
                each.setText(text)
        # Qt would lay out one level at each turn, and meanwhile draw the figures cut short.
        for widget in (*self._figure_boxes, self.frame):
            if (layout := widget.layout()) is not None:
                layout.activate()
        self._player.start()
        self.shown.emit()

    def _fail(self, failure: Failure) -> None:
        self.knobs.stop_playing()
        self.fault.fail(failure, [(tr("Start again"), lambda: self.set_up({}))])
        self._catch_up()
