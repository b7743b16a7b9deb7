"""Counting one more tree's answers."""

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array


@kernel
def add_votes(sums: Array, rows: Array, answers: Array) -> Array:
    """Adds `answers` to these rows of `sums`. Returns the first largest column of each."""
    winners = np.zeros(len(rows), np.int64)
    for place in range(len(rows)):
        row, winner, most = np.uint64(rows[place]), 0, -np.inf
        for label in range(sums.shape[1]):
            total = sums[row, label] + answers[place, label]
            sums[row, label] = total
            winner, most = label if total > most else winner, total if total > most else most
        winners[place] = winner
    return winners
