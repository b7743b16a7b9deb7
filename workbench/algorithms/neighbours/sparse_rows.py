"""Euclidean neighbours among word counts, in time that goes with the values that are not 0."""

from __future__ import annotations

from typing import Any

import numpy as np

from workbench.data import Array, Dataset

_CELLS_AT_ONCE = 500_000


class SparseRows:
    def __init__(self, matrix: Any) -> None:
        self._matrix = matrix
        self.ranges = np.array([matrix.min(axis=0).toarray().ravel(), matrix.max(axis=0).toarray().ravel()])

    @classmethod
    def of(cls, stored: Dataset) -> SparseRows | None:
        """None where a value is missing, or its square could not be held."""
        matrix = stored.sparse_matrix().astype(np.float64)
        return cls(matrix) if matrix.shape[1] and _is_moderate(matrix.data) else None

    def nearest(self, asked: Array, ranges: Array, k: int) -> tuple[Array, Array, Array] | None:
        """The very answer of comparing with all rows. Products give a shortlist, which is then summed in order."""
        if not (asked.shape[1] and _is_moderate(asked[asked != 0])) or 4 * k > self._matrix.shape[0]:
            return None
        found, squares = [], self._matrix.power(2)
        for number, query in enumerate(np.ascontiguousarray(asked.T)):
            lows, highs = np.minimum(ranges[0], query), np.maximum(ranges[1], query)
            widths = np.where(highs > lows, highs - lows, np.inf)
            factors = 1 / np.square(widths)
            lengths = squares @ factors
            rough = lengths - 2 * (self._matrix @ (factors * query))
            rounding = 1e-11 * (lengths.max() + factors @ np.square(query))
            rows = np.flatnonzero(rough <= np.partition(rough, k - 1)[k - 1] + rounding)
            parts = np.array_split(rows, 1 + len(rows) * np.count_nonzero(query) // _CELLS_AT_ONCE)
            sums = np.concatenate([self._distances(part, query, lows, widths) for part in parts])
            near = sums <= np.partition(sums, k - 1)[k - 1]
            found.append((np.full(near.sum(), number), rows[near], sums[near]))
        owners, rows, sums = map(np.concatenate, zip(*found, strict=True))
        return owners, rows, sums

    def _distances(self, rows: Array, query: Array, lows: Array, widths: Array) -> Array:
        """Squared, and added in the order of the columns. Short texts tie by the thousand."""
        starts, ends, width = self._matrix.indptr[rows], self._matrix.indptr[rows + 1], len(query)
        sizes, firsts = ends - starts, np.arange(len(rows)) * width
        listed = np.repeat(ends - sizes.cumsum(), sizes) + np.arange(sizes.sum())
        stored_cells = np.repeat(firsts, sizes) + self._matrix.indices[listed]
        asked_cells = np.add.outer(firsts, np.flatnonzero(query))
        cells, places = np.unique(np.append(stored_cells, asked_cells), return_inverse=True)
        stored, (owners, columns) = np.zeros(len(cells)), np.divmod(cells, width)
        stored[places[: len(listed)]] = self._matrix.data[listed]
        low, span = lows[columns], widths[columns]
        gaps = (query[columns] - low) / span - (stored - low) / span
        return np.bincount(owners, gaps * gaps, len(rows)).astype(np.float64)


def _is_moderate(values: Array) -> bool:
    return bool((((np.abs(values) > 1e-60) & (np.abs(values) < 1e60)) | (values == 0)).all())
