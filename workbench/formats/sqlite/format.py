"""SQLite as a format."""

from dataclasses import replace
from pathlib import Path

from workbench.errors import FileError
from workbench.language import tr

from ..contract import Format
from ..inference.findings import COLUMNS, Findings
from ..opened import Opened, Preview
from ..records import chosen_part, preview_of, table_of
from ..settings import ImportSettings
from ..source import TableSource
from .database import Database, journals_of


class Sqlite(Format):
    name = "sqlite"
    # English on purpose: it is a product's name.
    title = "SQLite"
    suffixes = (".sqlite", ".sqlite3", ".db")
    precedence = -5
    guesses_types = True
    import_choices = ("sheet", "query", "decimal", "day_first", "missing")

    def recognises(self, source: TableSource) -> bool:
        return source.first_bytes.startswith(b"SQLite format 3\0")

    def read(self, source: TableSource, settings: ImportSettings) -> Opened:
        findings = Findings()
        with Database(source) as database:
            query, settings = _query(database, settings, findings)
            names, rows = database.ask(query)
        columns = {}
        for place, name in enumerate(names):
            if any(type(row[place]) is bytes for row in rows):
                findings.about(
                    name, tr("Left out, as binary data: {columns}.", columns=COLUMNS), warning=True
                )
            else:
                columns[place] = [row[place] for row in rows]
        opened = table_of([names[place] for place in columns], list(columns.values()), settings, findings)
        return replace(opened, sheets=database.tables).named(source.name)

    def preview(self, source: TableSource, settings: ImportSettings, rows: int) -> Preview:
        with Database(source) as database:
            try:
                query, settings = _query(database, settings, Findings())
                names, found = database.ask(query, rows)
            except FileError as fault:
                return Preview(settings=settings, sheets=database.tables, fault=str(fault))
        shown = (["…" if type(cell) is bytes else cell for cell in row] for row in found)
        return replace(preview_of(names, shown, settings), sheets=database.tables)

    def companions(self, path: Path) -> list[Path]:
        return journals_of(path)


def _query(database: Database, settings: ImportSettings, findings: Findings) -> tuple[str, ImportSettings]:
    if settings.query:
        return settings.query, settings
    if not database.tables:
        raise FileError(tr("It is empty."))
    name = chosen_part(database.tables, settings.sheet, findings)
    return 'SELECT * FROM "{}"'.format(name.replace('"', '""')), replace(settings, sheet=name)
