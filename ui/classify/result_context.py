"""What the pages of all classifiers' results share: each other, the user's choices and the diagnostics."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QPushButton, QWidget

from workbench.analyses.classify.result import Classification
from workbench.analyses.classify.side_by_side import Entrant
from workbench.analyses.classify.thresholds import with_threshold
from workbench.data import Attribute
from workbench.export.shared_result import Finding
from workbench.jobs import WorkerPool
from workbench.language import tr
from workbench.models.threshold import Threshold
from workbench.plugins.costs import CostMatrixOption, Costs
from workbench.project.classify_choices import ClassifyChoices
from workbench.project.classify_runs import cost_findings, with_outcome_of, with_reference
from workbench.project.diagnostic_requests import DiagnosticRequests
from workbench.project.document import State
from workbench.project.runs import Run, revise

from ..tasks import Task
from ..widgets.layout import button
from ..widgets.result_list import ResultList
from ..widgets.schemes.costs_field import MOST_LABELS, CostDialog
from ..widgets.tabs import SubTabs


class ResultContext(QObject):
    costs_changed = Signal()
    report_changed = Signal()
    edited = Signal()
    threshold_kept = Signal()

    def __init__(self, results: ResultList, pool: WorkerPool) -> None:
        super().__init__(results)
        self.results, self.choices, self.diagnostics = results, ClassifyChoices(), DiagnosticRequests()
        self.task = Task(pool, self)
        self.task.done.connect(self._replace)
        self.costs_changed.connect(self.edited)

    def costs_button(self, target: Attribute, parent: QWidget) -> QPushButton:
        def store(costs: Costs) -> None:
            self.choices.set_costs(target, costs)
            self.costs_changed.emit()

        def ask() -> None:
            option = CostMatrixOption("-costs", tr("Costs"), "")
            dialog = CostDialog(option, target.labels, self.choices.cost_matrices.get(target, ()), parent)
            dialog.accepted.connect(lambda: store(dialog.costs))
            dialog.open()

        hint = tr("Say what each kind of mistake costs, for a class of up to {most} labels", most=MOST_LABELS)
        made = button(tr("Costs…"), ask, hint)
        made.setEnabled(len(target.labels) <= MOST_LABELS)
        return made

    def change_report(self, **options: Any) -> None:
        if (report := replace(self.choices.report, **options)) != self.choices.report:
            self.choices.report = report
            self.report_changed.emit()

    def entrant(self, run: Run) -> Entrant:
        result = classification(run)
        return Entrant(result, run.data_title, self.choices.costs(result.predictions.target))

    def findings(self, run: Run) -> tuple[Finding, ...]:
        costs = self.choices.costs(run.result.predictions.target)
        return cost_findings(run.result, costs) + self.diagnostics.findings(run)

    def remember(self, tabs: SubTabs) -> SubTabs:
        """Open these inner tabs where the user left the same ones of another result."""
        first = tabs.names[0]
        tabs.open(self.choices.inner_pages.get(first, ""))
        tabs.currentChanged.connect(lambda index: self.choices.inner_pages.update({first: tabs.names[index]}))
        return tabs

    def keep_threshold(self, run: Run, threshold: Threshold | None, miss_cost: float = 1.0) -> None:
        self.task.start(revise, run, with_threshold, threshold, True, miss_cost)

    def keep_reference(self, run: Run, name: str, label: str) -> None:
        changed = with_reference(run, name, label)
        self.results.replace(changed)
        self.diagnostics.hand_on(run, next(each for each in self.results.runs if each.key == run.key))
        self.edited.emit()

    def follow_outcome(self, state: State | None) -> None:
        """Results that predict the open data's class are read again for the outcome that matters now."""
        changed = [
            new for run in self.results.runs if state and (new := with_outcome_of(state, run)) is not run
        ]
        for run in changed:
            self.choices.curve_class.pop(run.result.predictions.target, None)
        self.results.replace(*changed)

    def _replace(self, run: Run) -> None:
        self.results.replace(run)
        if self.results.current is run:
            self.threshold_kept.emit()


def classification(run: Run) -> Classification:
    assert isinstance(run.result, Classification)
    return run.result
