"""Exact inference by variable elimination in buckets (Dechter, 1999), for many rows of evidence at once.

A pass back through the buckets gives the posterior of every node and family for the price of one more query.
"""

import heapq
from collections.abc import Iterator, Sequence
from math import prod

import numpy as np

from workbench.data import Array
from workbench.errors import WorkbenchError
from workbench.language import tr

from .network import BayesianNetwork, cells_of, logarithm

MAX_EXACT_CELLS = 10_000_000
_BATCH_CELLS = 2_000_000

Scopes = dict[int, tuple[int, ...]]
"""For each unknown node, in the order of elimination: itself and the later nodes that its bucket spans."""


class TooLarge(WorkbenchError):
    def __init__(self) -> None:
        super().__init__(
            tr("An exact answer would need tables of more than {limit:,} numbers.", limit=MAX_EXACT_CELLS),
            tr("Use a network with fewer arrows or fewer values."),
        )


def plan(network: BayesianNetwork, codes: Array) -> Scopes:
    """Always eliminates the node whose bucket is smallest. Nodes known in every row take no part."""
    sizes = network.sizes
    unknown = np.flatnonzero((codes < 0).any(axis=0)).tolist()
    linked = {node: {node} for node in unknown if sizes[node] > 1}
    for index in range(len(sizes)):
        family = [member for member in network.family(index) if member in linked]
        for member in family:
            linked[member].update(family)

    def cost(node: int) -> int:
        return prod(sizes[m] for m in linked[node]) if len(linked[node]) < 30 else 2**30

    queue = sorted((cost(node), node) for node in linked)
    buckets, total = {}, 0
    while queue:
        cells, node = heapq.heappop(queue)
        if node not in linked or cells != cost(node):
            continue
        if (total := total + cells) > MAX_EXACT_CELLS:
            raise TooLarge
        buckets[node] = linked.pop(node)
        for other in (rest := buckets[node] - {node}):
            linked[other].update(rest)
            linked[other].remove(node)
            heapq.heappush(queue, (cost(other), other))
    turn = {node: at for at, node in enumerate(buckets)}
    return {node: tuple(sorted(scope, key=turn.__getitem__)) for node, scope in buckets.items()}


class Elimination:
    """`codes` has a row per case and a column per node, negative where unknown. Arrays have the rows as
    their first axis. `log_likelihoods` is minus infinity for a row that is impossible."""

    def __init__(self, network: BayesianNetwork, codes: Array, scopes: Scopes) -> None:
        self._network, self._codes, self.scopes = network, np.maximum(codes, 0), scopes
        self._turn = {node: at for at, node in enumerate(scopes)}
        self.log_likelihoods = np.zeros(len(codes))
        logs = {}
        for node, scope in scopes.items():
            known = codes[:, node, None]
            fits = (known < 0) | (known == np.arange(network.sizes[node]))
            logs[node] = np.zeros((len(codes), *(network.sizes[member] for member in scope)))
            logs[node] += self._spread(np.where(fits, 0, -np.inf), scope[:1], scope)

        def put(factor: Array, over: Sequence[int]) -> None:
            if over:
                logs[over[0]] += self._spread(factor, over, scopes[over[0]])
            else:
                self.log_likelihoods += factor

        for index, member in enumerate(network.nodes):
            cells, over = self._cells(index)
            put(logarithm(member.table.ravel()[cells]), over)
        self._beliefs: dict[int, Array] = {}
        for node, scope in scopes.items():
            top = np.nan_to_num(logs[node].max(axis=1, keepdims=True), neginf=0)
            odds = np.exp(logs.pop(node) - top)
            total = odds.sum(axis=1, keepdims=True)
            put((logarithm(total) + top)[:, 0], scope[1:])
            self._beliefs[node] = odds / np.where(total > 0, total, 1)
        for node, scope in reversed(scopes.items()):
            if scope[1:]:
                self._beliefs[node] *= self._joint(scope[1:])[:, None]

    def posterior(self, node: int) -> Array:
        if node in self.scopes:
            return self._joint((node,))
        return (self._codes[:, node, None] == np.arange(self._network.sizes[node])).astype(float)

    def bucket(self, node: int) -> Array:
        """The joint posterior of the nodes in this one's scope."""
        return self._beliefs[node]

    def expected_counts(self, node: int, weights: Array) -> Array:
        """How much of the rows' weight falls in each cell of the node's table."""
        (cells, over), table = self._cells(node), self._network.nodes[node].table
        if over:
            weights = self._joint(over) * self._spread(weights, (), over)
        return np.bincount(cells.ravel(), weights.ravel(), table.size).reshape(table.shape)

    def _cells(self, node: int) -> tuple[Array, list[int]]:
        """Places in the node's flattened table, with an axis for each unknown member of its family."""
        strides = self._network.strides(node)
        over = sorted(strides.keys() & self.scopes.keys(), key=self._turn.__getitem__)
        cells = cells_of({m: step for m, step in strides.items() if m not in over}, self._codes)
        for member in over:
            cells = np.add.outer(cells, np.arange(self._network.sizes[member]) * strides[member])
        return cells, over

    def _spread(self, factor: Array, over: Sequence[int], scope: Sequence[int]) -> Array:
        return factor.reshape(len(factor), *(self._network.sizes[m] if m in over else 1 for m in scope))

    def _joint(self, over: Sequence[int]) -> Array:
        others = tuple(axis for axis, m in enumerate(self.scopes[over[0]], 1) if m not in over)
        return self._beliefs[over[0]].sum(axis=others)


def batches(network: BayesianNetwork, codes: Array) -> list[tuple[Array, Scopes]]:
    """Groups of rows that fit in memory, each with its plan. Rows with the same gaps stay together."""

    def split(rows: Array) -> Iterator[tuple[Array, Scopes]]:
        gaps = codes[rows] < 0
        alike = bool((gaps == gaps[0]).all())
        try:
            scopes = plan(network, codes[rows])
        except TooLarge:
            if alike:
                raise
        else:
            cells = len(network.nodes) + sum(prod(network.sizes[m] for m in s) for s in scopes.values())
            # A plan for fewer kinds of gap is cheaper, which is worth a split where this one is dear.
            if alike or cells * len(rows) <= _BATCH_CELLS:
                step = max(1, _BATCH_CELLS // cells)
                yield from ((rows[start : start + step], scopes) for start in range(0, len(rows), step))
                return
        for half in np.array_split(rows, 2):
            yield from split(half)

    return list(split(np.lexsort(np.packbits(codes < 0, axis=1).T))) if len(codes) else []
