"""What is done with classifiers' runs only: starting one that was picked, revising one, and writing it out."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from workbench.analyses.classify.analysis import ClassifyAnalysis
from workbench.analyses.classify.best import classify_picked
from workbench.analyses.classify.costs import costs_table, total_cost_text
from workbench.analyses.classify.prediction_list import save_prediction_list
from workbench.analyses.classify.regression.table import with_references
from workbench.analyses.classify.report_options import ReportOptions
from workbench.analyses.classify.result import Classification
from workbench.analyses.classify.runner import with_weka_score
from workbench.analyses.classify.text import classification_report
from workbench.data import Array
from workbench.evaluation.test_options import TestOption
from workbench.export.shared_result import Finding
from workbench.models.outcome import outcome_of, with_outcomes_of
from workbench.models.refitting import Refit
from workbench.plugins import Progress, Scheme

from .document import State
from .runs import Job, Run, revise, run_on


def picked_job(
    state: State | None, test: TestOption, refit: Refit | None, as_weka: bool, scheme: Scheme
) -> Job:
    """For a classifier that was picked from a leaderboard or an experiment."""
    return run_on, state, partial(classify_picked, as_weka=as_weka), scheme, test, refit


def with_weka_figure(run: Run, progress: Progress) -> Run:
    return revise(run, partial(with_weka_score, progress=progress), run.prepared, progress=progress)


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


def write_report(
    result: Classification, options: ReportOptions, costs: Array | None, progress: Progress
) -> str:
    return classification_report(result, options, costs)


def write_predictions(result: Classification, options: ReportOptions, path: Path, progress: Progress) -> Path:
    save_prediction_list(result, options, path)
    return path


def cost_findings(result: Classification, costs: Array | None) -> tuple[Finding, ...]:
    """For a report. Without costs, the total would only repeat the count of mistakes."""
    return () if costs is None else (Finding(costs_table(result, costs), total_cost_text(result, costs)),)
