"""The frame of dialogs that show what would happen before it does."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialogButtonBox, QPushButton, QWidget

from workbench.jobs import Failure
from workbench.language import tr
from workbench.project.document import State

from ..tasks import Task
from ..theme import GAP
from ..workspace import Workspace
from .busy import Busy
from .dialog import Dialog
from .layout import Holder, button, column, row
from .notice import Notice


class PreviewDialog(Dialog):
    """Accepting takes the very state that was previewed, so nothing is worked out twice."""

    def __init__(self, workspace: Workspace, title: str, verb: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.workspace = workspace
        self.deliver: Callable[[State], None] = workspace.accept
        self.task = Task(workspace.pool, self)
        self.task.done.connect(self.show_preview)
        self.task.failed.connect(self.show_failure)
        self.fault, self.preview = Notice(), Holder()
        self.accept_button = button(verb, self._take, role="primary")
        self._state: State | None = None
        self.offer(None)
        self.resize((parent.window().size() - QSize(40, 50)).boundedTo(QSize(1400, 860)))

    def lay_out(self, *settings: QWidget) -> None:
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.addButton(self.accept_button, QDialogButtonBox.ButtonRole.ApplyRole)
        buttons.button(QDialogButtonBox.StandardButton.Cancel).setAutoDefault(False)
        buttons.rejected.connect(self.reject)
        body = row(*settings, (column(self.fault, (self.preview, 1)), 1), gap=GAP + 4)
        self.setLayout(
            column((body, 1), row(Busy(self.task, doing=tr("Working…")), None, buttons), margin=GAP + 4)
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the button that has the focus, or else accepts a preview that is up to date."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            focused = self.focusWidget()
            (focused if isinstance(focused, QPushButton) else self.accept_button).click()
        else:
            super().keyPressEvent(event)

    def request(self, function: Callable[..., Any], *arguments: Any) -> None:
        self.offer(None)
        self.task.update(function, *arguments)

    def offer(self, state: State | None) -> None:
        self._state = state
        self.accept_button.setEnabled(state is not None)
        if state is not None:
            self.fault.hide()

    def show_preview(self, outcome: Any) -> None:
        raise NotImplementedError

    def show_failure(self, failure: Failure) -> None:
        self.task.stop()
        self.offer(None)
        self.fault.fail(failure)
        self.preview.hold(None)

    def _take(self) -> None:
        if self._state is not None:
            # Closed first, since other data may bring a question.
            self.accept()
            self.deliver(self._state)
