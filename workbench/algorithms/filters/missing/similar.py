"""Fill each gap from the rows that are most like its own."""

import numpy as np

from workbench.algorithms.numerics import for_kernel
from workbench.data import Array
from workbench.data.statistics import mean_or_mode
from workbench.language import tr
from workbench.plugins import Capabilities, Column, Dataset, FittedFilter, Integer, Kind, Progress, Scheme
from workbench.plugins.capabilities import TABULAR

from ..picking import PickingFilter

MOST_DONORS = 5_000
"""Each row with a gap is compared with every donor, so larger data lends an even sample."""


class Donors(FittedFilter, stored_as="Donors"):
    """`values` has a row for each of `names`. Only `targets` are filled, with `typical` if no donor helps."""

    names: tuple[str, ...]
    targets: tuple[str, ...]
    values: Array
    weights: Array
    widths: Array
    typical: Array
    k: int

    def check(self) -> None:
        columns = (len(self.names),)
        shapes = (self.values.shape, self.widths.shape, self.typical.shape, self.weights.ndim)
        if shapes != ((*columns, len(self.weights)), columns, columns, 1) or not 0 < self.k <= MOST_DONORS:
            raise ValueError("the donors do not fit the attributes")

    def keeps_rows(self) -> bool:
        return True

    def transform(self, data: Dataset) -> Dataset:
        from ._donors import borrow

        indices, wanted = [data.schema.index(name) for name in self.names], set(self.targets)
        cells = data.matrix(indices)
        gaps = np.isnan(cells) & np.array([name in wanted for name in self.names], dtype=bool)
        incomplete = gaps.any(axis=1)
        if not incomplete.any():
            return data
        rows = for_kernel(cells[incomplete])
        borrow(rows, for_kernel(self.values), for_kernel(self.weights), for_kernel(self.widths), self.k)
        cells[incomplete] = np.where(np.isnan(rows), self.typical, rows)
        changes = {}
        for position in np.flatnonzero(gaps.any(axis=0)):
            attribute, filled = data.schema[indices[position]], cells[:, position]
            changes[indices[position]] = [
                Column(attribute, filled.copy() if attribute.kind is Kind.NUMERIC else np.rint(filled))
            ]
        return data.replacing(changes)


class Borrowing(PickingFilter):
    """Likeness is judged on all inputs, and never on the class."""

    group = "Missing values"
    kinds = TABULAR
    capabilities = Capabilities(attributes=tuple(Kind))
    compiled = True

    def takes_class(self, picked_alone: bool) -> bool:
        return False

    def donors(self, inputs: Dataset, progress: Progress) -> tuple[Array, Array, int]:
        """A row of values per donor, their weights, and how many of them a gap draws on."""
        raise NotImplementedError

    def fit(self, data: Dataset, progress: Progress) -> FittedFilter:
        schema = data.schema
        inputs = data.select(j for j in schema.inputs if schema[j].is_numeric or schema[j].labels)
        inputs = inputs.without_weightless()
        if not (len(inputs) and len(inputs.schema)):
            return FittedFilter()
        cells = inputs.matrix()
        spans = np.fmax.reduce(cells) - np.fmin.reduce(cells)
        widths = np.where([a.is_nominal for a in inputs.schema], 0.0, np.where(spans > 0, spans, np.inf))
        values, weights, k = self.donors(inputs, progress)
        targets = tuple(schema.names[j] for j in self.chosen(schema))
        typical = np.array([mean_or_mode(inputs, j) for j in inputs.schema.inputs])
        return Donors(inputs.schema.names, targets, for_kernel(values.T), weights, widths, typical, k)


class ReplaceMissingWithNeighbours(Borrowing):
    name = "workbench.filters.unsupervised.attribute.ReplaceMissingWithNeighbours"
    summary = tr("Fills each missing value with the mean or commonest label of the most similar instances.")
    paper = "Troyanskaya et al. (2001). Missing value estimation methods for DNA microarrays."

    neighbours = Integer(
        "-K", 5, tr("Neighbours (k)"), tr("How many similar instances to draw on."), low=1, high=1000
    )

    def donors(self, inputs: Dataset, progress: Progress) -> tuple[Array, Array, int]:
        sample = inputs.take(
            np.linspace(0, len(inputs) - 1, min(len(inputs), MOST_DONORS)).round().astype(int)
        )
        return sample.matrix(), sample.weights, self.neighbours


class ReplaceMissingWithClusterMean(Borrowing):
    name = "workbench.filters.unsupervised.attribute.ReplaceMissingWithClusterMean"
    summary = tr(
        "Groups the instances with k-means, and fills each missing value from the instance's own group."
    )

    clusters = Integer("-N", 5, tr("Clusters"), tr("How many groups to form."), low=1, high=1000)
    seed = Integer("-S", 10, tr("Seed"), tr("Picks the starting centres of the groups."))

    def donors(self, inputs: Dataset, progress: Progress) -> tuple[Array, Array, int]:
        # k-means fills gaps with overall means, which blurs the groups, so whole rows are preferred.
        whole = ~np.isnan(inputs.matrix()).any(axis=1)
        inputs = inputs.take(np.flatnonzero(whole)) if whole.mean() >= 0.5 else inputs
        k_means = Scheme.of("weka.clusterers.SimpleKMeans", clusters=self.clusters, seed=self.seed).build()
        assigned = k_means.fit(inputs, progress).predict(inputs)
        groups = (inputs.take(assigned == cluster) for cluster in np.unique(assigned))
        centres = [
            [
                np.nan if np.isnan(group.numbers(j)).all() else mean_or_mode(group, j)
                for j in group.schema.inputs
            ]
            for group in groups
        ]
        return np.array(centres), np.ones(len(centres)), 1
