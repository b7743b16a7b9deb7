"""Growing only as much of a C4.5 tree as it takes to find a subtree that pruning leaves standing."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from workbench.algorithms.numerics import TOLERANCE
from workbench.data import Array, Schema

from ...trees.j48._grow import Rules
from ...trees.j48._prune import GOOD_AS, Bound
from ...trees.j48._sparse import Training, values_of
from ..condition import ABOVE, AT_MOST, EQUAL, UNEQUAL, Condition, Rule
from ..rule_list import Rows
from ._branches import estimated_errors, split

_WORTH_REMEMBERING = 8


@dataclass
class Node:
    """A node on the path that is being explored. Branches come in `order`, and the first `done` are leaves."""

    counts: Array
    held: Rows | None
    column: int
    threshold: float
    table: Array
    shares: Array
    starts: Array
    lists: Array
    carried: Array
    order: Array
    waiting: list[int]
    """The places in `order` of the branches that may be split, taken from the end."""
    done: int = 0


class PartialTree:
    def __init__(self, schema: Schema, training: Training, rules: Rules, bound: Bound | None) -> None:
        self._schema, self._training, self._rules, self._bound = schema, training, rules, bound
        self._labels, self._classes = training[1], training[3]
        self._class_count, size = len(schema.class_attribute.labels), len(self._classes)
        self._settled: dict[int, Array] = {}
        self._room = (np.zeros(size), np.zeros(size, np.int32), np.zeros(size, np.int32))

    def best_rule(self, lists: Array, weights: Array, held: Rows | None) -> tuple[Rule, Array]:
        """The way to the heaviest leaf, and its class weights. `held` rows, if any, decide on pruning.

        Branches are explored from the purest on. A node whose branches are all leaves may become a
        leaf itself, and the first that does not ends the search.
        """
        counts, root = self._counts(Rows(lists[0], weights)), None
        if self._may_split(counts):
            root = self._split(lists.copy(), weights.copy(), 0, len(weights), counts, held)
        is_wide = root is not None and held is None and len(root.table) > _WORTH_REMEMBERING
        if root and is_wide:
            # Rows only ever leave, so a branch with the weight that it had would end as a leaf again.
            sizes = root.table.sum(axis=1)
            settled = self._settled.setdefault(root.column, np.zeros(len(sizes)))
            waiting = np.array(root.waiting, dtype=np.intp)
            root.waiting = waiting[(sizes != settled)[root.order[waiting]]].tolist()
        found = self._explored(root) if root else None
        if root and is_wide:
            settled[root.order[: root.done]] = sizes[root.order[: root.done]]
        return found or ((), counts)

    def _explored(self, root: Node) -> tuple[Rule, Array] | None:
        path = [root]
        while path:
            node = path[-1]
            if node.waiting:
                node.done = node.waiting.pop()
                branch = node.order[node.done]
                stretch = (node.lists, node.carried, int(node.starts[branch]), int(node.starts[branch + 1]))
                if child := self._split(*stretch, node.table[branch], self._held(node, branch)):
                    path.append(child)
            elif self._is_better_as_leaf(node):
                path.pop()
            else:
                node.done = len(node.order)
                return self._heaviest_leaf(path)
        return None

    def _counts(self, rows: Rows) -> Array:
        return np.bincount(self._classes[rows.rows], rows.weights, self._class_count).astype(np.float64)

    def _may_split(self, counts: Array) -> Array:
        sizes = counts.sum(axis=-1)
        return (sizes > 2 * self._rules[0] - TOLERANCE) & (sizes - counts.max(axis=-1) >= TOLERANCE)

    def _split(
        self, lists: Array, carried: Array, start: int, end: int, counts: Array, held: Rows | None
    ) -> Node | None:
        found = split(self._training, self._rules, lists, carried, start, end, counts, self._room)
        column, threshold, table, entropies, shares, starts, lists, carried = found
        if column < 0:
            return None
        order = np.flatnonzero(shares)
        order = order[np.argsort(entropies[order].round(9), kind="stable")]
        waiting = np.flatnonzero(self._may_split(table[order]))[::-1].tolist()
        return Node(counts, held, column, threshold, table, shares, starts, lists, carried, order, waiting)

    def _condition(self, node: Node, branch: int) -> Condition:
        if self._labels[node.column] < 0:
            sign, value = (AT_MOST, ABOVE)[branch], node.threshold
        elif np.isnan(node.threshold):
            sign, value = EQUAL, branch
        else:
            sign, value = (EQUAL, UNEQUAL)[branch], node.threshold
        return Condition(self._schema.inputs[node.column], sign, float(value), float(node.shares[branch]))

    def _held(self, node: Node, branch: int) -> Rows | None:
        if node.held is None:
            return None
        return node.held.part(
            self._condition(node, branch).fit(values_of(self._training, node.column)[node.held.rows])
        )

    def _is_better_as_leaf(self, node: Node) -> bool:
        if node.held is not None:
            # Rows of a branch that no growing row took get the node's class, and so favour neither side.
            named, gain = node.counts.round(9).argmax(), 0.0
            for branch in node.order:
                if (own := node.table[branch].round(9).argmax()) != named and (
                    held := self._held(node, branch)
                ):
                    counts = self._counts(held)
                    gain += counts[own] - counts[named]
            return gain < TOLERANCE
        if self._bound is None:
            return False
        return (
            estimated_errors(node.counts[None], self._bound)
            < estimated_errors(node.table, self._bound) + GOOD_AS
        )

    def _heaviest_leaf(self, path: list[Node]) -> tuple[Rule, Array]:
        """Of leaves that tie, the one that comes first when the tree is read wins."""
        leaves = []
        for depth, node in enumerate(path):
            if len(branches := np.sort(node.order[: node.done])):
                sizes = node.table[branches].sum(axis=1).round(6)
                branch = int(branches[sizes.argmax()])
                is_before = node is not path[-1] and branch < node.order[node.done]
                leaves.append((-sizes.max(), not is_before, depth if is_before else -depth, branch))
        *_, depth, branch = min(leaves)
        above = [self._condition(node, node.order[node.done]) for node in path[: abs(depth)]]
        return (*above, self._condition(path[abs(depth)], branch)), path[abs(depth)].table[branch]
