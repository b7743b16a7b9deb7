"""A whole table from its text."""

import re
from collections import deque
from dataclasses import replace
from typing import NamedTuple

from workbench.wording import counted, quoted

from ..inference.conventions import Conventions, guess_conventions
from ..inference.findings import Findings
from ..inference.grid import Texts
from ..inference.layout import Layout, guess_layout, take_sample
from ..inference.numbers import plain_numbers
from ..inference.raw_columns import note_missing
from ..inference.remarks import MOST_REMARKS, first_remark
from ..inference.table import build_table
from ..opened import Opened
from ..settings import SEPARATORS, ImportSettings
from .body import BodyReader
from .dialects import SEPARATOR_LINE, guess_dialect
from .rows import Dialect, RowScanner

_OPENING_FENCE = re.compile(r"\s*+```\w*(?=[\r\n])")
_EMPTY_LINE = re.compile(r'(?:\n|\r(?!\r?\n))(?:[^\S\r\n]|")*+(?:[\r\n]|\Z)')
_TAIL_LENGTH = 10_000
_WHOLE = re.compile(r"-?[0-9]+|\??")


class Start(NamedTuple):
    """What the first rows tell. `body` stands on the first row of data."""

    body: RowScanner
    layout: Layout
    conventions: Conventions


def read_delimited(text: str, settings: ImportSettings, usual_separator: str = ",") -> Opened:
    findings = Findings()
    body, layout, conventions = read_start(text, settings, usual_separator, findings)
    _cut_remarks(body, layout.width, findings)
    numeric, spelled = _plain_columns(layout, conventions)
    reader = BodyReader(body, layout, conventions, findings)
    grid = reader.read(numeric)
    if layout.width == 1:
        _note_empty_lines(body, findings)
    for index, spellings in spelled.items():
        if not isinstance(grid.columns[index], Texts):
            note_missing(findings, layout.names[index], spellings | reader.late_missing.get(index, set()))
    return build_table(grid, layout, conventions, findings)


def read_start(text: str, settings: ImportSettings, usual_separator: str, findings: Findings) -> Start:
    fence = _OPENING_FENCE.match(text)
    if fence:
        text = text.rstrip().removesuffix("```")
    preamble = fence or SEPARATOR_LINE.match(text)
    skipped = settings.skip_rows or 0
    skipped = max(skipped, preamble[0].count("\n") + 1) if preamble else skipped
    body = RowScanner(text, Dialect(usual_separator))
    body.skip_lines(skipped)
    body.dialect = dialect = guess_dialect(text, body.offset, settings.separator, usual_separator)
    sample = take_sample(RowScanner(text, dialect, body.offset, body.line, lenient=True).rows())
    layout = guess_layout(sample, settings, findings)
    if settings.separator is None and dialect.separator != usual_separator and layout.width > 1:
        name = SEPARATORS.get(dialect.separator)
        findings.add(f"Values are separated by {f'{name}s' if name else quoted(dialect.separator)}.")
    if dialect.quote == "'":
        findings.add("Single quotes enclose values.")
    body.skip_lines((layout.head or layout.body)[0].line - body.line)
    rows = body.rows()
    while layout.head and body.line <= layout.head[-1].line:
        next(rows)
    settings = replace(settings, separator=dialect.separator)
    conventions = guess_conventions(map(layout.sample, range(layout.width)), settings)
    conventions.quoted_labels = _quoted_labels(layout)
    return Start(body, layout, conventions)


def _cut_remarks(body: RowScanner, width: int, findings: Findings) -> None:
    text = body.text
    start = (
        body.offset
        if len(text) - body.offset < _TAIL_LENGTH
        else text.find("\n", len(text) - _TAIL_LENGTH) + 1
    )
    if start < body.offset:
        return
    rows = list(RowScanner(text, body.dialect, start, lenient=True).rows())
    # Lines are only counted for a file that seems to have remarks, and then from the first row,
    # since the tail may start inside a quoted value.
    if first_remark(rows, width, Findings()) is None:
        return
    rows = list(deque(RowScanner(text, body.dialect, body.offset, body.line).rows(), MOST_REMARKS))
    if (line := first_remark(rows, width, findings)) is not None:
        end = RowScanner(text, body.dialect, body.offset, body.line)
        end.skip_lines(line - body.line)
        body.text = text[: end.offset]


def _note_empty_lines(body: RowScanner, findings: Findings) -> None:
    """In a file of one column, an empty line may be how a missing value was saved."""
    text = body.text.rstrip()
    if not _EMPTY_LINE.search(text, max(body.offset - 1, 0)):
        return
    rows = RowScanner(text, body.dialect, body.offset, body.line, lenient=True).rows()
    if lines := [row.line for row in rows if len(row.cells) <= 1 and row.is_empty]:
        found = f"{counted(len(lines), 'empty line is', 'empty lines are')} left out, starting at line {lines[0]}."
        findings.add(f"{found} To keep a missing value, write ? there.", warning=True)


def _quoted_labels(layout: Layout) -> set[str]:
    """The columns of whole numbers in quotes, in a file that otherwise quotes only where it must."""
    if not layout.head or not layout.body:
        return set()
    always = set(range(layout.width)).intersection(*(row.quoted for row in layout.body))
    if len(always) == layout.width or len(layout.head[0].quoted) == layout.width:
        return set()
    return {layout.names[j] for j in always if all(map(_WHOLE.fullmatch, layout.sample(j)))}


def _plain_columns(
    layout: Layout, conventions: Conventions
) -> tuple[dict[int, set[str]], dict[int, set[str]]]:
    """The columns that start as plain numbers with their missing cells, and the spellings among those."""
    numeric, spelled = {}, {}
    for index, name in enumerate(layout.names):
        if conventions.types.get(name, "numeric") != "numeric" or name in conventions.quoted_labels:
            continue
        cells = layout.sample(index)
        spellings = conventions.missing_among(map(str.strip, cells), name, numbers=True)
        chosen = conventions.chosen_missing(name)
        missing = {cell for cell in cells if cell.strip() in spellings} | (chosen or {"", "?"})
        # 1.234 between semicolons may have a thousands point, which takes the whole column to tell.
        doubtful = not conventions.sure and conventions.settings.separator == ";"
        if missing.issuperset(cells) or (doubtful and conventions.decimal in "".join(cells)):
            continue
        if plain_numbers(cells, conventions.decimal, missing) is not None:
            numeric[index] = missing
            if chosen is None:
                spelled[index] = spellings
    return numeric, spelled
