"""A workbook's size, measured before the reader sees it, since that ends the program where memory runs out."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import IO

from workbench.errors import FileError
from workbench.language import tr
from workbench.limits import MAX_FILE_BYTES, MAX_SHEET_CELLS

from .error_cells import column_number

_PIECE_BYTES, _LONGEST_TAG = 64_000, 1_000_000
# A cell that only has a format closes itself, and takes no room.
_FILLED_CELL = re.compile(rb' r="([A-Z]{1,7})(\d{1,10})"[^<>/]*+>')
_ODS_TAG = re.compile(rb"<table:(?:covered-)?table(-row|-cell|)(?=[\s/>])([^<>]*+)")
_REPEATED = re.compile(rb"number-(?:rows|columns)-repeated=[\"'](\d{1,18})")


def check_size(content: bytes) -> None:
    if not content.startswith(b"PK"):
        return
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_FILE_BYTES:
            raise FileError(
                tr("Unpacked, it is over the limit of {limit:g} GB.", limit=MAX_FILE_BYTES / 1024**3),
                tr("Save it as CSV."),
            )
        for name in archive.namelist():
            if name == "content.xml" or re.fullmatch(r"xl/worksheets/[^/]+\.xml", name):
                with archive.open(name) as stream:
                    (_check_ods if name == "content.xml" else _check_xlsx)(stream)


def check_area(rows: int, columns: int) -> None:
    if rows * columns > MAX_SHEET_CELLS:
        cause = tr(
            "A sheet reaches row {rows:,} and column {columns:,}, which is over the limit of {limit:,} cells.",
            rows=rows,
            columns=columns,
            limit=MAX_SHEET_CELLS,
        )
        advice = tr("Delete any stray cell far from the table, or save the sheet as CSV.")
        raise FileError(cause, advice)


def _check_xlsx(stream: IO[bytes]) -> None:
    """By its cells, since many programs declare an area that is too large or too small."""
    rows, last_column = 1, b"A"
    for piece in _whole_tags(stream):
        if _further_cell(str(rows).encode(), last_column).search(piece) and (
            cells := _FILLED_CELL.findall(piece)
        ):
            rows = max(rows, *map(int, {number for _, number in cells}))
            last_column = max({last_column, *(letters for letters, _ in cells)}, key=column_number)
            check_area(rows, column_number(last_column))


def _further_cell(row: bytes, column: bytes) -> re.Pattern[bytes]:
    """Finds a later column, or a row that is longer or starts higher. That is much quicker than listing cells."""
    later = [
        b"%s[^0-%c][A-Z]{%d}" % (column[:n], letter, len(column) - n - 1) for n, letter in enumerate(column)
    ]
    lower = rb"[A-Z]++(?:\d{%d}|[^\0-%c]\d{%d})" % (len(row) + 1, row[0], len(row) - 1)
    return re.compile(b' r="(?=[A-Z])(?:[A-Z]{%d}|%s|%s)' % (len(column) + 1, b"|".join(later), lower))


def _check_ods(stream: IO[bytes]) -> None:
    """One tag may stand for any number of equal rows or cells."""
    row = column = widest = 0
    for piece in _whole_tags(stream):
        for kind, attributes in _ODS_TAG.findall(piece):
            count = int(found[1]) if (found := _REPEATED.search(attributes)) else 1
            if kind == b"-cell":
                column += count
                if b"value" in attributes or b"formula" in attributes:
                    check_area(row, widest := max(widest, column))
            elif kind == b"-row":
                row, column = row + count, 0
            else:
                row = widest = 0


def _whole_tags(stream: IO[bytes]) -> Iterator[bytes]:
    rest = b""
    while piece := stream.read(_PIECE_BYTES):
        whole, opening, last = (rest + piece).rpartition(b"<")
        yield whole
        rest = (opening + last)[:_LONGEST_TAG]
    yield rest
