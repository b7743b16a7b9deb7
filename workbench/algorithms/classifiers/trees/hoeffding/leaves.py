"""Naive Bayes on the rows that reached a leaf."""

from collections.abc import Sequence

import numpy as np

from workbench.algorithms.numerics import class_counts, shares
from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Attribute, Dataset

from ...bayes.estimators import LEAST_LIKELIHOOD, Estimator, LabelCounts, Normal
from ...bayes.naive_bayes import NaiveBayesModel


class SeenLabels(LabelCounts, stored_as="HoeffdingTree.SeenLabels"):
    """`counts` only for the labels in `seen`, since a leaf may meet few of an attribute's `size`."""

    seen: Array
    size: int

    @classmethod
    def among(cls, codes: Array, size: int, data: Dataset) -> "SeenLabels":
        seen = np.unique(codes[codes >= 0])
        places = np.where(codes < 0, -1, np.searchsorted(seen, codes))
        return cls(LabelCounts.of(places, len(seen), data).counts, seen, size)

    def _totals(self) -> Array:
        return np.maximum(self.counts.sum(axis=1) + self.size - len(self.seen), 1)

    def log_likelihoods(self, values: Array) -> Array:
        places = np.where(np.isin(values, self.seen), np.searchsorted(self.seen, values), -1)
        counts = np.vstack([self.counts.T, np.ones(len(self.counts))])[places]
        return np.log(counts / self._totals()) * (values >= 0)[:, None]

    def table(self, attribute: Attribute) -> list[tuple[str, Array]]:
        return [*super().table(attribute)[:-1], (tr("[total]"), self._totals())]

    def ticks(self, attribute: Attribute) -> Sequence[str]:
        return [attribute.labels[code] for code in self.seen]

    def curves(self) -> tuple[Array, Array]:
        return np.arange(len(self.seen)), self.counts / self._totals()[:, None]


def leaf_model(rows: Dataset, steps: Sequence[float]) -> NaiveBayesModel:
    """`steps` has the precision of each input, or 0 for a nominal one."""
    estimators: list[Estimator] = []
    for index, step in zip(rows.schema.inputs, steps, strict=True):
        if step:
            weights, means, deviations = _curves(_moments(rows, index, step).sum(axis=-1), rows, index, step)
            estimators.append(Normal(means, deviations, weights, step))
        else:
            estimators.append(SeenLabels.among(rows.column(index), len(rows.schema[index].labels), rows))
    return NaiveBayesModel(rows.schema, shares(class_counts(rows) + 1), tuple(estimators))


def bayes_does_better(rows: Dataset, steps: Sequence[float], inherited: Array) -> bool:
    """Whether it is right as often as the commonest class, with each row predicted from those before it."""
    from scipy.special import ndtr

    members = _members(rows)
    counts = _before(members)
    scores = np.log(counts + 1)
    for index, step in zip(rows.schema.inputs, steps, strict=True):
        values = rows.numbers(index)
        if step:
            _, means, deviations = _curves(_before(_moments(rows, index, step)), rows, index, step)
            offsets = np.rint(values / step) * step - means
            chances = ndtr((offsets + step / 2) / deviations) - ndtr((offsets - step / 2) / deviations)
        else:
            order = np.argsort(values, kind="stable")
            running, chances = _before(members[:, order]), np.empty(members.shape)
            chances[:, order] = running - running[:, np.searchsorted(values[order], values[order])] + 1
            chances /= _before(members * ~np.isnan(values)) + max(1, len(rows.schema[index].labels))
        scores += np.where(np.isnan(values), 0, np.log(np.maximum(chances, LEAST_LIKELIHOOD)))
    counts += inherited[:, None] + ((counts > 0) & (inherited[:, None] == 0))
    by_bayes, by_counts = (each.round(9).argmax(axis=0) == rows.class_values for each in (scores, counts))
    return bool(rows.weights[by_bayes].sum() >= rows.weights[by_counts & counts.any(axis=0)].sum())


def _members(rows: Dataset) -> Array:
    return (rows.class_values == np.arange(len(rows.schema.class_attribute.labels))[:, None]) * rows.weights


def _before(amounts: Array) -> Array:
    return np.cumsum(amounts, axis=-1) - amounts


def _origin(rows: Dataset, index: int, step: float) -> float:
    """In steps. Sums of squares start here, so that dates keep their digits."""
    return float(np.rint(np.nan_to_num(np.fmin.reduce(rows.column(index))) / step))


def _moments(rows: Dataset, index: int, step: float) -> Array:
    """Each row's part in its class's weight, sum and sum of squares, in steps."""
    offsets = np.rint(rows.column(index) / step) - _origin(rows, index, step)
    return np.array([~np.isnan(offsets), np.nan_to_num(offsets), np.nan_to_num(offsets) ** 2])[
        :, None
    ] * _members(rows)


def _curves(moments: Array, rows: Dataset, index: int, step: float) -> tuple[Array, Array, Array]:
    weights, divisors = moments[0], np.where(moments[0] > 0, moments[0], 1)
    means = moments[1] / divisors
    deviations = np.maximum(np.sqrt(np.abs(moments[2] / divisors - means * means)), 1 / 6)
    return weights, (means + _origin(rows, index, step)) * (weights > 0) * step, deviations * step
