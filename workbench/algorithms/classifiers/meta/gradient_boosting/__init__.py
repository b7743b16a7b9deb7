"""Histogram gradient boosting."""

from dataclasses import replace

import numpy as np

from workbench.data import Array
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr
from workbench.plugins import (
    Capabilities,
    Classifier,
    Dataset,
    FittedClassifier,
    Integer,
    Kind,
    Number,
    Progress,
    train,
)

from ..wrapping import MAX_MEMBERS
from .fitted import TreeSum
from .rounds import Booster
from .trees import Inputs


class GradientBoosting(Classifier):
    name = "workbench.classifiers.meta.GradientBoosting"
    group = "Ensembles"
    summary = tr(
        "Adds up many small trees, each of which corrects the errors that are left. "
        "It is fast on large tables, and often the most accurate learner there."
    )
    paper = "Friedman (2001). Greedy function approximation: a gradient boosting machine."
    capabilities = Capabilities(classes=[Kind.NOMINAL, Kind.NUMERIC, Kind.DATE])
    compiled = True

    rounds = Integer(
        "-I", 100, tr("Rounds"), tr("Each adds a tree, or one per class."), low=1, high=MAX_MEMBERS
    )
    rate = Number(
        "-L", 0.1, tr("Learning rate"), tr("How much of each tree's correction is used. Less needs more rounds."),
        above=0, high=1,
    )  # fmt: skip
    leaves = Integer("-leaves", 31, tr("Most leaves"), tr("The largest size of a tree."), low=2, high=100_000)
    smallest_leaf = Integer(
        "-M", 20, tr("Smallest leaf"), tr("The fewest instances in a leaf. Lower it for small data."), low=1
    )
    validation = Integer(
        "-V", 0, tr("Validation set (%)"),
        tr("Hold back this share of the instances, and keep the number of rounds that does best on them."),
        low=0, high=50,
    )  # fmt: skip
    ridge = Number(
        "-R", 0, tr("Ridge"), tr("A penalty that shrinks the leaves with little data."), low=0, advanced=True
    )
    seed = Integer(
        "-S", 1, tr("Seed"), tr("Picks the validation set."), advanced=True,
        only_if=lambda booster: booster.validation > 0,
    )  # fmt: skip

    def memory_needed(self, data: Dataset) -> float:
        width, labels = len(data.schema), len(data.schema.class_attribute.labels)
        scores = labels if labels > 2 else 1
        leaves = min(self.leaves, len(data) / self.smallest_leaf + 1)
        histograms, trees = leaves * width * 256 * 16, self.rounds * scores * leaves * 400
        return 5.0 * data.size_in_bytes(dense=True) + 32.0 * len(data) * scores + histograms + trees

    def fit(self, data: Dataset, progress: Progress) -> FittedClassifier:
        data, held_out = self._parted(data.without_weightless())
        inputs = Inputs.of(data)
        if not inputs.attributes or not np.ptp(data.class_values):
            return train("ZeroR", data)
        booster = Booster(inputs, data, self.leaves, self.smallest_leaf, self.ridge)
        for done in range(1, self.rounds + 1):
            booster.add_round(self.rate)
            progress(done / self.rounds, tr("Round {done} of {rounds}", done=done, rounds=self.rounds))

        def with_rounds(rounds: int) -> TreeSum:
            start = booster.start * booster.unit
            return TreeSum(data.schema, inputs, booster.trees(rounds), start, booster.classes, np.zeros(0))

        fitted = with_rounds(self.rounds)
        if not len(held_out):
            return fitted
        best = np.argmin([_loss(answers, held_out) for answers in fitted.answers_by_round(held_out)])
        return replace(with_rounds(int(best) + 1), validation_errors=fitted.errors_by_round(held_out))

    def _parted(self, data: Dataset) -> tuple[Dataset, Dataset]:
        size = len(data) * self.validation // 100
        order = JavaRandom(self.seed).shuffled(np.arange(len(data))) if size else np.arange(len(data))
        return data.take(order[size:]), data.take(order[:size])


def _loss(answers: Array, data: Dataset) -> float:
    """What boosting lowers. It is smoother than the share of wrong labels, so it picks the round."""
    if answers.ndim == 1:
        return float(np.square(answers - data.class_values) @ data.weights)
    return float(-np.log(np.maximum(answers[np.arange(len(data)), data.class_values], 1e-15)) @ data.weights)
