"""A whole table from its text."""

import re
from collections import deque
from dataclasses import replace
from typing import NamedTuple

from workbench.language import tr, trn
from workbench.wording import quoted

from ..inference.conventions import Conventions, guess_conventions
from ..inference.findings import Findings
from ..inference.grid import Texts
from ..inference.layout import Layout, guess_layout, take_sample
from ..inference.numbers import plain_numbers
from ..inference.raw_columns import note_missing
from ..inference.remarks import MOST_REMARKS, first_remark
from ..inference.table import build_table
from ..opened import Opened
from ..settings import ImportSettings
from ..text import EDGE_LENGTH, Text
from .body import Body, BodyReader
from .dialects import SEPARATOR_LINE, guess_dialect
from .rows import Dialect, RowScanner

_OPENING_FENCE = re.compile(r"\s*+```\w*(?=[\r\n])")
_EMPTY_LINE = re.compile(r'(?:\n|\r(?!\r?\n))(?!\Z)(?:[^\S\r\n]|")*+(?:[\r\n]|\Z)')
_WHOLE = re.compile(r"-?[0-9]+|\??")
_SEPARATED_BY = {
    ",": tr("Values are separated by commas."),
    ";": tr("Values are separated by semicolons."),
    "\t": tr("Values are separated by tabs."),
    "|": tr("Values are separated by bars."),
    " ": tr("Values are separated by spaces."),
}


class Start(NamedTuple):
    """What the first rows tell. `body` stands on the first row of data."""

    body: Body
    layout: Layout
    conventions: Conventions


def read_delimited(text: Text, settings: ImportSettings, usual_separator: str = ",") -> Opened:
    findings = Findings()
    body, layout, conventions = read_start(text, settings, usual_separator, findings)
    body = _without_remarks(body, layout.width, findings)
    numeric, spelled = _plain_columns(layout, conventions)
    reader = BodyReader(body, layout, conventions, findings)
    grid = reader.read(numeric)
    if layout.width == 1:
        _note_empty_lines(body, findings)
    for index, spellings in spelled.items():
        if not isinstance(grid.columns[index], Texts):
            note_missing(findings, layout.names[index], spellings | reader.late_missing.get(index, set()))
    return build_table(grid, layout, conventions, findings)


def read_start(text: Text, settings: ImportSettings, usual_separator: str, findings: Findings) -> Start:
    start = text.read(0, EDGE_LENGTH)
    fence = _OPENING_FENCE.match(start)
    if fence:
        text = Text.of(text.read().rstrip().removesuffix("```"))
    preamble = fence or SEPARATOR_LINE.match(start)
    skipped = settings.skip_rows or 0
    skipped = max(skipped, preamble[0].count("\n") + 1) if preamble else skipped
    scanner = RowScanner(text.pieces(), Dialect(usual_separator))
    scanner.skip_lines(skipped)
    scanner.dialect = dialect = guess_dialect(text, scanner.offset, settings, usual_separator)
    body = Body(text, dialect).after(scanner)
    sample = take_sample(body.scanner(lenient=True).rows())
    layout = guess_layout(sample, settings, findings)
    if settings.separator is None and dialect.separator != usual_separator and layout.width > 1:
        other = tr("Values are separated by {separator}.", separator=quoted(dialect.separator))
        findings.add(_SEPARATED_BY.get(dialect.separator, other))
    if dialect.quote == "'" and settings.single_quotes is None:
        findings.add(tr("Single quotes enclose values."))
    scanner.skip_lines((layout.head or layout.body)[0].line - scanner.line)
    rows = scanner.rows()
    while layout.head and scanner.line <= layout.head[-1].line:
        next(rows)
    settings = replace(settings, separator=dialect.separator, single_quotes=dialect.quote == "'")
    conventions = guess_conventions(map(layout.sample, range(layout.width)), settings)
    conventions.quoted_labels = _quoted_labels(layout)
    return Start(body.after(scanner), layout, conventions)


def _without_remarks(body: Body, width: int, findings: Findings) -> Body:
    tail, length = body.text.tail, body.text.length - body.offset
    last_lines = tail[len(tail) - length :] if length <= len(tail) else _after_first_line(tail)
    rows = list(RowScanner([last_lines], body.dialect, lenient=True).rows())
    # Lines are only counted for a file that seems to have remarks, and then from the first row,
    # since the tail may start inside a quoted value.
    if first_remark(rows, width, Findings()) is None:
        return body
    if (line := first_remark(list(deque(body.scanner().rows(), MOST_REMARKS)), width, findings)) is None:
        return body
    end = body.scanner()
    end.skip_lines(line - body.line)
    return body._replace(text=body.text.until(end.offset))


def _after_first_line(text: str) -> str:
    return text.partition("\n" if "\n" in text else "\r")[2]


def _note_empty_lines(body: Body, findings: Findings) -> None:
    """In a file of one column, an empty line may be how a missing value was saved."""
    body = body._replace(text=body.text.until(body.text.filled_length))
    if not any(_EMPTY_LINE.search(f"\n{piece}") for piece in body.text.pieces(body.offset)):
        return
    rows = body.scanner(lenient=True).rows()
    if lines := [row.line for row in rows if len(row.cells) <= 1 and row.is_empty]:
        text = trn(
            "{n} empty line is left out, starting at line {line}. To keep a missing value, write ? there.",
            "{n} empty lines are left out, starting at line {line}. To keep a missing value, write ? there.",
            len(lines),
            line=lines[0],
        )
        findings.add(text, warning=True)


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
