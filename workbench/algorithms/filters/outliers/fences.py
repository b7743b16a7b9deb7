"""The range outside which a value counts as an outlier."""

import numpy as np

from workbench.data import Array
from workbench.data.quartiles import quartiles
from workbench.plugins import Attribute, Column, Dataset, Kind
from workbench.storage.stored import Stored

from ..picking import PickingFilter
from ..scaling import mean_and_deviation


class Spread(Stored, stored_as="Spread"):
    """Ordinary values lie from `low` to `high`, and distances from there are counted in `unit`."""

    low: float
    centre: float
    high: float
    unit: float

    @classmethod
    def by_quartiles(cls, data: Dataset, index: int) -> "Spread":
        low, median, high = quartiles(data.column(index))
        return cls(low, median, high, high - low)

    @classmethod
    def by_deviation(cls, data: Dataset, index: int) -> "Spread":
        mean, deviation = mean_and_deviation(data, index)
        return cls(mean, mean, mean, deviation)

    def beyond(self, values: Array, units: float) -> Array:
        """A missing value is never an outlier."""
        return (values < self.low - units * self.unit) | (values > self.high + units * self.unit)

    def offsets(self, values: Array) -> Array:
        with np.errstate(all="ignore"):
            offsets = (values - self.centre) / self.unit
        return np.where(np.isinf(offsets), np.nan, offsets)


class OutlierFilter(PickingFilter):
    group = "Outliers"
    kinds = (Kind.NUMERIC,)

    def takes_class(self, picked_alone: bool) -> bool:
        # A flag made from the class would hand the learner part of the answer.
        return False


def flag_column(name: str, flags: Array) -> Column:
    return Column(Attribute.nominal(name, ["no", "yes"]), flags)
