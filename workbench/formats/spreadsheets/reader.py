"""A whole table from a sheet."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

import numpy as np

from workbench.errors import FileError
from workbench.language import tr
from workbench.wording import exact, listed, quoted

from ..inference.conventions import Conventions, guess_conventions
from ..inference.findings import COLUMNS, Findings
from ..inference.grid import Cells, Grid, Row, Texts
from ..inference.layout import guess_layout, take_sample
from ..inference.names import Merged
from ..inference.remarks import MOST_REMARKS, first_remark
from ..inference.table import build_table, note_empty_rows
from ..opened import Opened
from ..settings import ImportSettings
from .error_cells import ErrorCell, error_cells
from .own_text import read_text
from .workbooks import Sheet, load_sheet

_NUMBERS = {float, int}


def read_spreadsheet(content: bytes, settings: ImportSettings) -> Opened:
    sheet = load_sheet(content, settings.sheet)
    findings = Findings()
    if others := [name for name in sheet.filled if name != sheet.name]:
        findings.add(
            tr(
                "The sheet {sheet} is read. There is also {others}.",
                sheet=quoted(sheet.name),
                others=listed(others),
            ),
            doubt="sheet",
        )
    skipped = settings.skip_rows or 0
    text = _own_cell_text if sheet.is_own else cell_text
    sample = take_sample(
        Row(n, list(map(text, row))) for n, row in enumerate(sheet.rows[skipped:], skipped + 1)
    )
    if not sample and not skipped:
        raise FileError(tr("The sheet {sheet} is empty.", sheet=quoted(sheet.name)))
    layout = guess_layout(sample, replace(settings, row_names=False), findings, _merged_across(sheet))
    start = layout.head[-1].line if layout.head else layout.body[0].line - 1
    _fill_merged(sheet, start, layout.names, findings)
    tail = max(start, len(sheet.rows) - MOST_REMARKS)
    last_rows = [Row(n, list(map(cell_text, row))) for n, row in enumerate(sheet.rows[tail:], tail + 1)]
    end = first_remark(last_rows, sum(map(bool, layout.given_names)), findings) or len(sheet.rows) + 1
    lines = [n for n, row in enumerate(sheet.rows[start : end - 1], start + 1) if any(map(_is_filled, row))]
    note_empty_rows(lines[-1] - start - len(lines) if lines else 0, findings)
    _note_errors(error_cells(content, sheet.name), set(lines), layout.names, findings)
    rows = [sheet.rows[line - 1] for line in lines]
    columns: list[Sequence[Any]] = list(zip(*rows, strict=True)) if rows else [()] * layout.width
    typed_in = ([cell for cell in column[: len(layout.body)] if isinstance(cell, str)] for column in columns)
    conventions = guess_conventions(() if sheet.is_own else typed_in, replace(settings, sheet=sheet.name))
    cells = [
        _cells(column, name, conventions, sheet.is_own)
        for name, column in zip(layout.names, columns, strict=True)
    ]
    opened = build_table(Grid(cells, len(rows), lines.__getitem__), layout, conventions, findings)
    return replace(opened, sheets=sheet.names)


def cell_text(cell: Any) -> str:
    if isinstance(cell, bool):
        return "TRUE" if cell else "FALSE"
    if isinstance(cell, float):
        return exact(cell) if abs(cell) < 1e15 else repr(cell)
    if isinstance(cell, date):
        return cell.isoformat()
    if isinstance(cell, timedelta):
        minutes, seconds = divmod(round(abs(cell.total_seconds())), 60)
        return f"{'-' * (cell.days < 0)}{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    return str(cell)


def _own_cell_text(cell: Any) -> str:
    return read_text(cell) if isinstance(cell, str) else cell_text(cell)


def _is_filled(cell: Any) -> bool:
    return not isinstance(cell, str) or bool(cell.strip())


def _cells(column: Sequence[Any], name: str, conventions: Conventions, is_own: bool) -> Cells:
    kinds, blanks = set(map(type, column)), 0
    if str in kinds and (blanks := column.count("")):
        kinds = {type(cell) for cell in column if cell != ""}
    if kinds and kinds <= _NUMBERS and conventions.types.get(name, "numeric") == "numeric":
        values = np.array(
            [np.nan if cell == "" else cell for cell in column] if blanks else column, np.float64
        )
        if not np.isinf(values).any():
            return values
    # In a column of numbers or dates, text was typed later by hand.
    text = _own_cell_text if is_own and kinds == {str} and name not in conventions.types else cell_text
    if kinds == {str}:
        codes, texts = Texts.of(column)
        read = Texts.of([*map(text, texts)])
        return Texts(read.codes[codes], read.texts)
    mark = conventions.decimal
    return Texts.of([text(cell).replace(".", mark) if type(cell) is float else text(cell) for cell in column])


def _note_errors(cells: list[ErrorCell], lines: set[int], names: list[str], findings: Findings) -> None:
    firsts: dict[int, ErrorCell] = {}
    for cell in cells:
        if cell.line in lines and cell.column < len(names):
            firsts.setdefault(cell.column, cell)
    for index, first in sorted(firsts.items()):
        text = tr("In {columns}, cells with an error are read as missing.", columns=COLUMNS)
        if findings.has_room("errors"):
            text = tr(
                "In {columns}, cells with an error, such as {text} on line {line}, are read as missing.",
                columns=COLUMNS,
                text=quoted(first.text),
                line=first.line,
            )
        findings.about(names[index], text, warning=True)


def _merged_across(sheet: Sheet) -> Merged:
    spans: dict[int, list[range]] = {}
    for (top, left), (_, right) in sheet.merged:
        if left < right:
            spans.setdefault(top + 1, []).append(range(left, right + 1))
    return spans


def _fill_merged(sheet: Sheet, start: int, names: list[str], findings: Findings) -> None:
    """A value that spans several rows belongs to each of them."""
    filled = set()
    for (top, left), (bottom, right) in sheet.merged:
        if start <= top < min(bottom, len(sheet.rows)) and left == right < len(names):
            for row in sheet.rows[top + 1 : bottom + 1]:
                row[left] = sheet.rows[top][left]
            filled.add(left)
    for index in sorted(filled):
        findings.about(
            names[index],
            tr("In {columns}, a merged cell gives its value to each row that it spans.", columns=COLUMNS),
        )
