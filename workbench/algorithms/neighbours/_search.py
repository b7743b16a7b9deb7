"""The nearest stored rows of each query, by comparing with all of them."""

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array

from .metrics import EUCLIDEAN, MANHATTAN

# A tile of stored rows stays in the processor's cache while a group of queries passes over it.
_TILE, _GROUP = 512, 16


@kernel
def added(total: float, difference: float, metric: int) -> float:
    if metric == EUCLIDEAN:
        return total + difference * difference
    return total + abs(difference) if metric == MANHATTAN else max(total, abs(difference))


@kernel
def add_numeric(distances: Array, values: Array, low: float, high: float, query: float, metric: int) -> None:
    """The general case: missing values differ as much as possible, and the query widens the range."""
    if query == query:
        low, high = min(low, query), max(high, query)
    width = high - low if high > low else np.inf
    position = (query - low) / width
    for row in range(len(values)):
        other = (values[row] - low) / width
        if position != position:
            difference = 1.0 if other != other else max(other, 1 - other)
        else:
            difference = max(position, 1 - position) if other != other else position - other
        distances[row] = added(distances[row], difference, metric)


@kernel
def add_unscaled(distances: Array, values: Array, low: float, high: float, query: float, metric: int) -> None:
    if query == query:
        low, high = min(low, query), max(high, query)
    for row in range(len(values)):
        difference = query - values[row]
        if difference != difference:
            known = query if query == query else values[row]
            difference = max(high - known, known - low) if known == known else high - low
        distances[row] = added(distances[row], difference, metric)


@kernel
def add_column(
    distances: Array,
    values: Array,
    scaled: Array,
    is_numeric: bool,
    complete: bool,
    low: float,
    high: float,
    query: float,
    metric: int,
    scales: bool,
) -> None:
    if not is_numeric:
        for row in range(len(distances)):
            distances[row] = added(distances[row], 1.0 if values[row] != query else 0.0, metric)
    elif not scales:
        add_unscaled(distances, values, low, high, query, metric)
    elif complete and low <= query <= high and low < high:
        position = (query - low) / (high - low)
        for row in range(len(distances)):
            distances[row] = added(distances[row], position - scaled[row], metric)
    else:
        add_numeric(distances, values, low, high, query, metric)


@kernel
def kth_smallest(distances: Array, smallest: Array) -> float:
    """`smallest` is room for k values."""
    smallest[:] = np.inf
    limit = np.inf
    for distance in distances:
        if distance < limit:
            place = len(smallest) - 1
            while place > 0 and smallest[place - 1] > distance:
                smallest[place] = smallest[place - 1]
                place -= 1
            smallest[place] = distance
            limit = smallest[-1]
    return limit


@kernel
def nearest(
    values: Array,
    scaled: Array,
    is_numeric: Array,
    complete: Array,
    lows: Array,
    highs: Array,
    queries: Array,
    k: int,
    metric: int,
    scales: bool,
) -> tuple[Array, Array, Array]:
    """Query, stored row and distance for each of the k nearest, and all that tie with them.

    A Euclidean distance is left squared. `values`, `scaled` and `queries` have a row per attribute.
    """
    stored, asked = values.shape[1], queries.shape[1]
    owners, rows = np.empty(stored * asked, np.int32), np.empty(stored * asked, np.int32)
    squares, found = np.empty(stored * asked), 0
    distances, smallest = np.empty((_GROUP, stored)), np.empty(k)
    for first in range(0, asked, _GROUP):
        group = min(_GROUP, asked - first)
        for start in range(0, stored, _TILE):
            end = min(start + _TILE, stored)
            for member in range(group):
                tile = distances[member, start:end]
                tile[:] = 0.0
                for j in range(len(values)):
                    raw, query = values[j, start:end], queries[j, first + member]
                    add_column(
                        tile,
                        raw,
                        scaled[j, start:end],
                        is_numeric[j],
                        complete[j],
                        lows[j],
                        highs[j],
                        query,
                        metric,
                        scales,
                    )
        for member in range(group):
            limit = kth_smallest(distances[member], smallest) if k < stored else np.inf
            for row in range(stored):
                if distances[member, row] <= limit:
                    owners[found], rows[found], squares[found] = first + member, row, distances[member, row]
                    found += 1
    return owners[:found], rows[:found], squares[:found]
