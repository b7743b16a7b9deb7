"""The start of a file as it stands, so that a dialog can help to mend one that is refused."""

from dataclasses import replace
from itertools import islice
from os import PathLike
from pathlib import Path

from workbench.errors import WorkbenchError

from .content import format_suffix, is_arff, is_spreadsheet, text_of, usual_separator
from .delimited.dialects import guess_dialect
from .delimited.rows import LINE, Dialect, RowScanner
from .fasta import is_fasta
from .files import read_bytes
from .folders import list_documents
from .opened import Preview
from .settings import GUESS_ALL, ImportSettings
from .spreadsheets.reader import cell_text
from .spreadsheets.workbooks import load_sheet
from .tables import pasted_text

PREVIEW_ROWS = 50
_PREVIEW_BYTES = 1_000_000


def preview(
    path: str | PathLike[str], settings: ImportSettings = GUESS_ALL, rows: int = PREVIEW_ROWS
) -> Preview:
    """Never refuses. Of a text file, only the first megabyte is read."""
    path = Path(path)
    try:
        if path.is_dir():
            names = (document.relative_to(path).as_posix() for document in list_documents(path)[:rows])
            return Preview(tuple(names), settings=settings)
        content = read_bytes(path, _PREVIEW_BYTES)
        if not is_spreadsheet(content):
            text, encoding = text_of(_whole_lines(content), settings.encoding)
            return _preview_text(text, format_suffix(path), replace(settings, encoding=encoding), rows)
        sheet = load_sheet(read_bytes(path), settings.sheet, rows)
    except WorkbenchError as fault:
        return Preview(settings=settings, fault=str(fault))
    except OSError as fault:
        return Preview(settings=settings, fault=f"{fault.strerror}.")
    cells = tuple(tuple(map(cell_text, row)) for row in sheet.rows)
    return Preview(
        (), cells, tuple(range(1, len(cells) + 1)), replace(settings, sheet=sheet.name), sheet.names
    )


def preview_pasted(text: str, settings: ImportSettings = GUESS_ALL, rows: int = PREVIEW_ROWS) -> Preview:
    return _preview_text(pasted_text(text[:_PREVIEW_BYTES]), ".tsv", settings, rows)


def _whole_lines(content: bytes) -> bytes:
    """So that the cut does not fall inside a character."""
    if len(content) < _PREVIEW_BYTES:
        return content
    end = max(content.rfind(b"\n"), content.rfind(b"\r"), content.rfind(b",")) + 1 or len(content)
    return content[: end + (end % 2 and content[end : end + 1] == b"\0")]


def _preview_text(text: str, suffix: str, settings: ImportSettings, rows: int) -> Preview:
    lines = tuple(match[1] for match in islice(LINE.finditer(text), rows) if match[0])
    if is_arff(text, suffix) or is_fasta(text, suffix):
        return Preview(lines, settings=settings)
    table = RowScanner(text, Dialect(","))
    table.skip_lines(settings.skip_rows or 0)
    dialect = guess_dialect(text, table.offset, settings.separator, usual_separator(suffix))
    found = list(islice(RowScanner(text, dialect, lenient=True).rows(), rows))
    cells, numbers = tuple(tuple(row.cells) for row in found), tuple(row.line for row in found)
    return Preview(lines, cells, numbers, replace(settings, separator=dialect.separator))
