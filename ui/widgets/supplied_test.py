"""A button that opens a test set, from a file or from the samples."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QPushButton

from workbench.errors import WorkbenchError
from workbench.evaluation.test_options import TestSet
from workbench.formats.samples import samples
from workbench.language import tr, trc, trn
from workbench.project import opening
from workbench.project.document import State

from ..tasks import Task
from ..workspace import Workspace
from .notice import Notice
from .opening import ask_data_file
from .saving import FilesInUse
from .text import caption, shortened, tip


class SuppliedTestButton(QPushButton):
    """`notice` is for the owner to place. It tells what went wrong in reading."""

    chosen = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.setText(tr("Choose"))
        self.notice = Notice(stacked=True)
        self._state: State | None = None
        self._loading = Task(workspace.pool, self)
        self._loading.done.connect(self._take)
        self._loading.failed.connect(self.notice.fail)
        menu = QMenu(self)
        menu.addAction(tr("Open a file…"), self._ask)
        shelf = menu.addMenu(trc("data sets that are shipped", "Samples"))
        for name in samples():
            shelf.addAction(name, partial(self._load, opening.from_sample, name))
        self.setMenu(menu)
        FilesInUse(self, lambda: self._state.origin.inputs() if self._state else [])

    def value(self) -> TestSet:
        if self._state is None or self._loading.running:
            raise WorkbenchError(tr("No test set is open yet."), tr("Choose one beside “Supplied test set”."))
        origin = self._state.origin
        return TestSet(self._state.data, str(origin.path or ""), origin.sample or "")

    def usable_value(self) -> State | None:
        return self._state

    def put(self, state: State | None) -> None:
        self._loading.stop()
        self._state = None
        self.setText(tr("Choose"))
        self.setToolTip("")
        self.notice.hide()
        if state is not None:
            self._take(state)

    def _ask(self) -> None:
        if path := ask_data_file(self, tr("Open a test set")):
            assert self._workspace.state is not None
            self._load(opening.from_test_file, path, self._workspace.state.prepared)

    def _load(self, opener: Callable[..., State], *arguments: object) -> None:
        self.chosen.emit()
        self.notice.hide()
        self._loading.start(opener, *arguments)

    def _take(self, state: State) -> None:
        self._state, origin = state, state.origin
        self._workspace.edited.emit()
        self.setText(caption(shortened(origin.title, 18)))
        self.setToolTip(
            tip(trn("{name}: {n} instance", "{name}: {n} instances", len(state.data), name=origin.title))
        )
        self.notice.say("\n".join(note.text for note in origin.opened.notes if note.warning), "warning")
