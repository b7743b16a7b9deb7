"""The very fast decision tree, which reads each instance once."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from workbench.algorithms.numerics import label_counts
from workbench.language import tr
from workbench.plugins import Choice, Classifier, Dataset, Number, Progress, Schema, Switch

from ...bayes.estimators import precision_of
from .leaves import bayes_does_better, leaf_model
from .model import ADAPTIVE, BAYES, MAJORITY, StreamTree
from .splits import Patience, Stream

_WEKAS_PRECISION = 0.01


class HoeffdingTree(Classifier):
    name = "weka.classifiers.trees.HoeffdingTree"
    group = "Trees"
    summary = tr(
        "Reads the instances once, in order, and asks a new question as soon as it has seen enough to be sure "
        "of the best. Made for very long data."
    )
    paper = "Hulten, Spencer and Domingos (2001). Mining time-changing data streams."
    compiled = True

    leaves = Choice(
        "-L", ADAPTIVE, tr("Leaves predict by"),
        tr("The commonest class, naive Bayes, or whichever has done better in that leaf."),
        {MAJORITY: "0", BAYES: "1", ADAPTIVE: "2"}, weka="leafPredictionStrategy",
    )  # fmt: skip
    criterion = Choice(
        "-S", "information gain", tr("Judge by"), tr("How a question's worth is measured."),
        {"Gini": "0", "information gain": "1"}, weka="splitCriterion",
    )  # fmt: skip
    risk = Number(
        "-E", 1e-7, tr("Risk"), tr("The chance of a wrong question that is put up with. Higher values split sooner."),
        above=0, high=1, weka="splitConfidence",
    )  # fmt: skip
    tie = Number(
        "-H",
        0.05,
        tr("Tie"),
        tr("Split anyway once the doubt between the two best questions is below this."),
        low=0,
        weka="hoeffdingTieThreshold",
    )
    least_share = Number(
        "-M", 0.01, tr("Least share"), tr("A split needs two branches with more than this share of the instances."),
        low=0, high=0.5, only_if=lambda tree: tree.criterion != "Gini", weka="minimumFractionOfWeightInfoGain",
    )  # fmt: skip
    grace = Number(
        "-G",
        200,
        tr("Wait"),
        tr("How many instances a leaf sees between tries to split it."),
        low=1,
        weka="gracePeriod",
    )
    bayes_after = Number(
        "-N", 0, tr("Naive Bayes after"), tr("How many instances a leaf must see before it uses naive Bayes."),
        low=0, only_if=lambda tree: tree.leaves != MAJORITY, weka="naiveBayesPredictionThreshold",
    )  # fmt: skip
    prints_leaves = Switch(
        "-P", False, tr("Print the leaves"), tr("List each leaf's naive Bayes model in the text report."),
        advanced=True, weka="printLeafModels",
    )  # fmt: skip
    weka_counts = Switch(
        "-weka-counts", False, tr("Counts as in Weka"),
        tr("Round numbers to 0.01 in any unit, and let a label that was not seen yet take the next one's counts."),
        advanced=True,
    )  # fmt: skip

    def as_in_weka(self, schema: Schema) -> Mapping[str, Any]:
        return {"weka_counts": True}

    def fit(self, data: Dataset, progress: Progress) -> StreamTree:
        """Leaves do not affect each other, so each is given all of its rows at once, in their order."""
        data, inputs = data.without_weightless(), data.schema.inputs
        patience = Patience(self.criterion == "Gini", self.risk, self.tie, self.least_share, self.grace)
        stream, class_count = Stream(data, patience), len(data.schema.class_attribute.labels)
        steps = [
            0.0 if count >= 0 else _WEKAS_PRECISION if self.weka_counts else precision_of(data.column(index))
            for index, count in zip(inputs, label_counts(data.schema, inputs), strict=True)
        ]
        waiting, nodes, models, done = [(np.arange(len(data)), np.zeros(class_count))], [], [], 0
        for rows, inherited in waiting:
            seen, split = stream.first_split(rows, inherited)
            counts = inherited + np.bincount(
                data.class_values[rows[:seen]], data.weights[rows[:seen]], class_count
            )
            # A class starts from one when a leaf first meets it.
            counts += (inherited == 0) & (counts > 0)
            model = None
            if split:
                empty = ~split.counts.any(axis=1) & self.weka_counts
                handed_down = split.counts[np.argsort(empty, kind="stable")]
                waiting += zip(stream.dealt(rows[seen:], split), handed_down, strict=True)
                nodes.append((inputs[split.column], split.threshold, len(split.counts), counts))
            else:
                nodes.append((-1, np.nan, 0, counts))
                if self.leaves != MAJORITY and len(rows) and counts.sum() > self.bayes_after:
                    own = data.take(rows)
                    if self.leaves == BAYES or bayes_does_better(own, steps, inherited):
                        model = leaf_model(own, steps)
            models.append(model)
            progress((done := done + seen) / len(data))
        progress(1)
        attribute, threshold, branches, counts = map(np.array, zip(*nodes, strict=True))
        shape = (attribute, threshold, branches, counts)
        # English on purpose: the text report.
        return StreamTree(
            data.schema, "Hoeffding tree", *shape, models=tuple(models), prints=self.prints_leaves
        )
