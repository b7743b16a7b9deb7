"""Which rows a model trains on, and which it is tested on."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from workbench.data import Array

MAX_FOLDS = 20_000


@dataclass(frozen=True)
class Fold:
    """Row positions. Training rows are listed on demand, since leave-one-out has so many folds."""

    test: Array
    train: Callable[[], Array]
    period: int | None = None
    """In a test by time. Folds of one period are parts of it, and are scored together."""


def gather_classes(order: Array, classes: Array) -> Array:
    """Each later row of the current class is swapped forward, which is not a stable sort."""
    rows = order.copy()
    start = 0
    while start < len(rows):
        rest = rows[start:]
        members = np.flatnonzero(classes[rest] == classes[rest[0]])
        # Swap i moves the row at place i to members[i], from where a later swap may move it on.
        # Following those chains by doubling gives all swaps at once.
        ends = np.arange(len(rest))
        ends[: len(members)] = members
        while not np.array_equal(further := ends[ends], ends):
            ends = further
        displaced = np.flatnonzero(classes[rest[: len(members)]] != classes[rest[0]])
        rest[ends[displaced]], rest[: len(members)] = rest[displaced], rest[members]
        start += len(members)
    return rows
