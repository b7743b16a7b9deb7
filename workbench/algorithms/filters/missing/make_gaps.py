"""Make values missing at random."""

import numpy as np

from workbench.data.arrays import check_cells
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr
from workbench.plugins import Column, Dataset, FittedFilter, Integer, Number, Progress

from ..picking import InputFilter, PickingFilter

_DRAWS_AT_ONCE = 2**16


class ReplaceWithMissingValue(PickingFilter):
    name = "weka.filters.unsupervised.attribute.ReplaceWithMissingValue"
    group = "Missing values"
    summary = tr("Blanks out training values at random, to show how a learner copes with gaps.")

    chance = Number(
        "-P",
        0.1,
        tr("Chance"),
        tr("How likely each value is to go, from 0 to 1."),
        low=0,
        high=1,
        weka="probability",
    )
    seed = Integer("-S", 1, tr("Seed"), tr("The same seed gives the same changes."), weka="seed")
    include_class = InputFilter.include_class

    def takes_class(self, picked_alone: bool) -> bool:
        return picked_alone or self.include_class

    def apply(self, data: Dataset, progress: Progress) -> tuple[FittedFilter, Dataset]:
        chosen, random = self.chosen(data.schema), JavaRandom(self.seed)
        check_cells(len(data), len(chosen))
        gone = np.empty(len(data) * len(chosen), bool)
        for start in range(0, len(gone), _DRAWS_AT_ONCE):
            block = gone[start : start + _DRAWS_AT_ONCE]
            block[:] = random.next_doubles(len(block)) < self.chance
        changes = {
            j: [Column(data.schema[j], np.where(mask, data.schema[j].missing_column(1), data.column(j)))]
            for j, mask in zip(chosen, gone.reshape(len(data), len(chosen)).T, strict=True)
        }
        return FittedFilter(), data.replacing(changes)
