"""Rows in the order of time within their groups, to look back along."""

from collections.abc import Sequence

import numpy as np

from .arrays import Array
from .dataset import Dataset
from .roles.keys import key_codes


class Timeline:
    """`order` has the rows that have a time and a group: group by group, the earliest first.

    `places` counts each of them from 0 within its group, and `left` counts those that follow it there.
    """

    def __init__(self, times: Array, groups: Array) -> None:
        self.times, self.groups = times, groups
        known = np.flatnonzero(~np.isnan(times) & (groups >= 0))
        self.order = known[np.lexsort((times[known], groups[known]))]
        owners, counted = groups[self.order], np.arange(len(known))
        self.places = counted - np.searchsorted(owners, owners)
        self.left = np.searchsorted(owners, owners, side="right") - 1 - counted

    @classmethod
    def of(cls, data: Dataset, time: str, within: Sequence[str]) -> "Timeline":
        return cls(data.numbers(time), key_codes(data, within))

    def gaps(self) -> Array:
        """For each of `order`, the time since the row before it in its group, or NaN."""
        return np.where(self.places > 0, np.diff(self.times[self.order], prepend=np.nan), np.nan)

    def earlier(self, values: Array, steps: int, blank: object = np.nan) -> Array:
        """For each row, the value of the row that many steps before it."""
        found = np.full(len(values), blank, values.dtype)
        reaching = np.flatnonzero(self.places >= steps)
        found[self.order[reaching]] = values[self.order[reaching - steps]]
        return found

    def last_known(self, values: Array) -> Array:
        """For each row, its own number, or else the latest one before it."""
        counted = np.arange(len(self.order))
        is_start = ~np.isnan(values[self.order]) | (self.places == 0)
        found = np.full(len(values), np.nan)
        found[self.order] = values[self.order[np.maximum.accumulate(np.where(is_start, counted, 0))]]
        return found
