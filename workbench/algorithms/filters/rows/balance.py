"""Even out the classes without copying instances."""

from dataclasses import replace

import numpy as np

from workbench.algorithms.discretization import bin_codes, equal_width_cuts
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr
from workbench.plugins import Dataset, Integer, Kind, Number, Progress, RowFilter, Switch, WorkbenchError

from .by_class import NOMINAL_CLASS, rows_by_class
from .draws import until_distinct


class SpreadSubsample(RowFilter):
    name = "weka.filters.supervised.instance.SpreadSubsample"
    group = "Class balance"
    summary = tr("Drops instances of the common classes at random, until they no longer dwarf the rarest.")
    capabilities = NOMINAL_CLASS

    spread = Number(
        "-M",
        0.0,
        tr("Largest ratio"),
        tr("How many times the rarest class any other may be. 1 makes them equal, and 0 sets no limit."),
        low=0,
        weka="distributionSpread",
    )
    most = Number(
        "-X",
        0.0,
        tr("Most per class"),
        tr("The most instances that a class keeps. 0 sets no limit."),
        low=0,
        weka="maxCount",
    )
    adjust_weights = Switch(
        "-W",
        False,
        tr("Keep class weights"),
        tr("Weight what is left, so each class weighs as before."),
        weka="adjustWeights",
    )
    seed = Integer("-S", 1, tr("Seed"), tr("The same seed gives the same sample."), weka="randomSeed")

    def rows(self, data: Dataset, progress: Progress) -> Dataset:
        groups, unlabelled = rows_by_class(data)
        rarest = min(map(len, groups), default=1)
        limit = min(max(1, self.spread) * rarest if self.spread else np.inf, self.most or np.inf)
        if limit < 1:
            raise WorkbenchError(
                tr("SpreadSubsample would remove every instance."), tr("Raise Most per class (-X).")
            )
        random, weights, drawn = JavaRandom(self.seed), data.weights.copy(), []
        for rows in groups:
            drawn.append(until_distinct(random, rows, int(min(len(rows), limit))))
            if self.adjust_weights:
                weights[rows] = weights[rows].sum() / len(drawn[-1])
        return data.with_weights(weights).take(np.concatenate([*drawn, unlabelled]))


class ClassBalancer(RowFilter):
    name = "weka.filters.supervised.instance.ClassBalancer"
    group = "Class balance"
    summary = tr(
        "Weights the instances so that every class counts the same in learning. None is added or lost."
    )
    capabilities = replace(NOMINAL_CLASS, classes=[Kind.NOMINAL, Kind.NUMERIC, Kind.DATE])

    intervals = Integer(
        "-num-intervals",
        10,
        tr("Ranges of a number"),
        tr("A numeric class is cut into this many equally wide ranges, which are then balanced."),
        low=1,
        high=10_000,
        weka="numIntervals",
    )

    def rows(self, data: Dataset, progress: Progress) -> Dataset:
        classes, count = data.class_values, len(data.schema.class_attribute.labels)
        if data.schema.class_attribute.is_numeric:
            cuts = equal_width_cuts(classes, self.intervals)
            classes, count = bin_codes(classes, cuts), len(cuts) + 1
        counted = (classes >= 0) & (data.weights > 0)
        totals, weights = np.bincount(classes[counted], data.weights[counted]), data.weights.copy()
        # As in Weka, a class without instances takes its share of the weight with it.
        weights[counted] *= totals.sum() / count / totals[classes[counted]]
        return data.with_weights(weights)
