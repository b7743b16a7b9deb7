"""Jobs that run an algorithm, and work out everything that the window shows of its result."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime

from workbench.evaluation.classification import classify
from workbench.evaluation.clustering import cluster
from workbench.evaluation.folds import SuppliedTest, TestOption
from workbench.evaluation.refitting import Refit
from workbench.evaluation.result import Classification, Result
from workbench.plugins import Progress, Scheme, View
from workbench.reports.pictures import Roc, roc_curves, telling_pair
from workbench.reports.reading import Reading, read_classification, read_clustering
from workbench.reports.text import text_report

from .document import State


@dataclass(frozen=True, eq=False)
class Run:
    """`origin_key` and `tested_key` say whose row ids the training and the test rows have."""

    result: Result
    reading: Reading
    report: str
    data_title: str
    origin_key: str
    tested_key: str
    roc: tuple[Roc, ...] = ()
    telling_pair: tuple[int, int] = (0, 0)
    finished: datetime = field(default_factory=datetime.now)


def run_classifier(state: State, scheme: Scheme, test: TestOption, refit: Refit, progress: Progress) -> Run:
    result = classify(state.prepared, scheme, test, refit, progress)
    key = state.origin.key
    tested_key = f"{key} test" if isinstance(test, SuppliedTest) else key
    reading, roc = read_classification(result), roc_curves(result)
    return Run(result, reading, text_report(result), state.origin.title, key, tested_key, roc)


def run_clusterer(state: State, scheme: Scheme, ignore: tuple[str, ...], progress: Progress) -> Run:
    result, key = cluster(state.prepared, scheme, ignore, progress), state.origin.key
    return Run(
        result,
        read_clustering(result),
        text_report(result),
        state.origin.title,
        key,
        key,
        telling_pair=telling_pair(result),
    )


def report_with_predictions(result: Classification, progress: Progress) -> str:
    return text_report(result, predictions=True)


def make_view(make: Callable[[int], View], position: int, progress: Progress) -> View:
    return make(position)
