"""A smaller table that can stand in for the whole."""

import numpy as np

from workbench.data import Array
from workbench.data.roles.keys import key_codes
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr, translatable
from workbench.plugins import Choice, Dataset, Integer, Progress, Schema
from workbench.plugins.ranges import Columns, OneColumn, pick
from workbench.plugins.sampler import Sampler
from workbench.wording import listed

from .choosing import RowChoice

AT_RANDOM, WHOLE_GROUPS = translatable("rows at random"), translatable("whole groups")
LATEST = translatable("the latest rows")
_RANGES_OF_A_NUMBER = 10


class TakeSample(Sampler, RowChoice):
    name = "workbench.filters.instance.TakeSample"
    summary = tr(
        "Keeps a sample for a quick first answer: rows at random with the same mix of classes, whole groups, "
        "or the latest rows. Every result then says that it is of a sample."
    )

    size = Integer("-N", 1000, tr("Instances"), tr("How many to keep."), low=1)
    way = Choice(
        "-W",
        AT_RANDOM,
        tr("Keep"),
        tr("Whole groups suit rows that belong together, and the latest rows suit a series in time."),
        {AT_RANDOM: "random", WHOLE_GROUPS: "groups", LATEST: "latest"},
    )
    groups = Columns(
        "-G",
        "",
        tr("Groups"),
        tr("Rows that agree in these are a group. It stays whole, or gives its share."),
    )
    time = OneColumn("-T", "", tr("Time"), tr("It tells which rows are the latest. Without it the last are."))
    seed = Integer("-S", 1, tr("Seed"), tr("The same seed gives the same sample."))

    def uses_class(self, schema: Schema) -> bool:
        return self.way != LATEST and schema.class_index is not None

    def kept(self, data: Dataset, progress: Progress) -> Array:
        groups = key_codes(data, self._names(self.groups, data.schema))
        classes = _class_codes(data) if self.uses_class(data.schema) else np.zeros(len(data), np.int64)
        if self.way == WHOLE_GROUPS and self._names(self.groups, data.schema):
            return self._whole_groups(groups, classes)
        strata = (groups + 1) * (classes.max() + 1) + classes
        order = self._latest_first(data) if self.way == LATEST else self._shuffled(len(data))
        return np.sort(_in_turns(order, strata)[: self.size])

    def how_drawn(self, schema: Schema) -> str:
        names = listed(self._names(self.groups, schema))
        if self.way == LATEST:
            return (
                tr("They are the latest rows of each {names}.", names=names)
                if names
                else tr("They are the latest rows.")
            )
        if names:
            return (
                tr("Each {names} was taken whole or not at all.", names=names)
                if self.way == WHOLE_GROUPS
                else tr("They were drawn at random, with a fair share from each {names}.", names=names)
            )
        if self.uses_class(schema):
            return tr("They were drawn at random, with the same mix of classes.")
        return tr("They were drawn at random.")

    def _whole_groups(self, groups: Array, classes: Array) -> Array:
        """A group counts for the rarest class in it. A row of no group is one by itself."""
        groups = np.unique(np.where(groups < 0, -1 - np.arange(len(groups)), groups), return_inverse=True)[1]
        sizes, rarity = np.bincount(groups), np.bincount(classes).argsort(kind="stable").argsort()
        strata = np.full(len(sizes), len(rarity))
        np.minimum.at(strata, groups, rarity[classes])
        order = _in_turns(self._shuffled(len(sizes)), strata)
        return np.isin(groups, order[: np.searchsorted(sizes[order].cumsum(), self.size) + 1])

    def _shuffled(self, count: int) -> Array:
        return JavaRandom(self.seed).next_doubles(count).argsort(kind="stable")

    def _latest_first(self, data: Dataset) -> Array:
        names = self._names(self.time, data.schema)
        return (key_codes(data, names[:1])).argsort(kind="stable")[::-1]

    @staticmethod
    def _names(option: str, schema: Schema) -> list[str]:
        return [schema.names[j] for j in pick(option, schema)]


def _class_codes(data: Dataset) -> Array:
    """From 0, with one for a missing class. Numbers are cut into ranges of equal counts."""
    codes = key_codes(data, [data.schema.class_attribute.name]) + 1
    if data.schema.class_attribute.is_nominal:
        return codes
    return codes.argsort(kind="stable").argsort() * _RANGES_OF_A_NUMBER // len(codes)


def _in_turns(order: Array, strata: Array) -> Array:
    """The order, dealt so that any start of it has each stratum's share, and the rarest are there early."""
    _, codes, sizes = np.unique(strata[order], return_inverse=True, return_counts=True)
    places = codes.argsort(kind="stable").argsort() - (sizes.cumsum() - sizes)[codes]
    return order[(places / sizes[codes]).argsort(kind="stable")]
