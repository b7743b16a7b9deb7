"""JSON as a format."""

import re
from dataclasses import replace

from workbench.errors import FileError
from workbench.language import tr
from workbench.limits import MAX_JSON_LENGTH

from ..contract import Format
from ..inference.findings import Findings
from ..opened import Opened, Preview
from ..records import chosen_part, preview_of, table_of
from ..settings import ImportSettings
from ..source import TableSource
from .reader import columns_of, tables_in

_START = re.compile(r'\s*+(?:(?:\[\s*+)?\{\s*+"[^"]*+"\s*:|\[\s*\[)')


class JsonRecords(Format):
    name = "json"
    title = "JSON"
    suffixes = (".json", ".jsonl", ".ndjson")
    precedence = -40
    guesses_types = True
    import_choices = ("sheet", "encoding", "decimal", "day_first", "missing")

    def recognises(self, source: TableSource) -> bool:
        start = source.first_text
        return bool(_START.match(start)) or (super().recognises(source) and start.lstrip()[:1] in "[{")

    def read(self, source: TableSource, settings: ImportSettings) -> Opened:
        findings = Findings()
        columns, settings, sheets = _chosen_table(source, settings, findings)
        opened = table_of(list(columns), list(columns.values()), settings, findings)
        return replace(opened, sheets=sheets).named(source.name)

    def preview(self, source: TableSource, settings: ImportSettings, rows: int) -> Preview:
        try:
            columns, settings, sheets = _chosen_table(source, settings, Findings())
        except FileError:
            return super().preview(source, settings, rows)
        first_rows = zip(*(column[:rows] for column in columns.values()), strict=True)
        return replace(preview_of(list(columns), first_rows, settings), sheets=sheets)


def _chosen_table(
    source: TableSource, settings: ImportSettings, findings: Findings
) -> tuple[dict[str, list[object]], ImportSettings, tuple[str, ...]]:
    if source.text().length > MAX_JSON_LENGTH:
        cause = tr("It is over the limit of {limit:,} characters for JSON.", limit=MAX_JSON_LENGTH)
        raise FileError(cause, tr("Save it as CSV."))
    tables = tables_in(source.text().read())
    if len(tables) == 1:
        return columns_of(next(iter(tables.values())), findings), settings, ()
    name = chosen_part(tables, settings.sheet, findings)
    return columns_of(tables[name], findings), replace(settings, sheet=name), tuple(tables)
