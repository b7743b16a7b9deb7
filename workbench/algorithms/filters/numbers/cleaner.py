"""Replace numbers that are out of bounds, and round."""

import math
import sys

import numpy as np

from workbench.data import Array
from workbench.data.growth import Pieces
from workbench.language import tr
from workbench.plugins import Attribute, Column, Dataset, Integer, Kind, Number, Schema, Switch, Text
from workbench.wording import exact

from ..picking import ColumnFilter
from ..rules import ColumnRule

_MISSING = "NaN"


class NumberOrBlank(Text):
    """Weka writes the largest number there is for none. NaN or ? stands for a missing value."""

    def parse(self, text: str) -> str:
        try:
            number = float(_MISSING if text.strip() == "?" else text.strip() or "inf")
        except ValueError:
            raise self.refusal(text, tr("a number")) from None
        return _MISSING if math.isnan(number) else exact(number) if abs(number) < sys.float_info.max else ""

    def write(self, value: str, full: bool) -> list[str]:
        return [self.flag, value] if value else []


class Cleaning(ColumnRule, stored_as="Cleaning"):
    low: float
    for_low: float
    high: float
    for_high: float
    near: float
    tolerance: float
    for_near: float
    decimals: int

    def apply(self, attribute: Attribute, values: Array) -> Pieces:
        with np.errstate(over="ignore", invalid="ignore"):
            is_near = (np.abs(values - self.near) < self.tolerance) & (values != self.near)
            cases = [values < self.low, values > self.high, is_near]
            cleaned = np.select(cases, [self.for_low, self.for_high, self.for_near], values)
            if self.decimals >= 0:
                scaled = cleaned * 10.0**self.decimals
                cleaned = np.where(
                    np.abs(scaled) < 2**52, np.floor(scaled + 0.5) / 10.0**self.decimals, cleaned
                )
        return [Column(attribute, cleaned)]


class NumericCleaner(ColumnFilter):
    name = "weka.filters.unsupervised.attribute.NumericCleaner"
    group = "Outliers"
    summary = tr("Replaces numbers that are too small or too large, or makes them missing. It can round too.")
    kinds = (Kind.NUMERIC,)

    attributes = ColumnFilter.attributes
    low = NumberOrBlank(
        "-min", "", tr("Smallest allowed"), tr("Left empty, there is no limit."), weka="minThreshold"
    )
    for_low = NumberOrBlank(
        "-min-default",
        "",
        tr("Smaller ones become"),
        tr("A number, or ? for missing. Left empty, it is the limit."),
        weka="minDefault",
    )
    high = NumberOrBlank(
        "-max", "", tr("Largest allowed"), tr("Left empty, there is no limit."), weka="maxThreshold"
    )
    for_high = NumberOrBlank(
        "-max-default",
        "",
        tr("Larger ones become"),
        tr("A number, or ? for missing. Left empty, it is the limit."),
        weka="maxDefault",
    )
    decimals = Integer(
        "-decimals",
        -1,
        tr("Decimals"),
        tr("How many to round to."),
        low=-1,
        high=300,
        low_means=tr("All"),
        weka="decimals",
    )
    near = Number(
        "-closeto",
        0.0,
        tr("Near"),
        tr("Values that are near this, but not equal to it, are replaced."),
        advanced=True,
        weka="closeTo",
    )
    tolerance = Number(
        "-closeto-tolerance",
        1e-6,
        tr("Nearer than"),
        tr("How small a difference counts as near."),
        low=0,
        advanced=True,
        weka="closeToTolerance",
    )
    for_near = NumberOrBlank(
        "-closeto-default",
        "0",
        tr("Near ones become"),
        tr("A number, or ? for missing."),
        advanced=True,
        weka="closeToDefault",
    )
    include_class = Switch(
        "-include-class",
        False,
        tr("Include the class"),
        tr("Treat the class like any other attribute."),
        advanced=True,
        weka="includeClass",
    )

    def takes_class(self, picked_alone: bool) -> bool:
        return picked_alone or self.include_class

    def learns(self, schema: Schema) -> bool:
        return False

    def rule(self, data: Dataset, index: int) -> Cleaning:
        low, high = float(self.low or "-inf"), float(self.high or "inf")
        return Cleaning(
            low,
            float(self.for_low or low),
            high,
            float(self.for_high or high),
            self.near,
            self.tolerance,
            float(self.for_near or 0),
            self.decimals,
        )
