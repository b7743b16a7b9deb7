"""What naive Bayes knows of one attribute: how likely each value is within each class."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

import numpy as np

from workbench.algorithms.discretization import bin_codes, mdl_cuts
from workbench.algorithms.numerics import cross_counts, for_kernel, shares
from workbench.data import Array, Attribute, Dataset, Kind
from workbench.data.cells import cell_text
from workbench.language import tr, trc
from workbench.storage.stored import Stored

LEAST_LIKELIHOOD = 1e-75
_WORTH_A_KERNEL = 20_000


class Estimator(Stored):
    def log_likelihoods(self, values: Array) -> Array:
        """A row per value and a column per class. A missing value says nothing, and gives zeros."""
        raise NotImplementedError

    def table(self, attribute: Attribute) -> list[tuple[str, Array]]:
        """Named rows with a figure per class."""
        raise NotImplementedError

    def ticks(self, attribute: Attribute) -> Sequence[str]:
        """The names of its values, where it counts them rather than fitting a curve."""
        return ()

    def curves(self) -> tuple[Array, Array]:
        """Values, and how likely each is with a row per class: a density, or a share for each tick."""
        raise NotImplementedError


class LabelCounts(Estimator, stored_as="NaiveBayes.LabelCounts"):
    """A row per class and a column per label, with one added to each count."""

    counts: Array

    @classmethod
    def of(cls, codes: Array, size: int, data: Dataset) -> LabelCounts:
        class_count = len(data.schema.class_attribute.labels)
        return cls(cross_counts(codes, size, data.class_values, class_count, data.weights)[:-1].T + 1)

    def log_likelihoods(self, values: Array) -> Array:
        return np.vstack([np.log(shares(self.counts)).T, np.zeros(len(self.counts))]).take(values, axis=0)

    def table(self, attribute: Attribute) -> list[tuple[str, Array]]:
        return [
            *zip(self.ticks(attribute), self.counts.T, strict=True),
            (tr("[total]"), self.counts.sum(axis=1)),
        ]

    def ticks(self, attribute: Attribute) -> Sequence[str]:
        return attribute.labels

    def curves(self) -> tuple[Array, Array]:
        return np.arange(self.counts.shape[1]), shares(self.counts)


class BinCounts(LabelCounts, stored_as="NaiveBayes.BinCounts"):
    """A number, counted in the bins that best tell the classes apart."""

    cuts: Array

    @classmethod
    def of_numbers(cls, values: Array, data: Dataset) -> BinCounts:
        cuts = mdl_cuts(values, data.class_values, data.weights, len(data.schema.class_attribute.labels))
        return cls(LabelCounts.of(bin_codes(values, cuts), len(cuts) + 1, data).counts, cuts)

    def log_likelihoods(self, values: Array) -> Array:
        return super().log_likelihoods(bin_codes(values, self.cuts))

    def ticks(self, attribute: Attribute) -> Sequence[str]:
        cuts = [
            cell_text(attribute, cut if attribute.kind is Kind.DATE else float(f"{cut:.8g}"))
            for cut in self.cuts
        ]
        between = (tr("{low} to {high}", low=low, high=high) for low, high in pairwise(cuts))
        return (
            [tr("up to {cut}", cut=cuts[0]), *between, tr("over {cut}", cut=cuts[-1])]
            if cuts
            else [tr("any value")]
        )


class Normal(Estimator, stored_as="NaiveBayes.Normal"):
    """A bell curve per class. A value's likelihood is the curve's mass over one step of `precision`."""

    means: Array
    deviations: Array
    weights: Array
    precision: float

    @classmethod
    def of(cls, values: Array, data: Dataset) -> Normal:
        if len(values) < _WORTH_A_KERNEL:
            return cls.of_many(values[None], data)[0]
        from ._normal import moments, summed_gaps

        total, gaps = summed_gaps(np.sort(values))
        precision = total / gaps if gaps else precision_of(values)
        classes, weights = for_kernel(data.class_values, np.uint32), for_kernel(data.weights)
        class_count = len(data.schema.class_attribute.labels)
        totals, means, variances = moments(values.copy(), precision, classes, weights, class_count)
        return cls(means, np.maximum(np.sqrt(variances), precision / 6), totals, precision)

    @classmethod
    def of_many(cls, values: Array, data: Dataset) -> list[Normal]:
        """`values` has a row per attribute. Taking many at once is what makes wide data quick."""
        class_count, precisions = len(data.schema.class_attribute.labels), precisions_of(values)
        cells = (data.class_values + class_count * np.arange(len(values))[:, None]).ravel()
        rounded = values / precisions[:, None]
        np.rint(rounded, out=rounded)
        rounded *= precisions[:, None]
        rounded, weights = rounded.ravel(), np.broadcast_to(data.weights, values.shape).ravel()
        if np.isnan(values).any():
            known = np.flatnonzero(~np.isnan(values))
            rounded, cells, weights = rounded[known], cells[known], weights[known]
        summed = partial(np.bincount, cells, minlength=len(values) * class_count)
        totals = summed(weights)
        divisors = np.where(totals > 0, totals, 1)
        means = summed(weights * rounded) / divisors
        rounded -= means.take(cells)
        rounded *= rounded
        rounded *= weights
        deviations = np.maximum(np.sqrt(summed(rounded) / divisors), np.repeat(precisions / 6, class_count))
        by_attribute = (figures.reshape(-1, class_count) for figures in (means, deviations, totals))
        return list(map(cls, *by_attribute, precisions.tolist()))

    def log_likelihoods(self, values: Array) -> Array:
        return self.log_likelihoods_of_many([self], values[None])[0].T

    @staticmethod
    def log_likelihoods_of_many(normals: Sequence[Normal], values: Array) -> Array:
        """By attribute, class and instance. `values` has a row for each of `normals`."""
        return log_masses(values[:, None], *(figures[:, :, None] for figures in Normal.stacked(normals)))

    @staticmethod
    def stacked(normals: Sequence[Normal]) -> tuple[Array, Array, Array]:
        """The precisions, means and deviations, with a row for each of `normals`."""
        return (
            np.array([normal.precision for normal in normals])[:, None],
            np.array([normal.means for normal in normals]),
            np.array([normal.deviations for normal in normals]),
        )

    def table(self, attribute: Attribute) -> list[tuple[str, Array]]:
        precisions = np.full(len(self.means), self.precision)
        return [
            (tr("mean"), self.means),
            (tr("std. dev."), self.deviations),
            (tr("weight sum"), self.weights),
            (trc("of a measurement", "precision"), precisions),
        ]

    def curves(self) -> tuple[Array, Array]:
        seen = self.weights > 0 if self.weights.any() else slice(None)
        values = np.unique(self.means[seen, None] + self.deviations[seen, None] * np.linspace(-4, 4, 81))
        values = values[:: 1 + len(values) // 1000]
        scores = (values - self.means[:, None]) / self.deviations[:, None]
        heights = np.exp(-(scores**2) / 2) / (self.deviations[:, None] * np.sqrt(2 * np.pi))
        return values, heights * (self.weights > 0)[:, None]


def log_masses(values: Array, steps: Array, means: Array, deviations: Array) -> Array:
    """Of a normal curve, over the step that each value lies in. A missing value gives 0."""
    from scipy.special import ndtr

    offsets = np.rint(values / steps) * steps - means
    mass = ndtr((offsets + steps / 2) / deviations) - ndtr((offsets - steps / 2) / deviations)
    return np.where(np.isnan(mass), 0.0, np.log(np.maximum(mass, LEAST_LIKELIHOOD)))


def precisions_of(values: Array) -> Array:
    """Each row's mean gap between distinct values, summed in order: another order changes some roundings."""
    # With one value there is no gap. Weka takes 0.01, which would round a small value to 0.
    sizes = np.fmax.reduce(np.abs(values), axis=1, initial=0)
    lone = 0.01 * np.where((sizes > 1e-300) & (sizes < 1), sizes, 1)
    if values.shape[1] < 2:
        return lone
    # Equal and missing values add gaps of 0, which leave a sum as it is.
    gaps = np.diff(np.sort(values))
    counts, sums = (gaps > 0).sum(axis=1), np.cumsum(np.fmax(gaps, 0), axis=1)[:, -1]
    return np.where(counts, sums / np.maximum(counts, 1), lone)


def precision_of(known_values: Array) -> float:
    return float(precisions_of(known_values[None])[0])
