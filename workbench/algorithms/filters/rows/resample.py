"""Shuffles and random samples."""

import numpy as np

from workbench.data import Array
from workbench.data.arrays import check_cells
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr
from workbench.plugins import Dataset, Integer, Number, Progress, Schema, Switch

from .by_class import NOMINAL_CLASS, rows_by_class
from .choosing import RowChoice
from .draws import with_replacement, without_replacement


class Randomize(RowChoice):
    name = "weka.filters.unsupervised.instance.Randomize"
    summary = tr("Shuffles the instances.")

    seed = Integer("-S", 42, tr("Seed"), tr("The same seed gives the same order."), weka="randomSeed")

    def learns(self, schema: Schema) -> bool:
        return False

    def kept(self, data: Dataset, progress: Progress) -> Array:
        return JavaRandom(self.seed).shuffled(np.arange(len(data)))


class Resample(RowChoice):
    name = "weka.filters.unsupervised.instance.Resample"
    summary = tr("Draws a random sample of the instances, in which one may come up several times.")
    advice_if_empty = tr("Change Sample size (-Z).")

    percent = Number(
        "-Z",
        100.0,
        tr("Sample size (%)"),
        tr("As a share of the instances there are."),
        above=0,
        high=1e5,
        weka="sampleSizePercent",
    )
    no_replacement = Switch(
        "-no-replacement",
        False,
        tr("No repeats"),
        tr("Draw each instance at most once."),
        weka="noReplacement",
    )
    invert = Switch(
        "-V",
        False,
        tr("Keep the others"),
        tr("Keep the instances that were not drawn."),
        only_if=lambda plugin: plugin.no_replacement,
        weka="invertSelection",
    )
    seed = Integer("-S", 1, tr("Seed"), tr("The same seed gives the same sample."), weka="randomSeed")

    def invents_rows(self, schema: Schema) -> bool:
        return not self.no_replacement

    def quotas(self, data: Dataset) -> list[tuple[Array, float]]:
        """Groups of rows, and how many to draw from each for a sample of 100%."""
        return [(np.arange(len(data)), len(data))]

    def kept(self, data: Dataset, progress: Progress) -> Array:
        if not self.no_replacement:
            check_cells(int(len(data) * self.percent / 100), max(1, data.size_in_bytes() // (8 * len(data))))
        random, drawn = JavaRandom(self.seed), []
        for rows, quota in self.quotas(data):
            count = int(self.percent / 100 * quota)
            if self.no_replacement:
                drawn.append(without_replacement(random, rows, count)[self.invert])
            else:
                drawn.append(with_replacement(random, rows, count))
        return np.concatenate(drawn)


class SupervisedResample(Resample):
    name = "weka.filters.supervised.instance.Resample"
    group = "Class balance"
    summary = tr("Draws a random sample class by class, and can make rare classes as common as the others.")
    capabilities = NOMINAL_CLASS

    bias = Number(
        "-B",
        0.0,
        tr("Even out classes"),
        tr("0 keeps the classes' shares, and 1 makes them equal."),
        low=0,
        high=1,
        weka="biasToUniformClass",
    )

    def quotas(self, data: Dataset) -> list[tuple[Array, float]]:
        groups, unlabelled = rows_by_class(data)
        labelled = len(data) - len(unlabelled)
        quotas = [(rows, (1 - self.bias) * len(rows) + self.bias * labelled / len(groups)) for rows in groups]
        return [*quotas, (unlabelled, len(unlabelled))]
