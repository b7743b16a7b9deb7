"""A tree while it is being drawn: the node in view, the counts, and undo."""

import math

import numpy as np

from workbench.analyses.explore.relevance import most_relevant
from workbench.data import Array, Dataset
from workbench.errors import WorkbenchError
from workbench.language import tr, trn
from workbench.plugins import Scheme
from workbench.plugins.drawn_counts import NodeCounts
from workbench.plugins.drawn_tree import DrawnTree, Region, drawable
from workbench.plugins.training import suitable_columns
from workbench.wording import percent, roughly


class Drawing:
    """`data` has only the rows with a class."""

    def __init__(self, data: Dataset, tree: DrawnTree) -> None:
        target = None if data.schema.class_index is None else data.schema.class_attribute
        if target is None or not (target.is_nominal or target.is_numeric) or not len(data.labelled()):
            raise WorkbenchError(tr("Choose a class to predict first."))
        self.data, self.attributes = data.labelled(), drawable(data.schema)
        if not self.attributes:
            raise WorkbenchError(
                tr("Regions are drawn on numeric attributes, and this data has none."),
                tr("The filter OrdinalToNumeric turns labels into numbers."),
            )
        tree.check_against(data.schema)
        self._undone: list[tuple[DrawnTree, int]] = []
        self._earlier: list[tuple[DrawnTree, int]] = []
        self._show(tree, 0)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def rows(self) -> Array:
        """Those at the node in view."""
        return np.flatnonzero((self._leaves >= self.node) & (self._leaves < self.tree.end_of(self.node)))

    def first_axes(self) -> tuple[int, int]:
        telling = most_relevant(self.data, self.attributes, 2)
        return telling[0], telling[-1]

    def draw(self, x: int, y: int, corners: Array, pixel: tuple[float, float]) -> None:
        """Split the leaf in view and go on with the rest outside, or draw a question's region anew.

        Corners keep no more digits than a `pixel` of that size can tell.
        """
        digits = [math.ceil(-math.log10(size)) for size in pixel]
        points = tuple((round(across, digits[0]), round(up, digits[1])) for across, up in corners.tolist())
        region, nodes = Region(self.data.schema.names[x], self.data.schema.names[y], points), self.tree.nodes
        if isinstance(nodes[self.node], Region):
            below = nodes[self.node + 1 : self.tree.end_of(self.node)]
            self._change(self.tree.replacing(self.node, region, *below), self.node)
        else:
            self._change(self.tree.replacing(self.node, region, None, nodes[self.node]), self.node + 2)

    def make_leaf(self, learner: Scheme | None = None) -> None:
        if learner is not None:
            suitable_columns(learner.build(), self.data)
        self._change(self.tree.replacing(self.node, learner), self.node)

    def undo(self) -> None:
        if self._earlier:
            self._undone.append((self.tree, self.node))
            self._show(*self._earlier.pop())

    def redo(self) -> None:
        if self._undone:
            self._earlier.append((self.tree, self.node))
            self._show(*self._undone.pop())

    def reading(self) -> str:
        """How the leaves do on these very rows. Learners at leaves are only fitted in a test."""
        found, weights = self.counts, self.data.weights
        answers = found.answers[self._leaves]
        if found.target.is_nominal:
            right = float(weights[answers.argmax(axis=1) == self.data.class_values].sum())
            text = trn(
                "The leaves get {right} of this {n} instance right ({share}).",
                "The leaves get {right} of these {n} instances right ({share}).",
                weights.sum(),
                right=roughly(right),
                share=percent(right / (weights.sum() or 1)),
            )
        else:
            error = np.abs(answers[:, 0] - self.data.class_values) @ weights / (weights.sum() or 1)
            text = tr("On these instances the leaves are off by {error} on average.", error=roughly(error))
        return " ".join([text, *([tr("That is without their learners.")] if self.tree.learners else [])])

    def _change(self, tree: DrawnTree, node: int) -> None:
        if tree != self.tree:
            self._earlier.append((self.tree, self.node))
            self._undone.clear()
            self._show(tree, node)

    def _show(self, tree: DrawnTree, node: int) -> None:
        self.tree: DrawnTree = tree
        self.node: int = node
        self._leaves = tree.leaves_of(self.data)
        self.counts = NodeCounts.of(tree, self.data, self._leaves)
