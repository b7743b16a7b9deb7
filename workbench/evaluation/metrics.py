"""The figures of an evaluation, defined as Weka defines them. An undefined one is NaN."""

from dataclasses import dataclass, field, replace

import numpy as np

from workbench.data import Array
from workbench.wording import without_remains

from .curves import ratio, threshold_curve
from .predictions import Predictions


@dataclass(frozen=True, eq=False)
class Metrics:
    """Counts are sums of weights; `accuracy`, `rae` and `rrse` are percentages.

    `confusion` has a row per actual class. `by_class` maps tp_rate, fp_rate, fn_rate, precision,
    recall, f_measure, mcc, roc_area and prc_area to a value per class. Both are empty for a numeric class.
    `r2` is one less the squared error over the variance of the test rows' class.
    """

    total: float
    unclassified: float
    unknown_class: float
    mae: float
    rmse: float
    rae: float
    rrse: float
    correlation: float = np.nan
    confusion: Array = field(default_factory=lambda: np.zeros((0, 0)))
    by_class: dict[str, Array] = field(default_factory=dict)
    r2: float = np.nan

    @property
    def mse(self) -> float:
        return self.rmse * self.rmse

    @property
    def correct(self) -> float:
        return float(np.trace(self.confusion))

    @property
    def incorrect(self) -> float:
        return float(self.confusion.sum()) - self.correct

    @property
    def accuracy(self) -> float:
        return float(ratio(100 * self.correct, self.total)) if self.confusion.size else np.nan

    @property
    def kappa(self) -> float:
        total = self.confusion.sum()
        chance = ratio(self.confusion.sum(axis=0) @ self.confusion.sum(axis=1), total**2)
        return 1.0 if chance >= 1 else float((ratio(self.correct, total) - chance) / (1 - chance))

    @property
    def auc(self) -> float:
        return self.weighted("roc_area") if self.by_class else np.nan

    def total_cost(self, costs: Array) -> float:
        """`costs` has a row per actual class and a column per predicted one."""
        return float((self.confusion * costs).sum())

    def of_label(self, name: str, code: int | None) -> float:
        """A figure of `by_class` for one label, or with None its weighted mean."""
        return self.weighted(name) if code is None else float(self.by_class[name][code])

    def weighted(self, name: str) -> float:
        """The mean over classes by their size. An undefined area is passed over; a rate is not."""
        values, sizes = self.by_class[name], self.confusion.sum(axis=1)
        counted = sizes > 0
        if name.endswith("_area"):
            counted &= ~np.isnan(values)
        return float(ratio(values[counted] @ sizes[counted], sizes[counted].sum()))


def measure(predictions: Predictions) -> Metrics:
    known, scored = ~np.isnan(predictions.actual), predictions.scored
    weights, actual = predictions.weights[scored], predictions.actual[scored]
    output = predictions.output if scored.all() else predictions.output[scored]
    prior = predictions.priors.take(predictions.folds[scored], axis=0)
    mae, rmse = _mean_errors(output, actual, weights)
    prior_mae, prior_rmse = _mean_errors(prior, actual, weights)
    shared = (
        float(predictions.weights[known].sum()),
        float(predictions.weights[known & ~scored].sum()),
        float(predictions.weights[~known].sum()),
        mae,
        rmse,
        float(ratio(100 * mae, prior_mae)),
        float(ratio(100 * rmse, prior_rmse)),
    )
    if not predictions.target.is_nominal:
        r2 = 1 - float(ratio(rmse * rmse, _variance(actual, weights)))
        return Metrics(*shared, correlation=_correlation(output, actual, weights), r2=r2)
    size = len(predictions.target.labels)
    cells = (actual * size + predictions.predicted[scored]).astype(np.intp)
    confusion = np.bincount(cells, weights, size * size).reshape(size, size)
    curves = (threshold_curve(predictions, label) for label in range(size))
    roc, prc = np.array([(curve.roc_area, curve.prc_area) for curve in curves]).T
    return Metrics(
        *shared, confusion=confusion, by_class={**_rates(confusion), "roc_area": roc, "prc_area": prc}
    )


def measure_guessing(predictions: Predictions) -> Metrics:
    """The figures of always guessing the commonest class, or the mean."""
    return as_guessing(measure(predictions.baseline()))


def as_guessing(metrics: Metrics) -> Metrics:
    """Guessing ranks nothing. Pooled folds make it seem worse, as a fold rich in a class trains on less of it."""
    if not metrics.by_class:
        return metrics if np.isnan(metrics.correlation) else replace(metrics, correlation=0.0)
    sizes = metrics.confusion.sum(axis=1)
    level = {"roc_area": np.full(len(sizes), 0.5), "prc_area": ratio(sizes, sizes.sum())}
    areas = {name: np.where(np.isnan(metrics.by_class[name]), np.nan, level[name]) for name in level}
    return replace(metrics, by_class=metrics.by_class | areas)


def against_rest(confusion: Array, code: int) -> Array:
    """The matrix of one class, which comes first, against all others together."""
    sides = np.array([np.arange(len(confusion)) == code, np.arange(len(confusion)) != code], dtype=float)
    return sides @ confusion @ sides.T


def _variance(values: Array, weights: Array) -> float:
    if not (weights.sum() > 0 and np.ptp(values) > 0):
        return 0.0
    return float(np.average(np.square(values - np.average(values, weights=weights)), weights=weights))


def _mean_errors(output: Array, actual: Array, weights: Array) -> tuple[float, float]:
    """Probabilities are compared with the one-hot truth, and averaged over the classes too."""
    if output.ndim == 1:
        errors = (output - actual)[:, None]
    else:
        errors = output.copy()
        errors[np.arange(len(actual)), actual.astype(np.intp)] -= 1
    absolute = ratio(np.abs(errors, out=errors).mean(axis=1) @ weights, weights.sum())
    squared = ratio(np.square(errors, out=errors).mean(axis=1) @ weights, weights.sum())
    size = float(np.abs(actual).mean()) if output.ndim == 1 and len(actual) else 0.0
    return without_remains(float(absolute), size), without_remains(float(np.sqrt(squared)), size)


def _correlation(predicted: Array, actual: Array, weights: Array) -> float:
    if not weights.sum() > 0:
        return np.nan
    if np.ptp(predicted) == 0 or np.ptp(actual) == 0:
        return 0.0
    first, second = (values - np.average(values, weights=weights) for values in (predicted, actual))
    return float(
        ratio((first * second) @ weights, np.sqrt(first**2 @ weights) * np.sqrt(second**2 @ weights))
    )


def _rates(confusion: Array) -> dict[str, Array]:
    hits, actual, called = np.diag(confusion), confusion.sum(axis=1), confusion.sum(axis=0)
    total = confusion.sum()
    recall, precision = ratio(hits, actual), ratio(hits, called)
    spread = np.sqrt(np.maximum(actual * called * (total - actual) * (total - called), 0))
    return {
        "tp_rate": recall,
        "fp_rate": ratio(called - hits, total - actual),
        "fn_rate": 1 - recall,
        "precision": precision,
        "recall": recall,
        "f_measure": np.where(
            precision + recall == 0, 0.0, ratio(2 * precision * recall, precision + recall)
        ),
        "mcc": ratio(hits * total - actual * called, spread),
    }
