"""Moving the probability from which a classifier answers one of the classes."""

import numpy as np

from workbench.algorithms.numerics import class_counts, shares
from workbench.data import Array
from workbench.evaluation.curves import ThresholdCurve, ratio, threshold_curve
from workbench.evaluation.folds import MAX_FOLDS
from workbench.language import in_english, tr, translated
from workbench.models.threshold import Threshold, round_between
from workbench.plugins import (
    Capabilities,
    Choice,
    CurvesView,
    Dataset,
    Integer,
    Kind,
    Number,
    Progress,
    Scheme,
    Series,
    View,
    train,
)
from workbench.plugins.explaining import with_remark

from .trials import first_least, on_training_data, predictions_of
from .tuned import FLATTERS, Choosing
from .wrapping import Wrapper, base_option, folds_within, told_apart

# English on purpose: the Choices' values.
_LABELS = {"first": "1", "second": "2", "rarest": "3", "commonest": "4", "yes, or the rarest": "5"}
# English on purpose: the Choices' values.
_TESTS = {"cross-validation": "0", "one fold": "1", "training data": "2"}
# English on purpose: the Choices' values.
_MEASURES = {
    "F-measure": "FMEASURE", "accuracy": "ACCURACY", "true positives": "TRUE_POS", "true negatives": "TRUE_NEG",
    "true positive rate": "TP_RATE", "precision": "PRECISION", "recall": "RECALL",
}  # fmt: skip
_MOST_POINTS = 1_000


class Shifted(Choosing, stored_as="ThresholdSelector"):
    """Probabilities are stretched so that `low`, the threshold and `high` become 0, a half and 1.

    `curve` has the `measure` at thresholds that were tried, and is None where it was not chosen.
    """

    threshold: Threshold
    low: float
    high: float
    measure: str
    curve: Series | None

    def check(self) -> None:
        if self.threshold.code not in range(len(self.schema.class_attribute.labels)):
            raise ValueError("a threshold that does not fit the class")

    def predict(self, data: Dataset) -> Array:
        output, code, middle = self.inner.predict(data), self.threshold.code, self.threshold.probability
        above = output[:, code] - middle
        room = np.maximum(np.where(above >= 0, self.high - middle, middle - self.low), 1e-12)
        # A hair more, so that the class wins right on its threshold.
        own = np.clip(0.5 + above / room / 2 + np.where(above >= 0, 1e-12, -1e-12), 0, 1)
        # The threshold settles it between this label and the likeliest other one.
        others = np.delete(output, code, axis=1)
        top = others.max(axis=1, initial=0, keepdims=True)
        others = np.divide(others, top, out=np.ones(others.shape), where=top > 0) * (1 - own)[:, None]
        return shares(np.insert(others, code, own, axis=1)) * output.any(axis=1, keepdims=True)

    def _rule(self) -> str:
        return self.threshold.as_kept(self.schema.class_attribute.labels)

    def explain(self, row: Dataset) -> list[View]:
        return with_remark(self.inner.explain(row), self._rule())

    @in_english()
    def describe(self) -> str:
        lines = ["Threshold Selector.", f"Classifier: {self.chosen}", self._rule()]
        if self.curve is not None:
            lines.append(f"Best {self.measure}: {self.curve.y.max():.4f}")
        return "\n".join([*lines, "", self.inner.describe()])

    def views(self, data: Dataset) -> list[View]:
        if self.curve is None:
            return list(self.inner.views(data))
        line, marks = (
            Series(translated(self.measure), self.curve.x, self.curve.y),
            {tr("Chosen"): self.threshold.probability},
        )
        own = CurvesView(
            tr("Chosen threshold"),
            tr("Threshold"),
            line.name,
            [line],
            marks,
            caption=f"{self._rule()} {FLATTERS}",
        )
        return told_apart(own, *self.inner.views(data))


class ThresholdSelector(Wrapper):
    name = "weka.classifiers.meta.ThresholdSelector"
    group = "Wrappers"
    summary = tr(
        "Finds the probability from which a classifier should answer one class. It helps where that class is rare."
    )
    paper = "Sheng and Ling (2006). Thresholding for making classifiers cost-sensitive."
    capabilities = Capabilities(classes=[Kind.NOMINAL])

    label = Choice(
        "-C",
        "yes, or the rarest",
        tr("For the class"),
        tr("The class that the threshold is for."),
        _LABELS,
        weka="designatedClass",
    )
    folds = Integer(
        "-X",
        3,
        tr("Inner folds"),
        tr("How many parts the training data is cut into."),
        low=2,
        high=MAX_FOLDS,
        weka="numXValFolds",
    )
    test = Choice(
        "-E",
        "one fold",
        tr("Choose on"),
        tr("The instances that the threshold is chosen on. Cross-validation is the steadiest."),
        _TESTS,
        weka="evaluationMode",
    )
    stretch = Choice(
        "-R",
        "no",
        tr("Stretch"),
        tr("Spread the probabilities that were seen over the whole range from 0 to 1."),
        {"no": "0", "yes": "1"},
        advanced=True,
        weka="rangeCorrection",
    )
    measure = Choice(
        "-M",
        "F-measure",
        tr("Judge by"),
        tr("The figure to make as high as possible."),
        _MEASURES,
        weka="measure",
    )
    manual = Number(
        "-manual", -1, tr("Fixed threshold"), tr("Use this threshold, instead of choosing one."),
        low=-1, high=1, low_means=tr("automatic"), advanced=True, weka="manualThresholdValue",
    )  # fmt: skip
    seed = Integer("-S", 1, tr("Seed"), tr("Picks the inner folds."), weka="seed")
    base = base_option("Logistic", tr("The learner whose probabilities are used."))

    def wrapped(self) -> list[Scheme]:
        return [self.base]

    def fit(self, data: Dataset, progress: Progress) -> Shifted:
        code, low, high, line = self._code(data), 0.0, 1.0, None
        chosen = self.manual if self.manual >= 0 else 0.5
        if self.manual < 0 and len(data) > 1:
            folds = (
                on_training_data(data)
                if self.test == "training data"
                else folds_within(self, data, self.folds, self.seed)
            )
            folds = folds[-1:] if self.test == "one fold" else folds
            curve = threshold_curve(predictions_of(self.base, data, folds, progress.between(0, 0.6)), code)
            if curve.is_defined:
                reached, scores = curve.thresholds[1:], _scores(curve, _MEASURES[self.measure])[1:]
                below, best = np.append(reached[1:], 0), first_least(-scores)
                shown = np.union1d(np.linspace(0, len(scores) - 1, _MOST_POINTS).astype(int), best)[::-1]
                chosen = round_between(float(below[best]), float(reached[best]))
                line = Series("", (reached + below)[shown] / 2, scores[shown])
                low, high = (float(reached[-1]), float(reached[0])) if self.stretch == "yes" else (low, high)
        inner = train(self.base, data, progress.between(0.6, 1))
        return Shifted(data.schema, inner, self.base, Threshold(code, chosen), low, high, self.measure, line)

    def _code(self, data: Dataset) -> int:
        sizes, labels = class_counts(data), [label.lower() for label in data.schema.class_attribute.labels]
        named = (code for code, label in enumerate(labels) if label in ("yes", "pos", "positive", "1"))
        rarest = np.where(sizes > 0, sizes, np.inf).argmin().item()
        codes = [0, min(1, len(sizes) - 1), rarest, int(sizes.argmax()), next(named, rarest)]
        return int(codes[list(_LABELS).index(self.label)])


def _scores(curve: ThresholdCurve, measure: str) -> Array:
    hits, alarms = curve.true_positives, curve.false_positives
    return {
        "FMEASURE": ratio(2 * hits, hits + alarms + hits[-1]),
        "ACCURACY": (hits + alarms[-1] - alarms) / (hits[-1] + alarms[-1]),
        "TRUE_POS": hits,
        "TRUE_NEG": alarms[-1] - alarms,
        "PRECISION": curve.precision,
    }.get(measure, curve.true_positive_rate)
