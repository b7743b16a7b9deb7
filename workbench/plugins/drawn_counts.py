"""What the instances at each node of a drawn tree say, for its learner and its editor alike."""

from dataclasses import dataclass

import numpy as np

from workbench.data import Array, Attribute, Dataset
from workbench.language import tr
from workbench.views.kinds import TreeView
from workbench.wording import readable

from .drawn_tree import DrawnTree, Region
from .scheme import Scheme

_ROOM_FOR_NAMES = 25


@dataclass(frozen=True, eq=False)
class NodeCounts:
    """`counts` has each node's weight by class, or in one column for a numeric class.

    `answers` has each node's class shares or mean. One that no instance reached answers as its parent does.
    """

    tree: DrawnTree
    target: Attribute
    counts: Array
    answers: Array

    @classmethod
    def of(cls, tree: DrawnTree, data: Dataset, leaves: Array) -> "NodeCounts":
        """Every row of `data` has a class, and ends in its node of `leaves`."""
        target, size = data.schema.class_attribute, len(tree.nodes)
        if target.is_nominal:
            width = len(target.labels)
            sums = np.bincount(leaves * width + data.class_values, data.weights, size * width).reshape(
                size, width
            )
        else:
            sums = np.column_stack(
                [np.bincount(leaves, data.weights * v, size) for v in (1, data.class_values)]
            )
        for node in range(size - 1, 0, -1):
            sums[tree.parents[node]] += sums[node]
        counts, answers = (sums, sums.copy()) if target.is_nominal else (sums[:, :1], sums[:, 1:].copy())
        for node, weight in enumerate(counts.sum(axis=1)):
            answers[node] = answers[node] / weight if weight > 0 else answers[max(0, tree.parents[node])]
        return cls(tree, target, counts, answers)

    def guess(self, node: int) -> str:
        answer = self.answers[node]
        return self.target.labels[answer.argmax()] if self.target.is_nominal else readable(answer[0])

    def text(self, node: int) -> str:
        held = self.tree.nodes[node]
        return (
            f"{held.x} × {held.y}" if isinstance(held, Region) else held.title if held else self.guess(node)
        )

    def branch(self, node: int) -> str:
        return "" if not node else tr("inside") if self.tree.is_inside(node) else tr("outside")

    def view(self, row_ids: Array | None = None, leaves: Array | None = None) -> TreeView:
        nodes = range(len(self.tree.nodes))
        return TreeView(
            tr("Tree"),
            self.tree.parents,
            [self._short_text(node) for node in nodes],
            [self.branch(node) for node in nodes],
            self.counts,
            self.target.labels,
            with_models=[node for node in nodes if isinstance(self.tree.nodes[node], Scheme)],
            row_ids=row_ids,
            row_nodes=leaves,
            caption=tr(
                "Each question is a region that was drawn on two attributes. The leaves were learned."
            ),
        )

    def _short_text(self, node: int) -> str:
        """A box has little room, and cutting the pair in the middle would make one name of the two."""
        if not isinstance(region := self.tree.nodes[node], Region):
            return self.text(node)
        return f"{_cut(region.x, region.y)} × {_cut(region.y, region.x)}"


def _cut(name: str, other: str) -> str:
    room = max(_ROOM_FOR_NAMES // 2, _ROOM_FOR_NAMES - len(other))
    return name if len(name) <= room else f"{name[: room - 5]}…{name[-4:]}"
