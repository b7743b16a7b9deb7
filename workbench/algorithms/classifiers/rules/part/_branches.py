"""One step of growing a partial tree, on lists of rows as J48's growing keeps them."""

import numpy as np

from workbench.algorithms.numerics import TOLERANCE
from workbench.compiling import kernel
from workbench.data import Array

from ...trees._descend import MISSING
from ...trees.j48._grow import Rules, best_question, divide, hand_down
from ...trees.j48._prune import Bound, leaf_estimate
from ...trees.j48._sparse import Training, values_of
from ...trees.j48._splits import information


@kernel
def keep_rows(lists: Array, rows: Array, size: int) -> Array:
    """New lists of only these rows, which are below `size`."""
    kept, narrowed = np.zeros(size, np.uint8), np.empty(len(lists) * len(rows) + 1, np.int32)
    for row in rows:
        kept[row] = 1
    free = np.uint64(0)
    for number in range(len(lists)):
        for row in lists[number]:
            narrowed[free] = row
            free += np.uint64(kept[np.uint32(row)])
    narrowed[-1] = 0
    return narrowed[:-1].reshape((len(lists), len(rows)))


@kernel
def estimated_errors(leaves: Array, bound: Bound) -> float:
    total = 0.0
    for leaf in range(len(leaves)):
        total += leaf_estimate(leaves[leaf], bound)
    return total


@kernel
def split(
    training: Training,
    rules: Rules,
    lists: Array,
    carried: Array,
    start: int,
    end: int,
    counts: Array,
    room: tuple[Array, Array, Array],
) -> tuple[int, float, Array, Array, Array, Array, Array, Array]:
    """Ask the best question of a stretch of the lists, and deal its rows out.

    It gives the column or -1, the threshold, and the branches' class weights, entropies and shares; then
    where their stretches start, and in which lists. Those are new ones if rows go down several branches.
    """
    _, labels, _, classes, terms, _, _, _ = training
    (weights, branch, spare), rows, total = room, lists[0, start:end], 0.0
    for place in range(start, end):
        weights[lists[0, place]] = carried[place]
        total += carried[place]
    column, threshold = best_question(training, rules, lists, start, end, weights, counts, total)
    if column < 0:
        return column, threshold, np.zeros((0, 0)), counts, counts, labels, lists, carried
    count = 2 if labels[column] < 0 or rules[1] else labels[column]
    starts, shares = divide(
        values_of(training, column), labels[column] < 0, threshold, count, rows, weights, branch
    )
    table, entropies = np.zeros((count + 1, len(counts))), np.zeros(count)
    for row in rows:
        table[count if branch[row] == MISSING else branch[row], classes[row]] += weights[row]
    for child in range(count):
        size = 0.0
        for label in range(len(counts)):
            table[child, label] += shares[child] * table[count, label]
            size += table[child, label]
        entropies[child] = information(table[child], terms) / size if size > TOLERANCE else 0.0
    if starts[count] > end - start:
        wider = np.zeros((len(lists), starts[count]), np.int32)
        for number in range(len(lists)):
            for place in range(start, end):
                wider[number, place - start] = lists[number, place]
        lists, carried = wider, np.zeros(starts[count])
    else:
        for child in range(count + 1):
            starts[child] += start
    hand_down(lists, carried, end - start, starts, shares, branch, weights, spare)
    return column, threshold, table[:count], entropies, shares, starts, lists, carried
