"""Euclidean neighbours among word counts, in time that goes with the values that are not 0."""

from __future__ import annotations

from typing import Any

import numpy as np

from workbench.data import Array, Dataset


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
            sums = np.array([self._distance(row, query, lows, widths) for row in rows])
            near = sums <= np.partition(sums, k - 1)[k - 1]
            found.append((np.full(near.sum(), number), rows[near], sums[near]))
        owners, rows, sums = map(np.concatenate, zip(*found, strict=True))
        return owners, rows, sums

    def _distance(self, row: int, query: Array, lows: Array, widths: Array) -> float:
        stored, listed = np.zeros(len(query)), slice(*self._matrix.indptr[row : row + 2])
        stored[self._matrix.indices[listed]] = self._matrix.data[listed]
        own = np.flatnonzero(stored != query)
        gaps = (query[own] - lows[own]) / widths[own] - (stored[own] - lows[own]) / widths[own]
        return float(np.cumsum(gaps * gaps)[-1]) if len(own) else 0.0


def _is_moderate(values: Array) -> bool:
    return bool((((np.abs(values) > 1e-60) & (np.abs(values) < 1e60)) | (values == 0)).all())
