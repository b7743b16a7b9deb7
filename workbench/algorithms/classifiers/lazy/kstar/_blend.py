"""How fast K*'s chances must fall for a given number of rows to have a say.

With a chance p for each row, that number is (sum of p) squared over the sum of p squared.
"""

import math

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array

_CLOSE_ENOUGH, _MOST_STEPS = 0.01, 41
_BLOCK, _ORDER = 64, 12


@kernel
def label_terms(values: Array, counts: Array, queries: Array, blend: float, labels: int) -> Array:
    """For each query the log chance of the same label, its fall for another, and the logs of mean and least."""
    found, total = np.zeros((len(queries), 4)), 0.0
    for count in counts:
        total += count
    at = 0
    for place, query in enumerate(queries):
        while at < len(values) - 1 and values[at] < query:
            at += 1
        own = counts[at] if values[at] == query else 0.0
        aim, low, high = own + (total - own) * blend, _CLOSE_ENOUGH / 2, 1 - _CLOSE_ENOUGH / 2
        stop, least_miss = min(1 - blend, high), np.inf
        for _ in range(_MOST_STEPS):
            other = (1 - stop) / labels
            same = other + stop
            summed = own * same + (total - own) * other
            miss = np.square(summed) / (own * same * same + (total - own) * other * other) - aim
            if abs(miss) < least_miss:
                least_miss = abs(miss)
                found[place, 0], found[place, 1] = math.log(same), math.log(same / other)
                found[place, 2] = math.log(summed / total)
                found[place, 3] = math.log(other if own < total else same)
            if abs(miss) <= _CLOSE_ENOUGH:
                break
            low, high = (stop, high) if miss > 0 else (low, stop)
            stop = (low + high) / 2
    return found


@kernel
def block_moments(values: Array, counts: Array) -> Array:
    """For each block of values, the terms of the series for its sum of exponentials, in its own width."""
    moments = np.zeros((len(values) // _BLOCK, _ORDER))
    for at in range(len(moments) * _BLOCK):
        first = at - at % _BLOCK
        low, high = values[first], values[first + _BLOCK - 1]
        term = counts[at]
        for order in range(_ORDER):
            moments[at // _BLOCK, order] += term
            term *= ((values[at] - low) / (high - low) - 0.5) / (order + 1)
    return moments


@kernel
def decayed_sums(
    values: Array, counts: Array, moments: Array, query: float, nearest: float, rate: float
) -> tuple[float, float]:
    """The sums of exp(-rate * distance past the nearest) and of its square. Narrow blocks are summed as one."""
    plain = squared = 0.0
    for first in range(0, len(values), _BLOCK):
        end = min(first + _BLOCK, len(values))
        low, high = values[first], values[end - 1]
        gap = max(low - query, query - high)
        if rate * (gap - nearest) > 45:
            continue
        if gap >= 0 and end - first == _BLOCK and rate * (high - low) < 0.7:
            step, once, twice = rate * (high - low if query > low else low - high), 0.0, 0.0
            for order in range(_ORDER - 1, -1, -1):
                moment = moments[first // _BLOCK, order]
                once, twice = once * step + moment, twice * 2 * step + moment
            chance = math.exp(-rate * (gap - nearest + (high - low) / 2))
            plain, squared = plain + chance * once, squared + chance * chance * twice
            continue
        for at in range(first, end):
            chance = math.exp(-rate * (abs(values[at] - query) - nearest))
            plain, squared = plain + counts[at] * chance, squared + counts[at] * chance * chance
    return plain, squared


@kernel
def number_terms(
    values: Array, counts: Array, queries: Array, blend: float, near: float, floor: float
) -> Array:
    """As `label_terms`. Distances within `near` are equal, and the search for a scale starts at `floor`."""
    found, moments, total = np.zeros((len(queries), 4)), block_moments(values, counts), 0.0
    for count in counts:
        total += count
    above = 0
    for place, query in enumerate(queries):
        while above < len(values) - 1 and values[above] < query:
            above += 1
        nearest = min(abs(values[above] - query), abs(values[max(above - 1, 0)] - query))
        own, following = 0.0, np.inf
        for at, step in ((above, 1), (above - 1, -1)):
            while 0 <= at < len(values) and abs(values[at] - query) - nearest <= near:
                own, at = own + counts[at], at + step
            if 0 <= at < len(values):
                following = min(following, abs(values[at] - query))
        if following == np.inf:
            continue
        aim = own + (total - own) * blend + (blend == 0)
        scale, least_miss = 1 / (following - nearest), np.inf
        low, high = floor, 16 * scale
        if floor:
            plain, squared = decayed_sums(values, counts, moments, query, nearest, 2 * floor)
            if plain * plain / squared < aim:
                scale = high = floor
        for _ in range(_MOST_STEPS):
            plain, squared = decayed_sums(values, counts, moments, query, nearest, 2 * scale)
            miss = plain * plain / squared - aim
            if abs(miss) < least_miss:
                least_miss = abs(miss)
                found[place, 0], found[place, 1] = math.log(scale), 2 * scale
                found[place, 2] = math.log(scale * plain / total) - 2 * scale * nearest
            if abs(miss) <= _CLOSE_ENOUGH or low == high:
                break
            low, high = (scale, high) if miss > 0 else (low, scale)
            scale = (low + high) / 2
        found[place, 3] = found[place, 0] - found[place, 1] * max(query - values[0], values[-1] - query)
    return found


@kernel
def log_chances(stored: Array, numeric: Array, asked: Array, terms: Array) -> Array:
    """A row per query and a column per stored row."""
    logs = np.zeros((asked.shape[1], stored.shape[1]))
    for place in range(len(logs)):
        sums = logs[place]
        for column in range(len(stored)):
            query, values = asked[column, place], stored[column]
            top, fall, unknown = terms[column, place, 0], terms[column, place, 1], terms[column, place, 2]
            most = np.inf if numeric[column] else 1.0
            for row in range(len(sums) if query == query else 0):
                distance = abs(values[row] - query)
                known = top - fall * (most if distance > most else distance)
                sums[row] += known if distance == distance else unknown
    return logs
