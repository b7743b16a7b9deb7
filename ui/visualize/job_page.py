"""The frame of a view that a worker has to work out first."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from workbench.jobs import Failure

from ..tasks import Task
from ..widgets.busy import Busy
from ..widgets.layout import Holder, Part, button, column, row
from ..widgets.notice import EmptyPane, Notice
from .scene import Scene, tr


class JobPage(QWidget):
    """A subclass gives `job`, as a function and its arguments, and `page_for` its outcome."""

    def __init__(self, scene: Scene, start_text: str, invitation: str, *controls: Part) -> None:
        super().__init__()
        self.scene, self._invitation = scene, invitation
        self.task = Task(scene.pool, self)
        self.start_button = button(start_text, self.start, role="primary")
        self.stop_button = button(tr("Stop"), self._stop)
        self.notice, self.page = Notice(), Holder()
        top = row(*controls, self.start_button, self.stop_button, Busy(self.task, doing=tr("Working…")), None)
        self.setLayout(column(top, self.notice, (self.page, 1), gap=6))
        self.task.done.connect(self._show)
        self.task.failed.connect(self._fail)
        self.task.running_changed.connect(self._enable)
        self._stop()
        self._enable(False)

    def job(self) -> tuple[Callable[..., Any], *tuple[Any, ...]]:
        raise NotImplementedError

    def page_for(self, outcome: Any) -> QWidget:
        raise NotImplementedError

    def start(self) -> None:
        self.notice.hide()
        self.page.hold(EmptyPane(tr("Working…"), self._invitation))
        self.task.start(*self.job())

    def _stop(self) -> None:
        self.task.stop()
        self.page.hold(EmptyPane(tr("Press {text}", text=self.start_button.text()), self._invitation))

    def _show(self, outcome: object) -> None:
        self.page.hold(self.page_for(outcome))

    def _fail(self, failure: Failure) -> None:
        self.page.hold(None)
        self.notice.fail(failure)

    def _enable(self, running: bool) -> None:
        self.start_button.setEnabled(not running)
        self.stop_button.setEnabled(running)
