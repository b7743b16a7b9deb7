"""Finding the stored rows that are most like new ones."""

from collections.abc import Callable, Iterator
from copy import copy
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from workbench.algorithms.numerics import for_kernel, label_counts
from workbench.data import Array, Dataset
from workbench.plugins.progress import SILENT

from .metrics import EUCLIDEAN, METRICS, UNSCALED
from .shortlist import Shortlist
from .sparse_rows import SparseRows

_PAIRS_AT_ONCE = 4_000_000
_WORTH_A_SHORTLIST = 2_000
_MOST_LABELS_EACH = 6


class Neighbours(NamedTuple):
    """One entry per pair of a query and a stored row that is near it."""

    queries: Array
    rows: Array
    distances: Array


class NeighbourSearch:
    """Distance with numbers scaled by their range, and labels the same or 1 apart.

    A query outside a range widens it for itself only, so no answer depends on other queries.
    """

    # English on purpose: a Choice's value.
    def __init__(self, stored: Dataset, metric: str = "Euclidean") -> None:
        self._stored, self._name, self._size = stored, metric, len(stored)
        self._metric, self._labels = (
            METRICS[UNSCALED.get(metric, metric)],
            label_counts(stored.schema, stored.schema.inputs),
        )
        is_plain = stored.is_sparse and METRICS.get(metric) == EUCLIDEAN and (self._labels < 0).all()
        self._sparse = SparseRows.of(stored) if is_plain else None
        self._ranges = (
            self._sparse.ranges
            if self._sparse
            else np.array([np.fmin.reduce(self._values, axis=1), np.fmax.reduce(self._values, axis=1)])
        )

    @cached_property
    def _values(self) -> Array:
        return for_kernel(self._stored.matrix().T)

    @cached_property
    def _table(self) -> tuple[Array, ...]:
        values, (lows, highs) = self._values, np.nan_to_num(self._ranges)
        scaled = (values - lows[:, None]) / np.where(highs > lows, highs - lows, 1)[:, None]
        return values, scaled, self._labels < 0, np.asarray(~np.isnan(values).any(axis=1)), lows, highs

    @cached_property
    def _shortlist(self) -> Shortlist | None:
        values, scaled, is_numeric, *_ = self._table
        compact = 0 < np.abs(self._labels).sum() <= _MOST_LABELS_EACH * len(self._labels)
        is_worth_it = METRICS.get(self._name) == EUCLIDEAN and self._size >= _WORTH_A_SHORTLIST and compact
        if not (is_worth_it and np.isfinite(scaled).all()):
            return None
        return Shortlist(np.where(is_numeric[:, None], scaled, values), self._labels)

    def _with_ranges(self, ranges: Array) -> "NeighbourSearch":
        search = copy(self)
        search._ranges = ranges
        for made in ("_table", "_shortlist"):
            vars(search).pop(made, None)
        return search

    def answers(
        self, queries: Dataset, answer: Callable[["NeighbourSearch", Dataset], Array], ranges_last: bool
    ) -> Array:
        """`answer` for each batch. With `ranges_last`, a query widens the ranges for all later ones too."""
        parts: list[Array] = []
        for search, run in self._runs(queries) if ranges_last and len(queries) else [(self, queries)]:
            parts += SILENT.map(lambda batch, _, search=search: answer(search, batch), search.batches(run))  # type: ignore[misc]
        return np.concatenate(parts)

    def _runs(self, queries: Dataset) -> Iterator[tuple["NeighbourSearch", Dataset]]:
        """The queries in stretches, each with the ranges as they stand by then."""
        asked = np.where(self._labels < 0, queries.matrix(), np.nan)
        lows = np.fmin(np.fmin.accumulate(asked), self._ranges[0])
        highs = np.fmax(np.fmax.accumulate(asked), self._ranges[1])
        changes = (np.diff(np.nan_to_num([lows, highs]), axis=1) != 0).any(axis=(0, 2))
        for start, end in pairwise([0, *(np.flatnonzero(changes) + 1).tolist(), len(queries)]):
            search = self._with_ranges(np.array([lows[start], highs[start]]))
            yield search, queries.take(slice(start, end))

    def batches(self, queries: Dataset) -> list[Dataset]:
        """Parts that are small enough for `nearest`, even if every stored row ties."""
        step = max(1, _PAIRS_AT_ONCE // self._size)
        return [queries.take(slice(start, start + step)) for start in range(0, max(1, len(queries)), step)]

    def nearest(self, queries: Dataset, k: int) -> Neighbours:
        """The k nearest of each query, and all that tie with the k-th."""
        asked = for_kernel(queries.matrix().T)
        if len(asked) != len(self._labels):
            raise ValueError("the queries have other attributes than the stored rows")
        k = min(k, self._size)
        found = self._sparse and self._sparse.nearest(asked, self._ranges, k)
        owners, rows, sums = found or self._shortlisted(asked, k) or self._compared_with_all(asked, k)
        return Neighbours(owners, rows, np.sqrt(sums, out=sums) if self._metric == EUCLIDEAN else sums)

    def _compared_with_all(self, asked: Array, k: int) -> tuple[Array, Array, Array]:
        from ._search import nearest

        return nearest(*self._table, for_kernel(asked), k, self._metric, self._name in METRICS)

    def _shortlisted(self, asked: Array, k: int) -> tuple[Array, Array, Array] | None:
        """The very answer of `_compared_with_all`, which still serves queries with gaps or out of range."""
        values, scaled, is_numeric, _, lows, highs = self._table
        plain = ((lows[:, None] <= asked) & (asked <= highs[:, None])).all(axis=0)
        if self._shortlist is None or not plain.any():
            return None
        positions = (asked[:, plain] - lows[:, None]) / np.where(highs > lows, highs - lows, 1)[:, None]
        positions[~is_numeric] = asked[~is_numeric][:, plain]
        pairs = self._shortlist.pairs(positions, k)
        if pairs is None or len(pairs[0]) * len(asked) > _PAIRS_AT_ONCE:
            return None
        owners, rows = pairs
        mine = positions[:, owners]
        squares = np.where(is_numeric[:, None], (mine - scaled[:, rows]) ** 2, mine != values[:, rows])
        # Added in the kernel's order, so that the same rows tie.
        sums = np.cumsum(squares, axis=0)[-1]
        near = sums <= sums[np.lexsort((sums, owners))][np.searchsorted(owners, owners) + k - 1]
        others, other_rows, other_sums = self._compared_with_all(asked[:, ~plain], k)
        owners = np.concatenate([np.flatnonzero(plain)[owners[near]], np.flatnonzero(~plain)[others]])
        order = np.argsort(owners, kind="stable")
        return (
            owners[order],
            np.append(rows[near], other_rows)[order],
            np.append(sums[near], other_sums)[order],
        )
