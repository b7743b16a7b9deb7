"""The Classroom menu, and the side panel that holds an assignment while it is written or done."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QDockWidget, QMainWindow, QMenu

from workbench.analyses.readings_switch import set_readings
from workbench.assignments import drafts, files, opening
from workbench.assignments.shipped import shipped
from workbench.language import tr
from workbench.project.coursework.assignment import Assignment, Key
from workbench.project.coursework.work import Work
from workbench.project.runs import Run
from workbench.project.saved.project import RESULTS, VIEW, Project

from ..projects.projects import Projects
from ..tasks import Task
from ..theme import GAP
from ..widgets.layout import Holder
from ..widgets.opening import ask_file
from ..widgets.scroller import Scroller
from ..widgets.test_chooser import TestChooser
from ..widgets.text import caption
from ..workspace import Workspace
from ..zoom import scaled, zoom
from .doing import Doing
from .marking_dialog import MarkingDialog, ask_key_file
from .writer import Writer

_WIDTH, _LEAST_WIDTH, _ROOM_FOR_TABS = 330, 250, 950


class Classroom(QObject):
    """An assignment is part of the project, so opening one starts a new project."""

    lessons_changed = Signal()

    def __init__(self, workspace: Workspace, projects: Projects, window: QMainWindow) -> None:
        super().__init__(window)
        self._workspace, self._projects, self._window = workspace, projects, window
        self.panel, self.dock = Holder(), QDockWidget(tr("Assignment"), window)
        self.panel.setContentsMargins(4, 4, GAP, GAP)
        self.panel.setMinimumWidth(scaled(_LEAST_WIDTH))
        self.dock.setWidget(Scroller(self.panel))
        self.dock.setAllowedAreas(
            Qt.DockWidgetArea.LeftDockWidgetArea | Qt.DockWidgetArea.RightDockWidgetArea
        )
        window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self.dock)
        self._opening = Task(workspace.pool, self)
        self._opening.done.connect(self._begin)
        self._opening.failed.connect(workspace.failed)
        self.destroyed.connect(_readings_on)
        self._hold(None)

    def fill(self, menu: QMenu) -> None:
        def add(into: QMenu, title: str, action: Callable[[], object]) -> Any:
            return into.addAction(title, lambda: action())

        add(menu, tr("&Open an assignment…"), self._ask_and_open)
        practice = menu.addMenu(tr("&Practice"))
        self._go = add(menu, tr("&Go to the assignment"), self._go_to_panel)
        self._go.setShortcut("Ctrl+T")  # English on purpose: keys.
        self._close = add(menu, tr("&Close the assignment"), self._projects.new)
        menu.addSeparator()
        add(menu, tr("&Write an assignment"), self.write)
        examples = menu.addMenu(tr("Write from an e&xample"))
        for name, each in shipped().items():
            add(practice, caption(each.title), partial(self.open, name))
            add(examples, caption(each.title), partial(self._opening.start, opening.example_to_edit, name))
        add(menu, tr("&Edit an assignment…"), partial(self._ask_and_edit, False))
        add(menu, tr("Write from a cop&y…"), partial(self._ask_and_edit, True))
        add(menu, tr("&Mark hand-ins…"), self.mark)
        menu.aboutToShow.connect(self._refresh_menu)
        menu.aboutToHide.connect(lambda: self._go.setEnabled(True))

    def open(self, source: Path | str) -> None:
        """Any file of an assignment, or a shipped one by its name."""
        if isinstance(source, Path) and files.kind_of(source) is files.KEY:
            self.mark().open_key(source)
        else:
            self._opening.start(opening.work_from, source)

    def write(self) -> None:
        if isinstance(self.panel.content, Writer):
            self._go_to_panel()
            return
        draft, state = Key(Assignment(as_weka=self._workspace.as_weka)), self._workspace.state
        if self.panel.content is not None:
            self._begin(draft)
        else:
            self._hold(drafts.with_data_of(draft, state) if state else draft)
            self._workspace.edited.emit()
            self._go_to_panel()

    def mark(self) -> MarkingDialog:
        dialogs = (each for each in self._window.findChildren(MarkingDialog) if each.isVisible())
        dialog = next(dialogs, None) or MarkingDialog(self._workspace.pool, self._window)
        dialog.show()
        dialog.raise_()
        return dialog

    def keep(self) -> dict[str, Any]:
        """What has only been opened is no work yet."""
        content, held = self.panel.content, None
        if isinstance(content, Doing | Writer):
            held = content.work if isinstance(content, Doing) else content.draft.key
        is_work = held.is_begun if isinstance(held, Work) else held is not None and drafts.is_begun(held)
        return {"work": held if is_work else None, VIEW: {"opened": None if is_work else held}}

    def restore(self, kept: Mapping[str, Any]) -> None:
        self._opening.stop()
        self._hold(kept.get("work") or kept.get(VIEW, {}).get("opened"))

    def _hold(self, held: Work | Key | None) -> None:
        content: Doing | Writer | None = None
        if isinstance(held, Work):
            content = Doing(held, self._workspace, self._runs)
            content.begun.connect(self._set_seeds)
        elif held is not None:
            content = Writer(held, self._workspace, self._runs)
        if content is not None:
            content.lessons_changed.connect(self.lessons_changed)
        set_readings(not isinstance(held, Work) or held.assignment.has_readings)
        self._workspace.fix_as_weka(None if held is None else held.assignment.as_weka)
        self.panel.hold(content)
        self.dock.toggleViewAction().setEnabled(content is not None)
        self.dock.setVisible(content is not None)
        if content is not None:
            width = scaled(min(max(self._window.width() / zoom() - _ROOM_FOR_TABS, _LEAST_WIDTH), _WIDTH))
            self._window.resizeDocks([self.dock], [width], Qt.Orientation.Horizontal)

    def _begin(self, held: Work | Key) -> None:
        def open_data() -> None:
            content = self.panel.content
            assert isinstance(content, Doing | Writer)
            content.open_data() if isinstance(content, Doing) else content.draft.open_data()
            self._go_to_panel()

        self._projects.begin(Project(tabs={"classroom": {"work": held}}), open_data)

    def _runs(self) -> list[Run]:
        tabs = self._projects.take_edits().now.tabs.values()
        runs = [run for values in tabs for run in values.get(RESULTS) or () if isinstance(run, Run)]
        return sorted(runs, key=lambda run: run.finished, reverse=True)

    def _set_seeds(self, seed: int | None) -> None:
        for chooser in self._window.findChildren(TestChooser) if seed is not None else ():
            chooser.restore(chooser.keep() | {"seed": seed})

    def _go_to_panel(self) -> None:
        if (content := self.panel.content) is not None:
            self.dock.show()
            self.dock.activateWindow()
            content.setFocus()
            content.focusNextChild()

    def _refresh_menu(self) -> None:
        for action in (self._go, self._close):
            action.setEnabled(self.panel.content is not None)

    def _ask_and_open(self) -> None:
        if path := ask_file(
            self._window, tr("Open an assignment"), tr("Assignments"), files.ASSIGNMENT.suffix
        ):
            self._workspace.settings.remember_file(path)
            self.open(path)

    def _ask_and_edit(self, as_copy: bool) -> None:
        if path := ask_key_file(self._window):
            self._opening.start(opening.key_to_edit, path, as_copy)


def _readings_on(*_: object) -> None:
    set_readings(True)
