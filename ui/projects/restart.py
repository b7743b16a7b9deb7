"""Starting again with the same work. It crosses as the copy that a crash would leave, so a failed start loses nothing."""

import os
import sys
from collections.abc import Callable
from datetime import datetime

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment

from workbench.jobs import Failure
from workbench.language.choice import VARIABLE
from workbench.project.current import Snapshot
from workbench.project.saved.autosave import About

from ..workspace import Workspace
from .autosave import Autosave
from .projects import Projects

_RESUME = "WORKBENCH_RESUME"


class Restart(QObject):
    """`start_again` is for when the window has closed."""

    def __init__(self, projects: Projects, workspace: Workspace, close: Callable[[], None]) -> None:
        super().__init__(projects)
        self._projects, self._close = projects, close
        self._copy, self._copied = Autosave(workspace.pool, self), Snapshot()
        self._copy.task.done.connect(self._finish)
        self._copy.task.failed.connect(self._fail)
        self._failed = workspace.failed
        self._next: tuple[list[str], str] | None = None

    def begin(self) -> None:
        projects = self._projects
        current = projects.take_edits()
        if projects.saving.running:
            projects.before_discarding(self.begin, lambda: False)
        elif not current.is_modified and (projects.path or current.now.is_like(current.blank)):
            self._leave([str(projects.path)] if projects.path else [], "")
        elif not self._copy.task.running:
            self._copied = current.now
            about = About(current.title, current.file, datetime.now())
            self._copy.write(current.to_save(projects.keepers.in_view), about)

    def start_again(self) -> None:
        if self._next is None:
            return
        arguments, copy = self._next
        process, variables = QProcess(), QProcessEnvironment.systemEnvironment()
        variables.remove(VARIABLE)
        variables.insert(_RESUME, copy)
        process.setProcessEnvironment(variables)
        process.setProgram(sys.executable)
        process.setArguments([*sys.orig_argv[1 : len(sys.orig_argv) - len(sys.argv) + 1], *arguments])
        process.startDetached()

    def _finish(self, _: object) -> None:
        if self._projects.take_edits().now.is_like(self._copied):
            self._leave([], self._copy.leave_behind())
        else:
            self._copy.clear()
            self.begin()

    def _fail(self, failure: Failure) -> None:
        self._copy.clear()
        self._failed.emit(failure)

    def _leave(self, arguments: list[str], copy: str) -> None:
        self._next = arguments, copy
        self._close()


def copy_to_resume() -> str:
    """The name of the copy that the last window left for this one, if any."""
    return os.environ.pop(_RESUME, "")
