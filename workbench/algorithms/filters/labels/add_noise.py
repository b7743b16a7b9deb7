"""Spoil some labels on purpose."""

import numpy as np

from workbench.data import MISSING_LABEL
from workbench.evaluation.randomness import JavaRandom
from workbench.plugins import (
    Attributes,
    Column,
    Dataset,
    FittedFilter,
    Integer,
    Kind,
    Number,
    Progress,
    Switch,
)

from ..picking import PickingFilter
from ..rows.draws import next_ints


class AddNoise(PickingFilter):
    name = "weka.filters.unsupervised.attribute.AddNoise"
    group = "Labels"
    summary = "Changes a share of an attribute's labels at random, to show how a learner copes with mistakes."
    kinds = (Kind.NOMINAL,)

    attributes = Attributes("-C", "last", "Attribute", "The nominal attribute to spoil.")
    percent = Number("-P", 10.0, "Share (%)", "How many of its values change.", low=0, high=100)
    use_missing = Switch(
        "-M", False, "Missing is a label", "Values may also become missing, or stop being so."
    )
    seed = Integer("-S", 1, "Seed", "The same seed gives the same changes.")

    def takes_class(self, picked_alone: bool) -> bool:
        return True

    def apply(self, data: Dataset, progress: Progress) -> tuple[FittedFilter, Dataset]:
        random, changes = JavaRandom(self.seed), {}
        for index in self.chosen(data.schema):
            attribute, codes = data.schema[index], data.column(index).copy()
            labels = len(attribute.labels)
            if (choices := labels + self.use_missing) > 1:
                rows = random.shuffled(np.flatnonzero((codes >= 0) | self.use_missing))
                rows = rows[: int(len(rows) * self.percent / 100 + 1e-9)]
                moved = (
                    codes[rows] % choices + 1 + next_ints(random, np.full(len(rows), choices - 1))
                ) % choices
                codes[rows] = np.where(moved == labels, MISSING_LABEL, moved)
                changes[index] = [Column(attribute, codes)]
        return FittedFilter(), data.replacing(changes)
