"""Spoil some labels on purpose."""

import numpy as np

from workbench.data import MISSING_LABEL, Array
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr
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


class AddNoise(PickingFilter):
    name = "weka.filters.unsupervised.attribute.AddNoise"
    group = "Labels"
    summary = tr(
        "Changes a share of an attribute's labels at random, to show how a learner copes with mistakes."
    )
    kinds = (Kind.NOMINAL,)

    attributes = Attributes(
        "-C", "last", tr("Attribute"), tr("The nominal attribute to spoil."), weka="attributeIndex"
    )
    percent = Number(
        "-P", 10.0, tr("Share (%)"), tr("How many of its values change."), low=0, high=100, weka="percent"
    )
    use_missing = Switch(
        "-M",
        False,
        tr("Missing is a label"),
        tr("Values may also become missing, or stop being so."),
        weka="useMissing",
    )
    seed = Integer("-S", 1, tr("Seed"), tr("The same seed gives the same changes."), weka="randomSeed")

    def takes_class(self, picked_alone: bool) -> bool:
        return True

    def apply(self, data: Dataset, progress: Progress) -> tuple[FittedFilter, Dataset]:
        changes = {
            index: [
                Column(data.schema[index], self._spoilt(data.column(index), len(data.schema[index].labels)))
            ]
            for index in self.chosen(data.schema)
        }
        return FittedFilter(), data.replacing(changes)

    def _spoilt(self, codes: Array, labels: int) -> Array:
        """Each label loses the same share of its rows."""
        choices = labels + self.use_missing
        if choices < 2:
            return codes
        codes = np.where(codes < 0, labels, codes)
        quotas = np.floor(np.bincount(codes, minlength=labels + 1) / 100 * self.percent + 0.5)
        quotas[labels] *= self.use_missing
        random = JavaRandom(self.seed)
        for row in _mixed_order(len(codes), JavaRandom(self.seed)):
            if quotas[old := codes[row]]:
                quotas[old] -= 1
                while codes[row] == old:
                    codes[row] = int(random.next_double() * choices)
        return np.where(codes == labels, MISSING_LABEL, codes)


def _mixed_order(count: int, random: JavaRandom) -> list[int]:
    """Not the usual shuffle, but the one that spoils the same rows as Weka."""
    order = list(range(count))
    for position in range(count - 1, 0, -1):
        other = int(random.next_double() * position)
        order[position], order[other] = order[other], order[position]
    return order
