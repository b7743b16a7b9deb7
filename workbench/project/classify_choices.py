"""What the user has chosen for all classifiers' results: the costs, the curves, and the pages in view."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import numpy as np

from workbench.analyses.classify.analysis import ClassifyAnalysis
from workbench.analyses.classify.costs import costs_table, total_cost_text
from workbench.analyses.classify.prediction_list import save_prediction_list
from workbench.analyses.classify.regression.table import with_references
from workbench.analyses.classify.report_options import PREDICTION_FORMATS, ReportOptions
from workbench.analyses.classify.result import Classification
from workbench.analyses.classify.text import classification_report
from workbench.analyses.classify.thresholds import CostSettings
from workbench.data import Array, Attribute
from workbench.export.shared_result import Finding
from workbench.models.outcome import outcome_of, with_outcomes_of
from workbench.plugins import Progress
from workbench.plugins.costs import Costs

from .document import State
from .runs import Run
from .saved.project import page_name


class ClassifyChoices:
    """They are kept by class attribute, so that they hold for every result that predicts it.

    `overlaid` has the keys of the runs whose curves are drawn together. `inner_pages` has the open one of
    each set of inner tabs, by the name of the first.
    """

    def __init__(self) -> None:
        self.cost_matrices: dict[Attribute, Costs] = {}
        self.cost_settings: dict[tuple[Attribute, int], CostSettings] = {}
        self.curve_class: dict[Attribute, int | None] = {}
        self.overlaid: set[str] = set()
        self.inner_pages: dict[str, str] = {}
        self.reference_in_view = ""
        self.report = ReportOptions()

    def costs(self, target: Attribute) -> Array | None:
        return np.array(self.cost_matrices[target]) if target in self.cost_matrices else None

    def set_costs(self, target: Attribute, costs: Costs) -> None:
        """They take the place of what was typed for the thresholds of that class."""
        self.cost_matrices[target] = costs
        self.cost_settings = {key: each for key, each in self.cost_settings.items() if key[0] != target}

    def kept_costs(self) -> dict[str, Any]:
        return {"costs": dict(self.cost_matrices), "stakes": dict(self.cost_settings)}

    def kept_view(self) -> dict[str, Any]:
        return {
            "curve_class": dict(self.curve_class),
            "overlaid": tuple(sorted(self.overlaid)),
            "inner_pages": dict(self.inner_pages),
            "report": asdict(self.report),
        }

    def restore(self, kept: Mapping[str, Any], view: Mapping[str, Any]) -> None:
        self.cost_matrices, self.curve_class = dict(kept.get("costs", {})), dict(view.get("curve_class", {}))
        # The first release kept these with the view.
        self.cost_settings = dict(kept.get("stakes", view.get("stakes", {})))
        self.overlaid = set(view.get("overlaid", ()))
        self.inner_pages = {page_name(a): page_name(b) for a, b in view.get("inner_pages", {}).items()}
        report = ReportOptions(**view.get("report", {}))
        self.report = report if report.format in PREDICTION_FORMATS else ReportOptions()


def write_report(
    result: Classification, options: ReportOptions, costs: Array | None, progress: Progress
) -> str:
    return classification_report(result, options, costs)


def write_predictions(result: Classification, options: ReportOptions, path: Path, progress: Progress) -> Path:
    save_prediction_list(result, options, path)
    return path


def with_outcome_of(state: State, run: Run) -> Run:
    """A run on that data, about the outcome that is chosen there now. Any other run is given back as it is."""
    if run.prepared is None or run.origin_key != state.origin.key:
        return run
    if (prepared := with_outcomes_of(run.prepared, state.prepared)) is run.prepared:
        return run
    outcome = outcome_of(prepared)
    analysis = ClassifyAnalysis(
        replace(run.result, outcome=outcome, model=replace(run.result.model, outcome=outcome))
    )
    return replace(run, analysis=analysis, prepared=prepared)


def with_reference(run: Run, name: str, label: str) -> Run:
    """The same run, whose regression table compares the attribute's other labels with this one."""
    return replace(run, analysis=ClassifyAnalysis(with_references(run.result, {name: label})))


def cost_findings(result: Classification, costs: Array | None) -> tuple[Finding, ...]:
    """For a report. Without costs, the total would only repeat the count of mistakes."""
    return () if costs is None else (Finding(costs_table(result, costs), total_cost_text(result, costs)),)
