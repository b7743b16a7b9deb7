"""The one door for data that replaces the open data, however it comes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from workbench.data import Note
from workbench.language import tr
from workbench.project import opening, repeating
from workbench.project.document import State
from workbench.project.repeating import Repeated, Results

from ..widgets.run_frame import RunFrame
from ..workspace import Workspace
from .other_data_dialog import OtherDataDialog
from .projects import Projects
from .question import Then


class OtherData(QObject):
    def __init__(self, workspace: Workspace, projects: Projects, window: QWidget) -> None:
        super().__init__(window)
        self._workspace, self._projects, self._window = workspace, projects, window
        workspace.arrived.connect(self._receive)

    def open_example(self, state: State, then: Then, replaces_form: Callable[[], bool]) -> None:
        """A lesson's data has steps of its own, so the user's are not offered."""

        def take() -> None:
            self._workspace.take(state)
            self._projects.current.note_example(state)
            then()

        current = self._projects.current
        loss = tr("The example takes the place of your steps, and of the algorithm in its tab's form.")
        self._projects.before_discarding(
            take, lambda: replaces_form() or current.other_data_drops_work(keeps_steps=False), loss
        )

    def use_steps_on(self, path: Path) -> None:
        self._choose_results(path.name, partial(self._repeat, repeating.on_file, path))

    def reload(self) -> None:
        """It is read first, since there is nothing to ask about a file that has not changed."""
        if (state := self._workspace.state) is not None and state.origin.path is not None:
            origin = state.origin
            self._workspace.open(opening.from_file, origin.path, origin.settings, then=self._reloaded)

    def take_import_settings(self, state: State) -> None:
        self._run(repeating.with_import_settings, state, is_same_source=True)

    def _receive(self, state: State) -> None:
        current = self._projects.take_edits()
        is_unrelated = current.now.state is not None and repeating.is_unrelated(current.now.state, state)
        # Results stay in their lists, so going from one data set to the next needs no question.
        if current.has_own_steps or (current.results_on_data() and not is_unrelated):
            repeat = partial(self._repeat, repeating.on_data, state)
            afresh = partial(self._afresh, state)
            self._ask(state.origin.title, state.origin.path is not None, repeat, afresh, is_unrelated)
        else:
            self._afresh(state)

    def _reloaded(self, state: State) -> None:
        assert self._workspace.state is not None
        if repeating.is_same_table(self._workspace.state, state):
            self._projects.noted.emit([Note(tr("{name} has not changed.", name=state.origin.title))])
        else:
            self._choose_results(
                state.origin.title, partial(self._run, repeating.on_data, state, is_same_source=True)
            )

    def _choose_results(self, title: str, repeat: Callable[[Results], None]) -> None:
        if self._projects.take_edits().results_on_data():
            self._ask(title, True, repeat, None)
        else:
            repeat([])

    def _ask(
        self,
        title: str,
        is_file: bool,
        repeat: Callable[[Results], None],
        afresh: Then | None,
        is_unrelated: bool = False,
    ) -> None:
        self._withdraw_question()
        OtherDataDialog(
            self._window, self._projects.current, title, is_file, repeat, afresh, is_unrelated
        ).open()

    def _withdraw_question(self) -> None:
        for dialog in self._window.findChildren(OtherDataDialog):
            dialog.reject()

    def _afresh(self, state: State) -> None:
        self._before_leaving(False, partial(self._workspace.take, state))

    def _repeat(self, job: Callable[..., Repeated], source: State | Path, results: Results) -> None:
        self._before_leaving(True, partial(self._run, job, source, results))

    def _before_leaving(self, keeps_steps: bool, then: Then) -> None:
        current = self._projects.current
        if current.file is None:
            loss = tr("Your steps and import settings are lost unless you save them in a project.")
        else:
            loss = tr("The new data starts another project, so this one stays as you last saved it.")
        self._projects.before_discarding(then, partial(current.other_data_drops_work, keeps_steps), loss)

    def _run(self, job: Callable[..., Repeated], *arguments: Any, is_same_source: bool = False) -> None:
        if (old := self._workspace.state) is not None:
            self._workspace.open(job, old, *arguments, then=partial(self._show, is_same_source))

    def _show(self, is_same_source: bool, repeated: Repeated) -> None:
        if (state := self._workspace.state) is not None and state.origin.key == repeated.state.origin.key:
            # It was read just as before.
            return
        if is_same_source:
            self._projects.take_edits().note_read_again(repeated.state)
        self._workspace.take(repeated.state)
        for name, run in repeated.results:
            if isinstance(tab := self._projects.keepers.by_name[name], RunFrame):
                tab.results.add(run)
        self._projects.noted.emit(list(repeated.notes))
