"""The jobs of a result's diagnostics, which outlast its page: they go on while another result is in view."""

from typing import Any
from weakref import WeakKeyDictionary, finalize

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from workbench.evaluation.diagnostics import Diagnosis, Study
from workbench.jobs import Failure
from workbench.project.diagnosing import diagnose
from workbench.project.diagnostic_requests import DiagnosticRequest
from workbench.project.runs import Run

from ...tasks import Task
from ...workspace import Workspace


class DiagnosticTask(Task):
    """`changed` comes once `request` has the outcome."""

    changed = Signal()

    def __init__(self, request: DiagnosticRequest, workspace: Workspace) -> None:
        super().__init__(workspace.pool, workspace)
        self.request = request
        self.done.connect(self._finish)
        self.failed.connect(self._fail)
        self.changed.connect(workspace.edited)

    @property
    def settings(self) -> dict[str, Any]:
        return self.request.settings(self.running)

    def ask(self, study: Study, settings: dict[str, Any]) -> None:
        self.request.ask(settings | {"most_rows": study.most_rows})
        self.start(diagnose, study, self.request.name, settings)

    def _finish(self, diagnosis: Diagnosis) -> None:
        self.request.answer(diagnosis)
        self.changed.emit()

    def _fail(self, failure: Failure) -> None:
        self.request.failure = failure
        self.changed.emit()


_of_run: WeakKeyDictionary[Run, dict[str, DiagnosticTask]] = WeakKeyDictionary()


def task_of(run: Run, request: DiagnosticRequest, workspace: Workspace) -> DiagnosticTask:
    """It is stopped when the run goes."""
    tasks = _of_run.setdefault(run, {})
    if request.name not in tasks:
        tasks[request.name] = DiagnosticTask(request, workspace)
        finalize(run, _discard, tasks[request.name]).atexit = False
    return tasks[request.name]


def _discard(task: QObject) -> None:
    if isValid(task):
        task.deleteLater()
