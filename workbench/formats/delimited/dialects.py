"""Which character separates the values, and which one quotes them."""

import re
from collections import Counter
from itertools import islice

from ..inference.grid import Row
from ..inference.numbers import is_number
from ..inference.spelling import is_missing_number
from ..settings import SEPARATORS, ImportSettings
from ..text import EDGE_LENGTH, Text
from .rows import Dialect, RowScanner

_SAMPLE_LINES = 100
_SAMPLE_LENGTH = 1_000_000
_QUOTED = re.compile(r'(?<![^,;\t| \r\n])"(?:[^"]++|"")*+(?:"|\Z)')
_SINGLE_QUOTED = re.compile(r"(?<!\S)'[^']*+'(?!\S)")
_DECIMAL_COMMA = re.compile(r" *[+-]?[0-9][0-9.]*(?:,[0-9]+)? *")
_INNER_COMMA = re.compile(r"(?<=[0-9]),(?=[0-9])|, ")
SEPARATOR_LINE = re.compile(r'"?sep=([^"\r\n\0])"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
"""The first line by which Excel is told the separator."""


def guess_dialect(text: Text, offset: int, settings: ImportSettings, usual: str = ",") -> Dialect:
    """`usual` is the separator that the file's name suggests, which wins a tie."""
    sample, separator = text.read(offset, _SAMPLE_LENGTH), settings.separator
    if separator is None:
        declared = SEPARATOR_LINE.match(text.read(0, EDGE_LENGTH))
        separator = declared[1] if declared else _guess_separator(sample, usual)
    is_single = settings.single_quotes
    if is_single is None:
        is_single = "'" in sample and _has_single_quotes(sample, separator)
    return Dialect(separator, "'" if is_single else '"')


def _has_single_quotes(sample: str, separator: str) -> bool:
    """They put ragged rows right, or stand around a whole column, or around all that has a space, as in Weka."""
    double, single = (_first_rows(sample, Dialect(separator, quote)) for quote in "\"'")
    if len({len(row.cells) for row in single}) != 1:
        return False
    if len({len(row.cells) for row in double}) > 1:
        return True
    if [len(row.cells) for row in single] != [len(row.cells) for row in double]:
        return False
    bare = [
        (j, cell.strip()) for row in single[1:] for j, cell in enumerate(row.cells) if j not in row.quoted
    ]
    is_open = any(cell.startswith("'") for _, cell in bare) or any(
        cell.startswith("'") for cell in single[0].cells
    )
    if is_open or _QUOTED.search(sample):
        return False
    enclosed = {j for row in single[1:] for j in row.quoted}
    if enclosed - {j for j, cell in bare if not is_missing_number(cell)}:
        return True
    spaced = [" " in row.cells[j] for row in single for j in row.quoted]
    is_header_quoted = len(single[0].quoted) == len(single[0].cells)
    return is_header_quoted or (any(spaced) and not any(" " in cell for _, cell in bare))


def _first_rows(sample: str, dialect: Dialect) -> list[Row]:
    rows = islice(RowScanner([sample], dialect, lenient=True).rows(), _SAMPLE_LINES)
    return [row for row in rows if not row.is_empty]


def _guess_separator(sample: str, usual: str) -> str:
    lines = re.split(r"[\r\n]+", _QUOTED.sub("q", sample), maxsplit=_SAMPLE_LINES)
    whole = len(lines) == 1 or (len(lines) <= _SAMPLE_LINES and len(sample) < _SAMPLE_LENGTH)
    lines = [line for line in (lines if whole else lines[:-1]) if line.strip()]
    lines = [line for line in lines if not line.startswith("#")] or lines
    if not lines:
        return usual
    if "," not in lines[0] and "," in "".join(lines) and all(map(_DECIMAL_COMMA.fullmatch, lines[1:])):
        return next((mark for mark in "\t;|" if mark in lines[0]), ";")
    scores = {mark: _score(lines, mark, usual) for mark in SEPARATORS if mark != " "}
    best = max(scores, key=scores.__getitem__)
    share, between_values, *_ = scores[best]
    # Commas that the first line lacks may all be inside numbers and sentences.
    inner = best == "," and "," not in lines[0] and not between_values
    if (share < 0.5 or inner) and _has_blanks(lines):
        return " "
    if best == "\t" and _tabs_are_blanks(lines):
        return " "
    prose = inner and usual == "\t" and all(line.count(",") == line.count(", ") for line in lines)
    return best if share and not prose else usual


def _score(lines: list[str], mark: str, usual: str) -> tuple[float, bool, bool, int]:
    """The share of lines with the usual count of this mark, then what settles a tie."""
    counts = Counter(line.count(mark) for line in lines)
    absent = counts.pop(0, 0)
    if not counts or (absent * 2 > len(lines) and mark not in lines[0] and mark not in lines[-1]):
        return 0, False, False, 0
    count, times = counts.most_common(1)[0]
    # A ragged file still has its separator on every line.
    share = (times + len(lines) - absent) / (2 * len(lines))
    between_values = mark != "," or any("," in _INNER_COMMA.sub("", line) for line in lines)
    # Commas are common inside values, and the other marks are not.
    return share, between_values, mark == "\t" or (mark == usual and mark != ","), count * 2 + (mark != ",")


def _tabs_are_blanks(lines: list[str]) -> bool:
    """Whether tabs only pad, as spaces do: runs of both give even rows, where tabs alone do not part all."""
    if len(lines) < 2 or len({len(line.split()) for line in lines}) > 1:
        return False
    rows = [line.split("\t") for line in lines]
    cells = [cell.split() for row in rows for cell in row if not is_number(cell.strip())]
    spaced = [cell for cell in cells if len(cell) > 1]
    numbers = sum(all(is_number(word) or is_missing_number(word) for word in cell) for cell in spaced)
    if len(set(map(len, rows))) > 1:
        return numbers * 2 >= len(spaced)
    return numbers * 2 > len(rows) and any("  " in cell.strip() for row in rows for cell in row)


def _has_blanks(lines: list[str]) -> bool:
    """Whether runs of blanks give even rows with numbers in them, or with straight columns."""
    rows = [_SINGLE_QUOTED.sub("q", line).split() for line in lines]
    length, times = Counter(map(len, rows)).most_common(1)[0]
    if length < 2 or times < max(2, 0.6 * len(rows)):
        return False
    first, *body = (row for row in rows if len(row) == length)
    numeric = [sum(map(is_number, column)) * 2 > len(column) for column in zip(*body, strict=True)]
    if len(rows[0]) == length - 1 and times == len(rows) - 1:
        # R gives the column of row names no name.
        counts = [row[0] for row in rows[1:]] == [str(n) for n in range(1, len(rows))]
        if set(rows[0]) == {"q"} == {row[0] for row in rows[1:]} or (
            length > 2 and (counts or all(numeric[1:]))
        ):
            return True
    if len(rows[0]) != length:
        # Below a title comes a header or plain numbers. Below a column's name may come 12 High St.
        return all(numeric) or (any(numeric) and not any(map(is_number, first)))
    aligned = sum("  " in line.strip() for line in lines) * 2 > len(lines)
    return any(numeric) or aligned or (length > 2 and times == len(rows) > 3)
