"""Whether a file holds more than the data that was read from it.

The file is compared with the data, so nothing rests on a reader's telling what it left out, and
what has been added to the file since counts too. In any doubt, it holds more.
"""

import csv
import io
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from workbench.data import Dataset, Kind
from workbench.data.cells import plain_rows
from workbench.errors import WorkbenchError

from .content import format_suffix, is_arff, is_spreadsheet, text_of
from .files import read_bytes
from .inference.spelling import MISSING_AMONG_NUMBERS, USUAL_MISSING
from .opened import Opened
from .settings import ImportSettings
from .spreadsheets.writer import write_xlsx
from .tables import open_table

_NO_VALUE = {word.casefold() for word in ("", *USUAL_MISSING, *MISSING_AMONG_NUMBERS)}
_QUOTED_OR_COMMENT = re.compile(r"""'(?:[^'\\\n]++|\\.)*+'|"(?:[^"\\\n]++|\\.)*+"|%(.*)""")
_CELLS_AT_ONCE = 500_000


def holds_only(path: Path, opened: Opened) -> bool:
    try:
        content, suffix = read_bytes(path), format_suffix(path)
        if is_spreadsheet(content):
            return suffix == ".xlsx" and _is_workbook_of(content, opened.data)
        text = text_of(content, opened.settings.encoding)[0]
        if is_arff(text, suffix):
            return suffix == ".arff" and _is_arff_of(path, text, opened)
        return _is_table_of(text, opened)
    except (WorkbenchError, csv.Error, zipfile.BadZipFile, ValueError):
        return False


def _is_workbook_of(content: bytes, data: Dataset) -> bool:
    """Only one just as we write it has no other sheet, formula, chart, comment or format to lose."""
    write_xlsx(data, ours := io.BytesIO())
    return _checksums(io.BytesIO(content)) == _checksums(ours)


def _checksums(workbook: io.BytesIO) -> dict[str, int]:
    with zipfile.ZipFile(workbook) as archive:
        # That part holds the time of saving.
        return {
            part.filename: part.CRC for part in archive.infolist() if part.filename != "docProps/core.xml"
        }


def _is_arff_of(path: Path, text: str, opened: Opened) -> bool:
    now = open_table(path, ImportSettings(encoding=opened.settings.encoding))
    comments = (match[1] for match in _QUOTED_OR_COMMENT.finditer(text) if match[1])
    return (
        now.data.equals(opened.data)
        and not any(note.warning for note in now.notes)
        and all(comment.strip("% \t\r") in opened.data.description for comment in comments)
    )


def _is_table_of(text: str, opened: Opened) -> bool:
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
