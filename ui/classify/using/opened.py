"""Saved models, each in a window of its own, since they need no data."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from workbench.formats.destinations import Holds, Input
from workbench.language import tr
from workbench.project import using
from workbench.project.saved.project import NEW_ROWS, OPENED_MODELS

from ...tasks import Task
from ...theme import GAP
from ...widgets.dialog import Dialog
from ...widgets.layout import column
from ...widgets.opening import ask_file
from ...widgets.saving import FilesInUse
from ...widgets.text import ElidedLabel
from ...widgets.text_page import TextPage
from ...workspace import Workspace


class ModelWindow(Dialog):
    def __init__(self, opened: using.OpenedModel, workspace: Workspace, parent: QWidget) -> None:
        from .page import UsePage

        super().__init__(parent, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.opened = opened
        FilesInUse(self, lambda: [Input(opened.path, Holds.MODEL)])
        self.setWindowTitle(opened.path.name.replace("[*]", "[*][*]"))
        self.page = UsePage(opened.model, workspace, opened.path.stem, str(opened.path))
        self.finished.connect(workspace.edited)
        self.page.tabs.add(tr("Model"), lambda: TextPage(opened.text, opened.path.stem))
        heading = (ElidedLabel(opened.path.name, "title"), ElidedLabel(opened.summary, "muted"))
        self.setLayout(column(column(*heading, gap=0), (self.page, 1), margin=GAP + 4))
        self.resize(parent.size() * 0.88)


class ModelOpener(QObject):
    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        super().__init__(window)
        self._workspace, self._window = workspace, window
        self.task = Task(workspace.pool, self)
        self.task.done.connect(self._show)
        self.task.failed.connect(workspace.failed)

    def ask_and_open(self) -> None:
        if path := ask_file(self._window, tr("Open a model"), tr("Models"), using.MODEL_SUFFIX):
            self.open(path)

    def open(self, path: Path) -> None:
        self.task.start(using.open_model, path)

    def keep(self) -> dict[str, Any]:
        opened = tuple(window.opened for window in self._windows())
        return {
            OPENED_MODELS: opened,
            NEW_ROWS: self._workspace.new_rows_of(str(each.path) for each in opened),
        }

    def restore(self, kept: Mapping[str, Any]) -> None:
        self.task.stop()
        for window in self._windows():
            window.close()
        self._workspace.new_rows.update(kept.get(NEW_ROWS, {}))
        for opened in kept.get(OPENED_MODELS, ()):
            ModelWindow(opened, self._workspace, self._window).show()

    def _windows(self) -> list[ModelWindow]:
        direct = Qt.FindChildOption.FindDirectChildrenOnly
        return [
            each for each in self._window.findChildren(ModelWindow, options=direct) if not each.isHidden()
        ]

    def _show(self, opened: using.OpenedModel) -> None:
        self._workspace.settings.remember_file(opened.path)
        self._workspace.edited.emit()
        ModelWindow(opened, self._workspace, self._window).show()
