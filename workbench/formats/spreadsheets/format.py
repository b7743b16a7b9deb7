"""Workbooks as a format."""

import io
import zipfile
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, BinaryIO, ClassVar

from workbench.data import Dataset
from workbench.language import tr

from ..contract import Format
from ..opened import Opened, Preview
from ..settings import ImportSettings
from ..source import TableSource
from .reader import cell_text, read_spreadsheet
from .workbooks import load_sheet
from .writer import write_sheet, write_xlsx


class Spreadsheet(Format):
    name = "spreadsheet"
    # English on purpose: it is a product's name.
    title = "Excel"
    suffixes = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
    precedence = -10
    guesses_types = True
    saves: ClassVar = {".xlsx": tr("Excel workbook")}
    saves_rows = True

    def recognises(self, source: TableSource) -> bool:
        """Any ZIP or Office container; the reader finds out whether it has sheets."""
        return source.first_bytes.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))

    def read(self, source: TableSource, settings: ImportSettings) -> Opened:
        return read_spreadsheet(source.content(), settings).named(source.name)

    def preview(self, source: TableSource, settings: ImportSettings, rows: int) -> Preview:
        sheet = load_sheet(source.content(), settings.sheet, rows)
        cells = tuple(tuple(map(cell_text, row)) for row in sheet.rows)
        numbers = tuple(range(1, len(cells) + 1))
        return Preview((), cells, numbers, replace(settings, sheet=sheet.name), sheet.names)

    def write(self, data: Dataset, stream: BinaryIO, suffix: str) -> None:
        write_xlsx(data, stream)

    def write_rows(
        self, headers: Sequence[str], rows: Iterable[Sequence[Any]], stream: BinaryIO, suffix: str
    ) -> None:
        write_sheet(headers, rows, stream)

    def holds_only(self, source: TableSource, opened: Opened) -> bool:
        """Only one just as we write it has no other sheet, formula, chart, comment or format to lose."""
        if source.suffix not in self.saves:
            return False
        write_xlsx(opened.data, ours := io.BytesIO())
        try:
            return _checksums(io.BytesIO(source.content())) == _checksums(ours)
        except (zipfile.BadZipFile, ValueError):
            return False


def _checksums(workbook: io.BytesIO) -> dict[str, int]:
    with zipfile.ZipFile(workbook) as archive:
        # That part holds the time of saving.
        return {
            part.filename: part.CRC for part in archive.infolist() if part.filename != "docProps/core.xml"
        }
