"""The type of a column: dates if it can be, else numbers, else words."""

from collections.abc import Sequence

from workbench.data import Column

from .date_columns import as_dates
from .number_columns import as_numbers
from .raw_columns import RawColumn
from .word_columns import as_words


def type_columns(
    columns: Sequence[RawColumn], day_first: bool | None = None
) -> tuple[list[Column], bool | None]:
    """The typed columns, and whether their dates have the day first."""
    dates, day_first = as_dates(columns, day_first)
    return [dates.get(raw.name) or as_numbers(raw) or as_words(raw) for raw in columns], day_first
