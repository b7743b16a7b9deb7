"""k-means where the kernels do not serve: by Manhattan distance, and on sparse data."""

import numpy as np

from workbench.algorithms.numerics import cross_counts, label_counts
from workbench.data import Array, Dataset
from workbench.plugins import Progress

from .centres import Points, Settled, report_round
from .scale import RangeScale

_FARTHEST_FROM_ZERO = 100


class PlainPoints(Points):
    """Every round measures every instance."""

    def centres_of(self, clusters: Array) -> Array:
        raise NotImplementedError

    def settle(self, starts: Array, most_iterations: int, progress: Progress) -> Settled:
        centroids, clusters = starts, np.full(len(self.weights), -1)
        for iteration in range(1, most_iterations + 1):
            nearest = self.nearest(centroids)[0]
            moved = int((nearest != clusters).sum())
            report_round(progress, iteration, moved, len(clusters))
            if not moved:
                break
            # Renumbering drops any cluster that has emptied.
            clusters = np.unique(nearest, return_inverse=True)[1]
            centroids = self.centres_of(clusters)
        return Settled(centroids, clusters, iteration, float(self.nearest(centroids)[1] @ self.weights))


class ManhattanPoints(PlainPoints):
    """Distances are sums of differences and are not squared. Centres are medians."""

    def nearest(self, centres: Array) -> tuple[Array, Array]:
        clusters, least = np.zeros(len(self.weights), np.int64), np.full(len(self.weights), np.inf)
        for cluster, centre in enumerate(self.scale.scaled(centres)):
            gaps = np.abs(self._scaled - centre)
            gaps[:, self.labels >= 0] = gaps[:, self.labels >= 0] > 0
            distances = gaps.sum(axis=1)
            # The margin lets the first of equally near centres win, whatever the rounding.
            is_nearer = distances < least - 1e-12
            clusters[is_nearer], least[is_nearer] = cluster, distances[is_nearer]
        return clusters, least

    def _lengths(self, distances: Array) -> Array:
        return distances

    def centres_of(self, clusters: Array) -> Array:
        groups = (np.flatnonzero(clusters == cluster) for cluster in range(clusters.max() + 1))
        return np.array([self._middle(self.filled[rows], self.weights[rows]) for rows in groups])

    def _middle(self, values: Array, weights: Array) -> Array:
        if (weights == weights[0]).all():
            middle = np.median(values, axis=0)
        else:
            middle = np.quantile(values, 0.5, axis=0, weights=weights, method="inverted_cdf")
        for column in np.flatnonzero(self.labels >= 0):
            middle[column] = np.bincount(values[:, column].astype(np.intp), weights).argmax()
        return middle


class SparsePoints(PlainPoints):
    """Numbers that are mostly 0, perhaps beside a few other columns. The work grows with those that are not."""

    def __init__(self, data: Dataset, scale: RangeScale | None) -> None:
        matrix, self.weights = data.sparse_matrix(), data.weights
        self.labels = label_counts(data.schema, data.schema.inputs)
        self.scale = scale = scale or RangeScale.of_sparse(data, matrix, self.labels < 0)
        matrix.data = np.where(np.isnan(matrix.data), scale.typical[matrix.indices], matrix.data)
        matrix.eliminate_zeros()
        matrix.sort_indices()
        # Far from 0, the squares would swallow the differences. Such columns are measured one by one, as labels are.
        self._is_apart = (self.labels >= 0) | (np.abs(scale.lows) / scale.widths >= _FARTHEST_FROM_ZERO)
        self._matrix, self._apart = matrix, matrix[:, self._is_apart].toarray()
        # Scaled but not shifted, which keeps the zeros and changes no distance.
        self._scaled, self._widths = matrix.copy(), np.where(self._is_apart, np.inf, scale.widths)
        self._scaled.data = matrix.data / self._widths[matrix.indices]
        self._squares = self._scaled.multiply(self._scaled).sum(axis=1)

    def rows(self, places: list[int]) -> Array:
        return self._matrix[places].toarray()

    def _key(self, row: int) -> bytes:
        part = slice(*self._matrix.indptr[row : row + 2])
        return bytes(self._matrix.indices[part].tobytes() + self._matrix.data[part].tobytes())

    def nearest(self, centres: Array) -> tuple[Array, Array]:
        scaled = centres / self._widths
        squares = self._squares[:, None] - 2 * (self._scaled @ scaled.T) + (scaled * scaled).sum(axis=1)
        for values, column in zip(self._apart.T, np.flatnonzero(self._is_apart), strict=True):
            gaps = (values[:, None] - centres[:, column]) / self.scale.widths[column]
            squares += gaps * gaps if self.labels[column] < 0 else gaps != 0
        least, margin = squares.min(axis=1), 1e-12 * self._squares
        return (squares <= (least + margin)[:, None]).argmax(axis=1), np.where(least > margin, least, 0)

    def centres_of(self, clusters: Array) -> Array:
        from scipy import sparse

        members = sparse.csr_array((self.weights, (clusters, np.arange(len(clusters)))))
        centres = (members @ self._matrix).toarray() / members.sum(axis=1)[:, None]
        for values, column in zip(self._apart.T, np.flatnonzero(self._is_apart), strict=True):
            if self.labels[column] > 0:
                counts = cross_counts(values, self.labels[column], clusters, len(centres), self.weights)
                centres[:, column] = counts.argmax(axis=0)
        return centres


def points_for(data: Dataset, scale: RangeScale | None = None, manhattan: bool = False) -> Points:
    """In the layout that suits the data. Without `scale`, it is the data's own."""
    if not manhattan and is_mostly_sparse(data):
        return SparsePoints(data, scale)
    return (ManhattanPoints if manhattan else Points).of(data, scale or RangeScale.of(data))


def is_mostly_sparse(data: Dataset) -> bool:
    return bool(2 * data.sparse_columns.sum() > len(data.schema))
