"""Regression that a few wild instances cannot sway."""

import math

import numpy as np

from workbench.data import Array
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr
from workbench.plugins import (
    Capabilities,
    Classifier,
    Dataset,
    FittedClassifier,
    FittedFilter,
    Integer,
    Objection,
    Progress,
    Schema,
    View,
    apply_filter,
)

from ...instance_tables import instance_table
from ..equations import encoded_bytes
from . import NONE, LinearRegression
from .indicators import Indicators
from .least_squares import COLLINEAR

_CELLS_AT_ONCE, _MOST_LISTED = 1_000_000, 1_000
_NORMAL_MEDIAN, _FAR = 1.4826, 2.5
"""A normal's deviation is this many times its median error, and an outlier this many deviations away."""
_ALL_SAMPLES_BELOW = (500, 50, 22, 17, 15, 14)
"""By the size of a sample, the rows up to which there are as many draws as different samples."""


class TrimmedRegression(FittedClassifier, stored_as="LeastMedSq"):
    """`inner` was fitted on what `indicators` and `filling` make, without the rows in `outliers`."""

    indicators: Indicators
    filling: FittedFilter
    inner: FittedClassifier
    outliers: Array

    def _numbers(self, data: Dataset) -> Dataset:
        return self.filling.transform(self.indicators.transform(data))

    def predict(self, data: Dataset) -> Array:
        return self.inner.predict(self._numbers(data))

    def explain(self, row: Dataset) -> list[View]:
        return list(self.inner.explain(self._numbers(row)))

    def describe(self) -> str:
        return f"{self.inner.describe()}\n\nInstances left out as outliers: {len(self.outliers)}"

    def views(self, data: Dataset) -> list[View]:
        is_outlier = np.isin(data.row_ids, self.outliers)
        views, far = list(self.inner.views(self._numbers(data.take(~is_outlier)))), data.take(is_outlier)
        if not len(far):
            return views
        misses = far.class_values - self.predict(far)
        order = np.argsort(-np.abs(misses), kind="stable")[:_MOST_LISTED]
        caption = tr(
            "These instances lie far from the equation, and had no say in it. The farthest come first."
        )
        hint = tr("The actual value less the predicted one.")
        return [
            *views,
            instance_table(far.take(order), tr("Outliers"), tr("Error"), hint, misses[order], caption),
        ]


class LeastMedSq(Classifier):
    name = "weka.classifiers.functions.LeastMedSq"
    group = "Linear"
    summary = tr("Linear regression that first finds the wild instances, and leaves them out.")
    paper = "Rousseeuw and Leroy (1987). Robust Regression and Outlier Detection."
    capabilities = Capabilities(classes=LinearRegression.capabilities.classes)
    weka_ignored = {"-D": False}

    sample_size = Integer(
        "-S",
        4,
        tr("Sample size"),
        tr("Each trial equation is fitted to this many instances."),
        low=1,
        high=200,
        weka="sampleSize",
    )
    seed = Integer("-G", 0, tr("Seed"), tr("Picks the samples."), weka="randomSeed")

    def objection(self, schema: Schema) -> Objection | None:
        return super().objection(schema) or LinearRegression().objection(schema)

    def memory_needed(self, data: Dataset) -> float:
        return 2 * encoded_bytes(data) + LinearRegression().memory_needed(data)

    def fit(self, data: Dataset, progress: Progress) -> TrimmedRegression:
        data = data.without_weightless()
        indicators = Indicators.of(data)
        filling, numbers = apply_filter("ReplaceMissingValues", indicators.transform(data))
        spare, kept = len(data) - len(numbers.schema), np.ones(len(data), dtype=bool)
        if spare > 0:
            squares, median = self._least_median(numbers, progress.between(0, 0.9))
            limit = _FAR * _NORMAL_MEDIAN * (1 + 5 / spare) * math.sqrt(median)
            # Where most rows lie right on a line, rounding must not make outliers of them.
            kept = np.sqrt(squares) <= max(limit, 1e-6 * np.std(data.class_values))
        inner = LinearRegression(selection=NONE).fit(numbers.take(kept), progress.between(0.9, 1))
        return TrimmedRegression(data.schema, indicators, filling, inner, data.row_ids[~kept])

    def _samples(self, rows: int) -> Array:
        """A sample a row. As in Weka, the last instance is never drawn."""
        size, count = self.sample_size, 3_000
        if size <= len(_ALL_SAMPLES_BELOW):
            count = max(1, math.comb(rows, size)) if rows < _ALL_SAMPLES_BELOW[size - 1] else 500 * size
        random, drawn = JavaRandom(self.seed), np.zeros(0, dtype=np.intp)
        while len(drawn) < count * size:
            more = (random.next_doubles(count * size) * rows).astype(np.intp)
            drawn = np.append(drawn, more[more > 0] - 1)
        return np.sort(drawn[: count * size].reshape(count, size), axis=1)

    def _least_median(self, data: Dataset, progress: Progress) -> tuple[Array, float]:
        """The squared errors of the trial equation whose median one is least, and that median."""
        inputs, classes, samples = data.matrix(), data.class_values, self._samples(len(data))
        inputs, classes = inputs - inputs[0], classes - classes[0]
        step = max(
            1, _CELLS_AT_ONCE // max(len(data), self.sample_size * len(data.schema), self.sample_size**2)
        )
        best, least = classes, math.inf
        for start in range(0, len(samples), step):
            slopes, constants = _equations(inputs, classes, samples[start : start + step])
            errors = np.square(slopes @ inputs.T + constants[:, None] - classes)
            # Only an equation with half of the weight under the best median so far can beat it.
            for squares in errors[
                (errors < least) @ data.weights >= data.weights.sum() / 2 - data.weights.max()
            ]:
                if (median := _median(squares, data.weights)) < least * (1 - 1e-9):
                    best, least = squares, median
            progress(start / len(samples))
        return best, least


def _median(values: Array, weights: Array) -> float:
    order = values.argsort()
    running = weights[order].cumsum()
    return float(values[order[np.searchsorted(running, running[-1] / 2, side="right")]])


def _equations(inputs: Array, classes: Array, samples: Array) -> tuple[Array, Array]:
    """What LinearRegression without selection finds on each sample, for all at once. A repeated row counts once."""
    counted = (np.diff(samples, axis=1, prepend=-1) > 0)[:, :, None]
    values = np.concatenate([inputs[samples], classes[samples, None]], axis=2)
    counts, varies = counted.sum(axis=1), np.ptp(values, axis=1) > 0
    means = (values * counted).sum(axis=1) / counts
    values = (values - means[:, None]) * counted
    spreads = np.sqrt(np.square(values).sum(axis=1) / np.maximum(counts - 1, 1))
    values /= np.where(varies, spreads, np.inf)[:, None]
    columns, targets = values[:, :, :-1], values[:, :, -1:]
    weights, pending = np.zeros((len(samples), inputs.shape[1])), np.arange(len(samples))
    while len(pending) and weights.size:
        turned = columns[pending].transpose(0, 2, 1)
        products = columns[pending] @ turned + 1e-8 * np.eye(samples.shape[1])
        weights[pending] = (turned @ np.linalg.solve(products, targets[pending]))[:, :, 0]
        pending = pending[np.abs(weights[pending]).max(axis=1) > COLLINEAR]
        columns[pending, :, np.abs(weights[pending]).round(6).argmax(axis=1)] = 0
    slopes = weights * spreads[:, -1:] / np.where(varies, spreads, np.inf)[:, :-1]
    return slopes, means[:, -1] - (slopes * means[:, :-1]).sum(axis=1)
