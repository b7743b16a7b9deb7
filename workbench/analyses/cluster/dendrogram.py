"""The top of a hierarchy, laid out for drawing."""

from dataclasses import dataclass

import numpy as np

from workbench.data import Array
from workbench.plugins.hierarchy import Hierarchy

MOST_LEAVES = 200


@dataclass(frozen=True, eq=False)
class Dendrogram:
    """Leaves stand at 0, 1, 2 and so on. In a large tree each is a group of instances.

    `leaves` has each instance's leaf. Branch i is the three points `x[i]`, `y[i]`, from a node up and across
    to its parent. It holds the leaves from `spans[i, 0]` to `spans[i, 1]`.
    """

    tree: Hierarchy
    leaves: Array
    x: Array
    y: Array
    spans: Array

    @property
    def leaf_count(self) -> int:
        return len(self.x) // 2 + 1

    def branch_clusters(self, count: int) -> Array:
        """For a cut into `count` clusters: the one that each branch lies in, or -1 above the cut."""
        of_leaf = np.zeros(self.leaf_count, dtype=np.int64)
        of_leaf[self.leaves] = self.tree.cut(count)
        first, last = of_leaf[self.spans.T]
        return np.where(first == last, first, -1)

    def members(self, branch: int) -> Array:
        return np.flatnonzero((self.leaves >= self.spans[branch, 0]) & (self.leaves <= self.spans[branch, 1]))


def dendrogram(tree: Hierarchy) -> Dendrogram:
    count, size = min(tree.size, MOST_LEAVES), tree.size
    first_join = size - count
    order, waiting = [], [2 * size - 2]
    while waiting:
        if (node := waiting.pop()) >= size + first_join:
            waiting += tree.pairs[node - size, ::-1].tolist()
        else:
            order.append(node)
    places = np.zeros(2 * size - 1, dtype=np.int64)
    places[order] = np.arange(count)
    nodes = {node: (float(place), 0.0, place, place) for place, node in enumerate(order)}
    xs, ys, spans = [], [], []
    for join in range(first_join, size - 1):
        left, right = (nodes[child] for child in tree.pairs[join].tolist())
        middle, height = (left[0] + right[0]) / 2, float(tree.heights[join])
        nodes[size + join] = (middle, height, left[2], right[3])
        for x, y, *span in (left, right):
            xs.append([x, x, middle])
            ys.append([y, height, height])
            spans.append(span)
    shaped = (
        np.reshape(xs, (-1, 3)),
        np.reshape(ys, (-1, 3)),
        np.array(spans, dtype=np.int64).reshape(-1, 2),
    )
    return Dendrogram(tree, places[tree.tops(count)[:size]], *shaped)
