"""New, Open, Save and Save As, with the modified mark and autosave."""

import time
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from workbench.data import Note
from workbench.formats.destinations import Holds, Input
from workbench.jobs import Failure
from workbench.project.saved.autosave import About, read_autosave
from workbench.project.saved.loading import open_project, save_project
from workbench.project.saved.project import PROJECT_SUFFIX, Project

from ..tasks import Task
from ..widgets.saving import FilesInUse, ask_save_path
from ..workspace import Workspace
from .autosave import Autosave, Claim
from .contents import Contents, Keeper, Snapshot
from .question import ask_to_save
from .recovery import RecoveryOffer

AUTOSAVE_SECONDS = 30.0
Then = Callable[[], object]


class Projects(QObject):
    """`shown` gives the project that has replaced the last, and `noted` what the user should know of it."""

    changed = Signal()
    shown = Signal(object)
    noted = Signal(object)
    saved = Signal(str)

    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        super().__init__(window)
        self._workspace, self._window = workspace, window
        self.path: Path | None = None
        self.is_modified = False
        self.contents = Contents(workspace)
        self.loading, self.saving = Task(workspace.pool, self), Task(workspace.pool, self)
        self.autosave, self.recovery = Autosave(workspace.pool, self), RecoveryOffer()
        self._in_file: Snapshot | None = None
        self._in_copy: Snapshot | None = None
        self._copy_due = 0.0
        self._on_loaded: Callable[[Project], None] = self._show
        self._on_saved: list[Then] = []
        self.loading.done.connect(lambda project: self._on_loaded(project))
        self.loading.failed.connect(workspace.failed)
        self.saving.done.connect(self._finish_save)
        self.saving.failed.connect(self._fail_save)
        self.autosave.task.failed.connect(self._report_autosave)
        self.recovery.wanted.connect(self._recover)
        workspace.read.connect(self.loading.stop)
        FilesInUse(self, lambda: [Input(self.path, Holds.PROJECT)] if self.path else [])
        # Looking spares every control of every tab from having to tell of its changes.
        watch = QTimer(self, interval=1000)
        watch.timeout.connect(self.look)
        watch.start()

    @property
    def title(self) -> str:
        state = self._workspace.state
        return self.path.stem if self.path else state.origin.title if state else self.tr("untitled")

    def add(self, name: str, keeper: Keeper) -> None:
        """`name` is the tab's in saved files, so it never changes."""
        self.contents.keepers[name] = keeper

    def look(self) -> Snapshot:
        """Bring the modified mark and the copy up to date."""
        now = self.contents.snapshot()
        is_modified = not now.is_like(self._in_file) if self.path else now.has_work
        if is_modified != self.is_modified:
            self.is_modified = is_modified
            self.changed.emit()
        if not is_modified:
            self._drop_copy()
        if not is_modified or now.is_like(self._in_copy) or self.autosave.task.running:
            self._copy_due = time.monotonic() + AUTOSAVE_SECONDS
        elif time.monotonic() >= self._copy_due:
            self._in_copy = now
            self.autosave.write(self._project(now), About(self.title, self.path, datetime.now()))
        return now

    def new(self) -> None:
        self.before_discarding(partial(self._show, Project()))

    def ask_and_open(self) -> None:
        kinds = f"{self.tr('Projects')} (*{PROJECT_SUFFIX});;{self.tr('All files')} (*)"
        folder = str(self._workspace.settings.folder)
        if text := QFileDialog.getOpenFileName(self._window, self.tr("Open a project"), folder, kinds)[0]:
            self.open(Path(text))

    def open(self, path: Path) -> None:
        self.before_discarding(
            partial(self._load, open_project, path, partial(self._show, path=path.resolve()))
        )

    def save(self, then: Then | None = None) -> None:
        if self.path is None:
            self.save_as(then)
        else:
            self._write(self.path, then)

    def save_as(self, then: Then | None = None) -> None:
        kinds = {PROJECT_SUFFIX: self.tr("Explorer Workbench project")}
        state = self._workspace.state
        name = Path(self.title).stem if state and state.origin.path and not self.path else self.title
        if path := ask_save_path(
            self._window, self.tr("Save the project"), name, kinds, self._workspace.failed.emit, Holds.PROJECT
        ):
            self._write(path.resolve(), then)

    def would_lose_work(self) -> bool:
        self.look()
        return self.is_modified or self.saving.running

    def before_discarding(self, then: Then) -> None:
        """Go on once nothing is unsaved, or the user has said that it may go."""
        if self.saving.running:
            self._on_saved.append(partial(self.before_discarding, then))
        elif self.would_lose_work():
            ask_to_save(
                self._window, self.title, partial(self.save, partial(self.before_discarding, then)), then
            )
        else:
            then()

    def end(self) -> None:
        """The window is closing in good order, so there will be nothing to recover."""
        for timer in self.findChildren(QTimer):
            timer.stop()
        self._drop_copy()
        self.recovery.release()

    def _project(self, snapshot: Snapshot) -> Project:
        in_view = (
            n for n, tab in self.contents.keepers.items() if isinstance(tab, QWidget) and tab.isVisible()
        )
        return self.contents.project(snapshot, next(in_view, ""))

    def _load(self, job: Callable[..., Project], source: Path, show: Callable[[Project], None]) -> None:
        let_go = self.contents.snapshot()

        def arrive(project: Project) -> None:
            if self.contents.snapshot().is_like(let_go):
                show(project)
            else:
                self.before_discarding(partial(show, project))

        self._on_loaded = arrive
        self.loading.start(job, source)

    def _show(self, project: Project, path: Path | None = None) -> None:
        self.loading.stop()
        self._drop_copy()
        notes = list(project.notes)
        if self.contents.show(project):
            notes.append(Note(self.tr("Some settings were damaged, and are back at their defaults."), True))
        self.shown.emit(project)
        self._settle(path, self.contents.snapshot())
        self.noted.emit(notes)

    def _settle(self, path: Path | None, in_file: Snapshot | None) -> None:
        self.path, self._in_file = path, in_file
        if path is not None and in_file is not None:
            self._workspace.settings.remember_file(path)
        self.look()
        self.changed.emit()

    def _write(self, path: Path, then: Then | None) -> None:
        if self.saving.running:
            self._on_saved.append(partial(self._write, path, then))
            return
        now = self.contents.snapshot()
        report = partial(self.saved.emit, self.tr("Saved {}.").format(path.name))
        self._on_saved = [partial(self._settle, path, now), report, *([then] if then else [])]
        self.saving.start(save_project, self._project(now), path)

    def _finish_save(self, _: Any) -> None:
        actions, self._on_saved = self._on_saved, []
        for action in actions:
            action()

    def _fail_save(self, failure: Failure) -> None:
        self._on_saved = []
        self._workspace.failed.emit(failure)

    def _recover(self, claim: Claim, about: About) -> None:
        def show(project: Project) -> None:
            self._show(project)
            self._settle(about.path, None)
            self.autosave.adopt(claim)
            self._in_copy = self.contents.snapshot()
            self.recovery.offer_next()

        self.before_discarding(partial(self._load, read_autosave, claim.folder, show))

    def _drop_copy(self) -> None:
        self._in_copy = None
        self.autosave.clear()

    def _report_autosave(self, failure: Failure) -> None:
        text = self.tr("No copy could be kept against a crash, so save your project soon. {}")
        self.noted.emit([Note(text.format(failure.message), warning=True)])
