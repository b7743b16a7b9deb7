"""A table from named columns whose cells are numbers, text or None, as JSON and databases have them."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from workbench.data import Attribute, Column, Dataset
from workbench.errors import FileError, LineError
from workbench.language import tr
from workbench.limits import MAX_COLUMNS, MAX_SHEET_CELLS
from workbench.wording import exact, listed, quoted

from .inference.columns import type_columns
from .inference.conventions import Conventions, guess_conventions
from .inference.findings import Findings
from .inference.grid import Texts
from .inference.names import distinct_names
from .inference.raw_columns import RawColumn
from .inference.spelling import column_name
from .opened import Opened, Preview
from .retyping import fault_in_instance
from .settings import LEAVE_OUT, ImportSettings

_LARGEST_EXACT = 2**53
_SAMPLE_ROWS = 1_000


def table_of(
    names: Sequence[str], cells: Sequence[Sequence[Any]], settings: ImportSettings, findings: Findings
) -> Opened:
    """Text goes through the guesses of a CSV file, since it may hold dates, numbers or words for missing."""
    named = dict(zip(_column_names(names, findings), cells, strict=True))
    settings.check_names(named)
    types = dict(settings.types or ())
    kept = {name: column for name, column in named.items() if types.get(name) != LEAVE_OUT}
    if not kept:
        raise FileError(tr("Every column is left out."), tr("Keep at least one."))
    samples = ([_text(cell) for cell in each[:_SAMPLE_ROWS] if type(cell) is str] for each in kept.values())
    conventions = guess_conventions(samples, settings)
    columns, raws = {}, []
    for name, column in kept.items():
        if types.get(name, "numeric") == "numeric" and all(map(_is_plain_number, column)):
            values = np.array([np.nan if cell is None else cell for cell in column], dtype=np.float64)
            values[np.isin(values, conventions.missing_values(name))] = np.nan
            columns[name] = Column(Attribute(name), values)
        else:
            texts = _texts(column, conventions)
            raws.append(RawColumn(name, texts, conventions, findings, lambda row: row + 1))
    try:
        typed, day_first = type_columns(raws, settings.day_first)
    except LineError as fault:
        raise fault_in_instance(fault) from fault
    columns |= {column.attribute.name: column for column in typed}
    data = Dataset.of(columns[name] for name in kept)
    if not len(data):
        findings.add(tr("There are names of columns, but no rows below them."), warning=True)
    kinds = tuple((name, str(columns[name].attribute.kind) if name in kept else LEAVE_OUT) for name in named)
    resolved = replace(settings, day_first=day_first)
    return Opened(data, findings.notes, resolved, columns=kinds, doubts=tuple(findings.doubts))


def preview_of(names: Sequence[str], rows: Iterable[Iterable[Any]], settings: ImportSettings) -> Preview:
    shown = (tuple(_column_names(names, Findings())), *(tuple(map(_text, row)) for row in rows))
    return Preview((), shown, tuple(range(1, len(shown) + 1)), settings)


def check_size(rows: int, columns: int, most_cells: int = MAX_SHEET_CELLS) -> None:
    if columns > MAX_COLUMNS:
        raise FileError(tr("It is over the limit of {limit:,} columns.", limit=MAX_COLUMNS))
    if rows * columns > most_cells:
        raise FileError(
            tr("It is over the limit of {limit:,} values.", limit=most_cells), tr("Open a part of it.")
        )


def chosen_part(parts: Iterable[str], wanted: str | None, findings: Findings) -> str:
    """Of a file's several tables, the one that `settings.sheet` names or numbers, or else the first."""
    names = list(parts)
    if wanted is None:
        if names[1:]:
            text = tr(
                "{name} is read. There is also {others}.", name=quoted(names[0]), others=listed(names[1:])
            )
            findings.add(text, doubt="sheet")
        return names[0]
    loosely = {str(number): name for number, name in enumerate(names, 1)}
    loosely |= {name.casefold(): name for name in names}
    if (name := wanted if wanted in names else loosely.get(wanted.casefold())) is None:
        raise FileError(
            tr("There is no table called {wanted}.", wanted=quoted(wanted)),
            tr("It has {names}.", names=listed(names, 12)),
        )
    return name


def _column_names(names: Sequence[str], findings: Findings) -> list[str]:
    return distinct_names([column_name(_text(name)) for name in names], findings)


def _is_plain_number(cell: Any) -> bool:
    if type(cell) is float:
        return not math.isinf(cell)
    return cell is None or (type(cell) is int and abs(cell) <= _LARGEST_EXACT)


def _texts(column: Sequence[Any], conventions: Conventions) -> Texts:
    mark = conventions.decimal
    return Texts.of(
        [_text(cell).replace(".", mark) if type(cell) is float else _text(cell) for cell in column]
    )


def _text(cell: Any) -> str:
    if isinstance(cell, str):
        # JSON can spell half a character.
        return cell if cell.isascii() else cell.encode(errors="replace").decode()
    if isinstance(cell, bool):
        return "true" if cell else "false"
    if cell is None or cell != cell:
        return ""
    return exact(cell) if isinstance(cell, float) and abs(cell) < 1e15 else str(cell)
