"""The guided walk: a bar that says what to do next in the real tabs, and a ring round the place."""

from PySide6.QtCore import QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QWidget

from workbench.language import tr
from workbench.lessons.texts import course

from ..tabbed_window import TabbedWindow
from ..theme import GAP, colours
from ..widgets.layout import button, row
from ..widgets.text import label
from .walk_steps import Place, Steps

_LESSON = "first-model"
_LOOK_MILLISECONDS = 150


class _Ring(QWidget):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def surround(self, place: Place | None) -> None:
        self.setVisible(place is not None and place[0].isVisible())
        if place is not None:
            widget, box = place
            corner = widget.mapTo(self.window(), box.topLeft())
            self.setGeometry(QRect(corner - QPoint(4, 4), box.size()).adjusted(0, 0, 8, 8))
            self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colours().pointer), 3))
            painter.drawRoundedRect(self.rect().adjusted(2, 2, -2, -2), 7, 7)


class Walk(QFrame):
    """It watches the window, so any way of doing a step counts. It deletes itself at the end."""

    def __init__(self, window: TabbedWindow) -> None:
        super().__init__()
        self._window, self._steps, self._place = window, Steps(window), 0
        self.ring = _Ring(window)
        self.destroyed.connect(self.ring.deleteLater)
        self.count, self.words = label(role="heading"), label(wrap=True)
        self.words.setTextFormat(Qt.TextFormat.MarkdownText)
        self.help_button = button(tr("Do it for me"), self._help)
        self.back_button = button(tr("Back to the lesson"), self._finish, role="primary")
        self.end_button = button(tr("End the walk"), self.deleteLater)
        self.setProperty("role", "note")
        self.setStyleSheet(f"QLabel {{ font-size: {round(self.font().pointSizeF() * 4 / 3)}pt; }}")
        parts = self.count, (self.words, 1), self.help_button, self.back_button, self.end_button
        self.setLayout(box := row(*parts, gap=GAP + 4))
        box.setContentsMargins(GAP + 4, GAP - 2, GAP + 4, GAP - 2)
        watch = QTimer(self, interval=_LOOK_MILLISECONDS)
        watch.timeout.connect(self._look)
        watch.start()
        window.show_welcome()
        self._say()

    def _help(self) -> None:
        self._stay_on_track()
        self._steps.all[self._place].do()

    def _stay_on_track(self) -> None:
        if 0 < self._place < len(self._steps.all) - 1 and not self._steps.is_open():
            self._place = 0
            self._say()

    def _look(self) -> None:
        self._stay_on_track()
        if self._steps.all[self._place].is_done():
            self._place += 1
            self._say()
        self.ring.surround(self._steps.all[self._place].place())

    def _say(self) -> None:
        steps = self._steps.all
        is_last = self._place == len(steps) - 1
        self.count.setText(tr("{place} of {count}", place=self._place + 1, count=len(steps)))
        self.words.setText(course()[_LESSON].walk[steps[self._place].name].format(**self._steps.scores))
        self.words.setMinimumHeight(2 * self.words.fontMetrics().lineSpacing())
        self.help_button.setVisible(not is_last)
        self.back_button.setVisible(is_last)

    def _finish(self) -> None:
        self._window.open_lesson(_LESSON)
        self.deleteLater()
