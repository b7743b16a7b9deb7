"""The sums from which the centres of k-means follow."""

import numpy as np

from workbench.algorithms.numerics import for_kernel
from workbench.data import Array

_WORTH_UPDATING = 5_000
_FEW_MOVED = 1 / 20


class Tally:
    """Weighted means and the first commonest labels, for each of `count` clusters.

    Where few rows have moved it only moves those. Its means are then `rough`: their last digits may
    differ from those of a fresh count, which matters where distances tie.
    """

    def __init__(self, filled: Array, labels: Array, weights: Array) -> None:
        self._is_numeric, self._weights = labels < 0, weights
        # The column of ones adds up to a cluster's weight.
        self._numbers = np.ones((len(filled), self._is_numeric.sum() + 1))
        self._numbers[:, :-1] = filled[:, self._is_numeric]
        self._codes = for_kernel(filled.T[~self._is_numeric], np.uint32)
        self._sizes = np.maximum(labels[~self._is_numeric], 1)
        self._may_update = len(filled) >= _WORTH_UPDATING and bool((weights == 1).all())
        self.rough = False
        self._sums = np.zeros((0, 1))
        self._counts: list[Array] = []

    def count(self, clusters: Array, count: int) -> None:
        from ._lloyd import counts_of, sums_of

        self._sums, self.rough = sums_of(self._numbers, self._weights, clusters, count), False
        columns = zip(self._codes, self._sizes, strict=True)
        self._counts = [counts_of(codes, size, self._weights, clusters, count) for codes, size in columns]

    def move(self, rows: Array, before: Array, clusters: Array, count: int) -> None:
        """These rows have left the clusters `before`."""
        from ._lloyd import counts_of, sums_of

        if not (self._may_update and len(self._sums) == count and len(rows) < _FEW_MOVED * len(clusters)):
            self.count(clusters, count)
            return
        both, signs = np.tile(rows, 2), np.repeat([-1.0, 1.0], len(rows))
        owners = np.concatenate([before, clusters[rows]])
        self._sums += sums_of(self._numbers.take(both, axis=0), signs, owners, count)
        for counts, codes, size in zip(self._counts, self._codes, self._sizes, strict=True):
            counts += counts_of(codes[both], size, signs, owners, count)
        self.rough = True

    @property
    def weights(self) -> Array:
        return self._sums[:, -1]

    def centres(self) -> Array:
        centres = np.empty((len(self._sums), len(self._is_numeric)))
        with np.errstate(invalid="ignore", divide="ignore"):
            centres[:, self._is_numeric] = self._sums[:, :-1] / self._sums[:, -1:]
        for column, counts in zip(np.flatnonzero(~self._is_numeric), self._counts, strict=True):
            centres[:, column] = counts.argmax(axis=1)
        return centres
