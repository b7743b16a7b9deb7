"""Plain conditions on one attribute, and what the class comes to where they hold."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from workbench.data import Array, Attribute, Dataset, Kind
from workbench.data.ranges import ranges_in_words
from workbench.language import in_english, tr
from workbench.wording import quoted

from ..attributes import value_text
from ..losses import weighted_mean

_MOST_LABELS, _LEAST_ROWS, _LEAST_SHARE = 30, 3, 0.01
_SLACK = 0.25
"""The share of a band's rows that may change sides for the sake of a round cut."""


@dataclass(frozen=True)
class Condition:
    """A number over `low` and up to `high`, or with `equal` one value. NaN there is a missing value."""

    attribute: Attribute
    low: float = -np.inf
    high: float = np.inf
    equal: float | None = None

    def holds(self, rows: Dataset) -> Array:
        values = rows.numbers(self.attribute.name)
        if self.equal is None:
            return (values > self.low) & (values <= self.high)
        return np.isnan(values) if np.isnan(self.equal) else values == self.equal

    @property
    def is_gap(self) -> bool:
        return self.equal is not None and bool(np.isnan(self.equal))

    @property
    def values(self) -> str:
        """'over 55'."""
        if self.equal is not None:
            return tr("missing") if self.is_gap else ranges_in_words(value_text(self.attribute, self.equal))
        low, high = (value_text(self.attribute, x) if np.isfinite(x) else "" for x in (self.low, self.high))
        if low and high:
            return tr("over {low}, up to {high}", low=low, high=high)
        return tr("over {low}", low=low) if low else tr("up to {high}", high=high)

    @property
    def quoted_values(self) -> str:
        """A bin reads as the range of numbers that it is."""
        if self.equal is not None and self.attribute.is_nominal and not self.is_gap:
            label = value_text(self.attribute, self.equal)
            return quoted(label) if label == self.values else self.values
        return self.values

    @property
    def text(self) -> str:
        name = quoted(self.attribute.name)
        if self.is_gap:
            return tr("{name} is missing", name=name)
        if self.equal is None:
            # Translators: {range} is "over 5", "up to 9" or "over 5, up to 9".
            return tr("{name} is {range}", name=name, range=self.values)
        return tr("{name} is {values}", name=name, values=self.quoted_values)


def bands_of(rows: Dataset, index: int) -> list[Condition]:
    """Its labels, or about the quarters of a number in their order. Those with very few rows are left out."""
    attribute = rows.schema[index]
    if not (attribute.is_nominal or attribute.is_numeric):
        return []
    values = rows.numbers(index)
    distinct, counts = np.unique(values[~np.isnan(values)], return_counts=True)
    if attribute.is_nominal or len(distinct) <= 4:
        common = np.sort(distinct[np.argsort(-counts, kind="stable")[:_MOST_LABELS]])
        bands = [Condition(attribute, equal=value) for value in common.tolist()]
    else:
        bands = [
            Condition(attribute, *ends) for ends in pairwise([-np.inf, *cuts_of(rows, index, 4), np.inf])
        ]
        bands = plainest(bands, rows)
    least = max(_LEAST_ROWS, _LEAST_SHARE * len(rows))
    return [each for each in (*bands, Condition(attribute, equal=np.nan)) if each.holds(rows).sum() >= least]


def plainest(ranges: list[Condition], rows: Dataset) -> list[Condition]:
    """A range with one value in it is told as that value: nobody says 'over 0, up to 1' of a count."""
    found = []
    for each in ranges:
        inside = rows.numbers(each.attribute.name)[each.holds(rows)]
        is_single = len(inside) and not np.ptp(inside)
        found.append(Condition(each.attribute, equal=float(inside[0])) if is_single else each)
    return found


def cuts_of(rows: Dataset, index: int, parts: int) -> list[float]:
    """They are rounded as they are shown, so that a condition holds for the very rows that it names."""
    attribute, values = rows.schema[index], rows.numbers(index)
    known = values[~np.isnan(values)]
    if not len(known):
        return []
    shares = (np.arange(1, parts) + np.array([[0], [-_SLACK], [_SLACK]])) / parts
    cuts, lows, highs = np.quantile(known, shares, method="lower").tolist()
    if attribute.kind is Kind.NUMERIC:
        with in_english():
            rounded = map(_roundest, cuts, lows, highs)
            cuts = [float(value_text(attribute, cut).replace(",", "")) for cut in rounded]
    return sorted(set(cuts))


def _roundest(cut: float, low: float, high: float) -> float:
    """With as few digits as keep it between the ends."""
    shorter = (float(f"{cut:.{digits}g}") for digits in range(1, 5))
    return next((each for each in shorter if low <= each <= high), cut)


def mean_where(values: Array, weights: Array, chosen: Array) -> float:
    return weighted_mean(values[chosen], weights[chosen])
