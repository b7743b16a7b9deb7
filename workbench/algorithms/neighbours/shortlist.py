"""The few stored rows that can be nearest, found by one matrix product in 32 bits."""

import numpy as np

from workbench.data import Array

_GROUP = 32
_MOST_CANDIDATES = 1 / 16
"""Past this share of the stored rows, comparing with all of them is quicker."""


class Shortlist:
    """For Euclidean distance without missing values. `scaled` has a row per attribute."""

    def __init__(self, scaled: Array, labels: Array) -> None:
        self._labels, self._middle = labels, scaled[labels < 0].mean(axis=1, keepdims=True)
        points = self._points(scaled)
        self._size, squares = points.shape[1], np.einsum("ij,ij->j", points, points)
        self._longest = np.sqrt(squares.max())
        # A query's product with a column is their squared distance, less the query's own square.
        self._table = np.zeros((len(points), -(-self._size // _GROUP) * _GROUP), np.float32)
        self._table[:-1, : self._size] = -2 * points[:-1]
        self._table[-1] = 1e30
        self._table[-1, : self._size] = squares

    def _points(self, scaled: Array) -> Array:
        """Labels become corners that lie 1 apart. The last row is spare."""
        corners = [
            (scaled[j] == np.arange(self._labels[j])[:, None]) * np.float32(0.5**0.5)
            for j in np.flatnonzero(self._labels >= 0)
        ]
        numbers = scaled[self._labels < 0] - self._middle
        return np.concatenate([numbers, *corners, np.zeros((1, scaled.shape[1]))], dtype=np.float32)

    def pairs(self, scaled: Array, k: int) -> tuple[Array, Array] | None:
        """Queries and stored rows, in order. They include the k nearest of each, and all that tie."""
        points = self._points(scaled)
        reach = np.linalg.norm(points, axis=0) + self._longest
        rounding = (len(points) + 8) * np.finfo(np.float32).eps * reach**2
        points[-1] = 1
        scores = (points.T @ self._table).reshape(points.shape[1], _GROUP, -1)
        # The k best groups hold k rows at least that good, so only groups within the limit are opened.
        best = scores.min(axis=1)
        if k >= best.shape[1]:
            return None
        limits = (best.min(axis=1) if k == 1 else np.partition(best, k - 1)[:, k - 1]) + 2 * rounding
        queries, groups = np.nonzero(best <= limits[:, None])
        found, members = np.nonzero(scores[queries, :, groups] <= limits[queries, None])
        if len(found) > _MOST_CANDIDATES * scores.size:
            return None
        return np.divmod(
            np.sort(queries[found] * self._size + members * best.shape[1] + groups[found]), self._size
        )
