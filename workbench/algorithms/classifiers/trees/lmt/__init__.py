"""Logistic model trees: C4.5's questions, with a logistic model that is refined at every node."""

from dataclasses import replace

import numpy as np

from workbench.algorithms.numerics import leaning
from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Dataset, Encoder, Integer, Progress, Scheme, Switch, apply_filter, train
from workbench.plugins.progress import SILENT

from ...linear.boosted import LineBooster
from ...linear.boosted.rounds import FOLDS, Rows, best_round, folds_in_order
from ..j48 import J48
from ..tree import DecisionTree
from .model import LogisticTree, SumsTree
from .pruning import best_cut, weakest_first

_MOST_ROUNDS, _PATIENCE = 200, 50


class LMT(LineBooster):
    name = "weka.classifiers.trees.LMT"
    group = "Trees"
    summary = tr("A small tree with a logistic regression in each leaf. Often accurate, but slow to learn.")

    rounds = Integer(
        "-I",
        -1,
        tr("Rounds"),
        tr("The rounds of boosting at each node. With -1 it finds the best number itself."),
        low=-1,
        high=100_000,
        low_means=tr("automatic"),
        weka="numBoostingIterations",
    )
    min_instances = Integer(
        "-M",
        15,
        tr("Least to split"),
        tr("A node is split only if it has more instances than this."),
        low=1,
        weka="minNumInstances",
    )
    binary_splits = Switch(
        "-B",
        False,
        tr("Two branches only"),
        tr("Split a nominal attribute into one label against the rest."),
        weka="convertNominal",
    )
    search_once = Switch(
        "-C", True, tr("Choose rounds once"), tr("Turn it off to choose them anew at every node, which is slow."),
        advanced=True, only_if=lambda learner: learner.rounds < 0, weka="fastRegression",
    )  # fmt: skip
    cut_at_values = J48.cut_at_values

    def fit(self, data: Dataset, progress: Progress) -> LogisticTree:
        schema, steps = data.schema, []
        data = data.without_weightless()
        for name in [
            "ReplaceMissingValues",
            *["unsupervised.attribute.NominalToBinary"] * self.binary_splits,
        ]:
            step, data = apply_filter(name, data)
            steps.append(step)
        encoder = Encoder.of(data, "standard")
        rows, rounds = Rows.of(data, encoder), self.rounds
        if rounds < 0 and self.search_once and not self.by_aic:
            rounds = self._best_rounds(rows, progress.between(0, 0.2))
        everything = np.arange(len(data))
        folds = folds_in_order(data) if len(data) >= FOLDS else []
        (tree, mistakes), *tested = progress.between(0.2, 1).map(
            lambda pair, part: self._grown(rows, *pair, rounds, part),
            [(everything, everything[:0]), *((fold.train(), fold.test) for fold in folds)],
        )
        weights = [data.weights[fold.test].sum() for fold in folds]
        cuts = [(weakest_first(*each), weight) for each, weight in zip(tested, weights, strict=True)]
        leaves = best_cut(tree, mistakes, cuts)
        return LogisticTree(schema, tuple(steps), encoder, tree.cut_back(leaves))

    def _best_rounds(self, rows: Rows, progress: Progress) -> int:
        boosting = self.boosting(_MOST_ROUNDS, _PATIENCE)
        if self.by_aic or len(rows.data) < FOLDS:
            return best_round(boosting.on_training(rows, self.by_aic, progress))
        return best_round(boosting.by_validation(rows, progress))

    def _questions(self, data: Dataset, whole: Dataset) -> DecisionTree:
        """They do not depend on the models, so C4.5 can grow them first."""
        tree = train(Scheme.of(J48.name, unpruned=True, collapse=False, cut_at_values=False), data)
        assert isinstance(tree, DecisionTree)
        tree = tree.cut_back(tree.weights <= self.min_instances)
        threshold = tree.threshold.copy()
        for index in np.unique(tree.attribute[tree.branches > 0]) if self.cut_at_values else ():
            if data.schema[index].is_numeric:
                values, nodes = np.sort(whole.numbers(index)), tree.attribute == index
                threshold[nodes] = values[np.searchsorted(values, leaning(threshold[nodes]), "right") - 1]
        return replace(tree, threshold=threshold)

    def _grown(
        self, whole: Rows, training: Array, test: Array, rounds: int, progress: Progress
    ) -> tuple[SumsTree, Array]:
        """The unpruned tree of the `training` rows, and each node's mistakes on those and on the `test` rows."""
        data, boosting = whole.data, self.boosting(_MOST_ROUNDS, _PATIENCE)
        tree = self._questions(data.take(training), data)
        count, visits = len(tree.branches), _visitors(tree, data, training, test)
        tables = np.zeros((count, whole.inputs.shape[1] + 1, whole.scores.shape[1]))
        made, errors = np.zeros((count, 2), dtype=np.int64), np.zeros((2, count))
        work = np.cumsum(tree.weights) / tree.weights.sum()
        for node, parent in enumerate(tree.parents):
            if parent >= 0:
                tables[node], made[node, 1] = tables[parent], made[parent, 1]
            if len(own := visits[node][0]) >= FOLDS or parent < 0:
                inputs = whole.inputs[own]
                rows = Rows(data.take(own), inputs, inputs @ tables[node, :-1] + tables[node, -1])
                wanted = rounds if rounds >= 0 else self._best_rounds(rows, SILENT)
                table, done = boosting.table(rows, wanted, SILENT)
                tables[node] += table
                made[node] += done
            for side, own in enumerate(visits[node]):
                answers = (whole.inputs[own] @ tables[node, :-1] + tables[node, -1]).round(9).argmax(axis=1)
                errors[side, node] = data.weights[own] @ (answers != data.class_values[own])
            progress(work[node])
        shape = (tree.attribute, tree.threshold, tree.branches, tree.counts)
        # English on purpose: the text report.
        grown = SumsTree(data.schema, "Logistic model tree", *shape, tables=tables, rounds=made)
        return grown, errors


def _visitors(tree: DecisionTree, data: Dataset, *groups: Array) -> list[list[Array]]:
    """For each node, the rows of each group that pass through it."""
    visits = [list(groups)]
    for node in np.flatnonzero(tree.branches):
        values, threshold = data.numbers(tree.attribute[node]), tree.threshold[node]
        if not np.isnan(threshold):
            values = values > threshold
        visits += [[rows[values[rows] == way] for rows in visits[node]] for way in range(tree.branches[node])]
    return visits
