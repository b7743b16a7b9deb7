"""A progress bar with words, for as long as a task runs."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from workbench.language import tr

from ..tasks import Task
from ..zoom import scaled
from .layout import column, row
from .text import label

_FLICKER_MILLISECONDS = 200


class Busy(QWidget):
    """With `doing` or widgets `beside` it, such as a Stop button, it takes one line. It stays away for very short tasks."""

    def __init__(
        self, task: Task, *beside: QWidget, doing: str = "", milliseconds: int = _FLICKER_MILLISECONDS
    ) -> None:
        super().__init__()
        self._doing = doing or tr("Working…")
        self._task, self._text, self._time_left = task, "", ""
        self.bar = QProgressBar(textVisible=False)
        self.bar.setMaximumHeight(8)
        self.bar.setMinimumWidth(scaled(120))
        self.bar.setAccessibleName(tr("Progress"))
        self.words = label(role="muted", wrap=not (beside or doing))
        self.setLayout(
            row(self.words, self.bar, *beside) if beside or doing else column(self.bar, self.words, gap=2)
        )
        self._delay = QTimer(self, singleShot=True, interval=milliseconds)
        self._delay.timeout.connect(self.show)
        task.running_changed.connect(self._follow)
        task.progressed.connect(self._advance)
        task.ticked.connect(self._estimate)
        self.hide()

    def _follow(self, running: bool) -> None:
        if running:
            self._time_left = ""
            self._advance(0, "")
            self._delay.start()
        else:
            self._delay.stop()
            self.hide()

    def _advance(self, share: float, text: str) -> None:
        self.bar.setMaximum(1000 if share else 0)
        self.bar.setValue(round(share * 1000))
        self._text = text
        self._say()

    def _estimate(self) -> None:
        self._time_left = self._task.pace.time_left()
        self._say()

    def _say(self) -> None:
        self.words.setText(" · ".join(filter(None, (self._text or self._doing, self._time_left))))
