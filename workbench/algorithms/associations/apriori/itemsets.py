"""The sets of items that enough instances share, found one size at a time."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from workbench.data import Array
from workbench.language import tr, trn
from workbench.plugins import Dataset, Item, Progress, WorkbenchError

MAX_ITEMSETS = 1_000_000
MAX_CANDIDATES = 30_000_000
MAX_WORDS_COUNTED = 20_000_000_000
MAX_WORDS_HELD = 250_000_000
_BLOCK_WORDS = 100_000


class Items:
    """Every label of every attribute, numbered in that order. An item's rows are bits in 64-bit words."""

    def __init__(self, data: Dataset, skip_first_labels: bool) -> None:
        self._data, self.words = data, -(-len(data) // 64)
        sizes = [len(attribute.labels) for attribute in data.schema]
        self.attributes = np.repeat(np.arange(len(sizes)), sizes)
        self._codes = np.concatenate([np.arange(size) for size in sizes])
        self.counts = np.concatenate(
            [np.bincount(data.column(j) + 1, minlength=size + 1)[1:] for j, size in enumerate(sizes)]
        )
        if skip_first_labels:
            self.counts[self._codes == 0] = 0
        self._bits: dict[int, Array] = {}

    def leave_out(self, items: set[Item]) -> None:
        self.counts[[number for number in range(len(self.counts)) if self.named(number) in items]] = 0

    def named(self, number: int) -> Item:
        attribute = self._data.schema[self.attributes[number]]
        return Item(attribute.name, attribute.labels[self._codes[number]])

    def bits(self, numbers: Array) -> Array:
        if len(numbers) * self.words > MAX_WORDS_HELD:
            raise WorkbenchError(
                tr(
                    "{labels:,} labels in {instances:,} instances are too many to search.",
                    labels=len(numbers),
                    instances=len(self._data),
                ),
                tr("Raise the least support, or remove attributes that have many labels."),
            )
        table = np.zeros((len(numbers), self.words * 8), dtype=np.uint8)
        for place, number in enumerate(numbers.tolist()):
            if number not in self._bits:
                self._bits[number] = np.packbits(
                    self._data.column(self.attributes[number]) == self._codes[number]
                )
            table[place, : len(self._bits[number])] = self._bits[number]
        return table.view(np.uint64)


@dataclass(frozen=True)
class Level:
    """The itemsets of one size, in order. `members` are positions among the frequent items.

    A key is the place of the set without its last item, one level down, times the number of frequent
    items, plus that item. So keys ascend, and a set is found by a binary search per item.
    """

    members: Array
    counts: Array
    keys: Array


class Itemsets:
    """`is_cut` says that the next size had more than the limits allow, so that larger sets are absent."""

    def __init__(self, items: Items, least_count: int, most_items: int, progress: Progress) -> None:
        self.numbers = np.flatnonzero(items.counts >= least_count)
        self.attributes = items.attributes[self.numbers]
        self._bits, self._least, self.is_cut = items.bits(self.numbers), least_count, False
        singles = np.arange(len(self.numbers))
        self.levels: list[Level] = []
        level = Level(singles[:, None].astype(np.int32), items.counts[self.numbers], singles)
        while len(level.keys):
            self.levels.append(level)
            progress(
                0,
                trn(
                    "Sets of {size} values in at least {n} instance",
                    "Sets of {size} values in at least {n} instances",
                    least_count,
                    size=len(self.levels) + 1,
                ),
            )
            if len(self.levels) == most_items or (larger := self._grown(level)) is None:
                break
            level = larger

    def counts_of(self, members: Array) -> Array:
        """For sets of one size, which must be frequent."""
        places = np.zeros(len(members), dtype=np.int64)
        for level, items in zip(self.levels, members.T, strict=False):
            places = np.searchsorted(level.keys, places * len(self.numbers) + items)
        return self.levels[members.shape[1] - 1].counts[places]

    def _grown(self, level: Level) -> Level | None:
        """Joins sets that differ only in their last item, where that is of a later attribute."""
        width, last = len(self.numbers), level.members[:, -1]
        prefixes = level.keys - last
        next_attribute = np.searchsorted(self.attributes, self.attributes[last], side="right")
        starts = np.searchsorted(level.keys, prefixes + next_attribute)
        partners = np.searchsorted(level.keys, prefixes + width) - starts
        candidates, room = int(partners.sum()), MAX_ITEMSETS - sum(len(each.keys) for each in self.levels)
        self.is_cut = candidates > min(MAX_CANDIDATES, MAX_WORDS_COUNTED // self._bits.shape[1])
        if self.is_cut:
            return None
        keys, counts = [np.zeros(0, dtype=np.int64)], [np.zeros(0, dtype=np.int64)]
        for parents, offsets in _pairs(partners, max(4, _BLOCK_WORDS // self._bits.shape[1])):
            added = last[starts[parents] + offsets]
            found = self._count(level, parents, added)
            frequent = found >= self._least
            keys.append(parents[frequent] * width + added[frequent])
            counts.append(found[frequent])
            if (room := room - len(keys[-1])) < 0:
                self.is_cut = True
                return None
        joined = np.concatenate(keys)
        members = np.column_stack([level.members[joined // width], (joined % width).astype(np.int32)])
        return Level(members, np.concatenate(counts), joined)

    def _count(self, level: Level, parents: Array, added: Array) -> Array:
        is_new = np.diff(parents, prepend=-1) > 0
        first, *others = level.members[parents[is_new]].T
        shared = self._bits[first]
        for items in others:
            shared &= self._bits[items]
        rows = self._bits[added]
        rows &= shared[np.cumsum(is_new) - 1]
        return np.bitwise_count(rows).sum(axis=1, dtype=np.int64)


def _pairs(partners: Array, block: int) -> Iterator[tuple[Array, Array]]:
    """Each set's place with each number below its count of partners, a block at a time."""
    ends = np.cumsum(partners)
    for start in range(0, ends[-1], block):
        numbers = np.arange(start, min(start + block, ends[-1]))
        parents = np.searchsorted(ends, numbers, side="right")
        yield parents, numbers - (ends[parents] - partners[parents])
