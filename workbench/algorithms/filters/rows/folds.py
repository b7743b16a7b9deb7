"""Keep instances by their place: a range, one fold, or a sample of a given size."""

import numpy as np

from workbench.data import Array
from workbench.evaluation.folds import gather_classes
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr, trn
from workbench.plugins import (
    Capabilities,
    Dataset,
    Integer,
    Kind,
    Progress,
    Schema,
    Switch,
    Text,
    WorkbenchError,
)
from workbench.plugins.ranges import ALL, RANGE

from .choosing import RowChoice


def plain_folds(data: Dataset, order: Array, count: int, stratified: bool) -> list[Array]:
    """Consecutive blocks of `order`, after dealing out a nominal class evenly."""
    if stratified and data.schema.class_attribute.is_nominal:
        gathered = gather_classes(order, data.class_values)
        order = np.concatenate([gathered[start::count] for start in range(count)])
    return np.array_split(order, count)


class RemoveFolds(RowChoice):
    name = "weka.filters.unsupervised.instance.RemoveFolds"
    summary = tr("Cuts the instances into equal parts, and keeps one of them or all the others.")

    folds = Integer("-N", 10, tr("Folds"), tr("How many parts to cut."), low=2, weka="numFolds")
    fold = Integer("-F", 1, tr("Keep fold"), tr("The part to keep, counted from 1."), low=1, weka="fold")
    invert = Switch(
        "-V", False, tr("Keep the others"), tr("Remove that part, and keep the rest."), weka="invertSelection"
    )
    seed = Integer("-S", 0, tr("Seed"), tr("Above 0, the instances are shuffled first."), weka="seed")

    def learns(self, schema: Schema) -> bool:
        return self.uses_class(schema)

    def kept(self, data: Dataset, progress: Progress) -> Array:
        if not self.fold <= self.folds <= len(data):
            raise WorkbenchError(
                tr("There is no fold {fold:,} of {folds:,} in this data.", fold=self.fold, folds=self.folds),
                tr("Change Folds (-N) or Keep fold (-F)."),
            )
        order = np.arange(len(data))
        order = JavaRandom(self.seed).shuffled(order) if self.seed > 0 else order
        folds = plain_folds(data, order, self.folds, self.uses_class(data.schema))
        chosen = folds.pop(self.fold - 1)
        return np.concatenate(folds) if self.invert else chosen


class StratifiedRemoveFolds(RemoveFolds):
    name = "weka.filters.supervised.instance.StratifiedRemoveFolds"
    summary = tr(
        "Cuts the instances into parts with the same mix of classes, and keeps one or all the others."
    )
    capabilities = Capabilities(attributes=tuple(Kind), classes=tuple(Kind), sparse=True)


class RemoveRange(RowChoice):
    name = "weka.filters.unsupervised.instance.RemoveRange"
    summary = tr("Removes instances by their row numbers.")
    advice_if_empty = tr("Set Rows (-R) to those that should go, such as 1-10.")
    names_rows = True

    places = Text(
        "-R",
        ALL,
        tr("Rows"),
        tr("Their places in the table as it is now, from 1, such as 3,7-9,20-last."),
        weka="instancesIndices",
    )
    invert = Switch(
        "-V", False, tr("Keep these instead"), tr("Remove all the other instances."), weka="invertSelection"
    )

    def learns(self, schema: Schema) -> bool:
        return False

    def kept(self, data: Dataset, progress: Progress) -> Array:
        edges, words = np.zeros(len(data) + 1, np.int64), {"first": 1, "last": len(data)}
        for item in filter(None, map(str.strip, self.places.split(","))):
            if not (span := RANGE.fullmatch(item)):
                raise RemoveRange.places.refusal(item, tr("whole numbers and ranges, such as 3,7-9"))
            low, high = sorted(words.get(end.lower()) or int(end) for end in (span[1], span[2] or span[1]))
            if low < 1 or high > len(data):
                raise WorkbenchError(
                    trn(
                        "{range} lies outside the {n} row.",
                        "{range} lies outside the {n} rows.",
                        len(data),
                        range=item,
                    )
                )
            edges[low - 1] += 1
            edges[high] -= 1
        return (np.cumsum(edges[:-1]) > 0) == self.invert


class ReservoirSample(RowChoice):
    name = "weka.filters.unsupervised.instance.ReservoirSample"
    summary = tr("Draws a given number of instances at random, each at most once.")
    paper = "Vitter (1985). Random sampling with a reservoir."

    size = Integer("-Z", 100, tr("Instances"), tr("How many to keep."), low=1, weka="sampleSize")
    seed = Integer("-S", 1, tr("Seed"), tr("The same seed gives the same sample."), weka="randomSeed")

    def kept(self, data: Dataset, progress: Progress) -> Array:
        size, rows = self.size, len(data)
        sample = np.arange(min(size, rows))
        draws = JavaRandom(self.seed).next_doubles(2 * max(rows - size, 0))
        # A row that gets in takes a second draw for its place, which moves the draws of all later rows on.
        # So draw k is at most half as far on, and only the few that are small enough for that row are looked at.
        possible = np.flatnonzero(draws < size / (size + np.arange(len(draws)) // 2))
        entered, used = 0, -1
        for position, draw in zip(possible.tolist(), draws[possible].tolist(), strict=True):
            row = size + position - entered
            if position > used and row < rows and draw < size / row:
                entered, used = entered + 1, position + 1
                sample[int(size * draws[used])] = row
        return sample
