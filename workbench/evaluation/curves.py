"""How hits and false alarms for one class change with the threshold on its probability."""

from dataclasses import dataclass

import numpy as np

from workbench.data import Array

from .predictions import Predictions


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


def threshold_curve(predictions: Predictions, label: int) -> ThresholdCurve:
    """The predictions of all folds are pooled, as in Weka."""
    known = ~np.isnan(predictions.actual)
    scores = predictions.output[known, label]
    order = np.argsort(-scores)
    scores, weights = scores[order], predictions.weights[known][order]
    positive = predictions.actual[known][order] == label
    last_of_value = np.diff(scores, append=-np.inf) != 0
    return ThresholdCurve(
        np.concatenate([[np.inf], scores[last_of_value]]),
        np.concatenate([[0.0], np.cumsum(weights * positive)[last_of_value]]),
        np.concatenate([[0.0], np.cumsum(weights * ~positive)[last_of_value]]),
    )


def ratio(top: Array | float, bottom: Array | float) -> Array:
    """NaN where the divisor is zero."""
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(np.equal(bottom, 0), np.nan, np.divide(top, bottom))
