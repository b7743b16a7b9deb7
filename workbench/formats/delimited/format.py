"""CSV and other text tables as a format. It takes whatever no other format does."""

from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO, ClassVar

from workbench.data import Dataset
from workbench.errors import FileError
from workbench.language import tr

from ..content import format_suffix, refuse_markup
from ..contract import Format
from ..opened import Opened, Preview
from ..settings import ImportSettings
from ..source import START_BYTES, TableSource
from ..text import Text
from .completeness import is_table_of
from .dialects import guess_dialect
from .lists import looks_like_lists, read_lists
from .reader import read_delimited
from .rows import Dialect, RowScanner
from .writer import rows_as_text, write_delimited


class Delimited(Format):
    name = "delimited"
    title = "CSV"
    suffixes = (".csv", ".tsv", ".tab", ".txt", ".data", ".dat")
    precedence = -100
    guesses_types = True
    saves: ClassVar = {".csv": tr("Comma-separated values"), ".tsv": tr("Tab-separated values")}
    saves_rows = can_be_packed = True

    def recognises(self, source: TableSource) -> bool:
        return True

    def read(self, source: TableSource, settings: ImportSettings) -> Opened:
        text = source.text()
        refuse_markup(text.read(0, START_BYTES))
        text.refuse_endless_line()
        if looks_like_lists(text, settings) if settings.lists is None else settings.lists:
            return read_lists(text, settings).named(source.name)
        return read_delimited(text, settings, _usual_separator(source.suffix)).named(source.name)

    def preview(self, source: TableSource, settings: ImportSettings, rows: int) -> Preview:
        shown, text = super().preview(source, settings, rows), source.first_text
        table = RowScanner([text], Dialect(","))
        table.skip_lines(settings.skip_rows or 0)
        dialect = guess_dialect(Text.of(text), table.offset, settings, _usual_separator(source.suffix))
        found = list(islice(RowScanner([text], dialect, lenient=True).rows(), rows))
        cells, numbers = tuple(tuple(row.cells) for row in found), tuple(row.line for row in found)
        return Preview(shown.lines, cells, numbers, replace(shown.settings, separator=dialect.separator))

    def write(self, data: Dataset, stream: BinaryIO, suffix: str) -> None:
        stream.writelines(text.encode() for text in write_delimited(data, _usual_separator(suffix)))

    def write_rows(
        self, headers: Sequence[str], rows: Iterable[Sequence[Any]], stream: BinaryIO, suffix: str
    ) -> None:
        text = rows_as_text([headers], _usual_separator(suffix)) + rows_as_text(
            rows, _usual_separator(suffix)
        )
        stream.write(text.encode("utf-8" if text.isascii() else "utf-8-sig"))

    def holds_only(self, source: TableSource, opened: Opened) -> bool:
        return not opened.settings.lists and is_table_of(source.text().read(), opened)


def holds_lists(path: Path, settings: ImportSettings) -> bool:
    """For a file that is said to have baskets, which needs less proof than opening it does."""
    if not path.is_file() or format_suffix(path) not in (*Delimited.suffixes, "", ".basket"):
        return False
    # Whoever opens it next reports its faults.
    with suppress(FileError), closing(TableSource(path, settings.encoding)) as source:
        return looks_like_lists(Text.of(source.first_text), settings, are_expected=True)
    return False


def _usual_separator(suffix: str) -> str:
    return "\t" if suffix in (".tsv", ".tab") else ","
