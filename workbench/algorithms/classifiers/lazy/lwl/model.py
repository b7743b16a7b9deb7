"""Weights by distance, and the model that is fitted with them."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from workbench.algorithms.numerics import for_kernel, label_counts, shares
from workbench.data import Array
from workbench.evaluation.randomness import JavaRandom
from workbench.plugins import Dataset, FittedClassifier, Scheme, View
from workbench.plugins.progress import SILENT

from ...meta.wrapping import told_apart, train_by_weight
from ...trees.stump import DecisionStump
from ..ibk.metrics import METRICS, UNSCALED
from ..ibk.neighbours import NeighbourSearch
from ..remembering import WeighedRows

# English on purpose: a Choice's values.
LINEAR = "linear"
KERNELS: dict[str, Callable[[Array], Array]] = {
    LINEAR: lambda distance: 1.0001 - distance,
    "Epanechnikov": lambda distance: 1.0001 - distance * distance,
    "tricube": lambda distance: (1.0001 - distance**3) ** 3,
    "inverse-distance": lambda distance: 1 / (1 + distance),
    "Gaussian": lambda distance: np.exp(-distance * distance),
    "constant": np.ones_like,
}
"""Of the distance as a share of the farthest neighbour's, which keeps a little weight."""


class LocalModels(WeighedRows, stored_as="LWL"):
    """`k` below 1 stands for all rows."""

    base: Scheme
    k: int
    kernel: str
    metric: str
    ranges_last: bool

    def check(self) -> None:
        super().check()
        if self.kernel not in KERNELS or self.metric not in METRICS | UNSCALED:
            raise ValueError("no such weighting")

    def _weights(self, search: NeighbourSearch, batch: Dataset) -> tuple[Array, Array]:
        """Weights and distances, with a row per query. The neighbours' total weight stays what it was."""
        size = len(self.rows)
        owners, rows, found = search.nearest(batch, self.k if self.k > 0 else size)
        if len(found) == size * len(batch):
            distances, given = found.reshape(-1, size), self.rows.weights[None]
        else:
            distances, given = np.zeros((2, len(batch), size))
            distances[owners, rows], given[owners, rows] = found, self.rows.weights[rows]
        reach = distances.max(axis=1, keepdims=True)
        weights = KERNELS[self.kernel](distances / np.where(reach > 0, reach, 1)) * given
        weights *= (given.sum(axis=1) / weights.sum(axis=1))[:, None]
        return weights, distances

    def _local(self, weights: Array, distances: Array) -> tuple[FittedClassifier, Dataset]:
        rows = np.flatnonzero(weights)
        rows = rows[np.argsort(distances[rows], kind="stable")]
        near = self.rows.take(rows).with_weights(weights[rows])
        return train_by_weight(self.base, near, JavaRandom(1), SILENT), near

    def predict(self, data: Dataset) -> Array:
        shape = (-1, len(labels)) if (labels := self.schema.class_attribute.labels) else (-1,)

        def answers(search: NeighbourSearch, batch: Dataset) -> Array:
            weights, distances = self._weights(search, batch)
            if self.base.name == DecisionStump.name:
                return self._by_stumps(weights, batch)
            models = (self._local(*each)[0] for each in zip(weights, distances, strict=True))
            return np.reshape([model.predict(batch.take([at])) for at, model in enumerate(models)], shape)

        return NeighbourSearch(self.rows, self.metric).answers(data, answers, self.ranges_last)

    @cached_property
    def _in_order(self) -> tuple[Array, ...]:
        values, classes = self.rows.matrix().T, self.rows.class_values
        orders = np.argsort(values, axis=1, kind="stable")
        if self.schema.class_attribute.is_nominal:
            slots, amounts = classes, np.ones(len(classes))
        else:
            slots, amounts = np.zeros(len(classes)), classes - classes.mean()
        return (
            for_kernel(orders, np.uint32),
            for_kernel(np.take_along_axis(values, orders, axis=1)),
            label_counts(self.schema, self.schema.inputs) < 0,
            for_kernel(slots, np.uint32),
            for_kernel(amounts),
        )

    def _by_stumps(self, weights: Array, batch: Dataset) -> Array:
        """What a DecisionStump for each would answer, with the rows sorted only once."""
        from ._stumps import stump_answers

        size = len(self.schema.class_attribute.labels)
        means = stump_answers(*self._in_order, size, for_kernel(weights), for_kernel(batch.matrix()))
        return shares(means) if size else means[:, 0] + self.rows.class_values.mean()

    def weights_for(self, row: Dataset) -> Array:
        return self._weights(NeighbourSearch(self.rows, self.metric), row)[0][0]

    def explain(self, row: Dataset) -> list[View]:
        weights, distances = self._weights(NeighbourSearch(self.rows, self.metric), row)
        return told_apart(*self._local(weights[0], distances[0])[0].explain(row), *super().explain(row))

    def describe(self) -> str:
        lines = [f"Using classifier: {self.base.name}", f"Using {self.kernel} weighting kernels"]
        count = f"Using {self.k if self.k > 0 else 'all'} neighbours"
        return "\n".join(["Locally weighted learning", "=" * 27, *lines, count])
