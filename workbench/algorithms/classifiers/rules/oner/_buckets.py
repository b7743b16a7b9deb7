"""OneR's walk up a numeric attribute."""

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array


@kernel
def majority(counts: Array) -> int:
    best = 0
    for label in range(len(counts)):
        if counts[label] > counts[best]:
            best = label
    return best


@kernel
def bucket_numbers(counts: Array, least: int, is_first: Array) -> Array:
    """The bucket of each distinct value, from a row of class counts per value. `is_first` starts an attribute."""
    buckets = np.zeros(len(counts), np.int64)
    current = np.zeros(counts.shape[1])
    for value in range(len(counts)):
        if value > 0:
            leader = majority(current)
            joins = not is_first[value] and (current[leader] < least or leader == majority(counts[value]))
            buckets[value] = buckets[value - 1] + (0 if joins else 1)
            if not joins:
                current[:] = 0
        for label in range(len(current)):
            current[label] += counts[value, label]
    return buckets
