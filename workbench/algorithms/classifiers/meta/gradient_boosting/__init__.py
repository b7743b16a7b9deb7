"""Histogram gradient boosting, fitted by scikit-learn."""

from dataclasses import replace
from itertools import count
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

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
from workbench.threads import available_threads

from ..wrapping import MAX_MEMBERS
from .fitted import TreeSum
from .trees import Inputs, Trees

_WORTH_THREADS = 500_000
"""With fewer values than this, threads spend longer meeting at each node than working."""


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
        "-S", 1, tr("Seed"), tr("Picks the validation set, and on large data the sample that bins are made from."),
        advanced=True,
    )  # fmt: skip

    def memory_needed(self, data: Dataset) -> float:
        width, labels = len(data.schema), len(data.schema.class_attribute.labels)
        scores = labels if labels > 2 else 1
        leaves = min(self.leaves, len(data) / self.smallest_leaf + 1)
        histograms, trees = leaves * width * 256 * 20, self.rounds * scores * leaves * 400
        return 5.0 * data.size_in_bytes(dense=True) + 32.0 * len(data) * scores + histograms + trees

    def fit(self, data: Dataset, progress: Progress) -> FittedClassifier:
        data, held_out = self._parted(data.take(data.weights > 0))
        inputs, is_nominal = Inputs.of(data), data.schema.class_attribute.is_nominal
        if not inputs.attributes or not np.ptp(data.class_values):
            return train("ZeroR", data)
        # scikit-learn works in 32 bits, whose rounding would settle ties differently in each unit.
        unit = 1.0 if is_nominal else float(np.ptp(data.class_values))
        estimator = self.fit_estimator(inputs, data, progress, unit)
        by_round = estimator._predictors

        def with_rounds(rounds: int) -> TreeSum:
            trees = Trees.of([tree for one_round in by_round[:rounds] for tree in one_round])
            trees = replace(trees, output=trees.output * unit, gain=trees.gain * unit * unit)
            classes = estimator.classes_ if is_nominal else np.zeros(0, np.int32)
            return TreeSum(
                data.schema, inputs, trees, estimator._baseline_prediction[0] * unit, classes, np.zeros(0)
            )

        fitted = with_rounds(self.rounds)
        if not len(held_out):
            return fitted
        best = np.argmin([_loss(answers, held_out) for answers in fitted.answers_by_round(held_out)])
        return replace(with_rounds(int(best) + 1), validation_errors=fitted.errors_by_round(held_out))

    def fit_estimator(self, inputs: Inputs, data: Dataset, progress: Progress, unit: float = 1.0) -> Any:
        from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor

        calls = count()

        def report(*_: object, **__: object) -> float:
            # The scorer of early stopping is the only hook into each round. A rising score never stops it.
            done = next(calls)
            progress(done / self.rounds, tr("Round {done} of {rounds}", done=done, rounds=self.rounds))
            return done

        is_nominal = data.schema.class_attribute.is_nominal
        estimator = (HistGradientBoostingClassifier if is_nominal else HistGradientBoostingRegressor)(
            learning_rate=self.rate,
            max_iter=self.rounds,
            max_leaf_nodes=self.leaves,
            min_samples_leaf=self.smallest_leaf,
            l2_regularization=self.ridge,
            categorical_features=np.arange(len(inputs.attributes)) < len(inputs.labels),
            early_stopping=True,
            scoring=report,
            validation_fraction=None,
            random_state=self.seed % 2**32,
        )
        threads = available_threads() if len(data) * len(inputs.attributes) >= _WORTH_THREADS else 1
        # OpenMP's limit belongs to each thread, so the one that evaluation sets does not reach a fold.
        with threadpool_limits(threads, "openmp"):
            return estimator.fit(
                inputs.matrix(data),
                data.class_values if is_nominal else data.class_values / unit,
                data.weights if data.is_weighted else None,
            )

    def _parted(self, data: Dataset) -> tuple[Dataset, Dataset]:
        size = len(data) * self.validation // 100
        order = JavaRandom(self.seed).shuffled(np.arange(len(data))) if size else np.arange(len(data))
        return data.take(order[size:]), data.take(order[:size])


def _loss(answers: Array, data: Dataset) -> float:
    """What boosting lowers. It is smoother than the share of wrong labels, so it picks the round."""
    if answers.ndim == 1:
        return float(np.square(answers - data.class_values) @ data.weights)
    return float(-np.log(np.maximum(answers[np.arange(len(data)), data.class_values], 1e-15)) @ data.weights)
