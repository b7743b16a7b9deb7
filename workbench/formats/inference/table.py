"""A data set from a grid of raw cells, with the guesses that span columns."""

import math
from dataclasses import replace

import numpy as np

from workbench.data import Attribute, Column, Dataset, Kind
from workbench.errors import FileError
from workbench.language import tr, trn
from workbench.wording import listed

from ..opened import Opened
from ..settings import LEAVE_OUT
from .columns import type_columns
from .conventions import Conventions
from .date_columns import note_serials
from .findings import Findings
from .grid import Cells, Grid, Texts
from .layout import Layout
from .numbers import read_number
from .raw_columns import RawColumn
from .spelling import TOTAL, meaning


def build_table(grid: Grid, layout: Layout, conventions: Conventions, findings: Findings) -> Opened:
    settings, conventions.units = conventions.settings, layout.units
    totals = _has_totals(grid, conventions, findings) if settings.totals_row is None else settings.totals_row
    cells = [_without_last(column) for column in grid.columns] if totals else grid.columns
    named = _drop_empty(cells, layout, findings)
    settings.check_names(named)
    kept = {name: column for name, column in named.items() if conventions.types.get(name) != LEAVE_OUT}
    if not kept:
        raise FileError(tr("Every column is left out."), tr("Keep at least one."))
    texts = {name: column for name, column in kept.items() if isinstance(column, Texts)}
    raws = [RawColumn(name, column, conventions, findings, grid.line_of) for name, column in texts.items()]
    typed, day_first = type_columns(raws, settings.day_first)
    columns = dict(zip(texts, typed, strict=True))
    for name, column in kept.items():
        if not isinstance(column, Texts):
            if missing := conventions.missing_values(name):
                column = np.where(np.isin(column, missing), np.nan, column)
            columns[name] = Column(Attribute(name, unit=conventions.units.get(name, "")), column)
        if columns[name].attribute.kind is Kind.NUMERIC and name not in conventions.types:
            note_serials(columns[name], findings)
    for name, description in zip(layout.names, layout.descriptions, strict=True):
        if description and name in kept:
            attribute, values = columns[name]
            columns[name] = Column(replace(attribute, description=description), values)
    data = Dataset.of(columns[name] for name in kept)
    if not len(data):
        findings.add(tr("There are names of columns, but no rows below them."), warning=True)
    if conventions.decimal == "," and conventions.sure and not settings.decimal:
        findings.add(tr("The decimal mark is a comma."))
    one_mark = all(raw.decimal in (None, conventions.decimal) for raw in raws)
    resolved = replace(
        settings,
        decimal=conventions.decimal if one_mark else None,
        header=bool(layout.head),
        skip_rows=layout.skip_rows,
        day_first=day_first,
        header_rows=layout.header_rows or None,
        row_names=layout.row_names,
        units_row=layout.has_units,
        totals_row=totals,
    )
    kinds = tuple((name, str(columns[name].attribute.kind) if name in kept else LEAVE_OUT) for name in named)
    return Opened(data, findings.notes, resolved, columns=kinds, doubts=tuple(findings.doubts))


def note_empty_rows(count: int, findings: Findings) -> None:
    if count:
        findings.add(trn("{n} empty row is left out.", "{n} empty rows are left out.", count))


def _drop_empty(cells: list[Cells], layout: Layout, findings: Findings) -> dict[str, Cells]:
    """Without the columns that have neither a name nor a value."""
    named, unnamed = {}, []
    for name, given, column in zip(layout.names, layout.given_names, cells, strict=True):
        if given is None:
            if not (any(map(str.strip, column.texts)) if isinstance(column, Texts) else len(column)):
                continue
            unnamed.append(name)
        named[name] = column
    if empty := len(cells) - len(named):
        findings.add(trn("{n} empty column is left out.", "{n} empty columns are left out.", empty))
    if unnamed and layout.head:
        findings.add(tr("Columns without a name are called {unnamed}.", unnamed=listed(unnamed)))
    return named


def _has_totals(grid: Grid, conventions: Conventions, findings: Findings) -> bool:
    """Whether the last row alone says Total, and some column adds up to it."""
    texts = [column for column in grid.columns if isinstance(column, Texts) and grid.rows > 2]
    if not any(
        TOTAL.fullmatch(meaning(column.texts[column.codes[-1]])) and column.codes[-1] not in column.codes[:-1]
        for column in texts
    ):
        return False
    line = grid.line_of(grid.rows - 1)
    if any(_adds_up(column, conventions.decimal) for column in grid.columns):
        findings.add(tr("Line {line} holds the totals of the rows above it, so it is left out.", line=line))
        return True
    findings.add(
        tr("Line {line} may hold totals, but is kept as an instance.", line=line), doubt="totals_row"
    )
    return False


def _adds_up(column: Cells, decimal: str) -> bool:
    if isinstance(column, Texts):
        numbers = (read_number(meaning(text), decimal) for text in column.texts)
        column = np.array([number.value if number else np.nan for number in numbers])[column.codes]
    with np.errstate(all="ignore"):
        return column[-1] != 0 and math.isclose(np.nansum(column[:-1]), column[-1], rel_tol=1e-4)


def _without_last(column: Cells) -> Cells:
    return column.without_last() if isinstance(column, Texts) else column[:-1]
