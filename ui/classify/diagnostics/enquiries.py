"""A result's diagnostics, which outlast its page: they go on, and stay, while another result is in view."""

from collections.abc import Iterable, Mapping
from typing import Any
from weakref import WeakKeyDictionary, finalize

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from workbench.evaluation.diagnostics import Diagnosis, Study
from workbench.jobs import Failure
from workbench.project.diagnosing import DIAGNOSTICS, diagnose
from workbench.project.runs import Run

from ...tasks import Task
from ...workspace import Workspace


class Enquiry(QObject):
    """One diagnostic. `settings` are those of the job that runs or has failed, or else of `diagnosis`."""

    changed = Signal()

    def __init__(self, name: str, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self.name = name
        self.diagnosis: Diagnosis | None = None
        self.failure: Failure | None = None
        self._asked: dict[str, Any] = {}
        self._answered: dict[str, Any] = {}
        self.task = Task(workspace.pool, self)
        self.task.done.connect(self._finish)
        self.task.failed.connect(self._fail)
        self.changed.connect(workspace.edited)

    @property
    def settings(self) -> dict[str, Any]:
        return self._asked if self.task.running or self.failure else self._answered

    def start(self, study: Study, settings: dict[str, Any]) -> None:
        self._asked, self.failure = settings | {"most_rows": study.most_rows}, None
        self.task.start(diagnose, study, self.name, settings)

    def kept(self) -> tuple[str, dict[str, Any], Diagnosis | None]:
        return self.name, self._answered, self.diagnosis

    def restore(self, settings: dict[str, Any], diagnosis: Diagnosis) -> None:
        self._asked = dict(settings)
        self._finish(diagnosis)

    def _finish(self, diagnosis: Diagnosis) -> None:
        self.diagnosis, self._answered = diagnosis, self._asked
        self.changed.emit()

    def _fail(self, failure: Failure) -> None:
        self.failure = failure
        self.changed.emit()


class Enquiries(QObject):
    """`in_view` is the position of the inner tab that was open last."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.by_name = {name: Enquiry(name, workspace, self) for name in DIAGNOSTICS}
        self.in_view = 0


_of_run: WeakKeyDictionary[Run, Enquiries] = WeakKeyDictionary()


def enquiries_of(run: Run, workspace: Workspace) -> Enquiries:
    if run not in _of_run:
        _of_run[run] = Enquiries(workspace)
        finalize(run, _discard, _of_run[run]).atexit = False
    return _of_run[run]


def kept_diagnoses(runs: Iterable[Run]) -> tuple[Any, ...]:
    """For a project: each finished one with its run's key, its name and its settings."""
    asked = ((run, each) for run in runs if run in _of_run for each in _of_run[run].by_name.values())
    return tuple((run.key, *enquiry.kept()) for run, enquiry in asked if enquiry.diagnosis is not None)


def restore_diagnoses(kept: Iterable[Any], results: Iterable[Any], workspace: Workspace) -> tuple[Any, ...]:
    """Returns those whose run did not open, or that this version does not make."""
    runs, others = {run.key: run for run in results if isinstance(run, Run)}, []
    for key, name, settings, diagnosis in kept:
        if key in runs and name in DIAGNOSTICS and isinstance(diagnosis, Diagnosis):
            enquiries_of(runs[key], workspace).by_name[name].restore(settings, diagnosis)
        else:
            others.append((key, name, settings, diagnosis))
    return tuple(others)


def kept_pages(runs: Iterable[Run]) -> dict[str, str]:
    """By the key of each run, the name of the diagnostic in view."""
    return {run.key: [*DIAGNOSTICS][_of_run[run].in_view] for run in runs if run in _of_run}


def restore_pages(kept: Mapping[str, str], results: Iterable[Any], workspace: Workspace) -> None:
    for run in results:
        if isinstance(run, Run) and kept.get(run.key) in DIAGNOSTICS:
            enquiries_of(run, workspace).in_view = [*DIAGNOSTICS].index(kept[run.key])


def _discard(enquiries: Enquiries) -> None:
    if isValid(enquiries):
        enquiries.deleteLater()
