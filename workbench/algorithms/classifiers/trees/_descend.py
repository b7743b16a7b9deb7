"""Sending rows down a tree of arrays."""

import numba
import numpy as np

from workbench.data import Array

MISSING = -1


@numba.njit(cache=True, nogil=True)
def branch_of(value: float, is_numeric: bool, threshold: float) -> int:
    """A nominal test has a branch per label if its threshold is NaN, or else one label against the rest."""
    if value != value:
        return MISSING
    if is_numeric:
        return 0 if value <= threshold else 1
    if threshold != threshold:
        return int(value)
    return 0 if value == threshold else 1


@numba.njit(cache=True, nogil=True)
def descend(
    values: Array,
    is_numeric: Array,
    column: Array,
    threshold: Array,
    first_child: Array,
    branches: Array,
    share: Array,
    answers: Array,
) -> tuple[Array, Array]:
    """Each row's answer, and the leaf that most of it reaches. `values` has a row per column.

    A missing value goes down every branch, by that branch's `share`.
    """
    rows = values.shape[1]
    output = np.zeros((rows, answers.shape[1]))
    leaves = np.zeros(rows, np.int64)
    pending = np.empty(len(column), np.int64)
    pending_weight = np.empty(len(column))
    for row in range(rows):
        pending[0], pending_weight[0] = 0, 1.0
        waiting, heaviest = 1, 0.0
        while waiting:
            waiting -= 1
            node, weight = pending[waiting], pending_weight[waiting]
            while branches[node]:
                branch = branch_of(values[column[node], row], is_numeric[column[node]], threshold[node])
                if not 0 <= branch < branches[node]:
                    break
                node = first_child[node] + branch
            if branches[node] == 0:
                for label in range(answers.shape[1]):
                    output[row, label] += weight * answers[node, label]
                if weight > heaviest:
                    heaviest, leaves[row] = weight, node
            for child in range(first_child[node] + branches[node] - 1, first_child[node] - 1, -1):
                if share[child] > 0:
                    pending[waiting], pending_weight[waiting] = child, weight * share[child]
                    waiting += 1
    return output, leaves
