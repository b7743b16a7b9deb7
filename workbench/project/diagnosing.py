"""Jobs that diagnose a classifier's result, on the data as it was when that was made."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from workbench.analyses.classify.answers import answers_table
from workbench.analyses.classify.regression.table import RegressionTable, regression_table
from workbench.analyses.classify.result import Classification
from workbench.analyses.classify.why import study_for, tested_reasons
from workbench.data import Dataset, Note
from workbench.evaluation import diagnostics
from workbench.evaluation.diagnostics import Diagnosis, Study
from workbench.language import tr
from workbench.models.threshold import WithThreshold
from workbench.plugins import Progress

from .runs import Run

DIAGNOSTICS: dict[str, Callable[..., Diagnosis]] = {
    "option": diagnostics.option_curve,
    "learning": diagnostics.learning_curve,
    "bias-variance": diagnostics.bias_and_variance,
    "surface": diagnostics.decision_surface,
    "importance": diagnostics.permutation_importance,
    "dependence": diagnostics.partial_dependence,
    "why": diagnostics.say_why,
}


def study_of(run: Run) -> Study | None:
    """None for a run that does not hold its data."""
    result = run.result
    if run.prepared is None or not isinstance(result, Classification):
        return None
    return study_for(result, run.prepared)


def diagnose(study: Study, name: str, settings: Mapping[str, Any], progress: Progress) -> Diagnosis:
    found = DIAGNOSTICS[name](study, **settings, progress=progress)
    # These two go by probabilities, which no threshold changes.
    if isinstance(study.learner, WithThreshold) and name not in ("dependence", "why"):
        note = Note(
            tr("This result keeps a threshold, but here the answer is the likeliest class."), warning=True
        )
        return replace(found, notes=(note, *found.notes))
    return found


def answers_with_reasons(run: Run, progress: Progress) -> Dataset:
    assert run.prepared is not None
    return answers_table(run.result, tested_reasons(run.result, run.prepared, progress))


def regression_of(result: Classification, progress: Progress) -> RegressionTable:
    return regression_table(result)
