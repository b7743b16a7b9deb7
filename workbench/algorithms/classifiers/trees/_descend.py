"""Walking a tree of arrays, with rows or without."""

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array

MISSING = -1

Route = tuple[Array, ...]
"""The values with a row per column and whether each is numeric; then each node's column, threshold,
first child, branches and share. A missing value goes down every branch, by that branch's share."""


@kernel
def branch_of(value: float, is_numeric: bool, threshold: float) -> int:
    """A nominal test has a branch per label if its threshold is NaN, or else one label against the rest."""
    if value != value:
        return MISSING
    if is_numeric:
        return 0 if value <= threshold else 1
    if threshold != threshold:
        return int(value)
    return 0 if value == threshold else 1


@kernel
def first_stops(route: Route) -> Array:
    """Each row's leaf, or the first question that it cannot answer.

    All rows go down one level at a time, so that the processor need not wait for each step.
    """
    values, is_numeric, column, threshold, first_child, branches, _ = route
    stops, moving = np.zeros(values.shape[1], np.uint64), np.zeros(values.shape[1], np.uint64)
    count = np.int64(len(moving) if branches[0] else 0)
    for place in range(count):
        moving[place] = place
    while count:
        kept = np.uint64(0)
        for place in range(count):
            row = moving[place]
            node = stops[row]
            asked = np.uint64(column[node])
            value = values[asked, row]
            branch = np.int64(not value <= threshold[node])
            if value != value or not is_numeric[asked]:
                branch = branch_of(value, is_numeric[asked], threshold[node])
            if 0 <= branch < branches[node]:
                stops[row] = node = np.uint64(first_child[node] + branch)
                moving[kept] = row
                kept += np.uint64(branches[node] > 0)
        count = np.int64(kept)
    return stops


@kernel
def descend(route: Route, answers: Array) -> tuple[Array, Array]:
    """Each row's answer, and the leaf that most of it reaches."""
    values, is_numeric, column, threshold, first_child, branches, share = route
    rows = values.shape[1]
    output = np.zeros((rows, answers.shape[1]))
    leaves = np.zeros(rows, np.int64)
    pending = np.empty(len(column), np.int64)
    pending_weight = np.empty(len(column))
    stops = first_stops(route)
    for row in range(rows):
        pending[0], pending_weight[0] = stops[row], 1.0
        waiting, heaviest = 1, 0.0
        while waiting:
            waiting -= 1
            node, weight = pending[waiting], pending_weight[waiting]
            while branches[node]:
                branch = branch_of(values[column[node], row], is_numeric[column[node]], threshold[node])
                if not 0 <= branch < branches[node]:
                    break
                node = first_child[node] + branch
            if branches[node] == 0:
                leaf = np.uint64(node)
                for label in range(answers.shape[1]):
                    output[row, label] += weight * answers[leaf, label]
                if weight > heaviest:
                    heaviest, leaves[row] = weight, node
            for child in range(first_child[node] + branches[node] - 1, first_child[node] - 1, -1):
                if share[child] > 0:
                    pending[waiting], pending_weight[waiting] = child, weight * share[child]
                    waiting += 1
    return output, leaves


@kernel
def tally(route: Route, classes: Array, targets: Array, weights: Array, means: Array, width: int) -> Array:
    """The class weights that reach each node.

    With `means`, they are the weight, and the weighted sums of the miss and of its square.
    """
    values, is_numeric, column, threshold, first_child, branches, share = route
    sums = np.zeros((len(column), width))
    pending = np.empty(len(column), np.int64)
    pending_weight = np.empty(len(column))
    for row in range(len(weights)):
        pending[0], pending_weight[0], waiting = 0, weights[row], 1
        while waiting:
            waiting -= 1
            node, weight = pending[waiting], pending_weight[waiting]
            sums[node, classes[row]] += weight
            if len(means):
                sums[node, 1] += weight * (targets[row] - means[node])
                sums[node, 2] += weight * np.square(targets[row] - means[node])
            if branches[node] == 0:
                continue
            branch = branch_of(values[column[node], row], is_numeric[column[node]], threshold[node])
            if branch != MISSING:
                pending[waiting] = first_child[node] + branch
                waiting += 1
                continue
            for child in range(first_child[node], first_child[node] + branches[node]):
                if share[child] > 0:
                    pending[waiting], pending_weight[waiting] = child, weight * share[child]
                    waiting += 1
    return sums


@kernel
def breadth_first(first_child: Array, branches: Array) -> Array:
    queue, done, queued = np.zeros(len(branches), np.int64), 0, 1
    while done < queued:
        for branch in range(branches[queue[done]]):
            queue[queued] = first_child[queue[done]] + branch
            queued += 1
        done += 1
    return queue[:queued]


@kernel
def better_as_leaves(first_child: Array, branches: Array, as_leaf: Array, as_question: Array) -> Array:
    """From the leaves up, the nodes that cost no more as a leaf than as a question with its branches."""
    costs, leaves = np.zeros(len(branches)), np.zeros(len(branches), np.bool_)
    for node in range(len(branches) - 1, -1, -1):
        cost = as_question[node]
        for child in range(first_child[node], first_child[node] + branches[node]):
            cost += costs[child]
        leaves[node] = branches[node] == 0 or as_leaf[node] <= cost * (1 + 1e-12)
        costs[node] = as_leaf[node] if leaves[node] else cost
    return leaves
