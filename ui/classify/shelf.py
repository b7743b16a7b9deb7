"""What the views of all classifiers' results share: each other, the costs, and the user's place."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QPushButton, QWidget

from workbench.analyses.classify.result import Classification
from workbench.analyses.classify.side_by_side import Entrant
from workbench.analyses.classify.thresholds import CostSettings, with_threshold
from workbench.data import Array, Attribute
from workbench.jobs import WorkerPool
from workbench.models.threshold import Threshold
from workbench.plugins.costs import CostMatrixOption, Costs
from workbench.project.runs import Run, revise
from workbench.project.saved.project import page_name

from ..tasks import Task
from ..widgets.layout import button
from ..widgets.result_list import ResultList
from ..widgets.schemes.costs_field import MOST_LABELS, CostDialog
from ..widgets.tabs import SubTabs


class Shelf(QObject):
    """Choices are kept by class attribute, so that they hold for every result that predicts it."""

    costs_changed = Signal()
    edited = Signal()
    threshold_kept = Signal()

    def __init__(self, results: ResultList, pool: WorkerPool) -> None:
        super().__init__(results)
        self.results = results
        self.task = Task(pool, self)
        self.task.done.connect(self._replace)
        self.costs_changed.connect(self.edited)
        self.curve_class: dict[Attribute, int | None] = {}
        self.stakes: dict[tuple[Attribute, int], CostSettings] = {}
        self.overlaid: set[str] = set()
        self._costs: dict[Attribute, Costs] = {}
        self._open_tabs: dict[str, str] = {}

    def costs(self, target: Attribute) -> Array | None:
        return np.array(self._costs[target]) if target in self._costs else None

    def costs_button(self, target: Attribute, parent: QWidget) -> QPushButton:
        def store(costs: Costs) -> None:
            self._costs[target] = costs
            self.stakes = {key: stakes for key, stakes in self.stakes.items() if key[0] != target}
            self.costs_changed.emit()

        def ask() -> None:
            option = CostMatrixOption("-costs", self.tr("Costs"), "")
            dialog = CostDialog(option, target.labels, self._costs.get(target, ()), parent)
            dialog.accepted.connect(lambda: store(dialog.costs))
            dialog.open()

        hint = self.tr("Say what each kind of mistake costs, for a class of up to {} labels").format(
            MOST_LABELS
        )
        made = button(self.tr("Costs…"), ask, hint)
        made.setEnabled(len(target.labels) <= MOST_LABELS)
        return made

    def entrant(self, run: Run) -> Entrant:
        result = classification(run)
        return Entrant(result, run.data_title, self.costs(result.predictions.target))

    def remember(self, tabs: SubTabs) -> SubTabs:
        """Open these inner tabs where the user left the same ones of another result."""
        first = tabs.names[0]
        tabs.open(self._open_tabs.get(first, ""))
        tabs.currentChanged.connect(lambda index: self._open_tabs.update({first: tabs.names[index]}))
        return tabs

    def keep(self, run: Run, threshold: Threshold | None) -> None:
        self.task.start(revise, run, with_threshold, threshold)

    def kept_costs(self) -> dict[str, Any]:
        return {"costs": dict(self._costs), "stakes": dict(self.stakes)}

    def kept_view(self) -> dict[str, Any]:
        return {
            "curve_class": dict(self.curve_class),
            "overlaid": tuple(sorted(self.overlaid)),
            "inner_pages": dict(self._open_tabs),
        }

    def restore(self, kept: Mapping[str, Any], view: Mapping[str, Any]) -> None:
        self.task.stop()
        self._costs, self.curve_class = dict(kept.get("costs", {})), dict(view.get("curve_class", {}))
        # The first release kept these with the view.
        self.stakes = dict(kept.get("stakes", view.get("stakes", {})))
        self.overlaid = set(view.get("overlaid", ()))
        self._open_tabs = {page_name(a): page_name(b) for a, b in view.get("inner_pages", {}).items()}

    def _replace(self, run: Run) -> None:
        self.results.replace(run)
        if self.results.current is run:
            self.threshold_kept.emit()


def classification(run: Run) -> Classification:
    assert isinstance(run.result, Classification)
    return run.result
