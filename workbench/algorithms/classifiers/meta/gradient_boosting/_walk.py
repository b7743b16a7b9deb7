"""Sending rows down the trees of gradient boosting."""

from workbench.compiling import kernel
from workbench.data import Array

_ROWS_AT_ONCE = 256


@kernel
def add_leaves(
    scores: Array,
    values: Array,
    roots: Array,
    column: Array,
    threshold: Array,
    missing_left: Array,
    label_set: Array,
    label_sets: Array,
    right: Array,
    output: Array,
) -> None:
    """Adds each row's leaves to its `scores`. The trees in `roots` take the scores' columns in turn."""
    # A block of rows stays in the cache while all trees pass over it.
    for first in range(0, len(values), _ROWS_AT_ONCE):
        for tree, root in enumerate(roots):
            for row in range(first, min(first + _ROWS_AT_ONCE, len(values))):
                node = root
                while column[node] >= 0:
                    value = values[row, column[node]]
                    if value != value:
                        goes_left = missing_left[node]
                    elif label_set[node] >= 0:
                        goes_left = (
                            label_sets[label_set[node], int(value) >> 3] >> (int(value) & 7)
                        ) & 1 == 1
                    else:
                        goes_left = value <= threshold[node]
                    node = node + 1 if goes_left else right[node]
                scores[row, tree % scores.shape[1]] += output[node]
