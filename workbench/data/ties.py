"""What ties rows to each other, so that a test must not simply shuffle them."""

from dataclasses import dataclass

import numpy as np

from .arrays import Array


@dataclass(frozen=True, eq=False)
class RowTies:
    """It goes by row id, so it holds for any part of the rows, whatever becomes of their columns.

    `ids` are sorted. `groups` has a code for each, and `times` a number. `group_names` and `time_name` are
    the attributes that they came from, and `copies` says that rows which repeat each other form a group.
    With `ahead`, rows are forecast that many steps before their time, and `series` has a code for each row's series.
    """

    ids: Array
    groups: Array | None = None
    times: Array | None = None
    group_names: tuple[str, ...] = ()
    time_name: str = ""
    time_is_date: bool = False
    copies: bool = False
    ahead: int = 0
    series: Array | None = None

    def groups_of(self, row_ids: Array) -> Array:
        """Codes from 0. A row of no known group, such as an invented one, is a group by itself."""
        codes = self._of(self.groups, row_ids, -1)
        alone = np.flatnonzero(codes < 0)
        codes[alone] = -1 - alone
        return np.unique(codes, return_inverse=True)[1]

    def times_of(self, row_ids: Array) -> Array:
        """NaN where it is not known."""
        return self._of(self.times, row_ids, np.nan)

    def series_of(self, row_ids: Array) -> Array:
        return self._of(self.series, row_ids, -1)

    def _of(self, values: Array | None, row_ids: Array, blank: float) -> Array:
        if values is None or not len(values):
            return np.full(len(row_ids), blank)
        places = np.minimum(np.searchsorted(self.ids, row_ids), len(self.ids) - 1)
        return np.where((self.ids[places] == row_ids) & (row_ids >= 0), values[places], blank)
