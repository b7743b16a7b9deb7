"""Rules taken one at a time from partial C4.5 trees."""

import numpy as np

from workbench.algorithms.numerics import TOLERANCE
from workbench.language import tr
from workbench.plugins import Dataset, Number, Progress, Switch

from ...trees.j48 import C45Options, bound_of, sorted_columns
from ...trees.tree import leaf_counts
from ..condition import Rule
from ..rule_list import RuleList, coverage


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
        above=0, high=0.5, only_if=lambda part: not part.unpruned,
    )  # fmt: skip
    unpruned = Switch(
        "-U", False, tr("Leave unpruned"),
        tr("Keep every condition. The rules fit the training data more closely, and often new data less."),
    )  # fmt: skip

    def fit(self, data: Dataset, progress: Progress) -> DecisionList:
        from ._partial_tree import PartialTree, Subset

        training = sorted_columns(data)
        bound = None if self.unpruned else bound_of(self.confidence)
        tree = PartialTree(data.schema, training, self.split_rules(), bound)
        columns = dict(zip(data.schema.inputs, training[0], strict=True))
        left = Subset(np.vstack([np.arange(len(data), dtype=np.int32), training[2]]), data.weights.copy())
        rules: list[Rule] = []
        counts, total = [], data.weights.sum()
        while not rules or (rules[-1] and left.weights.sum() > TOLERANCE):
            rule, covered = tree.best_rule(left)
            rules.append(rule)
            counts.append(covered)
            places, parts = coverage(rule, columns, left.rows)
            remaining = np.ones(len(left.weights))
            remaining[places] -= parts
            left = tree.part_of(left, remaining)
            progress(1 - left.weights.sum() / total)
        table = np.array(counts)
        outcomes = (table >= table.max(axis=1, keepdims=True) - TOLERANCE).argmax(axis=1)
        return DecisionList.of(data.schema, rules, table, outcomes)
