"""One sheet's cells from the bytes of a workbook."""

import io
import zipfile
import zlib
from typing import Any, NamedTuple

from workbench.errors import FileError
from workbench.language import tr
from workbench.wording import listed, quoted

from .own_text import OWN_PROPERTY
from .sizes import check_area, check_size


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
        check_size(content)
        with calamine.CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
            sheets = [s for s in book.sheets_metadata if s.typ == calamine.SheetTypeEnum.WorkSheet]
            names = tuple(sheet.name for sheet in sheets)
            visible = [sheet.name for sheet in sheets if sheet.visible == calamine.SheetVisibleEnum.Visible]
            chosen, filled = _choose(book, visible if wanted is None else [_named(names, wanted)])
            if chosen is None:
                raise FileError(tr("It is empty."))
            rows = chosen.to_python(skip_empty_area=False, nrows=most_rows)
            is_own = OWN_PROPERTY in book.workbook_properties.custom_properties
            return Sheet(chosen.name, rows, chosen.merged_cell_ranges or [], names, filled, is_own)
    except calamine.PasswordError as fault:
        raise FileError(tr("It is protected by a password."), tr("Save a copy without one.")) from fault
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
        advice = tr("Unpack it if it is an archive, or else save it again as xlsx or CSV.")
        raise FileError(tr("It is damaged, or is not a spreadsheet."), advice) from fault


def _named(names: tuple[str, ...], wanted: str) -> str:
    loosely = {str(number): name for number, name in enumerate(names, 1)}
    loosely |= {name.strip().casefold(): name for name in names}
    name = wanted if wanted in names else loosely.get(wanted.strip().casefold())
    if name is None:
        raise FileError(
            tr("There is no sheet called {wanted}.", wanted=quoted(wanted)),
            tr("It has {names}.", names=listed(names, 12)),
        )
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
        check_area(best.end[0] + 1, best.end[1] + 1)
    return best, tuple(filled)
