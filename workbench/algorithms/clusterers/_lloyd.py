"""The two steps of k-means. `values` has a row per instance, and no missing values."""

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array

_TILE = 112


@kernel
def doubtful_rows(
    clusters: Array, own: Array, others: Array, shifts: Array, margin: float, rows: Array
) -> int:
    """Lists the rows that may have a new nearest centre, now that the centres moved by `shifts` (Hamerly, 2010).

    `own` is at least the distance to a row's centre, and `others` at most that to any other.
    """
    farthest = np.zeros(len(shifts))
    first = second = 0.0
    for shift in shifts:
        first, second = max(first, shift), max(second, min(first, shift))
    for cluster in range(len(shifts)):
        farthest[cluster] = second if shifts[cluster] == first else first
    count = 0
    for row in range(len(clusters)):
        own[row] += shifts[np.uint64(clusters[row])]
        others[row] -= farthest[np.uint64(clusters[row])]
        rows[np.uint64(count)] = row
        count += not own[row] + margin < others[row]
    return count


@kernel
def assign(
    values: Array, is_numeric: Array, centres: Array, rows: Array, clusters: Array, distances_to: Array
) -> None:
    """For these rows, the first nearest centre.

    `distances_to` gets the distance to it, that to the next nearest, and the square of the first.
    """
    tile, distances = np.zeros((values.shape[1], _TILE)), np.zeros(_TILE)
    least, next_least, nearest = np.zeros(_TILE), np.zeros(_TILE), np.zeros(_TILE, np.int64)
    for start in range(0, len(rows), _TILE):
        count = min(_TILE, len(rows) - start)
        for place in range(count):
            least[place], next_least[place], nearest[place] = np.inf, np.inf, 0
            row = np.uint64(rows[start + place])
            for column in range(len(tile)):
                tile[column, place] = values[row, column]
        for cluster in range(len(centres)):
            for place in range(count):
                distances[place] = 0.0
            for column in range(len(tile)):
                centre = centres[cluster, column]
                if is_numeric[column]:
                    for place in range(count):
                        distances[place] += (tile[column, place] - centre) * (tile[column, place] - centre)
                else:
                    for place in range(count):
                        distances[place] += 1.0 if tile[column, place] != centre else 0.0
            for place in range(count):
                distance, best, second = distances[place], least[place], next_least[place]
                nearest[place] = cluster if distance < best else nearest[place]
                loser = best if distance < best else distance
                least[place] = distance if distance < best else best
                next_least[place] = loser if loser < second else second
        for place in range(count):
            row = np.uint64(rows[start + place])
            clusters[row], distances_to[2, row] = nearest[place], least[place]
            distances_to[0, row], distances_to[1, row] = np.sqrt(least[place]), np.sqrt(next_least[place])


@kernel
def sums_of(numbers: Array, weights: Array, clusters: Array, count: int) -> Array:
    """Each cluster's weighted sum of each column, added in the order of the rows."""
    sums = np.zeros((count, numbers.shape[1]))
    for row in range(len(clusters)):
        cluster, weight = np.uint64(clusters[row]), weights[row]
        for column in range(numbers.shape[1]):
            sums[cluster, column] += weight * numbers[row, column]
    return sums


@kernel
def counts_of(codes: Array, size: int, weights: Array, clusters: Array, count: int) -> Array:
    """Each cluster's weight of each label."""
    counts = np.zeros((count, size))
    for row in range(len(clusters)):
        counts[np.uint64(clusters[row]), codes[row]] += weights[row]
    return counts
