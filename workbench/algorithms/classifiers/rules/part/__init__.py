"""Rules taken one at a time from partial C4.5 trees."""

import numpy as np

from workbench.algorithms.numerics import TOLERANCE, for_kernel
from workbench.data import Array
from workbench.evaluation.honesty import inner_folds
from workbench.language import tr
from workbench.plugins import Dataset, Integer, Number, Progress, Switch

from ...trees.j48 import C45Options, bound_of
from ...trees.j48.columns import row_lists, sorted_columns
from ...trees.tree import leaf_counts
from ..condition import Rule
from ..rule_list import Rows, RuleList, columns_of, coverage


class DecisionList(RuleList, stored_as="PART"):
    def describe(self) -> str:
        rules = [
            " AND\n".join(conditions) + f": {outcome} {leaf_counts(covered, wrong)}"
            for conditions, outcome, covered, wrong in self.summaries()
        ]
        return "\n\n".join([f"PART decision list\n{'-' * 18}", *rules, f"Number of Rules  : \t{len(rules)}"])


class PART(C45Options):
    name = "weka.classifiers.rules.PART"
    group = "Rules"
    summary = tr(
        "Makes a list of if-then rules. It grows part of a tree, keeps the leaf that covers most as a rule, "
        "and repeats on the instances that are left."
    )
    paper = "Frank and Witten (1998). Generating accurate rule sets without global optimization."

    confidence = Number(
        "-C", 0.25, tr("Confidence"), tr("Lower values prune harder, and give fewer and shorter rules."),
        above=0, high=0.5, only_if=lambda part: not (part.unpruned or part.by_held_back),
        weka="confidenceFactor",
    )  # fmt: skip
    unpruned = Switch(
        "-U", False, tr("Leave unpruned"),
        tr("Keep every condition. The rules fit the training data more closely, and often new data less."),
        weka="unpruned",
    )  # fmt: skip

    seed = Integer(
        "-Q", 1, tr("Seed"), tr("Decides which instances are held back."),
        only_if=lambda part: part.by_held_back and not part.unpruned, weka="seed",
    )  # fmt: skip

    def fit(self, data: Dataset, progress: Progress) -> DecisionList:
        from ._branches import keep_rows
        from ._partial_tree import PartialTree

        training, growing, held = sorted_columns(data), np.arange(len(data)), None
        if self.by_held_back and not self.unpruned and len(data) > 1:
            last = inner_folds(data, self.folds, self.seed)[-1]
            growing, held = last.train(), Rows(last.test, data.weights[last.test])
        bound = None if self.unpruned or held else bound_of(self.confidence)
        tree = PartialTree(data.schema, training, self.split_rules(), bound)
        lists, weights = row_lists(training[2], growing, for_kernel(data.weights))
        rules: list[Rule] = []
        counts, total = [], weights.sum()
        while not rules or (rules[-1] and weights.sum() > TOLERANCE):
            rule, covered = tree.best_rule(lists, weights, held)
            rules.append(rule)
            counts.append(covered)
            columns = columns_of(data, {condition.attribute for condition in rule})
            rows, weights = _uncovered(Rows(lists[0], weights), rule, columns)
            lists, held = keep_rows(lists, rows, len(data)), held and _uncovered(held, rule, columns)
            progress(1 - weights.sum() / total if total else 1)
        table = np.array(counts)
        outcomes = (table >= table.max(axis=1, keepdims=True) - TOLERANCE).argmax(axis=1)
        return DecisionList.of(data.schema, rules, table, outcomes)


def _uncovered(left: Rows, rule: Rule, columns: dict[int, Array]) -> Rows:
    places, parts = coverage(rule, columns, left.rows)
    remaining = np.ones(len(left.weights))
    remaining[places] -= parts
    return left.part(remaining)
