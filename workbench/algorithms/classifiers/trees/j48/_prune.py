"""C4.5's pruning, in place. A node becomes a leaf by having its branches set to 0."""

import math

import numpy as np

from workbench.algorithms.numerics import TOLERANCE
from workbench.compiling import kernel
from workbench.data import Array

from .._descend import MISSING, branch_of

Tree = tuple[Array, Array, Array, Array, Array]
"""Column, threshold, first child, branches and class weights, as `grow` returns them."""
Bound = tuple[float, float]
"""The confidence, and the normal deviate that leaves that much above it."""

GOOD_AS = 0.1 + TOLERANCE


@kernel
def weight_and_errors(counts: Array) -> tuple[float, float]:
    total = largest = 0.0
    for count in counts:
        total += count
        largest = max(largest, count)
    return total, total - largest


@kernel
def collapse(first_child: Array, branches: Array, counts: Array) -> None:
    """Cut each subtree that makes no fewer training errors than a leaf would."""
    errors = np.zeros(len(branches))
    for node in range(len(branches) - 1, -1, -1):
        as_leaf = weight_and_errors(counts[node])[1]
        errors[node] = 0.0 if branches[node] else as_leaf
        for child in range(first_child[node], first_child[node] + branches[node]):
            errors[node] += errors[child]
        if errors[node] >= as_leaf - 1e-3:
            branches[node] = 0


@kernel
def upper_bound(total: float, errors: float, z: float) -> float:
    """The binomial's upper bound on the errors, with a continuity correction."""
    if errors + 0.5 >= total:
        return max(total, errors)
    rate = (errors + 0.5) / total
    spread = z * math.sqrt(rate * (1 - rate) / total + z * z / (4 * total * total))
    return total * (rate + z * z / (2 * total) + spread) / (1 + z * z / total)


@kernel
def leaf_estimate(counts: Array, bound: Bound) -> float:
    total, errors = weight_and_errors(counts)
    if total < TOLERANCE:
        return 0.0
    if errors >= 1:
        return upper_bound(total, errors, bound[1])
    at_none = total * (1 - bound[0] ** (1 / total))
    return at_none + errors * (upper_bound(total, 1.0, bound[1]) - at_none)


@kernel
def send_down(
    tree: Tree, node: int, values: Array, labels: Array, rows: Array, weights: Array
) -> list[tuple[int, Array, Array]]:
    """Each child with its rows and weights.

    The rows are sorted by branch in place, so that without missing values a child needs no copy.
    """
    column, count = tree[0][node], tree[3][node]
    column_values, is_numeric, threshold = values[column], labels[column] < 0, tree[1][node]
    branch, old_rows, old_weights = np.empty(len(rows), np.int32), rows.copy(), weights.copy()
    ends, totals, known = np.zeros(count + 2, np.int64), np.zeros(count + 1), 0.0
    for place in range(len(rows)):
        child = branch_of(column_values[rows[place]], is_numeric, threshold)
        child = count if child == MISSING else child
        branch[place] = child
        ends[child + 1] += 1
        totals[child] += weights[place]
    for child in range(count):
        ends[child + 1] += ends[child]
        known += totals[child]
    for place in range(len(rows)):
        free = ends[branch[place]]
        rows[free], weights[free] = old_rows[place], old_weights[place]
        ends[branch[place]] += 1
    children = []
    start, first_missing = 0, ends[count - 1]
    for child in range(count):
        own_rows, own_weights = rows[start : ends[child]], weights[start : ends[child]]
        share = totals[child] / known if known > TOLERANCE else 1 / count
        if first_missing < len(rows) and share > TOLERANCE:
            own = len(own_rows)
            own_rows = np.empty(own + len(rows) - first_missing, np.int32)
            own_weights = np.empty(len(own_rows))
            for place in range(len(own_rows)):
                source = start + place if place < own else first_missing + place - own
                own_rows[place], own_weights[place] = (
                    rows[source],
                    weights[source] * (1.0 if place < own else share),
                )
        children.append((tree[2][node] + child, own_rows, own_weights))
        start = ends[child]
    return children


@kernel
def subtree_estimate(
    tree: Tree,
    root: int,
    values: Array,
    labels: Array,
    classes: Array,
    rows: Array,
    weights: Array,
    bound: Bound,
    recount: bool,
) -> float:
    """The estimated errors if all these rows went into the subtree. `recount` makes it so."""
    estimate = 0.0
    trial_counts = np.empty(tree[4].shape[1])
    stack = [(root, rows, weights)]
    while stack:
        node, rows, weights = stack.pop()
        if recount or tree[3][node] == 0:
            counts = tree[4][node] if recount else trial_counts
            counts[:] = 0.0
            for place in range(len(rows)):
                counts[classes[rows[place]]] += weights[place]
            if tree[3][node] == 0:
                estimate += leaf_estimate(counts, bound)
        if tree[3][node]:
            for child in send_down(tree, node, values, labels, rows, weights):
                stack.append(child)
    return estimate


@kernel
def prune(
    tree: Tree,
    values: Array,
    labels: Array,
    classes: Array,
    row_weights: Array,
    bound: Bound,
    may_raise: bool,
) -> None:
    """From the leaves up, prefer a leaf, and then the largest branch, where it is about as good."""
    column, threshold, first_child, branches, counts = tree
    estimates = np.zeros(len(branches))
    children_done = np.zeros(len(branches), np.bool_)
    everyone = np.empty(len(classes), np.int32)
    for row in range(len(everyone)):
        everyone[row] = row
    # Not literals, for which numba would compile the functions below a second time.
    root, recount = len(branches) * 0, len(branches) > 0
    stack = [(root, everyone, row_weights.copy())]
    while stack:
        node, rows, weights = stack[-1]
        if branches[node] and not children_done[node]:
            children_done[node] = True
            for waiting in send_down(tree, node, values, labels, rows, weights):
                children_done[waiting[0]] = False
                stack.append(waiting)
            continue
        as_leaf = leaf_estimate(counts[node], bound)
        as_tree, largest, largest_weight = 0.0, root, 0.0
        for child in range(first_child[node], first_child[node] + branches[node]):
            as_tree += estimates[child]
            weight = weight_and_errors(counts[child])[0]
            if weight > largest_weight - TOLERANCE:
                largest, largest_weight = child, weight
        as_branch = np.inf
        if may_raise and branches[node] and branches[largest]:
            as_branch = subtree_estimate(
                tree, largest, values, labels, classes, rows, weights, bound, not recount
            )
        if branches[node] == 0 or as_leaf < min(as_tree, as_branch) + GOOD_AS:
            branches[node], as_tree = 0, as_leaf
        elif as_branch < as_tree + GOOD_AS:
            column[node], threshold[node] = column[largest], threshold[largest]
            first_child[node], branches[node] = first_child[largest], branches[largest]
            subtree_estimate(tree, node, values, labels, classes, rows, weights, bound, recount)
            children_done[node] = False
            continue
        estimates[node] = as_tree
        stack.pop()
