"""The status bar: what is open, what is being worked on, and what is picked."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QStatusBar

from workbench.jobs.worker import COMPILING
from workbench.language import tr, trn
from workbench.wording import size_text

from .projects.projects import Projects
from .tasks import Task
from .widgets.busy import Busy
from .widgets.layout import button, panel, row
from .widgets.text import ElidedLabel, label
from .workspace import Workspace

_MESSAGE_MILLISECONDS = 8_000


class StatusBar(QStatusBar):
    warming = Signal(float, str)

    def __init__(self, workspace: Workspace, saving: Task, projects: Projects) -> None:
        super().__init__(sizeGripEnabled=False)
        self._workspace = workspace
        self.about, self.message, self.picked = ElidedLabel(role="muted"), ElidedLabel(), label()
        self.preparing = ElidedLabel(role="muted")
        self.clear_button = button(tr("Clear"), workspace.selection.clear, role="link")
        self.stop_button = button(tr("Stop"), workspace.stop, role="link")
        working = [Busy(workspace.task, self.stop_button), Busy(saving, doing=tr("Saving…"))]
        working += [
            Busy(projects.saving, doing=tr("Saving…")),
            Busy(projects.loading, button(tr("Stop"), projects.loading.stop, role="link")),
        ]
        line = row(
            self.about, self.message, None, self.preparing, *working, self.picked, self.clear_button, gap=12
        )
        line.setContentsMargins(8, 0, 8, 0)
        content = panel(line)
        content.setFixedHeight(self.clear_button.sizeHint().height() + 2)
        self.addWidget(content, 1)
        self._fading = QTimer(self, singleShot=True, interval=_MESSAGE_MILLISECONDS)
        self._fading.timeout.connect(lambda: self.message.setText(""))
        self.warming.connect(self._show_warming)
        workspace.changed.connect(self._refresh)
        workspace.selection.changed.connect(self._refresh)
        self._refresh()

    def say(self, text: str) -> None:
        self.message.setText(text)
        self._fading.start()

    def _show_warming(self, share: float, text: str) -> None:
        if text == COMPILING or self.preparing.text():
            words = tr("First start: preparing fast code in the background ({share:.0%})", share=share)
            self.preparing.setText(words if share < 1 else "")

    def _refresh(self) -> None:
        state, picked = self._workspace.state, len(self._workspace.selection.row_ids)
        if state is None:
            self.about.setText("")
        else:
            sizes = size_text(len(state.data), len(state.data.schema))
            self.about.setText(f"{state.origin.title}: {sizes}")
        self.picked.setText(trn("{n} instance picked", "{n} instances picked", picked) if picked else "")
        self.clear_button.setVisible(bool(picked))
