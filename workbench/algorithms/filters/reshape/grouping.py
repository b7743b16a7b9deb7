"""Rows that agree in some columns, and one value for each such group."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from workbench.data import Array, Note, Role
from workbench.data.arrays import is_missing
from workbench.data.roles.groups import group_codes
from workbench.data.roles.keys import key_codes
from workbench.language import tr, trn
from workbench.plugins import Column, Dataset, Kind, WorkbenchError
from workbench.wording import listed

from .columns import cells_at

# English on purpose: they end the names of attributes.
SAME, COMMONEST, LATEST = "same", "commonest", "latest"
OF_NUMBERS = ("mean", "sum", "min", "max", "median")
_BRIEF = 0.2


class Groups:
    """`data` has the rows that have all their `keys`, and `codes` the group of each."""

    def __init__(self, data: Dataset, keys: Sequence[str]) -> None:
        codes = key_codes(data, keys)
        self._keys, self._left_out = keys, int((codes < 0).sum())
        if self._left_out == len(data) > 0:
            raise WorkbenchError(tr("No row has a value of {names}.", names=listed(keys)))
        self.data, self.codes = data.take(codes >= 0), codes[codes >= 0]
        self.sizes = np.bincount(self.codes)

    def notes(self) -> list[Note]:
        notes = []
        if self._left_out:
            text = trn(
                "{n} row has no value of {names}, and was left out.",
                "{n} rows have no value of {names}, and were left out.",
                self._left_out,
                names=listed(self._keys),
            )
            notes.append(Note(text, warning=True))
        if self.data.is_weighted:
            notes.append(Note(tr("Each row counted once, whatever its weight."), warning=True))
        return notes

    def agree_in(self, name: str) -> bool:
        """Whether no group has two values of it."""
        if self.data.schema[name].kind is Kind.RELATIONAL:
            return False
        pairs = key_codes(self.data, [name]) * len(self.sizes) + self.codes
        known = ~is_missing(self.data.column(name))
        return len(np.unique(pairs[known])) == len(np.unique(self.codes[known]))

    def happen_in_turn(self, name: str) -> bool:
        """Whether this is the time and each group takes a small part of it, as an order's lines do."""
        if self.data.schema.role(name) is not Role.TIME or not self.data.schema[name].is_numeric:
            return False
        first, last = (np.ma.masked_invalid(self.summary(name, how).values) for how in ("min", "max"))
        return bool(first.count() and (last - first).mean() <= _BRIEF * (last.max() - first.min()))

    def summary(self, name: str, how: str) -> Column:
        """Missing values do not count, and a group that has no others gets none."""
        import pandas as pd

        attribute, values = self.data.schema[name], self.data.column(name)
        if attribute.is_numeric and how in (*OF_NUMBERS, LATEST):
            grouped = pd.Series(values).groupby(self.codes)
            found = grouped.sum(min_count=1) if how == "sum" else grouped.agg("max" if how == LATEST else how)
            return Column(attribute, np.where(np.isfinite(found), found, np.nan))
        cells = pd.DataFrame({"group": self.codes, "value": group_codes(attribute, values)})
        cells = cells[cells["value"] >= 0]
        # Of equally common values the first one wins, whatever the order of the labels.
        counts = cells.groupby(["group", "value"])["value"].transform("size")
        best = counts.groupby(cells["group"]).idxmax()
        rows = np.full(len(self.sizes), -1)
        rows[best.index.to_numpy(int)] = best.to_numpy(int)
        return cells_at(self.data, name, rows)


def renamed(column: Column, name: str) -> Column:
    return Column(replace(column.attribute, name=name), column.values)


def start_of(moments: Array, period: str) -> Array:
    """The first moment of the day, week, month, quarter or year that each lies in. Weeks start on Monday."""
    dates = np.nan_to_num(moments).astype(np.int64).astype("datetime64[ms]")
    # 1970 began on a Thursday.
    unit, length, shift = {"week": ("D", 7, 3), "quarter": ("M", 3, 0)}.get(period, (period[0].upper(), 1, 0))
    counts = dates.astype(f"datetime64[{unit}]").astype(np.int64)
    starts = (counts - (counts + shift) % length).astype(f"datetime64[{unit}]")
    return np.where(np.isnan(moments), np.nan, starts.astype("datetime64[ms]").astype(np.int64))
