"""Where formulas have failed. The reader gives such a cell as an empty one, so the file is asked again."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree import ElementTree

_XLSX_ERROR = re.compile(
    rb'<c r="([A-Z]{1,3})(\d{1,7})"[^<>]* t="e"[^<>/]*>(?:<f[^<]*(?:</f>)?)?<v>(#[\w/!?]{1,20})</v>'
)
_PIECE_BYTES = 256_000
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_VALUE_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"


class ErrorCell(NamedTuple):
    """Lines count from 1, and columns from 0."""

    line: int
    column: int
    text: str


def error_cells(content: bytes, sheet: str) -> list[ErrorCell]:
    """In a workbook that the reader has accepted. xlsb gives none."""
    if not content.startswith(b"PK"):
        return _in_xls(content, sheet)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return list((_in_ods if "content.xml" in archive.namelist() else _in_xlsx)(archive, sheet))
    except (KeyError, ValueError, ElementTree.ParseError):
        # The values have been read, and a workbook laid out in another way loses only a note.
        return []


def column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters)))


def _has(archive: zipfile.ZipFile, part: str, mark: bytes) -> bool:
    """A piece at a time, since the XML is several times the size of its table."""
    with archive.open(part) as stream:
        seen = b""
        while mark not in seen and (piece := stream.read(_PIECE_BYTES)):
            seen = seen[-len(mark) :] + piece
    return mark in seen


def _in_xls(content: bytes, sheet: str) -> list[ErrorCell]:
    import xlrd

    try:
        with xlrd.open_workbook(
            file_contents=content, on_demand=True, ragged_rows=True, logfile=io.StringIO()
        ) as book:
            cells = book.sheet_by_name(sheet)
    except Exception:
        # xlrd is stricter than the reader, and fails with errors of any class. Only a note is lost.
        return []
    return [
        ErrorCell(row + 1, column, xlrd.error_text_from_code.get(cells.cell_value(row, column), "#N/A"))
        for row in range(cells.nrows)
        for column, kind in enumerate(cells.row_types(row))
        if kind == xlrd.XL_CELL_ERROR
    ]


def _in_xlsx(archive: zipfile.ZipFile, sheet: str) -> Iterator[ErrorCell]:
    book = ElementTree.fromstring(archive.read("xl/workbook.xml"))
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    ids = {
        entry.get("name"): value
        for entry in book.iterfind(".//{*}sheet")
        for key, value in entry.items()
        if key.endswith("}id")
    }
    # English on purpose: these are names in the workbook's XML.
    target = {link.get("Id"): link.attrib["Target"] for link in links}[ids[sheet]]
    part = target[1:] if target.startswith("/") else f"xl/{target}"
    if _has(archive, part, b' t="e"'):
        for cell in _XLSX_ERROR.finditer(archive.read(part)):
            yield ErrorCell(int(cell[2]), column_number(cell[1]) - 1, cell[3].decode())


def _in_ods(archive: zipfile.ZipFile, sheet: str) -> Iterator[ErrorCell]:
    if not _has(archive, "content.xml", b'value-type="error"'):
        return
    xml, line, name = archive.read("content.xml"), 1, None
    for event, element in ElementTree.iterparse(io.BytesIO(xml), ("start", "end")):
        if (event, element.tag) == ("start", f"{_TABLE}table"):
            line, name = 1, element.get(f"{_TABLE}name")
        elif (event, element.tag) == ("end", f"{_TABLE}table-row"):
            column = 0
            for cell in element if name == sheet else ():
                if cell.get(_VALUE_TYPE) == "error":
                    yield ErrorCell(line, column, "".join(cell.itertext()).strip())
                column += int(cell.get(f"{_TABLE}number-columns-repeated", 1))
            line += int(element.get(f"{_TABLE}number-rows-repeated", 1))
            element.clear()
