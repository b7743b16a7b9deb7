"""Which two attributes a scatter plot opens on."""

from collections.abc import Sequence

import numpy as np

from workbench.data import Array, Dataset

_MOST_ROWS = 5_000


def most_telling(data: Dataset, groups: Array, candidates: Sequence[int]) -> tuple[int, int]:
    """The two on which the groups differ most, numbers with many values before the others.

    `groups` has a code for each row, or -1 for none.
    """
    rows = np.flatnonzero(groups >= 0)[:: max(1, len(data) // _MOST_ROWS)]
    data, groups = data.take(rows), groups[rows]

    def merit(index: int) -> tuple[bool, float]:
        values = data.numbers(index)
        known = ~np.isnan(values)
        if not (known.any() and np.ptp(values[known]) > 0):
            return False, -1.0
        centred, codes = values[known] - values[known].mean(), groups[known]
        between = (np.bincount(codes, centred) ** 2 / np.maximum(np.bincount(codes), 1)).sum()
        is_smooth = data.schema[index].is_numeric and len(np.unique(centred)) > 5
        return is_smooth, float(between / (centred @ centred))

    best = sorted(sorted(candidates, key=merit, reverse=True)[:2]) or [0]
    return best[0], best[-1]
