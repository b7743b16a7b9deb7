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


def weakest_first(tree: DecisionTree, errors: Array, test_errors: Array, test_weight: float) -> Cuts:
    """`errors` has what each node's model gets wrong of the training rows there, and `test_errors` of others."""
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
        prices.append(price)
        leaves.append(~is_open)
        tested.append(below[0, 1])
        if not is_open[0]:
            return Cuts(np.array(prices), np.array(leaves), np.array(tested) / test_weight)
        nodes = np.flatnonzero(is_open)
        worth = worths[nodes]
        weakest = int(np.argmax(worth <= worth.min() + _TIE))
        price = worth[weakest]
        close(nodes[weakest])


def best_cut(whole: Cuts, folds: Sequence[Cuts]) -> Array:
    """The leaves of the smallest tree whose price did best in the folds."""
    middles = np.sqrt(whole.prices * np.append(whole.prices[1:], 1.0))

    def reached(cuts: Cuts) -> Array:
        return np.searchsorted(np.maximum.accumulate(cuts.prices), middles + _TIE) - 1

    errors = np.sum([fold.test_errors[reached(fold)] for fold in folds], axis=0)
    return whole.leaves[reached(whole)[np.flatnonzero(errors == errors.min())[-1]]]
