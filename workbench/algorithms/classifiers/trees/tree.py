"""A fitted decision tree as arrays: it predicts, prints and draws itself without recursion."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, ClassVar, Self

import numpy as np

from workbench.algorithms.numerics import TOLERANCE, for_kernel, plain_cut, shares
from workbench.data import Array, Attribute, Kind
from workbench.data.cells import cell_text
from workbench.language import tr
from workbench.plugins import Dataset, FittedClassifier, Schema, TreeView, View
from workbench.wording import readable, rounded, with_digits, without_remains

from .information import TREE_CAPTION, information_facts, question_bits
from .path import path_view


class DecisionTree(FittedClassifier, stored_as="DecisionTree"):
    """Nodes are in level order, so a node's `branches` children stand side by side.

    `attribute` is a position in the schema. A numeric test is `<= threshold`. A nominal one has a
    branch per label where `threshold` is NaN, and otherwise sets that label's code against the
    rest. `counts` has each node's training weight by class. For a numeric class it has one column,
    and there are `means` and `variances`. Every array, in subclasses too, has a row per node.
    """

    heading: str
    attribute: Array
    threshold: Array
    branches: Array
    counts: Array
    smoothing: float = 0.0
    """Added to each class's count before predicting."""
    means: Array | None = None
    variances: Array | None = None

    signs: ClassVar[tuple[str, str]] = ("<=", ">")
    """A subclass may put a value that equals the threshold in the second branch."""

    @classmethod
    def of_nodes(
        cls,
        schema: Schema,
        heading: str,
        attribute: Array,
        threshold: Array,
        first_child: Array,
        branches: Array,
        counts: Array,
        smoothing: float = 0.0,
    ) -> DecisionTree:
        """From nodes in any order with the root first. Those that pruning cut off are dropped."""
        kept = level_order(first_child, branches)
        attribute = np.where(branches > 0, attribute, -1)
        return cls(schema, heading, attribute[kept], threshold[kept], branches[kept], counts[kept], smoothing)

    def cut_back(self, leaves: Array) -> Self:
        """With the nodes in this mask turned into leaves."""
        branches = np.where(leaves, 0, self.branches)
        cut = replace(self, branches=branches, attribute=np.where(leaves, -1, self.attribute))
        kept, values = level_order(self.first_child, branches), vars(cut).items()
        arrays: dict[str, Any] = {name: a[kept] for name, a in values if isinstance(a, np.ndarray)}
        return replace(cut, **arrays)

    def pruned(self, as_leaf: Array, as_question: Array | None = None) -> Self:
        """The pruning of least cost, given each node's as a leaf, and as a question without its branches."""
        from ._descend import better_as_leaves

        as_question = np.zeros(len(as_leaf)) if as_question is None else as_question
        shape = (for_kernel(self.first_child, np.int64), for_kernel(self.branches, np.int64))
        return self.cut_back(better_as_leaves(*shape, for_kernel(as_leaf), for_kernel(as_question)))

    @cached_property
    def first_child(self) -> Array:
        return 1 + np.cumsum(self.branches) - self.branches

    @cached_property
    def parents(self) -> Array:
        return np.concatenate([[-1], np.repeat(np.arange(len(self.branches)), self.branches)])

    @cached_property
    def weights(self) -> Array:
        return self.counts.sum(axis=1, dtype=np.float64)

    def check(self) -> None:
        nodes, inner = len(self.branches), self.branches > 0
        if not (
            self.attribute.shape == self.threshold.shape == self.branches.shape == (nodes,)
            and self.attribute.dtype.kind == self.branches.dtype.kind == "i"
            and self.counts.shape == (nodes, len(self.schema.class_attribute.labels) or 1)
            and all(np.shape(a) == (nodes,) for a in (self.means, self.variances) if a is not None)
            and (self.means is None) == (self.variances is None) == self.schema.class_attribute.is_nominal
            and ((self.branches >= 0) & (self.branches < nodes)).all()
            and self.branches.sum() == nodes - 1
            and (self.first_child > np.arange(nodes))[inner].all()
            and np.isin(self.attribute[inner], self.schema.inputs).all()
        ):
            raise ValueError("not a tree")

    def answers(self) -> Array:
        """What each node would predict, as a row. An empty leaf answers as its parent does."""
        source = np.where(self.weights > TOLERANCE, np.arange(len(self.weights)), np.maximum(self.parents, 0))
        if self.means is not None:
            return self.means[source, None]
        counts = self.counts.take(source, axis=0).astype(np.float64, copy=False)
        if self.smoothing:
            return shares(counts + self.smoothing)
        totals = self.weights[source, None]
        return np.divide(counts, np.where(totals > 0, totals, 1), out=counts)

    def branch_shares(self, weights: Array | None = None) -> Array:
        """How much of a row goes to each node when its parent's question has no answer."""
        weights = self.weights if weights is None else weights
        siblings = np.bincount(self.parents + 1, weights)[self.parents + 1]
        return np.divide(weights, siblings, out=np.zeros(len(siblings)), where=siblings > 0)

    def route(self, data: Dataset) -> tuple[Array, ...]:
        """The rows and the tree as the kernels in `_descend` take them."""
        asked = np.bincount(self.attribute[self.branches > 0], minlength=1) > 0
        used = np.flatnonzero(asked)
        columns = np.maximum(np.cumsum(asked, dtype=np.int64) - 1, 0).take(self.attribute, mode="clip")
        is_numeric = np.array([self.schema[index].is_numeric for index in used], dtype=bool)
        threshold = self.threshold
        if self.signs[0] == "<" and len(used):
            threshold = np.where(is_numeric[columns], np.nextafter(threshold, -np.inf), threshold)
        return (
            for_kernel(data.matrix(used.tolist()).T),
            is_numeric,
            columns,
            for_kernel(threshold),
            for_kernel(self.first_child, np.int64),
            for_kernel(self.branches, np.int64),
            self.branch_shares(),
        )

    def descend(self, data: Dataset) -> tuple[Array, Array]:
        """Each row's answer, and the leaf that most of it reaches."""
        from ._descend import descend

        return descend(self.route(data), for_kernel(self.answers()))

    def predict(self, data: Dataset) -> Array:
        answers = self.descend(data)[0]
        return answers if self.means is None else answers[:, 0]

    def preorder(self) -> tuple[list[int], list[int]]:
        """The nodes as they are read, and the depth of each."""
        first_child, branches = self.first_child.tolist(), self.branches.tolist()
        nodes, depths, pending = [], [], [(0, 0)]
        while pending:
            node, depth = pending.pop()
            nodes.append(node)
            depths.append(depth)
            pending += [(first_child[node] + branch, depth + 1) for branch in reversed(range(branches[node]))]
        return nodes, depths

    def leaves(self) -> list[int]:
        return [node for node in self.preorder()[0] if not self.branches[node]]

    def condition(self, node: int) -> str:
        """The test on the branch into `node`, without the attribute's name."""
        if (parent := self.parents[node]) < 0:
            return ""
        attribute, threshold = self.schema[self.attribute[parent]], self.threshold[parent]
        branch = node - self.first_child[parent]
        if attribute.is_nominal and np.isnan(threshold):
            return f"= {attribute.labels[branch]}"
        return f"{(('=', '!=') if attribute.is_nominal else self.signs)[branch]} {threshold_text(attribute, threshold)}"

    def outcomes(self) -> list[str]:
        """Each node's prediction as text. Classes within the tolerance tie, and the first wins."""
        answers, labels = self.answers(), self.schema.class_attribute.labels
        if self.means is not None:
            target, size = self.schema.class_attribute, float(np.abs(answers).max())
            return [number_text(target, without_remains(mean, size)) for mean in answers[:, 0]]
        return [labels[code] for code in (answers >= answers.max(axis=1)[:, None] - 1e-9).argmax(axis=1)]

    def errors(self) -> Array:
        """Each node's weight of other classes than its largest, or its variance."""
        return self.weights - self.counts.max(axis=1) if self.variances is None else self.variances

    def error_texts(self, errors: Array) -> list[str]:
        """Of each node's wrong weight, or of its mean squared error, which is in the class's unit."""
        if self.means is None:
            return list(map(leaf_figure, errors))
        size = float(np.square(self.means).max())
        return [with_digits(without_remains(error * (1 + 1e-15), size), 2) for error in errors]

    def leaf_texts(self) -> list[str]:
        """What follows each node's condition if it is a leaf."""
        return [
            f": {outcome} {leaf_counts(weight, wrong)}"
            for outcome, weight, wrong in zip(self.outcomes(), self.weights, self.errors(), strict=True)
        ]

    def lines(self, indent: str = "|   ") -> list[str]:
        leaf_texts, lines = self.leaf_texts(), []
        for node, depth in zip(*self.preorder(), strict=True):
            line = ""
            if depth:
                name = self.schema.names[self.attribute[self.parents[node]]]
                line = f"{indent * (depth - 1)}{name} {self.condition(node)}"
            lines.append(line if self.branches[node] else line + leaf_texts[node])
        return lines[1:] if len(lines) > 1 else lines

    def explain(self, row: Dataset) -> list[View]:
        return [path_view(self, row)]

    def describe(self) -> str:
        sizes = (
            f"Number of Leaves  : \t{(self.branches == 0).sum()}\n\nSize of the tree : \t{len(self.branches)}"
        )
        gap = [""] if self.branches[0] else []
        return "\n".join([self.heading, "-" * 18, *gap, *self.lines(), "", sizes])

    def question_bits(self) -> Array:
        return question_bits(self.schema, self.attribute, self.threshold, self.weights)

    def tree_view(self, data: Dataset) -> TreeView:
        nodes = self.preorder()[0]
        place = np.argsort(nodes)
        parents = np.concatenate([[-1], place[self.parents[nodes[1:]]]])
        outcomes, counts = self.outcomes(), self.counts[nodes].astype(np.float64)
        if self.variances is None:
            facts, bits = information_facts(parents, counts, self.question_bits()[nodes])
        else:
            facts = {
                tr("Mean"): self.answers()[nodes, 0],
                tr("Standard deviation"): np.sqrt(self.variances[nodes]),
            }
            bits = ""
        return TreeView(
            tr("Tree"),
            parents,
            [self.schema.names[self.attribute[n]] if self.branches[n] else outcomes[n] for n in nodes],
            [self.condition(node) for node in nodes],
            counts,
            self.schema.class_attribute.labels,
            facts,
            data.row_ids,
            place[self.descend(data)[1]],
            caption=TREE_CAPTION,
            bits=bits,
        )

    def views(self, data: Dataset) -> list[View]:
        return [self.tree_view(data)]


def level_order(first_child: Array, branches: Array) -> Array:
    """The nodes that the root reaches, level by level."""
    from ._descend import breadth_first

    return breadth_first(for_kernel(first_child, np.int64), for_kernel(branches, np.int64))


def threshold_text(attribute: Attribute, threshold: float) -> str:
    if attribute.kind is not Kind.NUMERIC:
        return cell_text(attribute, threshold)
    return _cut_text(float(threshold))


@lru_cache(2**14)
def _cut_text(threshold: float) -> str:
    """Each is asked for by both branches, in the picture and in the report."""
    return with_digits(plain_cut(threshold), 6)


def number_text(target: Attribute, number: float) -> str:
    """A leaf's prediction of a number or a date."""
    if target.kind is Kind.DATE:
        return cell_text(target, number)
    return readable(number) if abs(number) < 1 else leaf_figure(number)


def leaf_counts(weight: float, wrong: float) -> str:
    return f"({two_decimals(weight)}{f'/{two_decimals(wrong)}' if wrong > TOLERANCE else ''})"


def leaf_figure(number: float) -> str:
    """At most two decimals. Halves round up, as in Weka's leaves."""
    return rounded(number * (1 + 1e-15), 2)


def two_decimals(weight: float) -> str:
    """As `leaf_figure`, but with at least one decimal, as in C4.5's leaves."""
    return str(np.floor(weight * 100 + 0.5) / 100)
