"""Weka's distance between scaled instances. `values` has a row per attribute, and NaN where one is missing.

A missing value is as far from the other one as it could be.
"""

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array


@kernel
def _squares_to(
    point: Array, values: Array, is_numeric: Array, power: int, start: int, squares: Array
) -> None:
    """From `point` to each instance from `start` on. With a `power` of 1, the gaps are not squared."""
    squares[:] = 0.0
    for column in range(len(values)):
        others, own = values[column, start:], point[column]
        if not is_numeric[column]:
            for row in range(len(squares)):
                squares[row] += others[row] != own
        elif np.isnan(own):
            for row in range(len(squares)):
                gap = 1.0 if np.isnan(others[row]) else max(others[row], 1 - others[row])
                squares[row] += gap * gap if power == 2 else abs(gap)
        else:
            widest = max(own, 1 - own)
            for row in range(len(squares)):
                gap = widest if np.isnan(others[row]) else others[row] - own
                squares[row] += gap * gap if power == 2 else abs(gap)


@kernel
def pairwise(values: Array, is_numeric: Array, twins: Array, power: int) -> Array:
    """In scipy's condensed order. Instances with the same number in `twins` are no distance apart."""
    size = values.shape[1]
    distances, start = np.empty(size * (size - 1) // 2), 0
    for first in range(size - 1):
        part = distances[start : start + size - first - 1]
        _squares_to(values[:, first].copy(), values, is_numeric, power, first + 1, part)
        for row in range(len(part)):
            distance = np.sqrt(part[row]) if power == 2 else part[row]
            part[row] = 0.0 if twins[first + 1 + row] == twins[first] else distance
        start += len(part)
    return distances


@kernel
def reach(
    point: Array,
    twin: int,
    values: Array,
    twins: Array,
    is_numeric: Array,
    power: int,
    least: Array,
    squares: Array,
) -> int:
    """Lowers `least` to what lies between each instance and `point`. Gives the first lowest that is not NaN."""
    _squares_to(point, values, is_numeric, power, np.int64(0), squares)
    found, lowest = -1, np.inf
    for row in range(len(least)):
        square = 0.0 if twins[row] == twin else squares[row]
        least[row] = square if square < least[row] else least[row]
    for row in range(len(least)):
        if least[row] < lowest:
            found, lowest = row, least[row]
    return found


@kernel
def nearest(points: Array, values: Array, is_numeric: Array, power: int) -> Array:
    """The first nearest instance to each row of `points`."""
    found, squares = np.zeros(len(points), np.int64), np.empty(values.shape[1])
    for point in range(len(points)):
        _squares_to(points[point], values, is_numeric, power, np.int64(0), squares)
        for row in range(len(squares)):
            if squares[row] < squares[found[point]]:
                found[point] = row
    return found
