"""Jobs that run an algorithm, and work out everything that the window shows of its result."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime

from workbench.analyses.associate.result import Association
from workbench.analyses.classify.reading import read_classification
from workbench.analyses.classify.result import Classification
from workbench.analyses.classify.runner import classify
from workbench.analyses.classify.text import text_report
from workbench.analyses.classify.thresholds import with_threshold
from workbench.analyses.reading import Reading
from workbench.analyses.result import Result
from workbench.analyses.select.result import Selection
from workbench.analyses.sequences.classes import Classified
from workbench.analyses.sequences.decoding import Decoded
from workbench.evaluation.folds import SuppliedTest, TestOption
from workbench.models.recipe import Prepared
from workbench.models.refitting import Refit
from workbench.models.threshold import Threshold
from workbench.plugins import Progress, Scheme, View

from .document import Origin, State


@dataclass(frozen=True, eq=False)
class Run:
    """`origin_key` and `tested_key` say whose row ids the training and the test rows have.

    `origin`, `prepared` and `refit` are what it was run with, so that it can be run again alike.
    `key` stays the same when its model is given a threshold.
    """

    result: Result | Selection | Association | Decoded | Classified
    reading: Reading
    report: str
    data_title: str
    origin_key: str
    tested_key: str
    finished: datetime = field(default_factory=datetime.now)
    prepared: Prepared | None = None
    refit: Refit = "class-aware"
    key: str = field(default_factory=lambda: secrets.token_hex(8))
    origin: Origin | None = None


def run_on(state: State, result: Selection | Association, reading: Reading, report: str) -> Run:
    origin = state.origin
    return Run(
        result, reading, report, origin.title, origin.key, origin.key, prepared=state.prepared, origin=origin
    )


def run_classifier(state: State, scheme: Scheme, test: TestOption, refit: Refit, progress: Progress) -> Run:
    result = classify(state.prepared, scheme, test, refit, progress)
    key = state.origin.key
    tested_key = f"{key} test" if isinstance(test, SuppliedTest) else key
    return Run(
        result,
        read_classification(result),
        text_report(result),
        state.origin.title,
        key,
        tested_key,
        prepared=state.prepared,
        refit=refit,
        origin=state.origin,
    )


def keep_threshold(run: Run, threshold: Threshold | None, progress: Progress) -> Run:
    """The run with a model that answers by this threshold, or with None by the likeliest label again."""
    assert isinstance(run.result, Classification)
    result = with_threshold(run.result, threshold)
    return replace(run, result=result, reading=read_classification(result), report=text_report(result))


def report_with_predictions(result: Classification, progress: Progress) -> str:
    return text_report(result, predictions=True)


def make_view(make: Callable[[int], View], position: int, progress: Progress) -> View:
    return make(position)
