"""What all tabs share: the document, the workers and the selection."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal

from workbench.data import Schema
from workbench.jobs import Failure, WorkerPool
from workbench.project.document import Document, State
from workbench.project.networks import Draft

from .selection import Link, Selection
from .settings import Settings
from .tasks import Task


class Workspace(QObject):
    """Changes to the data run in a worker, in the order asked. One that fails leaves the data as it was.

    `opened` is for any other data, and `read` only where that did not come with a project.
    `arrived` gives data that would replace the open data, and that waits for `take`.
    `edited` is emitted by whatever changes a value that a tab keeps in the project.
    """

    changed = Signal()
    opened = Signal()
    read = Signal()
    arrived = Signal(object)
    edited = Signal()
    failed = Signal(object)
    report_wanted = Signal()
    as_weka_changed = Signal(bool)

    def __init__(self, pool: WorkerPool, parent: QObject) -> None:
        super().__init__(parent)
        self.pool = pool
        self.settings = Settings()
        self.as_weka = self.settings.as_weka
        self.is_as_weka_fixed = False
        self.document = Document()
        self.selection = Selection(self)
        self.task = Task(pool, self)
        self.network = Draft()
        self.new_rows: dict[str, Mapping[str, Any]] = {}
        self._then: Callable[[Any], None] = self.accept
        self.task.done.connect(self._finish)
        self.task.failed.connect(self._fail)
        self._waiting: deque[tuple[Callable[..., State], tuple[Any, ...]]] = deque()

    @property
    def state(self) -> State | None:
        return self.document.state

    def schema(self) -> Schema | None:
        return None if self.state is None else self.state.data.schema

    def set_as_weka(self, is_on: bool) -> None:
        if is_on != self.as_weka and not self.is_as_weka_fixed:
            self.as_weka = self.settings.as_weka = is_on
            self.as_weka_changed.emit(is_on)

    def fix_as_weka(self, is_on: bool | None) -> None:
        """As an assignment has it. None gives the switch back to the user, as they left it."""
        now = self.settings.as_weka if is_on is None else is_on, is_on is not None
        if now != (self.as_weka, self.is_as_weka_fixed) and (now[1] or self.is_as_weka_fixed):
            self.as_weka, self.is_as_weka_fixed = now
            self.as_weka_changed.emit(self.as_weka)

    def link(self, key: str | None = None, shows_scores: bool = False) -> Link:
        return Link(self.selection, key or (self.state.origin.key if self.state else ""), shows_scores)

    def new_rows_of(self, keys: Iterable[str]) -> dict[str, Mapping[str, Any]]:
        """What has been typed or pasted for these models to predict."""
        return {key: self.new_rows[key] for key in keys if self.new_rows.get(key)}

    def open(
        self, opener: Callable[..., Any], *arguments: Any, then: Callable[[Any], None] | None = None
    ) -> None:
        """Run a function of `workbench.project.opening`, or with `then` any job that reads data."""
        self._waiting.clear()
        self._then = then or self.accept
        self.task.start(opener, *arguments)

    def change(self, edit: Callable[..., State], *arguments: Any) -> None:
        """Run a function of `workbench.project.editing` on the state that there is when its turn comes."""
        self._waiting.append((edit, arguments))
        self._start_next()

    def accept(self, state: State) -> None:
        """Make a state that has been worked out the present one. Other data is only offered."""
        if self.state is None or self.state.origin.key == state.origin.key:
            self.take(state)
        else:
            self.arrived.emit(state)

    def take(self, state: State) -> None:
        """`accept` with no question, for when it has been asked."""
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
        self.new_rows.clear()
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
            self._then = self.accept
            self.task.start(edit, self.state, *arguments)

    def _finish(self, outcome: Any) -> None:
        self._then(outcome)
        # Changes that were asked for meanwhile must not wait for the answer to a question.
        self._start_next()

    def _fail(self, failure: Failure) -> None:
        self.stop()
        self.failed.emit(failure)
