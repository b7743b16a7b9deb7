"""A zip file as a format. The table inside is unpacked for a moment, and read by its own format."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from workbench.data import Schema
from workbench.errors import FileError, WorkbenchError

from ..contract import Format
from ..inference.findings import Findings
from ..opened import Opened, Preview
from ..records import chosen_part
from ..registry import formats
from ..settings import ImportSettings
from ..source import TableSource
from ..tables import read_source
from .members import is_plain_zip, opened_zip, tables_in, unpack


class ZipArchive(Format):
    name = "zip"
    title = "ZIP"
    suffixes = (".zip",)
    precedence = -8
    chooses_class = True
    guesses_types = True

    def recognises(self, source: TableSource) -> bool:
        return is_plain_zip(source)

    def read(self, source: TableSource, settings: ImportSettings) -> Opened:
        findings = Findings()
        with _member(source, settings, findings) as (inner, own, sheets, name):
            opened = read_source(inner, own)
        if not sheets:
            return opened
        notes, doubts = findings.notes + opened.notes, (*findings.doubts, *opened.doubts)
        resolved = replace(opened.settings, sheet=name)
        return replace(opened, notes=notes, doubts=doubts, sheets=sheets, settings=resolved)

    def read_like(self, source: TableSource, settings: ImportSettings, schema: Schema) -> Opened | None:
        with _member(source, settings, Findings()) as (inner, own, _, _):
            return formats().reader_of(inner).read_like(inner, own, schema)

    def preview(self, source: TableSource, settings: ImportSettings, rows: int) -> Preview:
        with _member(source, settings, Findings()) as (inner, own, sheets, name):
            reader = formats().reader_of(inner)
            shown = replace(reader.preview(inner, own, rows), choices=tuple(reader.import_choices))
        if not sheets:
            return shown
        choices = shown.choices and ("sheet", *shown.choices)
        return replace(shown, sheets=sheets, settings=replace(shown.settings, sheet=name), choices=choices)


@contextmanager
def _member(
    source: TableSource, settings: ImportSettings, findings: Findings
) -> Iterator[tuple[TableSource, ImportSettings, tuple[str, ...], str]]:
    """The table, its settings, all tables where `sheet` chooses among several, and its name."""
    with opened_zip(source) as archive, TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        names = tables_in(archive)
        sheets = tuple(names) if names[1:] else ()
        name = chosen_part(names, settings.sheet, findings) if sheets else names[0]
        with closing(TableSource(unpack(archive, name, Path(folder)), settings.encoding)) as inner:
            try:
                yield inner, replace(settings, sheet=None) if sheets else settings, sheets, name
            except WorkbenchError as fault:
                kind = type(fault) if isinstance(fault, FileError) else FileError
                raise kind(f"{name}: {fault.message}", fault.advice) from fault
