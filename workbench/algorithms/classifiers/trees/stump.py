"""A tree of one question."""

from functools import partial

import numpy as np

from workbench.algorithms.as_in_weka import WithWekaChance
from workbench.algorithms.discretization import cuts_before
from workbench.algorithms.numerics import shares
from workbench.data import Array
from workbench.language import in_english, tr
from workbench.plugins import (
    Capabilities,
    Dataset,
    FittedClassifier,
    Kind,
    Progress,
    TableView,
    TreeView,
    View,
)
from workbench.plugins.explaining import shown_value
from workbench.views.kinds import Cell
from workbench.wording import exact, readable

from .information import TREE_CAPTION, information_facts, question_bits
from .path import PATH_HEADERS, PATH_HINTS
from .stump_costs import TIE, Cost, branch_costs, class_sums, worth_trying
from .tree import threshold_text


class Stump(FittedClassifier, stored_as="DecisionStump"):
    """`sums` has a row for the label or `<=` the threshold, one for the rest and one for missing.

    A row holds class counts, or the weight and the weighted sum of a numeric class.
    `attribute` is None where nothing can be asked.
    """

    attribute: int | None
    threshold: float
    sums: Array

    def _answers(self) -> Array:
        nominal = self.schema.class_attribute.is_nominal
        weights = self.sums.sum(axis=1) if nominal else self.sums[:, 0]
        sums = np.where(weights[:, None] > 0, self.sums, self.sums.sum(axis=0))
        return shares(sums) if nominal else sums[:, 1] / sums[:, 0]

    def _branches(self, data: Dataset) -> Array:
        if self.attribute is None:
            return np.full(len(data), 2)
        values = data.numbers(self.attribute)
        first = (
            values == self.threshold if self.schema[self.attribute].is_nominal else values <= self.threshold
        )
        return np.where(np.isnan(values), 2, ~first)

    def predict(self, data: Dataset) -> Array:
        return self._answers()[self._branches(data)]

    def _conditions(self) -> list[str]:
        assert self.attribute is not None
        attribute = self.schema[self.attribute]
        signs = ("=", "!=") if attribute.is_nominal else ("<=", ">")
        return [*(f"{sign} {threshold_text(attribute, self.threshold)}" for sign in signs), tr("is missing")]

    def _outcomes(self) -> list[str]:
        labels = self.schema.class_attribute.labels
        return [labels[answer.argmax()] if labels else readable(answer) for answer in self._answers()]

    def explain(self, row: Dataset) -> list[View]:
        if self.attribute is None:
            return []
        branch, is_nominal = self._branches(row)[0], self.schema.class_attribute.is_nominal
        test = f"{self.schema[self.attribute].name} {self._conditions()[branch]}"
        weight = float(self.sums[branch].sum() if is_nominal else self.sums[branch, 0])
        step: list[Cell] = [
            test,
            shown_value(row, self.attribute),
            round(weight, 2),
            self._outcomes()[branch],
        ]
        return [
            TableView(
                tr("Path"),
                PATH_HEADERS,
                [step],
                PATH_HINTS,
                caption=tr("A stump asks only this one question."),
            )
        ]

    @in_english()
    def describe(self) -> str:
        if self.attribute is None:
            return (
                f"Decision Stump\n\nNo attribute splits the data, so it always predicts {self._outcomes()[2]}"
            )
        tests = [f"{self.schema[self.attribute].name} {condition}" for condition in self._conditions()]
        lines = ["Decision Stump", "", "Classifications", ""]
        lines += [f"{test} : {outcome}" for test, outcome in zip(tests, self._outcomes(), strict=True)]
        if labels := self.schema.class_attribute.labels:
            lines += ["", "Class distributions", ""]
            for test, answer in zip(tests, self._answers(), strict=True):
                lines += [test, "\t".join(labels), "\t".join(map(exact, answer))]
        return "\n".join(lines)

    def views(self, data: Dataset) -> list[View]:
        labels = self.schema.class_attribute.labels
        counts = np.vstack([self.sums.sum(axis=0), self.sums])[:, : len(labels) or 1]
        if self.attribute is None:
            return [TreeView(tr("Tree"), np.array([-1]), self._outcomes()[2:], [""], counts[:1], labels)]
        parents = np.array([-1, 0, 0, 0])
        texts = [self.schema[self.attribute].name, *self._outcomes()]
        tests = (np.array([self.attribute, -1, -1, -1]), np.full(4, self.threshold), counts.sum(axis=1))
        facts, bits = (
            information_facts(parents, counts, question_bits(self.schema, *tests)) if labels else ({}, "")
        )
        ends = (data.row_ids, self._branches(data) + 1)
        return [
            TreeView(
                tr("Tree"),
                parents,
                texts,
                ["", *self._conditions()],
                counts,
                labels,
                facts,
                *ends,
                caption=TREE_CAPTION,
                bits=bits,
            )
        ]


class DecisionStump(WithWekaChance):
    name = "weka.classifiers.trees.DecisionStump"
    group = "Trees"
    summary = tr(
        "A tree that asks a single question. It is weak alone, and the usual building block for boosting."
    )
    paper = "Iba and Langley (1992). Induction of one-level decision trees."
    capabilities = Capabilities(classes=[Kind.NOMINAL, Kind.NUMERIC, Kind.DATE])

    def fit(self, data: Dataset, progress: Progress) -> Stump:
        everything = class_sums(data, np.full(len(data), -1), 2)
        best, least_cost = Stump(data.schema, None, np.nan, everything), np.inf
        # A numeric class is measured from its mean.
        mean = 0.0 if data.schema.class_attribute.is_nominal else everything[-1, 1] / everything[-1, 0]
        cost_of = partial(branch_costs, data.schema.class_attribute.is_nominal, mean)
        inputs = worth_trying(data, cost_of)
        for done, index in enumerate(inputs):
            progress(done / len(inputs))
            if found := self._best_split(data, index, cost_of, least_cost):
                least_cost, best = found
        return best

    def _best_split(
        self, data: Dataset, index: int, cost_of: Cost, to_beat: float
    ) -> tuple[float, Stump] | None:
        attribute, values = data.schema[index], data.column(index)
        if attribute.is_nominal:
            sums = class_sums(data, values, len(attribute.labels))
            first = sums[:-1]
        else:
            known = ~np.isnan(values)
            codes = np.full(len(data), -1)
            distinct, codes[known] = np.unique(values[known], return_inverse=True)
            sums = class_sums(data, codes, len(distinct))
            first = sums[:-2].cumsum(axis=0)
        if not len(first):
            return None
        rest = sums[:-1].sum(axis=0) - first
        if data.schema.class_attribute.is_nominal:
            rest = np.where(rest > TIE * sums.sum(), rest, 0)
        parts = cost_of(np.concatenate([first, rest, sums[-1:]]))
        costs = parts[: len(first)] + parts[len(first) : -1] + parts[-1]
        at = int(np.argmax(costs <= costs.min() + TIE * abs(costs.min())))
        if not costs[at] + TIE * abs(costs[at]) < to_beat:
            return None
        threshold = (
            float(at)
            if attribute.is_nominal
            else float(cuts_before(distinct, np.array(at + 1), not self.weka_chance))
        )
        return costs[at], Stump(data.schema, index, threshold, np.array([first[at], rest[at], sums[-1]]))
