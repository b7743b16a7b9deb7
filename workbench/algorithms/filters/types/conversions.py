"""Rules that give an attribute another type."""

from collections.abc import Mapping, Sequence

import numpy as np

from workbench.data import MISSING_LABEL, Array
from workbench.data.arrays import object_array
from workbench.data.cells import cell_text
from workbench.data.growth import Pieces
from workbench.plugins import Attribute, Column, Kind
from workbench.wording import with_digits

from ..rules import ColumnRule
from .reading import date_in, number_in


def distinct_texts(attribute: Attribute, values: Array) -> tuple[Sequence[str], Array]:
    """The texts of a column, and each row's position among them, with -1 for missing."""
    if attribute.is_nominal:
        return attribute.labels, values
    if attribute.is_numeric:
        numbers = _distinct_numbers(values)
        return [cell_text(attribute, number) for number in numbers.tolist()], _positions(numbers, values)
    found: dict[str, int] = {}
    codes = [MISSING_LABEL if text is None else found.setdefault(text, len(found)) for text in values]
    return list(found), np.array(codes, dtype=np.int32)


class NumberLabels(ColumnRule, stored_as="NumberLabels"):
    """A label for each of `numbers`, which ascend. Any other number becomes missing."""

    attribute: Attribute
    numbers: Array

    @classmethod
    def of(cls, attribute: Attribute, values: Array) -> "NumberLabels":
        numbers = _distinct_numbers(values)
        labels = [with_digits(number, 6) for number in numbers.tolist()]
        if attribute.kind is Kind.DATE or len(set(labels)) < len(labels):
            labels = [cell_text(attribute, number) for number in numbers.tolist()]
        return cls(Attribute.nominal(attribute.name, labels), numbers)

    def apply(self, attribute: Attribute, values: Array) -> Pieces:
        return [Column(self.attribute, _positions(self.numbers, values))]


class Retype(ColumnRule, stored_as="Retype"):
    """Reads each value's text as `attribute`. What does not fit becomes missing."""

    attribute: Attribute
    from_labels: bool = False
    decimal: str = "."
    unit: str = ""
    day_first: bool = True

    def apply(self, attribute: Attribute, values: Array) -> Pieces:
        if attribute.kind is Kind.DATE and self.attribute.kind is Kind.NUMERIC:
            return [Column(self.attribute, values)]
        texts, codes = distinct_texts(attribute, values)
        return [Column(self.attribute, np.append(self.read(texts), self.attribute.missing_column(1))[codes])]

    def read(self, texts: Sequence[str]) -> Array:
        match self.attribute.kind:
            case Kind.NUMERIC:
                # A rule that was saved without a unit on its attribute keeps its answers.
                converts = bool(self.attribute.unit)
                return np.array([number_in(text, self.decimal, self.unit, converts) for text in texts])
            case Kind.DATE:
                return np.array([date_in(text, self.day_first) for text in texts])
            case Kind.NOMINAL:
                return np.array([self.attribute.codes.get(text, MISSING_LABEL) for text in texts], np.int32)
        return object_array(texts)

    def wider_input(self, name: str, later: Mapping[str, Attribute]) -> Attribute | None:
        # Otherwise a number in new rows would count as a label that was never seen.
        return Attribute(name, Kind.STRING) if self.from_labels else None


class Moments(ColumnRule, stored_as="Moments"):
    """Milliseconds since 1970 as dates. One outside the years 1 to 9999 becomes missing."""

    attribute: Attribute

    def apply(self, attribute: Attribute, values: Array) -> Pieces:
        first, end = np.array(["0001", "10000"], "datetime64[ms]").astype(float)
        return [
            Column(self.attribute, np.where((values >= first) & (values < end), np.trunc(values), np.nan))
        ]


def to_nominal(attribute: Attribute, values: Array) -> ColumnRule:
    """Numbers ascend, and texts come in order of appearance."""
    if attribute.is_numeric:
        return NumberLabels.of(attribute, values)
    return Retype(Attribute.nominal(attribute.name, distinct_texts(attribute, values)[0]))


def to_string(attribute: Attribute) -> Retype:
    return Retype(Attribute(attribute.name, Kind.STRING), attribute.is_nominal)


def _distinct_numbers(values: Array) -> Array:
    return np.unique(values[~np.isnan(values)]) + 0.0


def _positions(numbers: Array, values: Array) -> Array:
    places = np.searchsorted(numbers, values)
    return np.where(np.append(numbers, np.nan)[places] == values, places, MISSING_LABEL)
