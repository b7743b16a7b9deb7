"""What a model remembers of its training file besides what it learned, to read and fill in new rows."""

import math

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset, Kind, Schema
from workbench.formats import ImportSettings, Opened
from workbench.formats.expected import open_expecting
from workbench.formats.expected_header import Source
from workbench.formats.settings import GUESS_ALL
from workbench.storage.stored import Stored

_ROWS_FOR_TYPICAL = 10_000


class Habits(Stored, stored_as="Habits", eq=True):
    """How the training file wrote its values, as in `ImportSettings`."""

    day_first: bool | None = None
    decimal: str | None = None
    missing: tuple[str, ...] | None = None
    column_missing: tuple[tuple[str, tuple[str, ...]], ...] | None = None

    @classmethod
    def of(cls, settings: ImportSettings) -> "Habits":
        return cls(settings.day_first, settings.decimal, settings.missing, settings.column_missing)

    @property
    def settings(self) -> ImportSettings:
        return ImportSettings(
            day_first=self.day_first,
            decimal=self.decimal,
            missing=self.missing,
            column_missing=self.column_missing,
        )

    def check(self) -> None:
        settings = self.settings
        words = [word for _, words in settings.column_missing or () for word in words]
        texts = all(isinstance(word, str) for word in (*words, *(settings.missing or ())))
        if not (texts and isinstance(self.day_first, bool | None)):
            raise ValueError("not the habits of a file")


def typical_values(data: Dataset, schema: Schema) -> Array:
    """Per attribute the median, or the commonest label's code. It is NaN for what `schema` takes as text."""
    rows = data.take(slice(None, None, 1 + len(data) // _ROWS_FOR_TYPICAL))
    typical = np.full(len(data.schema), np.nan)
    is_mostly_zero = (2 * rows.stored_counts < len(rows)).tolist()
    for index, (attribute, own) in enumerate(zip(schema, data.schema, strict=True)):
        if attribute is not own and attribute != own:
            continue
        if is_mostly_zero[index]:
            typical[index] = 0
            continue
        values = rows.column(index)
        if attribute.is_nominal and (known := values >= 0).any():
            typical[index] = np.bincount(values[known], rows.weights[known]).argmax()
        elif attribute.is_numeric and len(numbers := np.sort(values[~np.isnan(values)])):
            # One of the values, so that a count stays whole and a date stays a day.
            typical[index] = numbers[(len(numbers) - 1) // 2]
    return typical


def typical_numbers(schema: Schema, typical: Array | None) -> dict[str, float]:
    """By name, those of `typical_values` that are amounts."""
    values = [] if typical is None else typical.tolist()
    return {a.name: value for a, value in zip(schema, values, strict=False) if a.kind is Kind.NUMERIC}


def open_like(
    source: Source, training: Dataset, habits: ImportSettings, settings: ImportSettings = GUESS_ALL
) -> Opened:
    """Read a test set with all that the training data tells about it."""
    typical = typical_numbers(training.schema, typical_values(training, training.schema))
    return open_expecting(source, training.schema, settings, habits, typical)


def are_values_of(schema: Schema, values: Array) -> bool:
    """Whether `row_of` can make an instance of them."""
    return values.shape == (len(schema),) and all(
        value != value
        or (0 <= value < len(a.labels) if a.is_nominal else a.is_numeric and math.isfinite(value))
        for a, value in zip(schema, values.tolist(), strict=True)
    )


def row_of(schema: Schema, values: Array) -> Dataset:
    """One instance from a number or a label's code per attribute."""
    columns = [Column(a, _cell(a, value)) for a, value in zip(schema, values.tolist(), strict=True)]
    return Dataset.of(columns).with_class(schema.class_index)


def _cell(attribute: Attribute, value: float) -> Array:
    return attribute.missing_column(1) if value != value else np.array([value], attribute.dtype)
