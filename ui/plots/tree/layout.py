"""A tidy layout: subtrees sit as close as their outlines allow, with each parent over its children."""

import heapq
from collections.abc import Iterator

import numpy as np

from workbench.data import Array

GAP = 12.0


class TreeShape:
    """The structure of a tree whose nodes are in preorder."""

    def __init__(self, parents: Array) -> None:
        self.parents = parents
        above = parents.tolist()
        self.children: list[list[int]] = [[] for _ in above]
        depths, sizes = [0] * len(above), [1] * len(above)
        for node in range(1, len(above)):
            self.children[above[node]].append(node)
            depths[node] = depths[above[node]] + 1
        for node in range(len(above) - 1, 0, -1):
            sizes[above[node]] += sizes[node]
        self.depths, self.sizes = np.array(depths), np.array(sizes)

    def visible(self, is_open: Array) -> Array:
        """The nodes that are not under a closed one, in preorder."""
        closed = np.flatnonzero(~is_open & (self.sizes > 1))
        length = len(self.sizes) + 1
        covering = np.bincount(closed + 1, minlength=length) - np.bincount(
            closed + self.sizes[closed], minlength=length
        )
        return np.flatnonzero(covering.cumsum()[:-1] == 0)

    def place(self, nodes: Array, widths: Array) -> Array:
        """The centre of each of these visible nodes, with the root at 0."""
        shown, halves = set(nodes.tolist()), dict(zip(nodes.tolist(), (widths / 2).tolist(), strict=True))
        offsets = {0: 0.0}
        # A subtree's left and right outline by level, from its own centre.
        outlines: dict[int, tuple[list[float], list[float]]] = {}
        for node in reversed(halves):
            left: list[float] = []
            right: list[float] = []
            children = [child for child in self.children[node] if child in shown]
            for child in children:
                its_left, its_right = outlines.pop(child)
                offsets[child] = shift = max(
                    (ours - its + GAP for ours, its in zip(right, its_left, strict=False)), default=0.0
                )
                left += [edge + shift for edge in its_left[len(left) :]]
                right[: len(its_right)] = [edge + shift for edge in its_right]
            middle = offsets[children[-1]] / 2 if children else 0.0
            for child in children:
                offsets[child] -= middle
            outlines[node] = (
                [-halves[node], *(e - middle for e in left)],
                [halves[node], *(e - middle for e in right)],
            )
        for node in nodes[1:].tolist():
            offsets[node] += offsets[int(self.parents[node])]
        return np.array([offsets[node] for node in halves])

    def openings(self, weights: Array) -> Iterator[int]:
        """Nodes in the order that is best to open them: the heaviest first, each after its parent."""
        waiting = [(0.0, 0)]
        while waiting:
            _, node = heapq.heappop(waiting)
            yield node
            for child in self.children[node]:
                if self.children[child]:
                    heapq.heappush(waiting, (-weights[child], child))
