"""How hits and false alarms for one class change with the threshold on its probability."""

from dataclasses import dataclass

import numpy as np

from workbench.data import Array

from .predictions import Predictions

_CALIBRATION_BINS = 10


@dataclass(frozen=True)
class ThresholdCurve:
    """The weight of true and false positives at or above each threshold, from the highest down.

    The first point has an infinite threshold and nothing positive.
    """

    thresholds: Array
    true_positives: Array
    false_positives: Array

    @property
    def is_defined(self) -> bool:
        return bool(self.true_positives[-1] > 0 and self.false_positives[-1] > 0)

    @property
    def true_positive_rate(self) -> Array:
        return ratio(self.true_positives, self.true_positives[-1])

    @property
    def false_positive_rate(self) -> Array:
        return ratio(self.false_positives, self.false_positives[-1])

    @property
    def precision(self) -> Array:
        return ratio(self.true_positives, self.true_positives + self.false_positives)

    @property
    def prior(self) -> float:
        return float(self.precision[-1])

    @property
    def share_picked(self) -> Array:
        picked = self.true_positives + self.false_positives
        return ratio(picked, picked[-1])

    @property
    def roc_area(self) -> float:
        return (
            float(np.trapezoid(self.true_positive_rate, self.false_positive_rate))
            if self.is_defined
            else np.nan
        )

    @property
    def prc_area(self) -> float:
        if not self.true_positives[-1] > 0:
            return np.nan
        return float(np.diff(self.true_positive_rate) @ np.nan_to_num(self.precision[1:]))


def threshold_curve(predictions: Predictions, label: int, rows: Array | None = None) -> ThresholdCurve:
    """The predictions of all folds are pooled, as in Weka. `rows` marks the ones to use, if not all."""
    known = ~np.isnan(predictions.actual) if rows is None else rows
    kept = slice(None) if known.all() else known
    scores = np.ascontiguousarray(predictions.output[kept, label])
    order = np.argsort(-scores)
    scores, weights = scores[order], predictions.weights[kept][order]
    positive = (predictions.actual[kept] == label)[order]
    last_of_value = np.flatnonzero(np.diff(scores, append=-np.inf) != 0)
    return ThresholdCurve(
        np.concatenate([[np.inf], scores[last_of_value]]),
        np.concatenate([[0.0], np.cumsum(weights * positive)[last_of_value]]),
        np.concatenate([[0.0], np.cumsum(weights * ~positive)[last_of_value]]),
    )


def calibration(predictions: Predictions, label: int) -> tuple[Array, Array, Array]:
    """For each tenth of the probabilities that has rows: their mean, the class's real share, and the weight."""
    scores, positive, weights = _scored(predictions, label)
    bins = np.searchsorted(np.linspace(0, 1, _CALIBRATION_BINS + 1)[1:-1], scores)
    sizes, predicted, observed = (np.bincount(bins, weights * values) for values in (1, scores, positive))
    filled = sizes > 0
    return predicted[filled] / sizes[filled], observed[filled] / sizes[filled], sizes[filled]


def brier_score(predictions: Predictions, label: int) -> float:
    scores, positive, weights = _scored(predictions, label)
    return float(ratio(np.square(scores - positive) @ weights, weights.sum()))


def _scored(predictions: Predictions, label: int) -> tuple[Array, Array, Array]:
    rows = predictions.scored
    return predictions.output[rows, label], predictions.actual[rows] == label, predictions.weights[rows]


def ratio(top: Array | float, bottom: Array | float) -> Array:
    """NaN where the divisor is zero."""
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(np.equal(bottom, 0), np.nan, np.divide(top, bottom))
