"""C4.5 on sparse columns, in time that grows with the values that are stored."""

import numpy as np

from workbench.algorithms.numerics import TOLERANCE
from workbench.compiling import kernel
from workbench.data import Array

from ._splits import numeric_split

Training = tuple[Array, Array, Array, Array, Array, Array, Array, tuple[Array, Array, Array]]
"""The values with a row per dense column, each column's number of labels or -1, the orders that sort the
dense numeric ones, the classes, n log n for whole numbers, each column's `fine_gap`, and its row in the values
or -1. Last, for the sparse columns: where each starts, and the rows and values that are not 0, by value."""


@kernel
def values_of(training: Training, column: int) -> Array:
    if training[6][column] >= 0:
        return training[0][training[6][column]]
    (pointers, rows, stored), values = training[7], np.zeros(len(training[3]))
    for at in range(pointers[column], pointers[column + 1]):
        values[rows[at]] = stored[at]
    return values


@kernel
def stored_not_above(training: Training, column: int, limit: float) -> float:
    pointers, _, stored = training[7]
    found = 0.0 if limit >= 0 else -np.inf
    for at in range(pointers[column], pointers[column + 1]):
        if found < stored[at] <= limit:
            found = stored[at]
    return found


@kernel
def sparse_splits(
    training: Training,
    rows: Array,
    weights: Array,
    counts: Array,
    total: float,
    least: float,
    charge: bool,
    found: Array,
) -> None:
    """Sets the gain, ratio and threshold in `found` where one can split. One row per class stands for its zeros."""
    _, _, _, classes, table, fine_gaps, _, (pointers, stored_rows, stored) = training
    room, inside = len(rows) + len(counts), np.zeros(len(classes))
    values, carried, labels = np.zeros(room), np.zeros(room), np.zeros(room, np.int32)
    places, scratch, rest = np.zeros(room, np.int32), np.zeros((4, len(counts))), np.zeros(len(counts))
    for place in range(room):
        places[place] = place
    for row in rows:
        inside[row] = weights[row]
    for column in range(len(fine_gaps)):
        weight, present = 0.0, 0
        for at in range(pointers[column], pointers[column + 1]):
            weight += inside[stored_rows[at]]
        # Every cut has a side without the zeros.
        if weight < least - TOLERANCE:
            continue
        for label in range(len(counts)):
            rest[label] = counts[label]
        for at in range(pointers[column], pointers[column + 1]):
            rest[classes[stored_rows[at]]] -= inside[stored_rows[at]]
            present += inside[stored_rows[at]] > 0
        size, has_zeros = 0, present < len(rows)
        for at in range(pointers[column], pointers[column + 1] + 1):
            is_end = at == pointers[column + 1]
            if has_zeros and (is_end or stored[at] > 0):
                has_zeros = False
                for label in range(len(counts)):
                    values[size], labels[size], carried[size] = 0.0, label, max(rest[label], 0.0)
                    size += 1
            if not is_end and inside[stored_rows[at]] > 0:
                row = stored_rows[at]
                values[size], labels[size], carried[size] = stored[at], classes[row], inside[row]
                size += 1
        found[0, column], found[1, column], found[2, column] = numeric_split(
            values, fine_gaps[column], places[:size], len(rows), labels, carried, counts, total, least, charge,
            table, scratch,
        )  # fmt: skip
