"""The best split on one attribute, by entropy or by the spread of a numeric class.

`sums` are a set's class weights. For a numeric class they are its weight, and its weighted sums of
the distance from the node's mean and of that distance squared.
"""

import math

import numpy as np

from workbench.algorithms.numerics import TOLERANCE
from workbench.compiling import kernel
from workbench.data import Array

from ..j48._splits import information, n_log_n
from ._order import PLACE

ENTROPY, VARIANCE, FIFTH_ROOT = range(3)
TIE = 1e-10

Node = tuple[Array, Array, Array, Array, float, int]
"""The classes, distances and weights of its rows by place, its sums, its weight and the measure."""


@kernel
def spread(weight: float, first: float, second: float, measure: int) -> float:
    if weight <= 0:
        return 0.0
    squares = second - first * first / weight
    if measure == VARIANCE:
        return max(0.0, squares)
    # The root would make much of what rounding leaves where all values are equal.
    return weight * math.pow(squares / weight, 0.2) if squares > 1e-11 * second else 0.0


@kernel
def cost(sums: Array, measure: int, table: Array) -> float:
    """Weight times impurity."""
    return information(sums, table) if measure == ENTROPY else spread(sums[0], sums[1], sums[2], measure)


@kernel
def add_up(sums: Array, keys: Array, start: int, end: int, node: Node) -> float:
    """Set `sums` to those of a run of keys. Returns its weight."""
    classes, distances, weights, _, _, measure = node
    total = 0.0
    for part in range(len(sums)):
        sums[part] = 0.0
    for at in range(start, end):
        place = keys[at] & PLACE
        total += weights[place]
        sums[classes[place]] += weights[place]
        if measure != ENTROPY:
            sums[1] += weights[place] * distances[place]
            sums[2] += weights[place] * np.square(distances[place])
    return total


@kernel
def entropy_cut(
    keys: Array, known: int, node: Node, total: float, table: Array, scratch: Array
) -> tuple[int, float]:
    """Where the upper side of the best cut starts, or 0, and its cost. `scratch[1]` has the known sums."""
    classes, weights = node[0], node[2]
    terms = 0.0
    for label in range(len(node[3])):
        scratch[2, label], scratch[3, label] = 0.0, n_log_n(scratch[1, label], table)
        terms += scratch[3, label]
    below, best_at, best = 0.0, 0, math.inf
    for at in range(known - 1):
        # Moving one row across changes only its own class's terms.
        place = keys[at] & PLACE
        label = classes[place]
        below += weights[place]
        left = scratch[2, label] + weights[place]
        term = n_log_n(left, table) + n_log_n(scratch[1, label] - left, table)
        terms += term - scratch[3, label]
        scratch[2, label], scratch[3, label] = left, term
        if keys[at] >> 32 != keys[at + 1] >> 32:
            after = n_log_n(below, table) + n_log_n(total - below, table) - terms
            if after < best - TIE * total:
                best_at, best = at + 1, after
    return best_at, best


@kernel
def spread_cut(keys: Array, known: int, node: Node, sums: Array) -> tuple[int, float]:
    """As `entropy_cut`, for a numeric class with these known sums."""
    distances, weights, measure = node[1], node[2], node[5]
    # A model tree leaves more than a fifth of the rows on each side.
    least = max(known // 5, 1) + 1 if measure == FIFTH_ROOT else 0
    below = first = second = 0.0
    best_at, best, tie = 0, math.inf, TIE * spread(sums[0], sums[1], sums[2], measure)
    for at in range(known - 1):
        place = keys[at] & PLACE
        below += weights[place]
        first += weights[place] * distances[place]
        second += weights[place] * np.square(distances[place])
        if keys[at] >> 32 != keys[at + 1] >> 32 and min(below, sums[0] - below) > least - TOLERANCE:
            after = spread(below, first, second, measure)
            after += spread(sums[0] - below, sums[1] - first, sums[2] - second, measure)
            if after < best - tie:
                best_at, best = at + 1, after
    return best_at, best


@kernel
def best_split(
    keys: Array,
    known: int,
    size: int,
    is_numeric: bool,
    node: Node,
    least: float,
    table: Array,
    scratch: Array,
) -> tuple[float, int, bool]:
    """The cost after the split (infinite for none), where a numeric one's upper side starts, and
    whether two branches weigh `least`.

    Rows with a missing value join each branch in proportion to its weight.
    """
    if known == 0 or keys[0] >> 32 == keys[known - 1] >> 32:
        return math.inf, 0, False
    missing, sums, measure = scratch[0, : len(node[3])], scratch[1, : len(node[3])], node[5]
    total = node[4] - add_up(missing, keys, known, size, node)
    if total <= 0:
        return math.inf, 0, False
    cut = 0
    if is_numeric:
        for part in range(len(sums)):
            sums[part] = node[3][part] - missing[part]
        if measure == ENTROPY:
            cut, after = entropy_cut(keys, known, node, total, table, scratch)
        else:
            cut, after = spread_cut(keys, known, node, sums)
        if cut == 0 or (known == size and least == 0):
            return after, cut, True
    start, after, large_enough = 0, 0.0, 0
    while start < known:
        end = start + 1 if not is_numeric else known if start else cut
        while end < known and keys[end] >> 32 == keys[end - 1] >> 32:
            end += 1
        share = add_up(sums, keys, start, end, node) / total
        for part in range(len(sums)):
            sums[part] += share * missing[part]
        after += cost(sums, measure, table)
        large_enough += share * node[4] > least - TOLERANCE
        start = end
    return after, cut, large_enough >= 2
