"""Where new rows name the columns that a model knows."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from workbench.data import Attribute, Kind, Schema
from workbench.data.alignment import matching_names
from workbench.errors import WorkbenchError

from .inference.dates import is_date
from .inference.header_rows import MOST_HEADER_ROWS
from .inference.names import IMPORT_ID, JOINT
from .inference.numbers import is_number
from .inference.spelling import (
    column_name,
    is_missing_number,
    meaning,
)
from .opened import Opened, Preview
from .previews import preview, preview_pasted
from .settings import SEPARATORS, ImportSettings
from .tables import open_pasted, open_table

Source = Path | str
"""A file, or pasted text."""


class _Header(NamedTuple):
    line: int = 1
    names: Sequence[str] = ()
    count_known: int = 0


def open_source(source: Source, settings: ImportSettings) -> Opened:
    return open_table(source, settings) if isinstance(source, Path) else open_pasted(source, settings)


def preview_source(source: Source, settings: ImportSettings) -> Preview:
    return preview(source, settings) if isinstance(source, Path) else preview_pasted(source, settings)


def find_header(
    source: Source, start: Preview, schema: Schema, settings: ImportSettings
) -> tuple[ImportSettings, Sequence[str]]:
    """The header is the row that names the most known columns. Without one, there are no names."""
    if settings.header is False:
        return settings, []
    line, names, count = best_header(start, schema, settings)
    separator = settings.separator
    if separator is None and start.lines and count < len(schema.inputs):
        for mark in SEPARATORS:
            other = best_header(preview_source(source, replace(settings, separator=mark)), schema, settings)
            if other.count_known > max(count, 1):
                (line, names, count), separator = other, mark
    first = start.rows[0]
    # A label may be spelled like a column's name.
    if (
        settings.header is None
        and count * 2 < len(first)
        and _fits(first, columns_by_position(start, schema))
    ):
        return replace(settings, header=False), []
    if not count:
        return settings, []
    skip_rows = line - 1 if settings.skip_rows is None else settings.skip_rows
    return replace(settings, header=True, skip_rows=skip_rows, separator=separator), names


def with_known_header(
    source: Source,
    start: Preview,
    schema: Schema,
    given: ImportSettings,
    settings: ImportSettings,
    names: Sequence[str],
) -> tuple[ImportSettings, Sequence[str]]:
    """The training file's names and descriptions tell how many rows the header has, however few follow."""
    if given.header is False:
        return settings, names
    best = len(matching_names(names, schema))
    if best < len(schema.inputs) and any(JOINT in name for name in schema.names):
        for count in [given.header_rows] if given.header_rows else (None, *range(2, MOST_HEADER_ROWS + 1)):
            with suppress(WorkbenchError):
                opened = open_source(source, stacked := replace(given, header_rows=count))
                found = [name for name, _ in opened.columns]
                if (known := len(matching_names(found, schema))) > best:
                    best, settings, names = known, stacked, found
                if best >= len(schema.inputs):
                    break
        return settings, names
    described = {part for attribute in schema for part in attribute.description.split(JOINT)} - {""}
    if described and settings.header and settings.header_rows is None:
        lines = zip(start.line_numbers, start.rows, strict=True)
        rows = [cells for line, cells in lines if line > (settings.skip_rows or 0) and any(cells)]
        below = takewhile(lambda cells: _describes(cells, described, schema), rows[1:MOST_HEADER_ROWS])
        if count := len(list(below)):
            settings = replace(settings, header_rows=count + 1)
    return settings, names


def _describes(cells: Sequence[str], described: set[str], schema: Schema) -> bool:
    texts = {" ".join(meaning(cell).split()) for cell in cells} - {""}
    if all(text.startswith(IMPORT_ID) for text in texts):
        return True
    labels = {label for attribute in schema for label in attribute.labels}
    return bool(texts & described - labels) and not any(map(is_number, texts))


def best_header(start: Preview, schema: Schema, settings: ImportSettings) -> _Header:
    best, is_first = _Header(), True
    for line, cells in zip(start.line_numbers, start.rows, strict=True):
        if line > (settings.skip_rows or 0):
            names = list(filter(None, map(column_name, cells)))
            count = len(matching_names(names, schema))
            # Further down, a cell or two may be values that happen to be spelled like a column.
            if count > best.count_known and (is_first or count * 2 > min(len(names), len(schema.inputs))):
                best = _Header(line, names, count)
            is_first = is_first and not names
            if count >= len(schema.inputs) or (names and settings.skip_rows is not None):
                break
    return best


def columns_by_position(start: Preview, schema: Schema) -> list[Attribute]:
    """What the columns must be where nothing names them: all in order, or all but the class."""
    width = len(start.rows[-1] if len(start.rows[-1]) > len(start.rows[0]) else start.rows[0])
    return next(
        (
            a
            for a in (
                list(schema),
                [a for a in schema if a.name != schema.class_name],
                [schema[j] for j in schema.inputs],
            )
            if len(a) == width
        ),
        [],
    )


def _fits(cells: Sequence[str], attributes: Sequence[Attribute]) -> bool:
    """Whether the row reads as values of these attributes. Free text is no evidence either way."""
    fitting = [
        text in attribute.codes or (attribute.is_numeric and (is_number(text) or is_date(text)))
        for attribute, text in zip(attributes, map(meaning, cells), strict=False)
        if attribute.kind is not Kind.STRING and not is_missing_number(text)
    ]
    return sum(fitting) * 2 > len(fitting)
