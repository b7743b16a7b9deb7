"""Choosing one node's question where rounding settles ties, as it does in Weka.

Sums of fractions depend on their order. So the rows are then left in the order of the last numeric
attribute that was tried, as quicksort leaves them.
"""

import math

from workbench.algorithms.numerics import TOLERANCE
from workbench.algorithms.quicksort import sort_positions
from workbench.compiling import kernel
from workbench.data import Array

from ._choose import Ranked, Room, draw_column
from ._order import sorted_keys
from ._rounded_gains import Rows, by_label, cut_in_two, gain_with_missing

Tallies = tuple[Array, Array, Array, Array]
"""n ln n for whole n, room for the branches' sums, and their shares and weights: tried, and chosen."""

quicksort = kernel(sort_positions)


@kernel
def rearrange(values: Array, order: Array, spare: Array) -> None:
    for at in range(len(order)):
        spare[at] = values[order[at]]
    for at in range(len(order)):
        values[at] = spare[at]


@kernel
def sort_rows(codes: Array, positions: Array, rows: Rows, order: Array, spare: Array) -> None:
    for place in range(len(order)):
        code = codes[positions[place]]
        order[place], spare[place] = place, code if code >= 0 else math.inf
    quicksort(spare, order)
    rearrange(positions, order, spare)
    rearrange(rows[0], order, spare)
    rearrange(rows[1], order, spare)
    rearrange(rows[2], order, spare)


@kernel
def choose_as_weka(
    ranked: Ranked,
    positions: Array,
    rows: Rows,
    width: int,
    least: float,
    draws: tuple[int, bool, Array, Array],
    room: Room,
    tallies: Tallies,
    spare_numbers: Array,
) -> tuple[int, int, int]:
    """As `choose`. It may reorder the node's rows."""
    tries, random_ties, state, columns = draws
    table, sums, tried_branches, branches = tallies
    size, is_exact = len(positions), rows[3] and ranked[5]
    for place in range(size):
        is_exact = is_exact and rows[2][place] == math.floor(rows[2][place])
    best, lower, upper, best_gain, allowed = -1, 0, 0, TOLERANCE, False
    for tried in range(len(columns)):
        if tries and tried >= tries and best >= 0:
            break
        column = draw_column(columns, tried, state) if tries else tried
        codes, is_numeric = ranked[0][column], ranked[3][column]
        if is_numeric and tries and not is_exact:
            sort_rows(codes, positions, rows, room[0][:size], spare_numbers)
        keys, known = sorted_keys(codes, positions, room[0], room[1], room[2])
        if known == 0 or keys[0] >> 32 == keys[known - 1] >> 32:
            continue
        cut = cut_in_two(keys, known, rows, sums, width, table) if is_numeric else 1
        count = 2 if is_numeric else by_label(keys, known, rows, sums, width)
        gain = gain_with_missing(keys[known:size][::-1], rows, sums, count, width, table, tried_branches)
        if gain > best_gain or (gain == best_gain and column < best and not random_ties):
            best, best_gain, lower, upper, large = column, gain, keys[cut - 1] >> 32, keys[cut] >> 32, 0
            for branch in range(count):
                branches[0, branch], branches[1, branch] = (
                    tried_branches[0, branch],
                    tried_branches[1, branch],
                )
                large += branches[1, branch] >= least
            allowed = large >= 2
    return best if allowed else -1, lower, upper
