"""A sum of small trees: what it predicts, and its views."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from workbench.algorithms.classifiers.trees.tree import threshold_text
from workbench.algorithms.numerics import shares, softmax
from workbench.data import Array
from workbench.data.sampling import sampled
from workbench.language import in_english, tr, trn
from workbench.plugins import BarsView, ChoiceView, Dataset, FittedClassifier, Series, TreeView, View
from workbench.wording import listed, readable

from ..ensemble import growth_view
from ..scoring import error_of
from .trees import Inputs, Trees

_MOST_BARS = 40


class TreeSum(FittedClassifier, stored_as="GradientBoosting"):
    """Each round has a tree per entry of `start`: one for a number or two classes, else one per class.

    `classes` has the codes of the labels that were met. `validation_errors` go on past the rounds kept.
    """

    inputs: Inputs
    trees: Trees
    start: Array
    classes: Array
    validation_errors: Array

    @property
    def rounds(self) -> int:
        return len(self.trees.roots) // len(self.start)

    def check(self) -> None:
        if not (self.start.ndim == 1 and len(self.start) and self.trees.suit(self.inputs)):
            raise ValueError("not a sum of trees")

    def predict(self, data: Dataset) -> Array:
        scores = self._first_scores(data)
        self.trees.add_to(scores, self.inputs.matrix(data))
        return self._answers(scores)

    def errors_by_round(self, data: Dataset) -> Array:
        return np.array([error_of(answers, data) for answers in self.answers_by_round(data)])

    def answers_by_round(self, data: Dataset) -> Iterator[Array]:
        scores, values, width = self._first_scores(data), self.inputs.matrix(data), len(self.start)
        for first in range(0, len(self.trees.roots), width):
            self.trees.add_to(scores, values, slice(first, first + width))
            yield self._answers(scores)

    def _first_scores(self, data: Dataset) -> Array:
        return np.full((len(data), len(self.start)), self.start, dtype=np.float64)

    def _answers(self, scores: Array) -> Array:
        if not (labels := self.schema.class_attribute.labels):
            return scores[:, 0]
        answers = np.zeros((len(scores), len(labels)))
        answers[:, self.classes] = softmax(scores * [0, 1] if len(self.classes) == 2 else scores)
        return answers

    @in_english()
    def describe(self) -> str:
        trees, leaves = len(self.trees.roots), int((self.trees.column < 0).sum())
        sizes = [
            trn("{n} round", "{n} rounds", self.rounds),
            trn("{n} tree", "{n} trees", trees),
            trn("{n} leaf", "{n} leaves", leaves),
        ]
        text = f"Gradient boosting: {', '.join(sizes)}."
        if len(self.validation_errors):
            text += f"\nOf {len(self.validation_errors):,} rounds, this many did best on the validation set."
        if leaves == trees:
            text += "\nNo tree could split the data. With few instances, lower the smallest leaf (-M)."
        return text

    def views(self, data: Dataset) -> list[View]:
        held_out = Series(
            tr("Validation set"), np.arange(1, len(self.validation_errors) + 1), self.validation_errors
        )
        errors = self.errors_by_round(sampled(data))
        curve = growth_view(data, errors, held_out if len(held_out.x) else None, by_rounds=True)
        labels, scored = self.schema.class_attribute.labels, self.classes[-len(self.start) :]
        names = [
            tr("Round {number}, for {label}", number=n + 1, label=labels[code])
            for n in range(self.rounds)
            for code in scored
        ]
        caption = tr("Pick a tree to see how it corrects the ones before it.")
        choice = ChoiceView(
            tr("One member"), tr("Tree"), names or self.rounds, partial(TreeSum._tree, self), caption=caption
        )
        return [curve, self._importances(), choice]

    def _importances(self) -> BarsView:
        inner = self.trees.column >= 0
        gains = 100 * shares(
            np.bincount(self.trees.column[inner], self.trees.gain[inner], len(self.inputs.attributes))
        )
        order = np.argsort(-gains, kind="stable")[:_MOST_BARS]
        return BarsView(
            tr("Importances"),
            tr("Share of the gain (%)"),
            [self.schema.names[self.inputs.attributes[column]] for column in order],
            gains[order],
            caption=tr(
                "How much the questions about each attribute lowered the training error, over all trees. "
                "It shows what the model uses, not what causes the class."
            ),
        )

    def _tree(self, number: int) -> View:
        trees, nodes = self.trees, self.trees.nodes_of(number)
        parents, texts, branches = np.full(len(nodes), -1), [], [""] * len(nodes)
        for place, node in enumerate(nodes):
            if trees.column[node] < 0:
                texts.append("+" * bool(trees.output[node] > 0) + readable(trees.output[node]))
                continue
            texts.append(self.schema.names[self.inputs.attributes[trees.column[node]]])
            left, right = place + 1, trees.right[node] - nodes.start
            parents[[left, right]] = place
            branches[left], branches[right] = self._conditions(node)
        caption = (
            tr(
                "Follow the branches that fit an instance. The number where you end is added to the score "
                "of its class."
            )
            if len(self.classes)
            else tr(
                "Follow the branches that fit an instance. The number where you end is added to the prediction."
            )
        )
        counts = trees.count[nodes, None].astype(np.float64)
        return TreeView(tr("Tree"), parents, texts, branches, counts, (), caption=caption)

    def _conditions(self, node: int) -> list[str]:
        trees, column = self.trees, self.trees.column[node]
        attribute = self.schema[self.inputs.attributes[column]]
        if trees.label_set[node] >= 0:
            codes = self.inputs.labels[column]
            bits = np.unpackbits(trees.label_sets[trees.label_set[node]], count=len(codes), bitorder="little")
            sides = [listed([attribute.labels[c] for c in codes[bits == bit]], 4) for bit in (1, 0)]
        elif np.isinf(trees.threshold[node]):
            sides = [tr("known"), ""]
        else:
            sides = [f"{sign} {threshold_text(attribute, trees.threshold[node])}" for sign in ("<=", ">")]
        side = 0 if trees.missing_left[node] else 1
        sides[side] = tr("{condition} or missing", condition=sides[side]) if sides[side] else tr("missing")
        return sides
