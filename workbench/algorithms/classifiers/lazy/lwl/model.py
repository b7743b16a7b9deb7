"""Weights by distance, and the model that is fitted with them."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from workbench.algorithms.neighbours.metrics import METRICS, UNSCALED
from workbench.algorithms.neighbours.search import NeighbourSearch
from workbench.algorithms.numerics import for_kernel, label_counts, shares
from workbench.data import Array
from workbench.evaluation.randomness import JavaRandom
from workbench.plugins import Dataset, FittedClassifier, Scheme, View
from workbench.plugins.progress import SILENT

from ...meta.wrapping import told_apart, train_by_weight
from ...trees.stump import DecisionStump
from ..remembering import WeighedRows

# English on purpose: a Choice's values.
LINEAR = "linear"
# English on purpose: a Choice's values.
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
    def _in_order(self) -> tuple[Array, Array, Array]:
        """The values with a row per input, the orders that sort them, and the sorted values."""
        values = self.rows.matrix().T
        orders = np.argsort(values, axis=1, kind="stable")
        return values, for_kernel(orders, np.uint32), for_kernel(np.take_along_axis(values, orders, axis=1))

    def _by_stumps(self, weights: Array, batch: Dataset) -> Array:
        """What a DecisionStump for each would answer, with the rows sorted only once."""
        from ._stumps import best_stumps

        (values, *in_order), classes = self._in_order, self.rows.class_values
        size, numeric = (
            len(self.schema.class_attribute.labels),
            label_counts(self.schema, self.schema.inputs) < 0,
        )
        slots, amounts = (classes, np.ones(len(classes))) if size else (0 * classes, classes - classes.mean())
        targets = (for_kernel(slots, np.uint32), for_kernel(amounts), size > 0)
        questions = best_stumps(*in_order, numeric, targets, size or 1, for_kernel(weights))
        answers = []
        for own, asked, column, threshold in zip(weights, batch.matrix(), *questions, strict=True):
            if column >= 0:
                known = np.append(values[column], asked[column])
                branches = np.where(
                    np.isnan(known), 2, known <= threshold if numeric[column] else known == threshold
                )
                same = own * (branches[:-1] == branches[-1])
                own = same if same.any() else own
            answers.append(np.bincount(classes, own, size) if size else np.average(classes, weights=own))
        return shares(np.reshape(answers, (-1, size))) if size else np.array(answers, dtype=np.float64)

    def weights_for(self, row: Dataset) -> Array:
        return self._weights(NeighbourSearch(self.rows, self.metric), row)[0][0]

    def explain(self, row: Dataset) -> list[View]:
        weights, distances = self._weights(NeighbourSearch(self.rows, self.metric), row)
        return told_apart(*self._local(weights[0], distances[0])[0].explain(row), *super().explain(row))

    def describe(self) -> str:
        lines = [f"Using classifier: {self.base.name}", f"Using {self.kernel} weighting kernels"]
        count = f"Using {self.k if self.k > 0 else 'all'} neighbours"
        return "\n".join(["Locally weighted learning", "=" * 27, *lines, count])
