"""The figures that an experiment keeps of each fold."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter

import numpy as np

from workbench.errors import WorkbenchError
from workbench.evaluation.metrics import Metrics
from workbench.wording import listed, quoted


@dataclass(frozen=True)
class Measure:
    """`nominal` is the kind of class that it is for, or None for both. Timings have no `read`."""

    name: str
    title: str
    meaning: str
    read: Callable[[Metrics], float] | None
    nominal: bool | None = None
    lower_is_better: bool = False
    is_percent: bool = False

    def suits(self, is_nominal: bool | None) -> bool:
        return is_nominal is None or self.nominal in (None, is_nominal)


def _error(name: str, title: str, meaning: str, is_percent: bool = False) -> Measure:
    return Measure(name, title, meaning, attrgetter(name), None, True, is_percent)


def _by_class(name: str, rate: str, title: str, meaning: str) -> tuple[Measure, Measure]:
    return (
        Measure(
            name, title, f"{meaning}, averaged over the classes by size", lambda m: m.weighted(rate), True
        ),
        Measure(
            f"first_{name}",
            f"{title} of the first class",
            f"{meaning}, for the first label of the class",
            lambda m: float(m.by_class[rate][0]),
            True,
        ),
    )


def _balanced_accuracy(metrics: Metrics) -> float:
    recalls = metrics.by_class["recall"][metrics.confusion.sum(axis=1) > 0]
    return 100 * float(recalls.mean()) if len(recalls) else np.nan


_AVERAGED, _OF_FIRST = zip(
    _by_class("auc", "roc_area", "ROC area", "how often a member of a class is ranked above an outsider"),
    _by_class("prc", "prc_area", "PRC area", "the area under the precision-recall curve"),
    _by_class("precision", "precision", "Precision", "the share of a class's answers that are right"),
    _by_class("recall", "recall", "Recall", "the share of a class's instances that are found"),
    _by_class("f_measure", "f_measure", "F-measure", "precision and recall in one figure"),
    _by_class("mcc", "mcc", "MCC", "the correlation between the answers and the truth"),
    strict=True,
)
_ALL = (
    Measure("accuracy", "Accuracy", "the share of test instances that get the right class",
            attrgetter("accuracy"), True, is_percent=True),
    Measure("error_rate", "Error rate", "the share of test instances that get a wrong class",
            lambda m: 100 * m.incorrect / m.total if m.total else np.nan, True, True, True),
    Measure("balanced_accuracy", "Balanced accuracy", "accuracy with every class counting alike",
            _balanced_accuracy, True, is_percent=True),
    Measure("kappa", "Kappa", "accuracy with lucky guesses taken out", attrgetter("kappa"), True),
    *_AVERAGED,
    _error("mae", "Mean absolute error", "how far a prediction or a probability is from the truth on average"),
    _error("rmse", "Root mean squared error", "an average error in which big misses count for more"),
    _error("rae", "Relative absolute error", "the mean absolute error against that of guessing", True),
    _error("rrse", "Root relative squared error", "the root mean squared error against that of guessing", True),
    Measure("correlation", "Correlation", "how closely predictions rise and fall with the truth",
            attrgetter("correlation"), False),
    Measure("r2", "R²", "the share of the class's variance that is explained", attrgetter("r2"), False),
    *_OF_FIRST,
    Measure("train_seconds", "Seconds to train", "the time to fit one model, with its steps", None, None, True),
    Measure("test_seconds", "Seconds to test", "the time to predict one fold", None, None, True),
)  # fmt: skip
MEASURES = {measure.name: measure for measure in _ALL}
SIZES = ("training_instances", "test_instances")


def measure_named(name: str) -> Measure:
    if name not in MEASURES:
        raise WorkbenchError(
            f"There is no metric called {quoted(name)}.", f"There are {listed([*MEASURES], 40)}."
        )
    return MEASURES[name]


def figures_of(metrics: Metrics) -> dict[str, float]:
    is_nominal = bool(metrics.by_class)
    return {each.name: each.read(metrics) for each in _ALL if each.read and each.suits(is_nominal)}
