"""Attributes on a common scale, so that a distance does not depend on their units."""

from __future__ import annotations

import numpy as np

from workbench.algorithms.numerics import label_counts
from workbench.data import Array, Dataset
from workbench.data.statistics import mean_or_mode
from workbench.storage.stored import Stored

WEKA_DISTANCE = ("weka.core.EuclideanDistance -R first-last", "weka.core.EuclideanDistance")


class RangeScale(Stored, stored_as="SimpleKMeans.RangeScale"):
    """Fills missing values with `typical`, and scales numbers to their range. Codes stay as they are.

    `empty` lists the columns without values, whose `typical` only stands in and is no figure of the data.
    """

    typical: Array
    lows: Array
    widths: Array
    empty: tuple[int, ...] = ()

    @classmethod
    def of(cls, data: Dataset) -> RangeScale:
        is_numeric = label_counts(data.schema, data.schema.inputs) < 0
        typical = np.array([mean_or_mode(data, index) for index in data.schema.inputs])
        values = data.matrix()
        lows, highs = np.nan_to_num(np.fmin.reduce(values)), np.nan_to_num(np.fmax.reduce(values))
        widths = np.where(highs > lows, highs - lows, np.inf)
        empty = tuple(np.flatnonzero(np.isnan(values).all(axis=0)).tolist())
        return cls(typical, np.where(is_numeric, lows, 0), np.where(is_numeric, widths, 1), empty)

    def fits(self, columns: int) -> bool:
        return self.typical.shape == self.lows.shape == self.widths.shape == (columns,)

    def size(self, column: int) -> float:
        """How far from 0 its values reach."""
        low, width = self.lows[column], np.nan_to_num(self.widths[column], posinf=0)
        return float(max(abs(low), abs(low + width)))

    def filled(self, data: Dataset) -> Array:
        values = data.matrix()
        np.copyto(values, self.typical, where=np.isnan(values))
        return values

    def scaled(self, values: Array) -> Array:
        scaled = values - self.lows
        scaled /= self.widths
        return scaled
