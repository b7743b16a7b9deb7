"""Attributes on a common scale, so that a distance does not depend on their units."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import Any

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
        values = data.matrix()
        typical = np.array([mean_or_mode(data, index) for index in data.schema.inputs])
        empty = tuple(np.flatnonzero(np.isnan(values).all(axis=0)).tolist())
        return cls(typical, typical, typical, empty).with_ranges_of(values, is_numeric)

    @classmethod
    def of_sparse(cls, data: Dataset, matrix: Any, is_numeric: Array) -> RangeScale:
        """`matrix` has the inputs."""
        lows, highs = matrix.nanmin(axis=0).toarray().ravel(), matrix.nanmax(axis=0).toarray().ravel()
        typical = np.clip(data.weights @ matrix / data.weights.sum(), lows, highs)
        for column in np.flatnonzero(np.isnan(typical) | ~is_numeric).tolist():
            typical[column] = mean_or_mode(data, data.schema.inputs[column])
        empty = tuple(np.flatnonzero(np.isnan(lows)).tolist())
        return cls(typical, typical, typical, empty).with_ranges_of(np.array([lows, highs]), is_numeric)

    def with_ranges_of(self, values: Array, is_numeric: Array) -> RangeScale:
        """For a part of the data, whose gaps are filled as before."""
        lows, highs = np.nan_to_num(np.fmin.reduce(values)), np.nan_to_num(np.fmax.reduce(values))
        widths = np.where(highs > lows, highs - lows, np.inf)
        return replace(self, lows=np.where(is_numeric, lows, 0), widths=np.where(is_numeric, widths, 1))

    def fits(self, columns: int) -> bool:
        return self.typical.shape == self.lows.shape == self.widths.shape == (columns,)

    def size(self, column: int) -> float:
        """How far from 0 its values reach."""
        return self._sizes[column]

    @cached_property
    def _sizes(self) -> list[float]:
        return list(
            np.maximum(abs(self.lows), abs(self.lows + np.nan_to_num(self.widths, posinf=0))).tolist()
        )

    def filled(self, data: Dataset) -> Array:
        values = data.matrix()
        np.copyto(values, self.typical, where=np.isnan(values))
        return values

    def scaled(self, values: Array) -> Array:
        scaled = values - self.lows
        scaled /= self.widths
        return scaled
