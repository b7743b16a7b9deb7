"""Shift and stretch numeric attributes."""

from dataclasses import replace

import numpy as np

from workbench.data import Array
from workbench.data.growth import Pieces
from workbench.language import tr
from workbench.plugins import Attribute, Column, Dataset, Kind, Number

from .picking import InputFilter
from .rules import ColumnRule


class Rescale(ColumnRule, stored_as="Rescale"):
    """`(value - origin) / unit * scale + shift`."""

    origin: float
    unit: float = 1.0
    scale: float = 1.0
    shift: float = 0.0

    def apply(self, attribute: Attribute, values: Array) -> Pieces:
        with np.errstate(over="ignore"):
            scaled = (values / 2 - self.origin / 2) / self.unit * self.scale * 2 + self.shift
        return [Column(replace(attribute, unit=""), np.nan_to_num(scaled, copy=False, nan=np.nan))]


def mean_and_deviation(data: Dataset, index: int) -> tuple[float, float]:
    """Weighted, of the known values. The deviation is exactly 0 where they do not vary."""
    values = data.column(index)
    known = ~np.isnan(values) & (data.weights > 0)
    values, weights = values[known], data.weights[known]
    if not len(values) or values.min() == values.max():
        return float(values[0]) if len(values) else 0.0, 0.0
    # In units of a power of two, which is exact and keeps the squares of huge numbers finite.
    unit = 2.0 ** (int(np.frexp(np.abs(values).max())[1]) - 1)
    values, total = values / unit, weights.sum()
    mean = values @ weights / total
    variance = np.square(values - mean) @ weights / (total - 1 if total > 1 else total)
    return float(mean) * unit, float(np.sqrt(variance)) * unit


class Scaling(InputFilter):
    group = "Scaling"
    kinds = (Kind.NUMERIC,)


class Normalize(Scaling):
    name = "weka.filters.unsupervised.attribute.Normalize"
    summary = tr("Rescales each numeric attribute to run from 0 to 1, so that no unit outweighs the others.")
    recommended = True

    scale = Number(
        "-S",
        1.0,
        tr("Width of the range"),
        tr("With 2, and a start of -1, values run from -1 to 1."),
        weka="scale",
    )
    translation = Number(
        "-T", 0.0, tr("Start of the range"), tr("What the smallest value becomes."), weka="translation"
    )

    def rule(self, data: Dataset, index: int) -> Rescale:
        values = data.column(index)
        low, high = (float(pick.reduce(values, initial=np.nan)) for pick in (np.fmin, np.fmax))
        if not high > low:
            return Rescale(0.0, scale=0.0)
        if high - low == np.inf:
            return Rescale(low, high / 2 - low / 2, self.scale / 2, self.translation)
        return Rescale(low, high - low, self.scale, self.translation)


class Standardize(Scaling):
    name = "weka.filters.unsupervised.attribute.Standardize"
    summary = tr("Rescales each numeric attribute to a mean of 0 and a standard deviation of 1.")

    def rule(self, data: Dataset, index: int) -> Rescale:
        mean, deviation = mean_and_deviation(data, index)
        return Rescale(mean, deviation or 1.0)


class Center(Scaling):
    name = "weka.filters.unsupervised.attribute.Center"
    summary = tr("Shifts each numeric attribute so that its mean is 0.")

    def rule(self, data: Dataset, index: int) -> Rescale:
        return Rescale(mean_and_deviation(data, index)[0])
