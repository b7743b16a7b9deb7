"""One sheet's cells from the bytes of a workbook."""

import io
import re
import zipfile
import zlib
from typing import Any, NamedTuple

from workbench.errors import FileError
from workbench.wording import listed, quoted

from ..files import MAX_FILE_BYTES
from .error_cells import column_number
from .own_text import OWN_PROPERTY

MAX_SHEET_CELLS = 50_000_000
"""Counted from A1 to the last filled row and column, since the reader holds that whole area."""

_DIMENSION = re.compile(rb'<dimension ref="(?:\w+:)?([A-Z]{1,3})(\d{1,7})"')
_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^>/]*>')


class Sheet(NamedTuple):
    """`rows` start at A1. `filled` names all the visible sheets that have cells, where we chose."""

    name: str
    rows: list[list[Any]]
    merged: list[Any]
    names: tuple[str, ...]
    filled: tuple[str, ...]
    is_own: bool


def load_sheet(content: bytes, wanted: str | None, most_rows: int | None = None) -> Sheet:
    """The sheet of this name or number, or else the first visible one that holds a table."""
    import python_calamine as calamine

    try:
        _check_size(content)
        with calamine.CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
            sheets = [s for s in book.sheets_metadata if s.typ == calamine.SheetTypeEnum.WorkSheet]
            names = tuple(sheet.name for sheet in sheets)
            visible = [sheet.name for sheet in sheets if sheet.visible == calamine.SheetVisibleEnum.Visible]
            chosen, filled = _choose(book, visible if wanted is None else [_named(names, wanted)])
            if chosen is None:
                raise FileError("It is empty.")
            rows = chosen.to_python(skip_empty_area=False, nrows=most_rows)
            is_own = OWN_PROPERTY in book.workbook_properties.custom_properties
            return Sheet(chosen.name, rows, chosen.merged_cell_ranges or [], names, filled, is_own)
    except calamine.PasswordError as fault:
        raise FileError("It is protected by a password.", "Save a copy without one.") from fault
    except BaseException as fault:
        # A panic in the reader's Rust code is no Exception, and its class cannot be imported.
        expected = (
            calamine.CalamineError,
            zipfile.BadZipFile,
            zlib.error,
            OSError,
            EOFError,
            RuntimeError,
            ValueError,
        )
        if not isinstance(fault, expected) and type(fault).__name__ != "PanicException":
            raise
        advice = "Unpack it if it is an archive, or else save it again as xlsx or CSV."
        raise FileError("It is damaged, or is not a spreadsheet.", advice) from fault


def _named(names: tuple[str, ...], wanted: str) -> str:
    loosely = {str(number): name for number, name in enumerate(names, 1)}
    loosely |= {name.strip().casefold(): name for name in names}
    name = wanted if wanted in names else loosely.get(wanted.strip().casefold())
    if name is None:
        raise FileError(f"There is no sheet called {quoted(wanted)}.", f"It has {listed(names, 12)}.")
    return name


def _choose(book: Any, names: list[str]) -> tuple[Any, tuple[str, ...]]:
    """A cover sheet, with one column or one row, gives way to the first sheet with more."""
    best, best_rank = None, (False, False)
    filled = []
    for name in names:
        sheet = book.get_sheet_by_name(name)
        rank = (sheet.height > 1 and sheet.width > 1, sheet.height > 0)
        filled += [name] * rank[1]
        if best is None or rank > best_rank:
            best, best_rank = sheet, rank
    if best is not None and best.end:
        _check_area(best.end[0] + 1, best.end[1] + 1)
    return best, tuple(filled)


def _check_size(content: bytes) -> None:
    """Before the reader sees it, since that ends the whole program where memory runs out."""
    if not content.startswith(b"PK"):
        return
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_FILE_BYTES:
            raise FileError(
                f"Unpacked, it is over the limit of {MAX_FILE_BYTES / 1024**3:g} GB.", "Save it as CSV."
            )
        for name in archive.namelist():
            if re.fullmatch(r"xl/worksheets/[^/]+\.xml", name):
                with archive.open(name) as stream:
                    declared = _DIMENSION.search(stream.read(4096))
                if declared and column_number(declared[1]) * int(declared[2]) <= MAX_SHEET_CELLS:
                    continue
                # The declared area counts cells that only have a format.
                last_row, letters = 0, set()
                for cell in _FILLED_CELL.finditer(archive.read(name)):
                    last_row = max(last_row, int(cell[2]))
                    letters.add(cell[1])
                _check_area(last_row, max(map(column_number, letters), default=0))


def _check_area(rows: int, columns: int) -> None:
    if rows * columns > MAX_SHEET_CELLS:
        size = f"A sheet reaches row {rows:,} and column {columns:,}"
        advice = "Delete any stray cell far from the table, or save the sheet as CSV."
        raise FileError(f"{size}, which is over the limit of {MAX_SHEET_CELLS:,} cells.", advice)
