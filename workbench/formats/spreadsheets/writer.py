"""xlsx in which text is never a formula, and which reads back with the same values."""

import io
import math
import traceback
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from numbers import Real
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

import numpy as np

from workbench.data import Array, Attribute, Dataset, Kind
from workbench.data.cells import iso_date, plain_values
from workbench.errors import FileError
from workbench.language import tr
from workbench.limits import MAX_SHEET_CELLS
from workbench.wording import quoted

from .own_text import OWN_PROPERTY, written_text

MAX_ROWS, MAX_COLUMNS, MAX_TEXT = 1_048_575, 16_384, 32_767
_ADVICE = tr("Save it as CSV or ARFF.")
_EPOCH = datetime(1970, 1, 1)
# Excel counts a 29 February 1900 that never was.
_EARLIEST = (datetime(1900, 3, 1) - _EPOCH) / timedelta(milliseconds=1)
_ROWS_AT_ONCE = 5000


class _Exact(float):
    """XlsxWriter formats numbers with 16 digits, and some need 17."""

    def __format__(self, _: str) -> str:
        return repr(float(self))


class _Reserved(str):
    """Text that stands for something else (see `own_text`)."""


def write_xlsx(data: Dataset, stream: BinaryIO) -> None:
    _check_size(len(data), len(data.schema))
    write_sheet(data.schema.names, _rows(data), stream, own=True)


def write_sheet(
    headers: Sequence[str], rows: Iterable[Sequence[Any]], stream: BinaryIO, own: bool = False
) -> None:
    """Cells are None, numbers, datetimes or text."""
    with _workbook(stream) as book:
        if own:
            # English on purpose: it is saved.
            book.set_custom_property(OWN_PROPERTY, "as written")
        # English on purpose: a workbook is known for our own by being the same in any language.
        sheet = book.add_worksheet("Data")
        bold = book.add_format({"bold": True})
        # English on purpose: these are Excel's codes.
        day, moment = (book.add_format({"num_format": f}) for f in ("yyyy-mm-dd", "yyyy-mm-dd hh:mm:ss"))

        def write_text(row: int, column: int, text: str, style: Any = None) -> None:
            text = written_text(text) if own and not isinstance(text, _Reserved) else text
            if len(text) > MAX_TEXT:
                cause = tr(
                    "{text} is longer than the {limit:,} characters that a cell holds.",
                    text=quoted(text, 30),
                    limit=MAX_TEXT,
                )
                raise FileError(cause, _ADVICE)
            sheet.write_string(row, column, text, style)

        _check_size(0, len(headers))
        sheet.freeze_panes(1, 0)
        for column, name in enumerate(headers):
            sheet.set_column(column, column, min(max(len(name) + 2, 12), 40))
            write_text(0, column, name, bold)
        for row, cells in enumerate(rows, 1):
            _check_size(row, len(cells))
            for column, cell in enumerate(cells):
                if isinstance(cell, datetime):
                    midnight = cell.time() == datetime.min.time()
                    serial = (cell - datetime(1899, 12, 30)) / timedelta(days=1)
                    sheet.write_number(row, column, _Exact(serial), day if midnight else moment)
                    if not midnight:
                        sheet.set_column(column, column, 20)
                elif isinstance(cell, Real) and not isinstance(cell, bool) and not math.isinf(cell):
                    if cell == cell:
                        sheet.write_number(row, column, _Exact(cell))
                elif cell is not None:
                    write_text(row, column, cell if isinstance(cell, str) else str(cell))


@contextmanager
def _workbook(stream: BinaryIO) -> Iterator[Any]:
    """When XlsxWriter fails it leaves its ZIP open and its temporary files behind, so both are kept apart."""
    import xlsxwriter  # type: ignore[import-untyped]

    packed = io.BytesIO()
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        book = xlsxwriter.Workbook(packed, {"constant_memory": True, "use_zip64": True, "tmpdir": folder})
        try:
            yield book
        finally:
            try:
                book.close()
            except xlsxwriter.exceptions.FileCreateError as wrapper:
                # The ZIP closes as its frame goes, which must be while `packed` is still open.
                traceback.clear_frames((fault := wrapper.args[0]).__traceback__)
                for sheet in book.worksheets():
                    with suppress(OSError):
                        sheet.row_data_fh.close()
                raise fault from None
    stream.write(packed.getvalue())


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
    for start in range(0, len(data), _ROWS_AT_ONCE):
        part = data.take(slice(start, start + _ROWS_AT_ONCE))
        columns = [_cells(attribute, part.column(j), early[j]) for j, attribute in enumerate(data.schema)]
        for row in zip(*columns, strict=True):
            yield row if any(cell is not None for cell in row) else [_Reserved("?")]


def _cells(attribute: Attribute, values: Array, early: bool) -> list[Any]:
    if attribute.kind is not Kind.DATE:
        return plain_values(attribute, values)
    if early:
        return [None if ms != ms else _Reserved(iso_date(ms)) for ms in values.tolist()]
    return [None if ms != ms else _EPOCH + timedelta(milliseconds=round(ms)) for ms in values.tolist()]
