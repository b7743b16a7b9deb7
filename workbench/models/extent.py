"""How far the training rows reach, to tell which new values lie far outside them."""

import math

import numpy as np

from workbench.data import Array, Dataset
from workbench.storage.soundness import require
from workbench.storage.stored import Stored

_ROWS_FOR_SIGN = 30


class Extent(Stored, stored_as="Extent", typed=True):
    """The least and the greatest value of each attribute, and how many are known. NaN for words and word counts."""

    low: Array
    high: Array
    counts: Array

    @classmethod
    def of(cls, data: Dataset) -> "Extent":
        low, high, counts = np.full((3, len(data.schema)), np.nan)
        for index in np.flatnonzero(~data.sparse_columns).tolist():
            if data.schema[index].is_numeric:
                values = data.column(index)
                low[index], high[index] = span(values)
                counts[index] = np.count_nonzero(values == values)
        return cls(low, high, counts)

    def far_outside(self, rows: Dataset, names: list[str]) -> dict[str, Array]:
        """For those of the attributes that have any, which rows lie far outside. `rows` has the model's schema."""
        varying = [j for j in map(rows.schema.index, names) if self.low[j] < self.high[j]]
        found = {}
        for index in varying:
            if rows.schema[index].is_numeric:
                low, high, count = (float(each[index]) for each in (self.low, self.high, self.counts))
                # Few rows show less of a range, and many columns give a row more chances to leave one.
                margin = (high - low) * max(0.5, math.sqrt(20 * len(varying) / max(count, 1)))
                floor = max(low - margin, 0) if low >= 0 and count >= _ROWS_FOR_SIGN else low - margin
                values = rows.column(index)
                if (far := (values < floor) | (values > high + margin)).any():
                    found[rows.schema.names[index]] = far
        return found

    def check(self) -> None:
        parts = (self.low, self.high, self.counts)
        require(*(part.dtype.kind == "f" and part.shape == (len(self.low),) for part in parts))


def span(values: Array) -> tuple[float, float]:
    """The least and the greatest of the known values, or NaN."""
    return float(np.fmin.reduce(values, initial=np.nan)), float(np.fmax.reduce(values, initial=np.nan))
