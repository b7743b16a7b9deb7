"""The search for the rows that lend their values."""

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array


@kernel
def borrow(rows: Array, donors: Array, weights: Array, widths: Array, k: int) -> None:
    """Fills the gaps of `rows` in place. `donors` has a row per attribute; a width of 0 marks labels."""
    count = donors.shape[1]
    distances, shared = np.empty(count), np.empty(count)
    nearest = np.empty(k + 1, np.int64)
    for row in rows:
        for donor in range(count):
            distances[donor], shared[donor] = 0.0, 0.0
        for column in range(len(row)):
            value, width = row[column], widths[column]
            if value == value:
                for donor in range(count):
                    gap = value - donors[column, donor]
                    if gap == gap:
                        distances[donor] += np.square(gap / width) if width > 0 else 1.0 * (gap != 0)
                        shared[donor] += 1
        for donor in range(count):
            distances[donor] = distances[donor] / shared[donor] if shared[donor] else np.inf
        for column in range(len(row)):
            if row[column] != row[column]:
                found = _nearest_with_value(distances, donors[column], nearest)
                if found:
                    row[column] = _typical(donors[column], weights, nearest[:found], widths[column] > 0)


@kernel
def _nearest_with_value(distances: Array, values: Array, nearest: Array) -> int:
    """Fills `nearest`, whose last cell is scratch, and returns how many it holds. The first wins a tie."""
    found = 0
    for donor in range(len(values)):
        if values[donor] == values[donor] and distances[donor] < np.inf:
            place = found
            while place and distances[nearest[place - 1]] > distances[donor]:
                nearest[place] = nearest[place - 1]
                place -= 1
            nearest[place] = donor
            found = min(found + 1, len(nearest) - 1)
    return found


@kernel
def _typical(values: Array, weights: Array, donors: Array, is_numeric: bool) -> float:
    answer, total = 0.0, 0.0
    for donor in donors:
        if is_numeric:
            total += weights[donor]
            answer += (values[donor] - answer) * (weights[donor] / total)
        else:
            votes = 0.0
            for other in donors:
                votes += weights[other] * (values[other] == values[donor])
            if votes > total:
                answer, total = values[donor], votes
    return answer
