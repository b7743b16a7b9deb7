"""What each basket holds, whatever the layout."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from workbench.data import MISSING_LABEL, Array, Attribute, Column, Dataset, Kind, Note
from workbench.errors import WorkbenchError
from workbench.language import tr, trn
from workbench.wording import listed, quoted

from .cells import items_in, joined, list_mark, names_in
from .settings import ORDERS, TICKED, Baskets
from .ticks import ticked_rows

BOUGHT = "t"
"""The one label of an item, as in Weka's supermarket."""
MOST_CELLS = 100_000_000


@dataclass(frozen=True, eq=False)
class Contents:
    """`holds` is a CSC array of baskets by `items`. `basket_of` has each row's basket, or -1."""

    items: list[str]
    holds: Any
    basket_of: Array
    notes: tuple[Note, ...]

    @property
    def count(self) -> int:
        return self.holds.shape[0]

    def table(self, items: Sequence[str]) -> Dataset:
        """A row for each basket. What was not bought is missing, so no rule is about it."""
        places, columns = {item: place for place, item in enumerate(self.items)}, []
        for item in items:
            values = np.full(self.count, MISSING_LABEL, dtype=np.int32)
            start, end = self.holds.indptr[places[item] : places[item] + 2]
            values[self.holds.indices[start:end]] = 0
            columns.append(Column(Attribute.nominal(item, [BOUGHT]), values))
        return Dataset.of(columns)

    def commonest(self) -> tuple[list[str], int]:
        """As many items as a table may hold, and how many baskets have the commonest of the others."""
        counts, room = np.diff(self.holds.indptr), max(2, MOST_CELLS // self.count)
        order = np.argsort(-counts, kind="stable")
        return [self.items[j] for j in sorted(order[:room])], int(counts[order[room:]].max(initial=0))


def contents_of(data: Dataset, baskets: Baskets) -> Contents:
    from scipy import sparse

    is_orders, places = baskets.layout == ORDERS, dict[str, int]()
    basket_of, amounts = np.arange(len(data)), np.ones(len(data))
    if is_orders:
        keys = joined([names_in(data, name).codes for name in baskets.key])
        basket_of = np.unique(np.append(keys, MISSING_LABEL), return_inverse=True)[1][:-1] - 1
    if baskets.quantity:
        if data.schema[baskets.quantity].kind is not Kind.NUMERIC:
            raise WorkbenchError(tr("The quantity {name} is not a number.", name=quoted(baskets.quantity)))
        amounts = np.nan_to_num(data.column(baskets.quantity), nan=1)
    found = [pair for name in baskets.items for pair in _rows_by_item(data, name, baskets)]
    rows = np.concatenate([np.zeros(0, np.intp), *(rows for _, rows in found)])
    items = np.repeat([places.setdefault(item, len(places)) for item, _ in found], [len(r) for _, r in found])
    placed = basket_of[rows] >= 0
    shape = (int(basket_of.max(initial=-1)) + 1, len(places))
    if len(places) < 2 or not placed.any():
        raise WorkbenchError(
            tr("A rule takes two items, and these baskets have fewer."), tr("Choose other columns.")
        )
    sums = sparse.csc_array((amounts[rows][placed], (basket_of[rows][placed], items[placed])), shape=shape)
    holds = sums > 0
    notes = _notes(data, baskets, shape, int((basket_of < 0).sum()), sums.nnz - holds.nnz)
    return Contents(list(places), holds, basket_of, tuple(notes))


def _rows_by_item(data: Dataset, column: str, baskets: Baskets) -> Iterator[tuple[str, Array]]:
    if baskets.layout == TICKED:
        yield column, np.flatnonzero(ticked_rows(data, column))
        return
    names = names_in(data, column)
    mark = list_mark(names.texts) if baskets.layout != ORDERS and len(baskets.items) == 1 else ""
    order = np.argsort(names.codes, kind="stable")
    edges = np.searchsorted(names.codes[order], np.arange(len(names.texts) + 1)).tolist()
    for text, start, end in zip(names.texts, edges, edges[1:], strict=False):
        if start < end:
            yield from ((item, order[start:end]) for item in items_in(text, mark))


def _notes(data: Dataset, baskets: Baskets, shape: tuple[int, int], lost: int, unsold: int) -> Iterator[Note]:
    parts = {"columns": listed(baskets.items, 3), "key": listed(baskets.key), "items": shape[1]}
    if baskets.layout == ORDERS:
        yield Note(tr("Rows with the same {key} make one basket, and {columns} names its items.", **parts))
    elif baskets.layout == TICKED:
        yield Note(tr("Each row is a basket, and each ticked column an item."))
    else:
        yield Note(tr("Each row is a basket, with its items in {columns}.", **parts))
    yield Note(
        trn(
            "The instances are {n} basket, with {items:,} different items.",
            "The instances are {n} baskets, with {items:,} different items.",
            shape[0],
            items=shape[1],
        )
    )
    used = set(baskets.columns)
    if unused := [name for name in data.schema.names if name not in used]:
        yield Note(tr("Left out, as no items: {names}.", names=listed(unused, 6)))
    if lost:
        text = trn(
            "{n} row names no basket, and is left out.", "{n} rows name no basket, and are left out.", lost
        )
        yield Note(text, warning=True)
    if unsold:
        yield Note(
            trn(
                "In {n} case {name} adds up to 0 or less, so the item counts as not bought.",
                "In {n} cases {name} adds up to 0 or less, so the item counts as not bought.",
                unsold,
                name=quoted(baskets.quantity),
            )
        )
