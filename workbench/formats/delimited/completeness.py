"""Whether a text table holds more than the data that was read from it.

The file is compared with the data, so nothing rests on a reader's telling what it left out, and
what has been added to the file since counts too. In any doubt, it holds more.
"""

import csv
import io
from collections.abc import Iterator
from typing import Any

from workbench.data import Dataset, Kind
from workbench.data.cells import plain_rows

from ..inference.spelling import MISSING_AMONG_NUMBERS, USUAL_MISSING
from ..opened import Opened

_NO_VALUE = {word.casefold() for word in ("", *USUAL_MISSING, *MISSING_AMONG_NUMBERS)}
_CELLS_AT_ONCE = 500_000


def is_table_of(text: str, opened: Opened) -> bool:
    try:
        return _has_same_cells(text, opened)
    except (csv.Error, ValueError):
        return False


def _has_same_cells(text: str, opened: Opened) -> bool:
    data, settings = opened.data, opened.settings
    lines = csv.reader(
        io.StringIO(text, newline=""), delimiter=settings.separator or ",", skipinitialspace=True
    )
    rows = (cells for cells in lines if any(map(str.strip, cells)))
    if settings.header and not all(
        map(_is_text_of, _padded(next(rows, []), len(data.schema)), data.schema.names)
    ):
        return False
    kinds = [attribute.kind for attribute in data.schema]
    return all(
        _is_cell_of(cell, value, kind, settings.decimal or ".")
        for cells, values in zip(rows, _rows(data), strict=True)
        for cell, value, kind in zip(_padded(cells, len(kinds)), values, kinds, strict=True)
    )


def _padded(cells: list[str], width: int) -> list[str]:
    """A cell for each attribute. A `ValueError` says that there are more."""
    if any(map(str.strip, cells[width:])):
        raise ValueError("more cells than were read")
    return cells[:width] + [""] * (width - len(cells))


def _rows(data: Dataset) -> Iterator[list[Any]]:
    step = max(1, _CELLS_AT_ONCE // len(data.schema))
    for start in range(0, len(data), step):
        yield from plain_rows(data.take(slice(start, start + step)))


def _is_cell_of(cell: str, value: Any, kind: Kind, decimal: str) -> bool:
    if value is None:
        return cell.strip().casefold() in _NO_VALUE
    if kind is Kind.NUMERIC:
        return bool(float(cell.replace(decimal, ".")) == value)
    # A date is all there in any spelling.
    return kind is Kind.DATE or _is_text_of(cell, value)


def _is_text_of(cell: str, text: str) -> bool:
    """But for blanks, and the apostrophe that marks text."""
    return not cell or text.split() in (cell.split(), cell.removeprefix("'").split())
