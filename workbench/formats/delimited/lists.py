"""Text with a list on each line, as of the items in a shopping basket. The lines differ in length."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import numpy as np

from workbench.data import MISSING_LABEL, Attribute, Column, Dataset, Note
from workbench.data.arrays import check_cells
from workbench.errors import FileError
from workbench.language import tr
from workbench.limits import MAX_COLUMNS

from ..inference.numbers import is_number
from ..opened import Opened
from ..retyping import with_chosen_types
from ..settings import ImportSettings
from ..text import Text
from .rows import Dialect, RowScanner

_SAMPLE_LINES, _SAMPLE_LENGTH = 1000, 200_000
_FEWEST_LINES = 8
_QUOTED = re.compile('"[^"]*+"')
# English on purpose, and other languages: it is looked for in the file.
_HEADING = re.compile(r"(item|produ[ckit]|arti[ck]|basket|goods|товар|商品)[^\s\d]*[ _.]?\d*", re.IGNORECASE)


def looks_like_lists(text: Text, settings: ImportSettings, are_expected: bool = False) -> bool:
    """Unless they `are_expected`, only where it cannot be a table with some faulty rows."""
    separator = _separator(text, settings)
    if separator == " " and not are_expected:
        return False
    rows = list(islice(_lines(text, settings, separator, sample=True), _SAMPLE_LINES))
    lists = [list(filter(None, cells)) for cells in rows]
    if len(rows) < (2 if are_expected else _FEWEST_LINES) or max(map(len, lists)) < 2:
        return False
    is_table = len(set(map(len, rows))) == 1
    if is_table and (settings.header or not _recurs(lists)):
        return False
    # In a table a value keeps to its column, and an empty cell may stand anywhere.
    places: dict[str, set[int]] = {}
    for items in lists:
        for place, item in enumerate(items):
            places.setdefault(item, set()).add(place)
    cells = [item for items in lists for item in items]
    wander = sum(len(places[item]) > 1 for item in cells) / len(cells)
    gaps = sum(row[: len(items)] != items for row, items in zip(rows, lists, strict=True)) / len(rows)
    repeats = sum(len(set(items)) < len(items) for items in lists) / len(rows)
    usual = Counter(map(len, lists)).most_common(1)[0][1] / len(rows)
    if are_expected:
        return gaps <= 0.1 and (wander > 0.1 or usual < 0.8) and (repeats < 0.5 or not is_table)
    is_wordy = 2 * sum(map(is_number, cells[:500])) < len(cells[:500])
    return is_wordy and usual < 0.7 and wander > 0.4 and gaps <= 0.02 and repeats < 0.3


def read_lists(text: Text, settings: ImportSettings) -> Opened:
    """A column for the first item of each line, one for the second, and so on."""
    separator = _separator(text, settings)
    lists = [list(filter(None, cells)) for cells in _lines(text, settings, separator)]
    header = _has_heading(lists[:_SAMPLE_LINES]) if settings.header is None else settings.header
    lists = lists[header:]
    if not 0 < (width := max(map(len, lists), default=0)) <= MAX_COLUMNS:
        raise FileError(tr("It has no list of 1 to {limit:,} items.", limit=MAX_COLUMNS))
    check_cells(len(lists), width)
    codes = np.full((width, len(lists)), MISSING_LABEL, dtype=np.int32)
    labels: list[dict[str, int]] = [{} for _ in range(width)]
    for row, items in enumerate(lists):
        codes[: len(items), row] = [
            seen.setdefault(i, len(seen)) for seen, i in zip(labels, items, strict=False)
        ]
    # English on purpose: the names of attributes.
    data = Dataset.of(Column(Attribute.nominal(f"item{j + 1}", labels[j]), codes[j]) for j in range(width))
    notes = [Note(tr("Each line is read as a list of items. Associate finds the items that go together."))]
    notes += [Note(tr("The first line is taken for a heading, and left out."))] if header else []
    opened = with_chosen_types(Opened(data, tuple(notes)), settings)
    return replace(opened, settings=replace(settings, separator=separator, header=header, lists=True))


def _lines(text: Text, settings: ImportSettings, separator: str, sample: bool = False) -> Iterator[list[str]]:
    pieces = [text.read(0, _SAMPLE_LENGTH)] if sample else text.pieces()
    scanner = RowScanner(pieces, Dialect(separator), lenient=sample)
    scanner.skip_lines(settings.skip_rows or 0)
    missing = settings.missing or ("?", "NA", "NaN", "nan")
    is_wrapped = None
    for row in scanner.rows():
        if not row.is_empty:
            # A spreadsheet that had each line in one cell saves it in quotes.
            is_wrapped = (
                len(row.cells) == 1 and separator in row.cells[0] if is_wrapped is None else is_wrapped
            )
            cells = row.cells[0].split(separator) if is_wrapped and len(row.cells) == 1 else row.cells
            yield ["" if cell in missing else cell for cell in map(str.strip, cells)]


def _separator(text: Text, settings: ImportSettings) -> str:
    lines = text.read(0, _SAMPLE_LENGTH).splitlines()[:_SAMPLE_LINES]
    # A table may have lists in its cells, as in 7,comedy|drama.
    if even := next((mark for mark in "\t;|," if _makes_columns(lines, mark)), None):
        return settings.separator or even
    counts = {mark: sum(mark in line for line in lines) for mark in "\t;|,，、"}
    # Commas are common inside names, and the other marks are not.
    marks = (mark for mark, count in counts.items() if count and 2 * count > max(counts.values()))
    return settings.separator or next(marks, " ")


def _makes_columns(lines: list[str], mark: str) -> bool:
    counts = Counter(_QUOTED.sub("", line).count(mark) for line in lines if line.strip())
    return any(count and times >= 0.9 * counts.total() for count, times in counts.items())


def _recurs(lists: list[list[str]]) -> bool:
    """Whether the first line has items, which come again, and not the names of columns."""
    later = {
        item for items in lists[1:] for place, item in enumerate(items) if lists[0][place:][:1] != [item]
    }
    return 2 * sum(item in later for item in lists[0]) >= len(lists[0]) > 0


def _has_heading(lists: list[list[str]]) -> bool:
    later = {item for items in lists[1:] for item in items}
    return bool(lists) and later.isdisjoint(lists[0]) and any(map(_HEADING.fullmatch, lists[0]))
