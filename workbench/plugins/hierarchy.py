"""Instances joined two groups at a time, as a dendrogram draws them."""

import numpy as np

from workbench.data import Array
from workbench.storage.stored import Stored


class Hierarchy(Stored, stored_as="Hierarchy"):
    """Nodes count the instances from 0, and then the joins. Join i unites the two nodes `pairs[i]`.

    `heights` never fall, so a cut at a height undoes the last few joins.
    """

    pairs: Array
    heights: Array

    def check(self) -> None:
        joins = len(self.heights)
        made = np.arange(joins)[:, None] + joins + 1
        if self.pairs.shape != (joins, 2) or not ((self.pairs >= 0) & (self.pairs < made)).all():
            raise ValueError("the joins do not form a tree")

    @property
    def size(self) -> int:
        return len(self.heights) + 1

    def count_at(self, height: float) -> int:
        """How many clusters a cut at this height leaves."""
        return 1 + int((self.heights > height).sum())

    def tops(self, count: int) -> Array:
        """Each node's highest ancestor, once all but `count` groups are joined."""
        kept = self.size - count
        parents = np.arange(2 * self.size - 1)
        parents[self.pairs[:kept]] = self.size + np.arange(kept)[:, None]
        while not np.array_equal(higher := parents[parents], parents):
            parents = higher
        return parents

    def cut(self, count: int) -> Array:
        """Each instance's cluster, numbered in order of first appearance."""
        _, firsts, groups = np.unique(self.tops(count)[: self.size], return_index=True, return_inverse=True)
        return firsts.argsort().argsort()[groups]
