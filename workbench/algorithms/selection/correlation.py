"""Pearson's correlation, extended to labels."""

import numpy as np

from workbench.algorithms.numerics import shares
from workbench.data import Array
from workbench.data.arrays import check_cells
from workbench.language import tr
from workbench.plugins import AttributeEvaluator, Capabilities, Dataset, Kind, Progress, Schema, Switch


class Correlations:
    """A nominal attribute counts as a column of 0 and 1 per label, whose absolute correlations are
    averaged by how common the labels are. Missing values stand for the mean or the commonest label."""

    def __init__(self, data: Dataset, missing_apart: bool = False) -> None:
        self._weights = shares(data.weights)
        attributes = data.schema.attributes
        self._numeric = [j for j, attribute in enumerate(attributes) if attribute.is_numeric]
        self.deviations = np.ones(len(attributes))
        """Of each numeric attribute that varies, and 1 for the others."""
        self._numbers = self._standardised(data.matrix(self._numeric))
        self._labels = {
            j: self._filled(data.column(j), missing_apart) for j, a in enumerate(attributes) if a.is_nominal
        }

    def against(self, index: int) -> Array:
        """Of every attribute in the schema with this one. Only that of two numbers has a sign."""
        found = np.empty(len(self._numeric) + len(self._labels))
        if index in self._labels:
            found[self._numeric] = self._with_numbers(self._labels[index], self._numbers)
            for j, codes in self._labels.items():
                found[j] = 1.0 if j == index else self._between_labels(codes, self._labels[index])
        else:
            numbers = self._numbers[:, self._numeric.index(index)]
            found[self._numeric] = (numbers * self._weights) @ self._numbers
            for j, codes in self._labels.items():
                found[j] = self._with_numbers(codes, numbers[:, None])[0]
        return found

    def _standardised(self, values: Array) -> Array:
        missing = np.isnan(values)
        # Ranges come first, so that a constant is exactly 0 and squares cannot overflow.
        values /= 2
        values -= np.fmin.reduce(values, axis=0)
        values[missing] = 0
        half_ranges = values.max(axis=0)
        values /= np.maximum(half_ranges, 1e-300)
        values -= self._weights @ values / np.maximum(self._weights @ ~missing, 1e-300)
        values[missing] = 0
        deviations = np.sqrt(self._weights @ np.square(values))
        varies = deviations > 1e-12
        self.deviations[self._numeric] = np.where(
            varies, (2 * deviations * half_ranges).clip(1e-100, 1e100), 1
        )
        return values / np.where(varies, deviations, np.inf)

    def _filled(self, codes: Array, missing_apart: bool) -> Array:
        if missing_apart or (codes < 0).all():
            return codes + 1
        return np.where(codes < 0, np.bincount(codes + 1, self._weights)[1:].argmax(), codes)

    def _spreads(self, codes: Array) -> tuple[Array, Array]:
        """Each label's share, and that over the deviation of its column."""
        parts = np.bincount(codes, self._weights)
        variances = parts * (1 - parts)
        return parts, parts / np.sqrt(np.where(variances > 1e-12, variances, np.inf))

    def _with_numbers(self, codes: Array, numbers: Array) -> Array:
        from scipy import sparse

        columns = sparse.csc_array((self._weights, codes, np.arange(len(codes) + 1)))
        return self._spreads(codes)[1] @ np.abs(columns @ numbers)

    def _between_labels(self, first: Array, second: Array) -> float:
        (down, down_factors), (across, across_factors) = self._spreads(first), self._spreads(second)
        check_cells(len(down), len(across))
        both = np.bincount(
            first.astype(np.intp) * len(across) + second, self._weights, down.size * across.size
        )
        covariances = both.reshape(len(down), -1) - np.outer(down, across)
        return float(down_factors @ np.abs(covariances) @ across_factors)


class CorrelationAttributeEval(AttributeEvaluator):
    name = "weka.attributeSelection.CorrelationAttributeEval"
    summary = tr("Scores each attribute by how closely it rises and falls with the class.")
    capabilities = Capabilities(classes=[Kind.NOMINAL, Kind.NUMERIC, Kind.DATE])
    weka_ignored = {"-D": False}
    measure = tr("Correlation")
    meaning = tr("Correlation is 0 for no straight-line link with the class, and 1 for a perfect one.")

    signed = Switch(
        "-signed",
        False,
        tr("Keep the sign"),
        tr("For a numeric class, negative correlations rank last however strong they are, as in Weka."),
        advanced=True,
    )

    def scores(self, data: Dataset, progress: Progress) -> Array:
        target = data.schema.index(data.schema.class_attribute.name)
        found = np.delete(Correlations(data).against(target), target)
        return found if self.signed else np.abs(found)

    def describe(self, schema: Schema) -> list[str]:
        return ["Correlation Ranking Filter"]

    def as_in_weka(self, schema: Schema) -> dict[str, bool]:
        return (
            {"signed": True} if schema.class_index is not None and schema.class_attribute.is_numeric else {}
        )
