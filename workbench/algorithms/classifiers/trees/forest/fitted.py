"""A grown forest, and what it can show."""

from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from workbench.algorithms.numerics import entropy, shares
from workbench.data import Array
from workbench.language import in_english, tr, trc, trn
from workbench.plugins import BarsView, ChoiceView, CurvesView, Dataset, FittedClassifier, Series, View
from workbench.wording import readable

from ...member_reasons import member_reasons
from ..information import gains
from ..random_tree import UnprunedTree

_MOST_SHOWN = 50


class Forest(FittedClassifier, stored_as="RandomForest"):
    """`errors[i]` is the out-of-bag error of the first i + 1 trees; the last rests on `tested` rows."""

    members: tuple[UnprunedTree, ...]
    tries: int
    errors: Array
    tested: int

    def check(self) -> None:
        trees = all(isinstance(tree, UnprunedTree) and tree.schema == self.schema for tree in self.members)
        if not (trees and self.members and self.errors.shape == (len(self.members),)):
            raise ValueError("not a forest")

    def predict(self, data: Dataset) -> Array:
        total = self.members[0].predict(data)
        for tree in self.members[1:]:
            total += tree.predict(data)
        return total / len(self.members)

    @cached_property
    def importances(self) -> Array:
        """Each attribute's share of the fall in entropy or variance, with nodes counted by their weight."""
        totals = np.zeros(len(self.schema))
        for tree in self.members:
            asks = tree.branches > 0
            impurities = entropy(tree.counts) if tree.variances is None else tree.variances
            saved = gains(tree.parents, tree.weights, impurities) * tree.weights
            totals += np.bincount(tree.attribute[asks], np.maximum(saved[asks], 0), len(totals))
        return shares(totals)

    def _ranked(self) -> list[int]:
        return sorted(self.schema.inputs, key=lambda index: -self.importances[index])[:_MOST_SHOWN]

    def _estimate(self) -> str:
        if np.isnan(self.errors[-1]):
            return tr("There is no out-of-bag error, because every tree saw every instance.")
        if self.schema.class_attribute.is_nominal:
            return trn(
                "The out-of-bag error is {error:.2f}%, on {n} instance.",
                "The out-of-bag error is {error:.2f}%, on {n} instances.",
                self.tested,
                error=self.errors[-1],
            )
        return trn(
            "The out-of-bag error is {error} (root mean squared), on {n} instance.",
            "The out-of-bag error is {error} (root mean squared), on {n} instances.",
            self.tested,
            error=readable(self.errors[-1]),
        )

    def explain(self, row: Dataset) -> list[View]:
        return member_reasons(self.members, row)

    @in_english()
    def describe(self) -> str:
        trees, tries = (
            trn("{n} tree", "{n} trees", len(self.members)),
            trn("{n} attribute", "{n} attributes", self.tries),
        )
        size = f"{trees}, trying {tries} for each question."
        ranking = [f"{100 * self.importances[j]:8.2f}%  {self.schema.names[j]}" for j in self._ranked()]
        heading = "Attribute importance (share of the decrease in impurity)"
        return "\n".join(["RandomForest", "", size, self._estimate(), "", heading, "", *ranking])

    def member_view(self, data: Dataset, number: int) -> View:
        view = self.members[number].tree_view(data)
        remark = tr("The counts are of this tree's own sample, with repeats.")
        return replace(view, caption=f"{view.caption} {remark}")

    def views(self, data: Dataset) -> list[View]:
        ranked, known = self._ranked(), np.flatnonzero(~np.isnan(self.errors))
        cut_short = (
            " " + tr("These are the top {count}.", count=len(ranked))
            if len(ranked) < len(self.schema.inputs)
            else ""
        )
        return [
            BarsView(
                tr("Importances"),
                tr("Share of what the trees learned (%)"),
                [self.schema.names[index] for index in ranked],
                100 * self.importances[ranked],
                caption=tr(
                    "A long bar means that questions about this attribute did much to sort the training "
                    "instances. Attributes with many values look more useful than they are."
                )
                + cut_short,
            ),
            CurvesView(
                tr("Out-of-bag error"),
                tr("Number of trees"),
                tr("Wrong (%)") if self.schema.class_attribute.is_nominal else tr("Root mean squared error"),
                [Series(tr("Out-of-bag error"), known + 1, self.errors[known])],
                caption=tr(
                    "Each instance is predicted only by the trees that did not see it. Once the line is "
                    "flat, more trees will not help."
                )
                + " "
                + self._estimate(),
            ),
            ChoiceView(
                trc("how many", "Trees"),
                tr("Tree"),
                len(self.members),
                partial(self.member_view, data),
                caption=tr("The forest averages the answers of all these trees."),
            ),
        ]
