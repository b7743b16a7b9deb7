"""What all tabs share: the document, the workers and the selection."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal

from workbench.data import Schema
from workbench.jobs import Failure, WorkerPool
from workbench.project.document import Document, State

from .selection import Link, Selection
from .settings import Settings
from .tasks import Task


class Workspace(QObject):
    """Changes to the data run in a worker, in the order asked. One that fails leaves the data as it was.

    `opened` is for any other data, and `read` only where that did not come with a project.
    """

    changed = Signal()
    opened = Signal()
    read = Signal()
    failed = Signal(object)

    def __init__(self, pool: WorkerPool, parent: QObject) -> None:
        super().__init__(parent)
        self.pool = pool
        self.settings = Settings()
        self.document = Document()
        self.selection = Selection(self)
        self.task = Task(pool, self)
        self.task.done.connect(self.accept)
        self.task.failed.connect(self._fail)
        self._waiting: deque[tuple[Callable[..., State], tuple[Any, ...]]] = deque()

    @property
    def state(self) -> State | None:
        return self.document.state

    def schema(self) -> Schema | None:
        return None if self.state is None else self.state.data.schema

    def link(self, key: str | None = None) -> Link:
        return Link(self.selection, key or (self.state.origin.key if self.state else ""))

    def open(self, opener: Callable[..., State], *arguments: Any) -> None:
        """Run a function of `workbench.project.opening`."""
        self._waiting.clear()
        self.task.start(opener, *arguments)

    def change(self, edit: Callable[..., State], *arguments: Any) -> None:
        """Run a function of `workbench.project.editing` on the state that there is when its turn comes."""
        self._waiting.append((edit, arguments))
        self._start_next()

    def accept(self, state: State) -> None:
        """Make a state that has been worked out the present one."""
        is_new = self.state is None or self.state.origin.key != state.origin.key
        self.document.push(state)
        if is_new:
            self.selection.clear()
        self._start_next()
        self.changed.emit()
        if is_new:
            self.opened.emit()
            self.read.emit()

    def replace(self, states: Sequence[State]) -> None:
        """Start afresh with this history, as a project does."""
        self.document = Document(*states)
        self.selection.clear()
        self.stop()
        if states:
            self.opened.emit()

    def stop(self) -> None:
        self._waiting.clear()
        self.task.stop()
        # Controls that ran ahead of the change go back to what is true.
        self.changed.emit()

    def undo(self) -> None:
        if not self.task.running:
            self.document.undo()
        self.stop()

    def redo(self) -> None:
        self.document.redo()
        self.stop()

    def _start_next(self) -> None:
        if self._waiting and not self.task.running:
            edit, arguments = self._waiting.popleft()
            self.task.start(edit, self.state, *arguments)

    def _fail(self, failure: Failure) -> None:
        self.stop()
        self.failed.emit(failure)
