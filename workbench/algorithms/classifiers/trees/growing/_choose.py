"""Choosing one node's question."""

import numpy as np

from workbench.algorithms.numerics import TOLERANCE
from workbench.compiling import kernel
from workbench.data import Array
from workbench.evaluation._kernels import next_int

from ._counting import count_rows, count_stored, counted_cut
from ._order import sorted_keys
from ._splits import ENTROPY, FIFTH_ROOT, TIE, Node, best_split, cost

Ranked = tuple[Array, Array, Array, Array, Array, bool, Array, Array]
"""`Grower`'s codes, levels and starts; whether each column is numeric and may be counted; whether none is
missing; its `stored` and `stored_rows`."""
Room = tuple[Array, Array, Array, Array, Array, Array, Array]

_CELLS_PER_ROW = 8
MOST_CELLS = 2**15


@kernel
def renumber(classes: Array, sums: Array, own_sums: Array, numbers: Array) -> int:
    """Number only the classes that are present, which deep in a tree are few. Returns how many."""
    present = 0
    for label in range(len(sums)):
        numbers[label], own_sums[present] = present if sums[label] > 0 else 0, sums[label]
        present += sums[label] > 0
    for place in range(len(classes)):
        classes[place] = numbers[classes[place]]
    return present


@kernel(inline="always")
def draw_column(columns: Array, tried: int, state: Array) -> int:
    """One of those that were not tried, which then joins the others at the end."""
    last = len(columns) - 1 - tried
    other, state[0] = next_int(state[0], last + 1)
    columns[last], columns[other] = columns[other], columns[last]
    return columns[last]


@kernel
def choose(
    ranked: Ranked,
    rows: Array,
    node: Node,
    least: float,
    draws: tuple[int, bool, Array, Array],
    room: Room,
) -> tuple[int, int, int]:
    """The best column or -1, and the ranks either side of its cut. Draws go on until one gains."""
    tries, random_ties, state, columns = draws
    keys, spare, tally, table, scratch, cells, places = room
    before = cost(node[3], node[5], table)
    best, lower, upper, best_cost = -1, 0, 0, before - (TOLERANCE if node[5] == ENTROPY else TIE * before)
    allowed = False
    for place in range(len(rows) if len(ranked[7]) else 0):
        places[rows[place]] = place
    if node[5] == FIFTH_ROOT:
        # A model tree splits whether or not that gains, and leaves the rest to pruning.
        best_cost = np.inf
    for tried in range(len(columns)):
        if tries and tried >= tries and best >= 0:
            break
        column = draw_column(columns, tried, state) if tries else tried
        codes, levels = ranked[0][column], ranked[2][column + 1] - ranked[2][column]
        if ranked[4][column] and levels * len(node[3]) <= min(_CELLS_PER_ROW * len(rows), len(cells)):
            first, last, zero = ranked[6][column, 0], ranked[6][column, 1], ranked[6][column, 2]
            if first >= 0 and last - first < len(rows):
                low, high = count_stored(
                    codes, levels, rows, node, cells, ranked[7][first:last], zero, places
                )
            else:
                low, high = count_rows(codes, levels, rows, node, cells)
            after, below, above, smaller = counted_cut(low, high, node, table, scratch, cells)
            large_enough = smaller > least - TOLERANCE
        else:
            ordered, known = sorted_keys(codes, rows, keys, spare, tally)
            after, cut, large_enough = best_split(
                ordered, known, len(rows), ranked[3][column], node, least, table, scratch
            )
            below, above = ordered[max(cut - 1, 0)] >> 32, ordered[cut] >> 32
        wins_ties = column < best and not random_ties
        if after < best_cost + (TIE if wins_ties else -TIE) * before:
            best, best_cost, allowed = column, after, large_enough
            lower, upper = below, above
    return best if allowed else -1, lower, upper
