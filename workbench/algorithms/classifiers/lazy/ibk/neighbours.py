"""Finding the stored rows that are most like new ones."""

from typing import NamedTuple

import numpy as np

from workbench.algorithms.numerics import for_kernel
from workbench.data import Array, Dataset

from .metrics import EUCLIDEAN

_PAIRS_AT_ONCE = 4_000_000


class Neighbours(NamedTuple):
    """One entry per pair of a query and a stored row that is near it."""

    queries: Array
    rows: Array
    distances: Array


class NeighbourSearch:
    """Distance with numbers scaled by their range, and labels the same or 1 apart.

    A query outside a range widens it for itself only, so no answer depends on other queries.
    """

    def __init__(self, stored: Dataset, metric: int = EUCLIDEAN) -> None:
        values = for_kernel(stored.matrix().T)
        is_numeric = np.array([stored.schema[index].is_numeric for index in stored.schema.inputs], dtype=bool)
        lows, highs = (
            np.nan_to_num(np.fmin.reduce(values, axis=1)),
            np.nan_to_num(np.fmax.reduce(values, axis=1)),
        )
        scaled = (values - lows[:, None]) / np.where(highs > lows, highs - lows, 1)[:, None]
        self._size, self._metric = len(stored), metric
        self._table = (values, scaled, is_numeric, ~np.isnan(values).any(axis=1), lows, highs)

    def batches(self, queries: Dataset) -> list[Dataset]:
        """Parts that are small enough for `nearest`, even if every stored row ties."""
        step = max(1, _PAIRS_AT_ONCE // self._size)
        return [queries.take(slice(start, start + step)) for start in range(0, max(1, len(queries)), step)]

    def nearest(self, queries: Dataset, k: int) -> Neighbours:
        """The k nearest of each query, and all that tie with the k-th."""
        from ._search import nearest

        asked = for_kernel(queries.matrix().T)
        if len(asked) != len(self._table[0]):
            raise ValueError("the queries have other attributes than the stored rows")
        owners, rows, sums = nearest(*self._table, asked, min(k, self._size), self._metric)
        return Neighbours(owners, rows, np.sqrt(sums) if self._metric == EUCLIDEAN else sums)
