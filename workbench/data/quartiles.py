"""How far values lie outside the middle half of their column."""

import numpy as np

from .arrays import Array


def quartiles(values: Array) -> tuple[float, float, float]:
    """The lower quartile, the median and the upper quartile of the known values, placed as in Weka."""
    ordered = np.sort(values[~np.isnan(values)])
    count, half, quarter = len(ordered), len(ordered) // 2, len(ordered) // 4
    if not count:
        return np.nan, np.nan, np.nan

    def at(position: int, with_next: bool) -> float:
        first, second = (ordered[min(place, count - 1)] for place in (position, position + with_next))
        return float(first / 2 + second / 2)

    between = half % 2 == 0
    return at(quarter, between), at(half, count % 2 == 0), at(count - quarter - 1, between)
