"""The best cut in a column with few values and none missing.

Counting each value's classes in `cells` is then several times quicker than sorting the rows.
"""

import math

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array

from ..j48._splits import n_log_n
from ._splits import TIE, Node


@kernel(inline="always")
def count_rows(codes: Array, levels: int, rows: Array, node: Node, cells: Array) -> tuple[int, int]:
    """Returns the lowest and the highest code."""
    classes, weights, width = node[0], node[2], len(node[3])
    for cell in range(levels * width):
        cells[cell] = 0.0
    low, high = levels, 0
    for place in range(len(rows)):
        code = codes[rows[place]]
        cells[np.uint64(code * width + classes[place])] += weights[place]
        low, high = min(low, code), max(high, code)
    return low, high


@kernel
def count_stored(
    codes: Array, levels: int, rows: Array, node: Node, cells: Array, stored: Array, zero: int, places: Array
) -> tuple[int, int]:
    """From the rows that a sparse column stores. `places` is right for the node's rows, and stale for others."""
    classes, _, weights, sums, _, _ = node
    width, found = len(sums), 0
    for cell in range(levels * width):
        cells[cell] = 0.0
    for label in range(width):
        cells[zero * width + label] = sums[label]
    for row in stored:
        place = places[row]
        if place < len(rows) and rows[place] == row:
            cells[np.int64(codes[row]) * width + np.int64(classes[place])] += weights[place]
            cells[zero * width + np.int64(classes[place])] -= weights[place]
            found += 1
    for label in range(width if found == len(rows) else 0):
        cells[zero * width + label] = 0.0
    return 0, levels - 1 if found else 0


@kernel
def counted_cut(
    low: int, high: int, node: Node, table: Array, scratch: Array, cells: Array
) -> tuple[float, int, int, float]:
    """The best cut's cost, the ranks either side, and the weight of its smaller side."""
    sums, total, width = node[3], node[4], len(node[3])
    for label in range(width):
        scratch[2, label] = 0.0
    below, previous, waiting, best = 0.0, -1, math.inf, (math.inf, 0, 0, 0.0)
    for level in range(low, high + 1):
        weight = 0.0
        for label in range(width):
            weight += cells[np.uint64(level * width + label)]
        if weight == 0:
            continue
        # A cut counts only once a value has turned up above it.
        if waiting < best[0] - TIE * total:
            best = (waiting, previous, level, min(below, total - below))
        if level == high:
            break
        below, previous = below + weight, level
        waiting = n_log_n(below, table) + n_log_n(total - below, table)
        for label in range(width):
            left = scratch[2, label] + cells[np.uint64(level * width + label)]
            scratch[2, label] = left
            waiting -= n_log_n(left, table) + n_log_n(sums[label] - left, table)
    return best
