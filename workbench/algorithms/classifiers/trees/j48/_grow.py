"""Growing the tree, depth first from a stack.

Each waiting node owns a stretch of `lists`, which has its rows once in no special order (list 0,
with their weights in `carried`) and once in order of each numeric attribute. The node on top of the
stack owns the last stretch, so its children can overwrite it, and run past it where rows with a
missing value go down several branches.
"""

import numpy as np

from workbench.algorithms.numerics import TOLERANCE
from workbench.compiling import kernel
from workbench.data import Array

from .._descend import MISSING, branch_of
from ._sparse import Training, sparse_splits, stored_not_above, values_of
from ._splits import NO_SPLIT, nominal_split, numeric_split

Rules = tuple[float, bool, bool, bool]
"""The least weight of a branch; then whether splits are binary, cuts charged for, and at real values."""


@kernel
def choose(gains: Array, ratios: Array, averaged: Array) -> int:
    """The first best gain ratio among splits of at least average gain, or -1."""
    total, count = 0.0, 0
    for column in range(len(gains)):
        if gains[column] != NO_SPLIT and averaged[column]:
            total += gains[column]
            count += 1
    best, best_ratio = -1, 0.0
    for column in range(len(gains) if count else 0):
        if gains[column] >= total / count - 1e-3 and ratios[column] > best_ratio + TOLERANCE:
            best, best_ratio = column, ratios[column]
    return best


@kernel
def value_not_above(values: Array, order: Array, limit: float) -> float:
    low, high = 0, len(order)
    while high - low > 1:
        middle = (low + high) // 2
        if values[order[middle]] <= limit:
            low = middle
        else:
            high = middle
    return values[order[low]]


@kernel
def enlarged(lists: Array, carried: Array, length: int) -> tuple[Array, Array]:
    more_lists, more_carried = np.empty((len(lists), length), np.int32), np.empty(length)
    for place in range(len(carried)):
        more_carried[place] = carried[place]
    for number in range(len(lists)):
        for place in range(len(carried)):
            more_lists[number, place] = lists[number, place]
    return more_lists, more_carried


@kernel
def part_in_two(rows: Array, branch: Array, spare: Array) -> None:
    """The usual case. Writing each row to both sides is quicker than a jump that cannot be foreseen."""
    first = second = np.uint64(0)
    for row in rows:
        rows[first] = spare[second] = row
        side = np.uint64(branch[np.uint32(row)])
        first, second = first + np.uint64(1) - side, second + side
    for place in range(second):
        rows[first + place] = spare[place]


@kernel
def hand_down(
    lists: Array,
    carried: Array,
    size: int,
    starts: Array,
    shares: Array,
    branch: Array,
    weights: Array,
    spare: Array,
) -> None:
    """Deal the rows from `starts[0]` out to the branches' stretches, keeping each list's order."""
    next_free = np.empty(len(shares), np.int64)
    for number in range(len(lists)):
        rows = lists[number]
        if (
            number
            and len(shares) == 2
            and starts[2] - starts[0] == size
            and min(shares[0], shares[1]) > TOLERANCE
        ):
            part_in_two(rows[starts[0] : starts[2]], branch, spare)
            continue
        for place in range(size):
            spare[place] = rows[starts[0] + place]
        for child in range(len(shares)):
            next_free[child] = starts[child]
        for place in range(size):
            row = spare[place]
            child = branch[row]
            if child != MISSING:
                rows[next_free[child]] = row
                if number == 0:
                    carried[next_free[child]] = weights[row]
                next_free[child] += 1
                continue
            for child in range(len(shares)):
                if shares[child] > TOLERANCE:
                    rows[next_free[child]] = row
                    if number == 0:
                        carried[next_free[child]] = weights[row] * shares[child]
                    next_free[child] += 1


@kernel
def divide(
    values: Array, is_numeric: bool, threshold: float, count: int, rows: Array, weights: Array, branch: Array
) -> tuple[Array, Array]:
    """Note each row's branch. Returns where each branch's stretch starts from 0, and its share."""
    starts, shares = np.zeros(count + 1, np.int64), np.zeros(count)
    missing, known = 0, 0.0
    for row in rows:
        child = branch_of(values[row], is_numeric, threshold)
        branch[row] = child
        if child == MISSING:
            missing += 1
        else:
            starts[child + 1] += 1
            shares[child] += weights[row]
            known += weights[row]
    for child in range(count):
        shares[child] /= known
        starts[child + 1] += starts[child] + (missing if shares[child] > TOLERANCE else 0)
    return starts, shares


@kernel
def best_question(
    training: Training,
    rules: Rules,
    lists: Array,
    start: int,
    end: int,
    weights: Array,
    counts: Array,
    total: float,
) -> tuple[int, float]:
    """The column, or -1, and the threshold for the rows in a stretch of `lists`. `weights` are by row."""
    values, labels, orders, classes, table, fine_gaps, slots, _ = training
    least, binary, charge, cut_at_values = rules
    columns, size = len(labels), len(classes)
    found, scratch, averaged = np.empty((3, columns)), np.empty((4, len(counts))), np.zeros(columns, np.bool_)
    list_of, numeric, any_averaged = np.zeros(columns, np.int64), 0, False
    for j in range(columns):
        # Attributes with very many labels would inflate the average gain.
        averaged[j] = labels[j] < 0.3 * size - TOLERANCE
        any_averaged |= averaged[j]
        found[0, j], found[1, j] = NO_SPLIT, 0.0
    for j in range(columns):
        if slots[j] < 0:
            continue
        own = values[slots[j]]
        if labels[j] < 0:
            numeric += 1
            list_of[j] = numeric
            rows = lists[numeric, start:end]
            found[0, j], found[1, j], found[2, j] = numeric_split(
                own,
                fine_gaps[j],
                rows,
                len(rows),
                classes,
                weights,
                counts,
                total,
                least,
                charge,
                table,
                scratch,
            )
        else:
            rows = lists[0, start:end]
            found[0, j], found[1, j], found[2, j] = nominal_split(
                own, labels[j], rows, classes, weights, total, least, binary, table, scratch
            )
    if len(values) < columns:
        sparse_splits(training, lists[0, start:end], weights, counts, total, least, charge, found)
    if not any_averaged:
        averaged[:] = True
    best = choose(found[0], found[1], averaged)
    if best < 0:
        return best, np.nan
    if labels[best] >= 0 or not cut_at_values:
        return best, found[2, best]
    if slots[best] < 0:
        return best, stored_not_above(training, best, found[2, best])
    return best, value_not_above(values[slots[best]], orders[list_of[best] - 1], found[2, best])


@kernel
def grow(
    training: Training, rules: Rules, lists: Array, carried: Array, class_count: int
) -> tuple[Array, Array, Array, Array, Array]:
    """Each node's column, threshold, first child, number of branches and class weights. It uses up the lists."""
    labels, classes = training[1], training[3]
    least, binary, size = rules[0], rules[1], len(classes)
    weights, branch, spare = np.empty(size), np.empty(size, np.int32), np.empty(size, np.int32)

    records = [(0, np.zeros(class_count), -1, 0.0, 0, 0) for _ in range(0)]
    nodes, stack = 1, [(0, 0, len(carried))]
    while stack:
        node, start, end = stack.pop()
        rows, counts, total, largest = lists[0, start:end], np.zeros(class_count), 0.0, 0.0
        for place in range(end - start):
            row, weight = rows[place], carried[start + place]
            weights[row] = weight
            counts[classes[row]] += weight
            total += weight
            largest = max(largest, counts[classes[row]])
        best, threshold = -1, np.nan
        if total > 2 * least - TOLERANCE and total - largest >= TOLERANCE:
            best, threshold = best_question(training, rules, lists, start, end, weights, counts, total)
        if best < 0:
            records.append((node, counts, -1, np.nan, 0, 0))
            continue
        is_numeric = labels[best] < 0
        count = 2 if is_numeric or binary else labels[best]
        starts, shares = divide(
            values_of(training, best), is_numeric, threshold, count, rows, weights, branch
        )
        for child in range(count + 1):
            starts[child] += start
        if starts[count] > len(carried):
            lists, carried = enlarged(lists, carried, starts[count] * 3 // 2)
        hand_down(lists, carried, end - start, starts, shares, branch, weights, spare)
        records.append((node, counts, best, threshold, nodes, count))
        for child in range(count):
            stack.append((nodes + child, starts[child], starts[child + 1]))
        nodes += count

    tested, cuts = np.empty(nodes, np.int64), np.empty(nodes)
    first_child, branches = np.empty(nodes, np.int64), np.empty(nodes, np.int64)
    all_counts = np.empty((nodes, class_count))
    for record in records:
        node, counts = record[0], record[1]
        tested[node], cuts[node], first_child[node], branches[node] = (
            record[2],
            record[3],
            record[4],
            record[5],
        )
        for label in range(class_count):
            all_counts[node, label] = counts[label]
    return tested, cuts, first_child, branches, all_counts
