"""xlsx in which text is never a formula, and which reads back with the same values."""

import io
import re
import shutil
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from functools import partial
from itertools import islice
from tempfile import TemporaryFile
from typing import IO, Any, BinaryIO

import numpy as np

from workbench.data import Array, Attribute, Dataset, Kind
from workbench.data.cells import iso_date, plain_values
from workbench.errors import FileError
from workbench.language import tr
from workbench.limits import MAX_SHEET_CELLS
from workbench.wording import quoted

from .own_text import OWN_PROPERTY, written_text
from .rows_xml import BOLD, RowsXml

MAX_ROWS, MAX_COLUMNS, MAX_TEXT = 1_048_575, 16_384, 32_767
_ADVICE = tr("Save it as CSV or ARFF.")
_EPOCH = datetime(1970, 1, 1)
# Excel counts a 29 February 1900 that never was.
_EARLIEST = (datetime(1900, 3, 1) - _EPOCH) / timedelta(milliseconds=1)
_CELLS_AT_ONCE = 100_000


class _Reserved(str):
    """Text that stands for something else (see `own_text`)."""


def write_xlsx(data: Dataset, stream: BinaryIO) -> None:
    _check_size(len(data), len(data.schema))
    write_sheet(data.schema.names, _rows(data), stream, own=True)


def write_sheet(
    headers: Sequence[str], rows: Iterable[Sequence[Any]], stream: BinaryIO, own: bool = False
) -> None:
    """Cells are None, numbers, datetimes or text."""
    _check_size(0, len(headers))
    xml, waiting, count = RowsXml(partial(_cell_text, own)), iter(rows), 0
    # The rows wait in a file, since what comes before them in the sheet depends on them.
    with TemporaryFile() as body:
        body.write(xml.of([headers], 0, BOLD).encode())
        while some := [*islice(waiting, _rows_at_once(len(headers)))]:
            _check_size(count + len(some), max(map(len, some)))
            body.write(xml.of(some, count + 1).encode())
            count += len(some)
        stream.write(_with_rows(_empty_workbook(headers, xml, own), body, xml))


def _cell_text(own: bool, text: str) -> str:
    text = written_text(text) if own and not isinstance(text, _Reserved) else text
    if len(text) > MAX_TEXT:
        cause = tr(
            "{text} is longer than the {limit:,} characters that a cell holds.",
            text=quoted(text, 30),
            limit=MAX_TEXT,
        )
        raise FileError(cause, _ADVICE)
    return text


def _empty_workbook(headers: Sequence[str], xml: RowsXml, own: bool) -> io.BytesIO:
    """English on purpose: a workbook is known for our own by being the same in any language."""
    import xlsxwriter  # type: ignore[import-untyped]

    with xlsxwriter.Workbook(packed := io.BytesIO(), {"in_memory": True}) as book:
        if own:
            book.set_custom_property(OWN_PROPERTY, "as written")
        sheet = book.add_worksheet("Data")
        sheet.freeze_panes(1, 0)
        for column, name in enumerate(headers):
            width = 20 if column in xml.columns_with_times else min(max(len(name) + 2, 12), 40)
            sheet.set_column(column, column, width)
        # Styles are numbered as they are first used, so blank cells stand in for the rows.
        for column, style in enumerate(xml.styles):
            sheet.write_blank(
                0, column, None, book.add_format({BOLD: True} if style == BOLD else {"num_format": style})
            )
    return packed


def _with_rows(empty: io.BytesIO, rows: IO[bytes], xml: RowsXml) -> bytes:
    """English on purpose: the workbook's XML. Tighter packing would double the time, and save a fifth."""
    from xlsxwriter.utility import xl_range  # type: ignore[import-untyped]

    packed, is_large = io.BytesIO(), rows.tell() > zipfile.ZIP64_LIMIT // 2
    with (
        zipfile.ZipFile(empty) as old,
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=2) as new,
    ):
        for name in old.namelist():
            if name != "xl/worksheets/sheet1.xml":
                new.writestr(name, old.read(name))
                continue
            before, after = re.split("<sheetData/>|<sheetData>.*</sheetData>", old.read(name).decode())
            area = f'<dimension ref="{xl_range(0, 0, xml.last_row, xml.last_column)}"/>'
            with new.open(name, "w", force_zip64=is_large) as sheet:
                sheet.write(f"{re.sub('<dimension [^>]*>', area, before)}<sheetData>".encode())
                rows.seek(0)
                shutil.copyfileobj(rows, sheet)
                sheet.write(f"</sheetData>{after}".encode())
    return packed.getvalue()


def _rows_at_once(columns: int) -> int:
    return max(100, _CELLS_AT_ONCE // max(columns, 1))


def _check_size(rows: int, columns: int) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS or (rows + 1) * columns > MAX_SHEET_CELLS:
        cause = tr(
            "The table is too large for a sheet, whose limits are "
            "{rows:,} rows, {columns:,} columns and {cells:,} cells.",
            rows=MAX_ROWS,
            columns=MAX_COLUMNS,
            cells=MAX_SHEET_CELLS,
        )
        raise FileError(cause, _ADVICE)


def _rows(data: Dataset) -> Iterator[Sequence[Any]]:
    early = [
        a.kind is Kind.DATE and bool(np.any(data.column(j) < _EARLIEST)) for j, a in enumerate(data.schema)
    ]
    step = _rows_at_once(len(data.schema))
    for start in range(0, len(data), step):
        part = data.take(slice(start, start + step))
        columns = [_cells(attribute, part.column(j), early[j]) for j, attribute in enumerate(data.schema)]
        for row in zip(*columns, strict=True):
            yield row if row.count(None) < len(row) else [_Reserved("?")]


def _cells(attribute: Attribute, values: Array, early: bool) -> list[Any]:
    if attribute.kind is not Kind.DATE:
        return plain_values(attribute, values)
    if early:
        return [None if ms != ms else _Reserved(iso_date(ms)) for ms in values.tolist()]
    return [None if ms != ms else _EPOCH + timedelta(milliseconds=round(ms)) for ms in values.tolist()]
