"""The figures that an experiment keeps of each fold."""

from collections.abc import Callable
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Literal, NamedTuple

import numpy as np

from workbench.errors import WorkbenchError
from workbench.evaluation.metrics import Metrics
from workbench.language import tr, translatable, translated
from workbench.wording import listed, quoted

_AVERAGE = "average_"
MOST_LABELS = 100
"""A run keeps figures for each label of a class up to this size, so that any can be the outcome later."""
_RATES = {"auc": "roc_area", "prc": "prc_area"} | {
    name: name for name in ("precision", "recall", "f_measure", "mcc")
}


class Words(NamedTuple):
    """English, which is translated when it is asked for, since the text report needs it as it is."""

    title: str
    in_sentence: str
    meaning: str


@dataclass(frozen=True)
class Measure:
    """`nominal` is the kind of class that it is for, or None for both. Timings have no `read`.

    One for the "outcome" reads the average, and is kept for each label too. `about` has the label that it is
    shown for on each data set, or None for the average.
    """

    name: str
    words: Words
    read: Callable[[Metrics], float] | None
    nominal: bool | None = None
    lower_is_better: bool = False
    is_percent: bool = False
    classes: Literal["outcome", "averaged", "first"] | None = None
    about: tuple[str | None, ...] = field(default=(), compare=False)

    @property
    def title(self) -> str:
        return self._named(self.words.title)

    @property
    def in_sentence(self) -> str:
        return self._named(self.words.in_sentence)

    @property
    def meaning(self) -> str:
        meaning = translated(self.words.meaning)
        if self.classes == "first":
            return tr("{meaning}, for the first label of the class", meaning=meaning)
        if self._is_average:
            return tr("{meaning}, averaged over the classes by size", meaning=meaning)
        if None in self.about:
            return tr(
                "{meaning}, for the outcome that matters, or averaged where there is none", meaning=meaning
            )
        return tr("{meaning}, for the outcome that matters", meaning=meaning) if self.classes else meaning

    @property
    def _is_average(self) -> bool:
        return self.classes == "averaged" or set(self.about) == {None}

    def _named(self, english: str) -> str:
        metric = translated(english)
        if self.classes == "first":
            return tr("{metric} of the first class", metric=metric)
        if self._is_average:
            return tr("{metric} averaged over the classes", metric=metric)
        if None in self.about:
            return tr("{metric} of the outcome, or averaged", metric=metric)
        if len(set(self.about)) == 1:
            return tr("{metric} of {label}", metric=metric, label=quoted(str(self.about[0])))
        return tr("{metric} of the outcome", metric=metric) if self.about else metric

    def key(self, code: int | None) -> str:
        """What a finished run keeps it by. The first release had only the averages and the first label."""
        if self.classes == "averaged":
            return self.name.removeprefix(_AVERAGE)
        if self.classes != "outcome" or code is None:
            return self.name
        return _of_label(self.name, code)

    def suits(self, is_nominal: bool | None) -> bool:
        return is_nominal is None or self.nominal in (None, is_nominal)


def _of_label(name: str, code: int) -> str:
    return f"{name}_{code}" if code else f"first_{name}"


def _error(name: str, words: Words, is_percent: bool = False) -> Measure:
    return Measure(name, words, attrgetter(name), None, True, is_percent)


def _by_class(name: str, words: Words) -> tuple[Measure, Measure, Measure]:
    rate = _RATES[name]
    return (
        Measure(name, words, lambda m: m.weighted(rate), True, classes="outcome"),
        Measure(_AVERAGE + name, words, lambda m: m.weighted(rate), True, classes="averaged"),
        Measure(f"first_{name}", words, lambda m: float(m.by_class[rate][0]), True, classes="first"),
    )


def _balanced_accuracy(metrics: Metrics) -> float:
    recalls = metrics.by_class["recall"][metrics.confusion.sum(axis=1) > 0]
    return 100 * float(recalls.mean()) if len(recalls) else np.nan


_OF_OUTCOME, _AVERAGED, _OF_FIRST = zip(
    _by_class(
        "auc",
        Words(
            translatable("ROC area"),
            translatable("ROC area"),
            translatable("how often a member of a class is ranked above an outsider"),
        ),
    ),
    _by_class(
        "prc",
        Words(
            translatable("PRC area"),
            translatable("PRC area"),
            translatable("the area under the precision-recall curve"),
        ),
    ),
    _by_class(
        "precision",
        Words(
            translatable("Precision"),
            translatable("precision"),
            translatable("the share of a class's answers that are right"),
        ),
    ),
    _by_class(
        "recall",
        Words(
            translatable("Recall"),
            translatable("recall"),
            translatable("the share of a class's instances that are found"),
        ),
    ),
    _by_class(
        "f_measure",
        Words(
            translatable("F-measure"),
            translatable("F-measure"),
            translatable("precision and recall in one figure"),
        ),
    ),
    _by_class(
        "mcc",
        Words(
            translatable("MCC"),
            translatable("MCC"),
            translatable("the correlation between the answers and the truth"),
        ),
    ),
    strict=True,
)
_ALL = (
    Measure(
        "accuracy",
        Words(
            translatable("Accuracy"),
            translatable("accuracy"),
            translatable("the share of test instances that get the right class"),
        ),
        attrgetter("accuracy"),
        True,
        is_percent=True,
    ),
    Measure(
        "error_rate",
        Words(
            translatable("Error rate"),
            translatable("error rate"),
            translatable("the share of test instances that get a wrong class"),
        ),
        lambda m: 100 * m.incorrect / m.total if m.total else np.nan,
        True,
        True,
        True,
    ),
    Measure(
        "balanced_accuracy",
        Words(
            translatable("Balanced accuracy"),
            translatable("balanced accuracy"),
            translatable("accuracy with every class counting alike"),
        ),
        _balanced_accuracy,
        True,
        is_percent=True,
    ),
    Measure(
        "kappa",
        Words(
            translatable("Kappa"),
            translatable("kappa"),
            translatable("accuracy with lucky guesses taken out"),
        ),
        attrgetter("kappa"),
        True,
    ),
    *_OF_OUTCOME,
    _error(
        "mae",
        Words(
            translatable("Mean absolute error"),
            translatable("mean absolute error"),
            translatable("how far a prediction or a probability is from the truth on average"),
        ),
    ),
    _error(
        "rmse",
        Words(
            translatable("Root mean squared error"),
            translatable("root mean squared error"),
            translatable("an average error in which big misses count for more"),
        ),
    ),
    _error(
        "rae",
        Words(
            translatable("Relative absolute error"),
            translatable("relative absolute error"),
            translatable("the mean absolute error against that of guessing"),
        ),
        True,
    ),
    _error(
        "rrse",
        Words(
            translatable("Root relative squared error"),
            translatable("root relative squared error"),
            translatable("the root mean squared error against that of guessing"),
        ),
        True,
    ),
    Measure(
        "correlation",
        Words(
            translatable("Correlation"),
            translatable("correlation"),
            translatable("how closely predictions rise and fall with the truth"),
        ),
        attrgetter("correlation"),
        False,
    ),
    Measure(
        "r2",
        Words(
            translatable("R²"),
            translatable("R²"),
            translatable("the share of the class's variance that is explained"),
        ),
        attrgetter("r2"),
        False,
    ),
    *_AVERAGED,
    *_OF_FIRST,
    Measure(
        "train_seconds",
        Words(
            translatable("Seconds to train"),
            translatable("seconds to train"),
            translatable("the time to fit one model, with its steps"),
        ),
        None,
        None,
        True,
    ),
    Measure(
        "test_seconds",
        Words(
            translatable("Seconds to test"),
            translatable("seconds to test"),
            translatable("the time to predict one fold"),
        ),
        None,
        None,
        True,
    ),
)
MEASURES = {measure.name: measure for measure in _ALL}
SIZES = ("training_instances", "test_instances")
GROUP_SIZES = ("training_groups", "test_groups")


def measure_named(name: str) -> Measure:
    if name not in MEASURES:
        raise WorkbenchError(
            tr("There is no metric called {name}.", name=quoted(name)),
            tr("There are {value}.", value=listed([*MEASURES], 40)),
        )
    return MEASURES[name]


def average_of(measure: Measure) -> Measure:
    return MEASURES[_AVERAGE + measure.name]


def figures_of(metrics: Metrics) -> dict[str, float]:
    count = len(metrics.confusion)
    figures = {each.key(None): each.read(metrics) for each in _ALL if each.read and each.suits(count > 0)}
    return figures | {
        _of_label(name, code): metrics.of_label(rate, code)
        for code in range(count if count <= MOST_LABELS else 0)
        for name, rate in _RATES.items()
    }
