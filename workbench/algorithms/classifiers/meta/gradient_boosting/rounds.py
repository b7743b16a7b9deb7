"""The rounds of boosting: each fits a tree, or one for each class, to the errors that are left."""

import numpy as np

from workbench.algorithms.numerics import for_kernel, leaning
from workbench.data import Array, Dataset
from workbench.plugins.progress import SILENT

from .bins import Bins
from .trees import Inputs, Trees

_WORTH_THREADS = 500_000
"""With fewer values than this, starting the threads takes longer than the round."""


class Booster:
    """Squared error for a number, in `unit`s, and log loss for labels. Of two classes the first scores 0."""

    def __init__(self, inputs: Inputs, data: Dataset, leaves: int, least: int, ridge: float) -> None:
        self._bins, self._columns = Bins.of(inputs, data), len(inputs.attributes)
        self._rules, self._weights = (len(inputs.labels), least, float(ridge)), for_kernel(data.weights)
        self._grown: list[tuple[Array, Array, Array]] = []
        if data.schema.class_attribute.is_nominal:
            self.classes, self.unit = np.unique(data.class_values), 1.0
            self._targets = 1.0 * (data.class_values == self.classes[:, None])
            logs = np.log(np.maximum(self._targets @ data.weights / data.weights.sum(), 1e-15))
            self.start = logs[1:] - logs[0] if len(logs) == 2 else logs - logs.mean()
            self._targets = self._targets[-len(self.start) :]
        else:
            self.classes, self.unit = np.zeros(0, np.int32), float(np.ptp(data.class_values))
            self._targets = data.class_values[None] / self.unit
            self.start = self._targets @ data.weights / data.weights.sum()
        self._scores = np.repeat(self.start[:, None], len(data), axis=1)
        self._outputs = np.empty_like(self._scores) if len(self.classes) else self._scores
        self._sums_shape = (max(1, min(leaves, len(data) // least)), 2 * self._bins.starts[-1])
        self._rooms: list[tuple[Array, ...]] = []

    def add_round(self, rate: float) -> None:
        self._predict()
        threads = 1 + self._bins.codes.size // _WORTH_THREADS
        self._grown += SILENT.map(
            lambda tree, _: self._grow(tree, rate), range(len(self.start)), at_once=threads
        )

    def _predict(self) -> None:
        scores, outputs = self._scores, self._outputs
        if len(self.classes) == 2:
            np.exp(np.minimum(-scores, 700), out=outputs)
            np.reciprocal(np.add(outputs, 1, out=outputs), out=outputs)
        elif len(self.classes):
            np.exp(np.subtract(scores, scores.max(axis=0), out=outputs), out=outputs)
            outputs /= outputs.sum(axis=0)

    def _grow(self, tree: int, rate: float) -> tuple[Array, Array, Array]:
        from ._grow import grow
        from ._sums import terms_of

        try:
            terms, *room = self._rooms.pop()
        except IndexError:
            size = len(self._weights)
            terms, room = np.zeros((size, 2), np.int64), list(np.zeros((2, size), np.uint32))
            room += [np.zeros(2 * size, np.int64), np.zeros(self._sums_shape, np.int64)]
        units = terms_of(
            self._outputs[tree], self._targets[tree], self._weights, not len(self.classes), terms
        )
        given = (self._bins.codes, self._bins.starts, self._columns, terms, units, self._rules)
        grown = grow(*given, float(rate), tuple(room), self._scores[tree])
        self._rooms.append((terms, *room))
        return grown

    def trees(self, rounds: int) -> Trees:
        """Those of the first rounds."""
        grown, bins = self._grown[: rounds * len(self.start)], self._bins
        shapes, figures, sides = map(np.concatenate, zip(*grown, strict=True))
        column, right, count, bins_left, gaps_left = shapes.T.copy()
        sizes = np.array([len(shape) for shape, _, _ in grown])
        roots = np.cumsum(sizes) - sizes
        right += np.repeat(roots, sizes)
        is_nominal, is_numeric = (column >= 0) & (column < self._rules[0]), column >= self._rules[0]
        threshold = np.zeros(len(column))
        threshold[is_numeric] = leaning(bins.cuts[(bins.starts[column] + bins_left - 1)[is_numeric]])
        # Where no value was missing, a missing one goes with most rows.
        missing_left = np.where(bins.has_gaps[column], gaps_left == 1, np.roll(count, -1) > count[right])
        label_set = np.where(is_nominal, np.cumsum(is_nominal) - 1, -1)
        output, gain = figures[:, 0] * self.unit, figures[:, 1] * self.unit * self.unit
        return Trees(
            roots, column, threshold, missing_left, label_set, sides[is_nominal], right, output, count, gain
        )
