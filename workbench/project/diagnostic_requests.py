"""The diagnostics that were asked of results, which stay while another result is in view."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakKeyDictionary

from workbench.analyses.readings_switch import if_read
from workbench.evaluation.diagnostics import Diagnosis
from workbench.export.shared_result import Finding
from workbench.jobs import Failure

from .diagnosing import DIAGNOSTICS
from .runs import Run


@dataclass
class DiagnosticRequest:
    """One diagnostic of one result. `asked` are the latest settings, and `answered` those of `diagnosis`."""

    name: str
    asked: dict[str, Any] = field(default_factory=dict)
    answered: dict[str, Any] = field(default_factory=dict)
    diagnosis: Diagnosis | None = None
    failure: Failure | None = None

    def settings(self, is_running: bool) -> dict[str, Any]:
        """What its form shows."""
        return self.asked if is_running or self.failure else self.answered

    def ask(self, settings: Mapping[str, Any]) -> None:
        self.asked, self.failure = dict(settings), None

    def answer(self, diagnosis: Diagnosis) -> None:
        self.diagnosis, self.answered = diagnosis, self.asked


class RunDiagnostics:
    """`in_view` is the name of the one that was open last."""

    def __init__(self) -> None:
        self.requests = {name: DiagnosticRequest(name) for name in DIAGNOSTICS}
        self.in_view = next(iter(DIAGNOSTICS))


class DiagnosticRequests:
    """Those of a run go when it does, or when it is revised."""

    def __init__(self) -> None:
        self._of_run: WeakKeyDictionary[Run, RunDiagnostics] = WeakKeyDictionary()
        self._unopened: tuple[Any, ...] = ()

    def of(self, run: Run) -> RunDiagnostics:
        return self._of_run.setdefault(run, RunDiagnostics())

    def hand_on(self, old: Run, new: Run) -> None:
        """After a change that bears on none of them."""
        self._of_run[new] = self.of(old)

    def findings(self, run: Run) -> tuple[Finding, ...]:
        """A report has the reasons in any case."""
        found = (
            (request.name, request.diagnosis) for request in self._requests(run) if request.name != "why"
        )
        return tuple(
            Finding(each.view, if_read(each.reading), each.notes, name)
            for name, each in found
            if each is not None
        )

    def kept(self, runs: Iterable[Run]) -> tuple[Any, ...]:
        """For a project: each finished one with its run's key, its name and its settings."""
        finished = ((run, each) for run in runs for each in self._requests(run) if each.diagnosis is not None)
        return (
            *((run.key, each.name, each.answered, each.diagnosis) for run, each in finished),
            *self._unopened,
        )

    def kept_pages(self, runs: Iterable[Run]) -> dict[str, str]:
        return {run.key: self._of_run[run].in_view for run in runs if run in self._of_run}

    def restore(self, kept: Iterable[Any], pages: Mapping[str, str], results: Iterable[Any]) -> None:
        """One whose run did not open, or that this version does not make, is saved again as it was."""
        runs, unopened = {run.key: run for run in results if isinstance(run, Run)}, []
        for key, name, settings, diagnosis in kept:
            if key in runs and name in DIAGNOSTICS and isinstance(diagnosis, Diagnosis):
                request = self.of(runs[key]).requests[name]
                request.ask(settings)
                request.answer(diagnosis)
            else:
                unopened.append((key, name, settings, diagnosis))
        self._unopened = tuple(unopened)
        for key, run in runs.items():
            if pages.get(key) in DIAGNOSTICS:
                self.of(run).in_view = pages[key]

    def _requests(self, run: Run) -> Iterable[DiagnosticRequest]:
        return self._of_run[run].requests.values() if run in self._of_run else ()
