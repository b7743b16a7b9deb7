"""Growing only as much of a C4.5 tree as it takes to find a subtree that pruning leaves standing."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from workbench.algorithms.numerics import TOLERANCE, cross_counts, entropy, shares
from workbench.data import Array, Schema

from ...trees.j48._grow import Rules, Training, best_question
from ...trees.j48._prune import GOOD_AS, Bound, leaf_estimate
from ..condition import ABOVE, AT_MOST, EQUAL, UNEQUAL, Condition, Rule


class Subset(NamedTuple):
    """`lists` has the rows as `weights` lists them, and then in order of each numeric attribute."""

    lists: Array
    weights: Array

    @property
    def rows(self) -> Array:
        return self.lists[0]


@dataclass
class Node:
    """A node on the path that is being explored. `waiting` branches are taken from the end."""

    subset: Subset
    counts: Array
    column: int
    conditions: list[Condition]
    branch_counts: Array
    waiting: list[int]
    leaves: list[int] = field(default_factory=list)
    current: int = -1


class PartialTree:
    def __init__(self, schema: Schema, training: Training, rules: Rules, bound: Bound | None) -> None:
        self._schema, self._training, self._rules, self._bound = schema, training, rules, bound
        self._values, self._labels, _, self._classes, _, _ = training
        self._class_count = len(schema.class_attribute.labels)
        self._weight_by_row = np.zeros(len(self._classes))
        self._kept_by_row = np.zeros(len(self._classes), dtype=bool)

    def part_of(self, subset: Subset, parts: Array) -> Subset:
        """The rows with a part above 0, weighing that part of what they did."""
        self._kept_by_row[subset.rows] = kept = parts > TOLERANCE
        lists = np.compress(self._kept_by_row.take(subset.lists).ravel(), subset.lists)
        return Subset(lists.reshape(len(subset.lists), -1), subset.weights[kept] * parts[kept])

    def best_rule(self, subset: Subset) -> tuple[Rule, Array]:
        """The way to the heaviest leaf, and its class weights.

        Branches are explored from the purest on. A node whose branches are all leaves may become a
        leaf itself, and the first that does not ends the search.
        """
        counts = np.bincount(self._classes[subset.rows], subset.weights, self._class_count)
        root = self._split(subset, counts)
        path = [root] if root else []
        while path:
            node = path[-1]
            if node.waiting:
                node.current = node.waiting.pop()
                if child := self._expanded(node):
                    path.append(child)
                else:
                    node.leaves.append(node.current)
            elif self._is_better_as_leaf(node):
                path.pop()
                if path:
                    path[-1].leaves.append(path[-1].current)
            else:
                return _heaviest_leaf(path)
        return (), counts

    def _expanded(self, node: Node) -> Node | None:
        counts = node.branch_counts[node.current]
        if not self._may_split(counts):
            return None
        parts = node.conditions[node.current].fit(self._values[node.column, node.subset.rows])
        return self._split(self.part_of(node.subset, parts), counts)

    def _may_split(self, counts: Array) -> bool:
        return counts.sum() > 2 * self._rules[0] - TOLERANCE and counts.sum() - counts.max() >= TOLERANCE

    def _split(self, subset: Subset, counts: Array) -> Node | None:
        if not self._may_split(counts):
            return None
        rows = subset.rows
        self._weight_by_row[rows] = subset.weights
        column, threshold = best_question(
            self._training, self._rules, subset.lists, 0, len(rows), self._weight_by_row, counts, counts.sum()
        )
        if column < 0:
            return None
        values, labels = self._values[column, rows], self._labels[column]
        if labels < 0:
            tests, branch = [(AT_MOST, threshold), (ABOVE, threshold)], values > threshold
        elif np.isnan(threshold):
            tests, branch = [(EQUAL, float(label)) for label in range(labels)], values
        else:
            tests, branch = [(EQUAL, threshold), (UNEQUAL, threshold)], values != threshold
        codes = np.where(np.isnan(values), -1, branch)
        table = cross_counts(codes, len(tests), self._classes[rows], self._class_count, subset.weights)
        parts = shares(table[:-1].sum(axis=1))
        table = table[:-1] + parts[:, None] * table[-1]
        index = self._schema.inputs[column]
        conditions = [Condition(index, *test, part) for test, part in zip(tests, parts.tolist(), strict=True)]
        order = np.argsort(entropy(table).round(9), kind="stable")
        return Node(subset, counts, column, conditions, table, order[::-1].tolist())

    def _is_better_as_leaf(self, node: Node) -> bool:
        if self._bound is None:
            return False
        as_tree = sum(leaf_estimate(counts, self._bound) for counts in node.branch_counts)
        return leaf_estimate(node.counts, self._bound) < as_tree + GOOD_AS


def _heaviest_leaf(path: list[Node]) -> tuple[Rule, Array]:
    """Of leaves that tie, the one that comes first when the tree is read wins."""
    before = [(depth, b) for depth, node in enumerate(path) for b in sorted(node.leaves) if b < node.current]
    after = [(depth, b) for depth, node in enumerate(path) for b in node.leaves if b >= node.current]
    leaves = before + sorted(after, key=lambda leaf: (-leaf[0], leaf[1]))
    depth, branch = max(leaves, key=lambda leaf: path[leaf[0]].branch_counts[leaf[1]].sum().round(6))
    above = [node.conditions[node.current] for node in path[:depth]]
    return (*above, path[depth].conditions[branch]), path[depth].branch_counts[branch]
