"""New, Open, Save and Save As, with the modified mark and autosave."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from workbench.data import Note
from workbench.formats.destinations import Holds, Input
from workbench.jobs import Failure
from workbench.language import tr
from workbench.project.current import CurrentProject, Snapshot
from workbench.project.saved.autosave import About, read_autosave
from workbench.project.saved.on_disk import ProjectFile, read_project, write_project
from workbench.project.saved.project import PROJECT_SUFFIX, Project

from ..tasks import Task
from ..widgets.opening import ask_file
from ..widgets.run_frame import RunFrame
from ..widgets.saving import FilesInUse, ask_save_path
from ..workspace import Workspace
from .autosave import Autosave, Claim
from .keepers import Keeper, Keepers
from .question import Then, ask_about_changed_file, ask_about_earlier_data, ask_to_save
from .recovery import RecoveryOffer


class Projects(QObject):
    """`shown` gives the project that has replaced the last, and `noted` what the user should know of it."""

    changed = Signal()
    shown = Signal(object)
    noted = Signal(object)
    saved = Signal(str)

    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        super().__init__(window)
        self._workspace, self._window = workspace, window
        self.current, self.keepers = CurrentProject(), Keepers(workspace)
        self.loading, self.saving = Task(workspace.pool, self), Task(workspace.pool, self)
        self.autosave, self.recovery = Autosave(workspace.pool, self), RecoveryOffer()
        self._on_loaded: Callable[..., None] = self._show
        self._being_saved: tuple[Snapshot, Path, Then | None] = (Snapshot(), Path(), None)
        self._waiting_for_save: list[Then] = []
        self._has_ended = False
        FilesInUse(self, lambda: [Input(self.path, Holds.PROJECT)] if self.path else [])
        self.loading.done.connect(lambda outcome: self._on_loaded(outcome))
        self.loading.failed.connect(workspace.failed)
        self.saving.done.connect(self._finish_save)
        self.saving.failed.connect(self._fail_save)
        self.autosave.due.connect(self._write_copy)
        self.autosave.task.failed.connect(self._report_autosave)
        self.recovery.wanted.connect(self._recover)
        workspace.read.connect(self.loading.stop)
        # One action may set many controls, so their edits are taken together when it is over.
        self.soon = QTimer(self, singleShot=True, interval=0)
        self.soon.timeout.connect(self.take_edits)
        workspace.edited.connect(self.soon.start)
        workspace.changed.connect(self.soon.start)

    @property
    def path(self) -> Path | None:
        return file.path if (file := self.current.file) else None

    def add(self, **keepers: Keeper) -> None:
        """By their names in saved files, and while they still hold their defaults."""
        self.keepers.by_name |= keepers
        self.current.blank = self.current.now = self.keepers.snapshot()

    def take_edits(self) -> CurrentProject:
        """Tell the project what the tabs hold, and bring the mark and the copy into line."""
        self.current.now = self.keepers.snapshot()
        if not self.current.is_modified:
            self._drop_copy()
        elif self.current.needs_copy and not self._has_ended:
            self.autosave.schedule()
        self.changed.emit()
        return self.current

    def new(self) -> None:
        self.before_discarding(partial(self._show, Project()))

    def begin(self, project: Project, then: Then) -> None:
        """As `new`, with what this project holds."""

        def show() -> None:
            self._show(project)
            then()

        self.before_discarding(show)

    def ask_and_open(self) -> None:
        if path := ask_file(self._window, tr("Open a project"), tr("Projects"), PROJECT_SUFFIX):
            self.open(path)

    def open(self, path: Path) -> None:
        self.before_discarding(partial(self._load, read_project, path, lambda read: self._show(*read)))

    def save(self, then: Then | None = None) -> None:
        if (file := self.take_edits().file) is None:
            self.save_as(then)
        else:
            self._write(file.path, then)

    def save_as(self, then: Then | None = None) -> None:
        kinds = {PROJECT_SUFFIX: tr("Explorer Workbench project")}
        state, title = self._workspace.state, self.take_edits().title
        name = Path(title).stem if state and state.origin.path and not self.path else title
        refuse = self._workspace.failed.emit
        if path := ask_save_path(self._window, tr("Save the project"), name, kinds, refuse, Holds.PROJECT):
            self._without_earlier_data(partial(self._write, path.resolve(), then))

    def would_lose_work(self) -> bool:
        return self.take_edits().is_modified or self.saving.running

    def before_discarding(
        self, then: Then, is_at_stake: Callable[[], bool] = lambda: True, loss: str = ""
    ) -> None:
        """Go on once nothing unsaved is at stake, or the user has said that it may go."""
        again = partial(self.before_discarding, then, is_at_stake, loss)
        if self.saving.running:
            self._waiting_for_save.append(again)
        elif self.would_lose_work() and is_at_stake():
            ask_to_save(self._window, self.current.title, partial(self.save, again), then, loss)
        else:
            then()

    def end(self) -> None:
        """The window is closing in good order, so there will be nothing to recover."""
        self._has_ended = True
        self._drop_copy()
        self.recovery.release()

    def _without_earlier_data(self, write: Then) -> None:
        earlier = self.take_edits().results_on_other_files()

        def leave_out() -> None:
            for name in dict(earlier):
                if isinstance(tab := self.keepers.by_name[name], RunFrame):
                    tab.results.remove([run for _, run in earlier])
            write()

        if titles := [*dict.fromkeys(run.data_title for _, run in earlier)]:
            ask_about_earlier_data(self._window, titles, leave_out, write)
        else:
            write()

    def _load(self, job: Callable[..., object], source: Path, show: Callable[..., None]) -> None:
        let_go = self.take_edits().now

        def arrive(outcome: object) -> None:
            if self.take_edits().now.is_like(let_go):
                show(outcome)
            else:
                self.before_discarding(partial(show, outcome))

        self._on_loaded = arrive
        self.loading.start(job, source)

    def _show(self, project: Project, file: ProjectFile | None = None, is_saved: bool = True) -> None:
        self.loading.stop()
        self._drop_copy()
        notes = list(project.notes)
        if self.keepers.show(project):
            notes.append(Note(tr("Some settings were damaged, and are back at their defaults."), True))
        self.shown.emit(project)
        self.current.now = self.keepers.snapshot()
        self.current.begin(project, file, is_saved)
        if file is not None and is_saved:
            self._workspace.settings.remember_file(file.path)
        self.take_edits()
        self.noted.emit(notes)

    def _write(self, path: Path, then: Then | None, even_if_changed: bool = False) -> None:
        if self.saving.running:
            self._waiting_for_save.append(partial(self._write, path, then, even_if_changed))
            return
        current = self.take_edits()
        self._being_saved = (current.now, path, then)
        known = None if even_if_changed else current.file
        self.saving.start(write_project, current.to_save(self.keepers.in_view), path, known)

    def _finish_save(self, file: ProjectFile | None) -> None:
        (snapshot, path, then), waiting = self._being_saved, self._waiting_for_save
        self._being_saved, self._waiting_for_save = (Snapshot(), Path(), None), []
        if file is None:
            answers = partial(self.save_as, then), partial(self._write, path, then, True)
            ask_about_changed_file(self._window, path, *answers)
            return
        self.current.note_saved(snapshot, file)
        self._workspace.settings.remember_file(path)
        self.take_edits()
        self.saved.emit(tr("Saved {name}.", name=path.name))
        for action in filter(None, (then, *waiting)):
            action()

    def _fail_save(self, failure: Failure) -> None:
        self._waiting_for_save = []
        self._workspace.failed.emit(failure)

    def _recover(self, claim: Claim, about: About) -> None:
        def show(project: Project) -> None:
            self._show(project, about.file, is_saved=False)
            self.autosave.adopt(claim)
            self.recovery.offer_next()

        self.before_discarding(partial(self._load, read_autosave, claim.folder, show))

    def _write_copy(self) -> None:
        if (current := self.take_edits()).needs_copy and not self.autosave.task.running:
            current.note_copied(current.now)
            about = About(current.title, current.file, datetime.now())
            self.autosave.write(current.to_save(self.keepers.in_view), about)

    def _drop_copy(self) -> None:
        self.current.note_copied(None)
        self.autosave.clear()

    def _report_autosave(self, failure: Failure) -> None:
        text = tr(
            "No copy could be kept against a crash, so save your project soon. {reason}",
            reason=failure.message,
        )
        self.noted.emit([Note(text, warning=True)])
