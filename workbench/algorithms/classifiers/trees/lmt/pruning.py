"""Pruning by cost and complexity (Breiman et al., 1984), where each node has a model of its own."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from workbench.data import Array

from ..tree import DecisionTree

_TIE = 1e-12


class Cuts(NamedTuple):
    """Ever smaller trees. Each is the best from its price per leaf on, and has a mask of nodes cut to leaves."""

    prices: Array
    leaves: Array
    test_errors: Array


def weakest_first(tree: DecisionTree, mistakes: Array, afresh: bool = False) -> Cuts:
    """`mistakes` has what each node's model gets wrong: a row for the training rows, and one for others.

    With `afresh`, splits that gain nothing are dropped before the first price is worked out.
    """
    errors, test_errors = mistakes
    branches, first_child, parents = tree.branches.tolist(), tree.first_child.tolist(), tree.parents.tolist()
    own = np.column_stack([errors, test_errors, np.ones(len(errors))])
    below, is_open = own.copy(), tree.branches > 0
    for node in np.flatnonzero(is_open)[::-1]:
        below[node] = below[first_child[node] : first_child[node] + branches[node]].sum(axis=0)

    def close(top: int) -> None:
        change, node, pending = own[top] - below[top], top, [top]
        while node >= 0:
            below[node] += change
            node = parents[node]
        while pending:
            if is_open[node := pending.pop()]:
                is_open[node] = False
                pending += range(first_child[node], first_child[node] + branches[node])

    prices, leaves, tested, price = [], [], [], 0.0
    while True:
        # As in Weka, a node's worth is spread over its leaves before those that gain nothing are dropped.
        worths = (errors - below[:, 0]) / tree.weights[0] / np.maximum(below[:, 2] - 1, 1)
        for node in np.flatnonzero(is_open & (worths <= _TIE)):
            if is_open[node]:
                close(node)
        if afresh:
            afresh = False
            continue
        prices.append(price)
        leaves.append(~is_open)
        tested.append(below[0, 1])
        if not is_open[0]:
            return Cuts(np.array(prices), np.array(leaves), np.array(tested))
        nodes = np.flatnonzero(is_open)
        worth = worths[nodes]
        weakest = int(np.argmax(worth <= worth.min() + _TIE))
        price = worth[weakest]
        close(nodes[weakest])


def best_cut(tree: DecisionTree, mistakes: Array, folds: Sequence[tuple[Cuts, float]]) -> Array:
    """The leaves at the highest price that did best in the folds, each given with its test weight."""
    prices = weakest_first(tree, mistakes).prices
    middles = np.sqrt(prices * np.append(prices[1:], 1.0))

    def reached(cuts: Cuts) -> Array:
        return np.searchsorted(np.maximum.accumulate(cuts.prices), middles + _TIE) - 1

    errors = np.zeros(len(middles))
    for fold, weight in folds:
        errors += fold.test_errors[reached(fold)] / weight
    final = weakest_first(tree, mistakes, afresh=True)
    return final.leaves[reached(final)[np.flatnonzero(errors == errors.min())[-1]]]
