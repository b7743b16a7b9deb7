"""The two steps of k-means. `values` has a row per attribute, and no missing values."""

import numba
import numpy as np

from workbench.data import Array

_TILE = 256


@numba.njit(cache=True, nogil=True)
def assign(values: Array, is_numeric: Array, centres: Array) -> tuple[Array, Array]:
    """Each row's first nearest centre, and its squared distance to it."""
    size = values.shape[1]
    clusters, squares = np.zeros(size, np.int64), np.full(size, np.inf)
    distances = np.empty(_TILE)
    for start in range(0, size, _TILE):
        count = min(_TILE, size - start)
        for cluster in range(len(centres)):
            distances[:] = 0.0
            for column in range(len(values)):
                tile, centre = values[column, start : start + count], centres[cluster, column]
                if is_numeric[column]:
                    for row in range(count):
                        distances[row] += (tile[row] - centre) * (tile[row] - centre)
                else:
                    for row in range(count):
                        distances[row] += tile[row] != centre
            for row in range(count):
                if distances[row] < squares[start + row]:
                    clusters[start + row], squares[start + row] = cluster, distances[row]
    return clusters, squares


@numba.njit(cache=True, nogil=True)
def centres_of(values: Array, labels: Array, weights: Array, clusters: Array, count: int) -> Array:
    """Weighted means, and the first commonest label where `labels` is not -1."""
    centres, totals = np.zeros((count, len(values))), np.zeros(count)
    for row in range(len(clusters)):
        totals[clusters[row]] += weights[row]
    for column in range(len(values)):
        sums = np.zeros((count, max(1, labels[column])))
        if labels[column] < 0:
            for row in range(len(clusters)):
                sums[clusters[row], 0] += weights[row] * values[column, row]
        else:
            for row in range(len(clusters)):
                sums[clusters[row], int(values[column, row])] += weights[row]
        for cluster in range(count):
            best = 0
            for label in range(sums.shape[1]):
                if sums[cluster, label] > sums[cluster, best]:
                    best = label
            centres[cluster, column] = sums[cluster, 0] / totals[cluster] if labels[column] < 0 else best
    return centres
