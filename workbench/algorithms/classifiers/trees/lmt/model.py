"""A fitted logistic model tree."""

from dataclasses import field

import numpy as np

from workbench.algorithms.numerics import softmax
from workbench.data import Array
from workbench.language import in_english, tr
from workbench.plugins import Dataset, Encoder, FittedClassifier, FittedFilter, TreeView, View

from ...linear.boosted import SUMS_CAPTION, sums_evidence, sums_text
from ...linear.equations import Sums, one_of
from ..tree import DecisionTree, leaf_figure

_MOST_DESCRIBED = 200


class SumsTree(DecisionTree, stored_as="LMT.Tree"):
    """Each node's table has a column per class, and a row per encoded input and then the constant.

    `rounds` has the rounds of boosting at the node, and those from the root down to it.
    """

    tables: Array = field(default_factory=lambda: np.zeros((0, 0, 0)))
    rounds: Array = field(default_factory=lambda: np.zeros((0, 2)))

    def outcomes(self) -> list[str]:
        names = {node: f"LM_{number}" for number, node in enumerate(self.leaves(), 1)}
        return [names.get(node, "") for node in range(len(self.branches))]

    def leaf_texts(self) -> list[str]:
        return [
            f": {name}:{own}/{total} ({leaf_figure(weight)})"
            for name, (own, total), weight in zip(self.outcomes(), self.rounds, self.weights, strict=True)
        ]


class LogisticTree(FittedClassifier, stored_as="LMT"):
    """`tree` and `encoder` take the rows that `steps` make, which have no gaps."""

    steps: tuple[FittedFilter, ...]
    encoder: Encoder
    tree: SumsTree

    def check(self) -> None:
        nodes, labels = self.tree.counts.shape
        if self.tree.tables.shape != (nodes, len(self.encoder.scales) + 1, labels):
            raise ValueError("the sums do not match the tree")

    def _ready(self, data: Dataset) -> Dataset:
        for step in self.steps:
            data = step.transform(data)
        return data

    def _sums(self, node: int) -> Sums:
        return Sums(self.encoder, self.tree.tables[node, :-1], self.tree.tables[node, -1])

    def predict(self, data: Dataset) -> Array:
        data = self._ready(data)
        inputs, leaves = self.encoder.encode(data), self.tree.descend(data)[1]
        scores = self.tree.tables[leaves, -1]
        for leaf in np.unique(leaves):
            scores[leaves == leaf] += inputs[leaves == leaf] @ self.tree.tables[leaf, :-1]
        return softmax(scores)

    def explain(self, row: Dataset) -> list[View]:
        row = self._ready(row)
        return [*sums_evidence(self._sums(self.tree.descend(row)[1][0]), row), *self.tree.explain(row)]

    @in_english()
    def describe(self) -> str:
        leaves, labels = self.tree.leaves(), self.schema.class_attribute.labels
        blocks = [
            f"LM_{number}:\n{sums_text(self._sums(node), labels)}"
            for number, node in enumerate(leaves[:_MOST_DESCRIBED], 1)
        ]
        rest = [f"And {len(leaves) - len(blocks):,} more."] * (len(leaves) > len(blocks))
        return "\n\n".join([self.tree.describe(), *blocks, *rest])

    def views(self, data: Dataset) -> list[View]:
        way = tr(
            "Start at the top, and follow the branch that fits an instance. The box where you end names "
            "its equation."
        )
        leaves, names = self.tree.leaves(), self.tree.outcomes()
        equations = one_of(tr("Leaf"), [names[leaf] for leaf in leaves], self._equations)
        full = self.tree.tree_view(self._ready(data))
        # Without classes, since a leaf does not answer with its largest one.
        weights, ends = full.counts.sum(axis=1, keepdims=True), (full.row_ids, full.row_nodes)
        tree = TreeView(
            full.title, full.parents, full.node_texts, full.branch_texts, weights, (), {}, *ends, caption=way
        )
        return [tree, equations] if len(leaves) > 1 else [equations, tree]

    def _equations(self, index: int) -> View:
        sums = self._sums(self.tree.leaves()[index])
        return sums.equations_view(self.schema.class_attribute.labels, SUMS_CAPTION)
