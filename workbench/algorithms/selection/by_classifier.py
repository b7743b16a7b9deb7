"""The wrapper's relatives: one attribute at a time, and sets judged by a single test."""

import numpy as np

from workbench.data import Array
from workbench.evaluation.folds import Fold
from workbench.evaluation.honesty import inner_folds
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr
from workbench.plugins import (
    AttributeEvaluator,
    Dataset,
    Number,
    Progress,
    Schema,
    SubsetEvaluator,
    SubsetMerits,
    Switch,
    WorkbenchError,
)

from .testing import seed_option
from .trials import CrossValidating, Trials, Trying


class ClassifierAttributeEval(CrossValidating, AttributeEvaluator):
    name = "weka.attributeSelection.ClassifierAttributeEval"
    summary = tr("Scores each attribute by how much it helps a classifier of your choice.")
    measure = tr("Gain")
    meaning = tr("The score is how much better the classifier does with the attribute than without it.")
    weka_ignored = {"-execution-slots": True}

    leave_out = Switch(
        "-L",
        False,
        tr("Leave one out"),
        tr("Take each attribute away from all the others, instead of using it alone."),
        weka="leaveOneAttributeOut",
    )

    def scores(self, data: Dataset, progress: Progress) -> Array:
        trials, every = self.trials(data), np.arange(len(data.schema.inputs))
        start = frozenset(every.tolist() if self.leave_out else ())
        changes = trials.after_switching(start, every, progress) - trials.merit(start)
        return 0 - changes if self.leave_out else changes

    def describe(self, schema: Schema) -> list[str]:
        return ["Classifier feature evaluator", *super().describe(schema)]


class ClassifierSubsetEval(Trying, SubsetEvaluator):
    name = "weka.attributeSelection.ClassifierSubsetEval"
    summary = tr(
        "Tries a classifier once on each set of attributes. Quicker than the wrapper, and less reliable."
    )
    meaning = tr("Merit is the classifier's score with these attributes. An error counts as negative.")
    weka_defaults = {"-H": "Click to set hold out or test instances"}
    weka_ignored = {"-T": False}

    splits = Switch(
        "-percentage-split",
        False,
        tr("Test on a split"),
        tr("Otherwise it tests on the instances that it learned from."),
        weka="usePercentageSplit",
    )
    percent = Number(
        "-P", 90.0, tr("Percent to train on"), tr("The other instances judge the attributes."),
        low=1, high=99, only_if=lambda plugin: plugin.splits, weka="splitPercent",
    )  # fmt: skip
    seed = seed_option("-S")

    def merits(self, data: Dataset, progress: Progress) -> SubsetMerits:
        every = np.arange(len(data))
        return Trials(self, data, [[self._split(data) if self.splits else Fold(every, every.copy)]], -1)

    def _split(self, data: Dataset) -> Fold:
        if len(data) < 2:
            raise WorkbenchError(tr("A split takes at least 2 instances."))
        if data.ties is not None:
            return inner_folds(data, max(2, round(100 / (100 - self.percent))), self.seed)[-1]
        order = JavaRandom(self.seed).shuffled(np.arange(len(data)))
        cut = min(max(1, int(len(data) * self.percent / 100 + 0.5)), len(data) - 1)
        return Fold(order[cut:], order[:cut].copy)

    def describe(self, schema: Schema) -> list[str]:
        test = f"Percentage split: {self.percent:g}" if self.splits else "Training data"
        return ["Classifier Subset Evaluator", *super().describe(schema), f"Hold out/test set: {test}"]
