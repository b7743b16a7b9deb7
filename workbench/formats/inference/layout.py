"""Where the table starts among a file's first rows, and what its columns are called."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from workbench.data.units import KNOWN_UNITS
from workbench.errors import FileError, fault_at
from workbench.language import tr, trn
from workbench.limits import MAX_COLUMNS
from workbench.wording import listed, quoted

from ..settings import ImportSettings
from .dates import is_date
from .findings import Findings
from .grid import Row
from .numbers import is_number
from .spelling import VERBATIM, column_name, is_missing_number, meaning

SAMPLE_ROWS = 200
_SAMPLE_CELLS = 40_000
_FEWEST_ROWS = 8
_MOST_TITLES = 40
_EVIDENCE_ROWS = 20
_EVIDENCE_COLUMNS = 200
_UNIT = re.compile(
    r"[(\[].{1,20}[)\]]|:?-{3,}:?|[%$€£]|°[CF]?|units?|years?|days?|hours?|count|pcs|USD|EUR|GBP"
    r"|(?:[kcmµ]?[gmlsLWV]|min|h|Hz|k?Pa|kWh|mol|lbs?|ft)[²³23]?(?:/\w{1,3})?|"
    + "|".join(map(re.escape, sorted(KNOWN_UNITS)))
)
_NO_UNIT = re.compile(r"[-:–]*|units?|count|pcs")


@dataclass(frozen=True)
class Layout:
    """`head` is the header and the row of units, if any, and `body` the sample's rows below them."""

    skip_rows: int
    head: list[Row]
    body: list[Row]
    width: int
    given_names: list[str | None]
    names: list[str]

    @property
    def units(self) -> dict[str, str]:
        """By column, from the row of units."""
        cells = map(meaning, self.head[1].cells if len(self.head) > 1 else [])
        found = {
            name: cell[1:-1].strip() if cell[0] in "([" else cell
            for name, cell in zip(self.names, cells, strict=False)
            if _UNIT.fullmatch(cell)
        }
        return {name: unit for name, unit in found.items() if not _NO_UNIT.fullmatch(unit)}

    def sample(self, index: int) -> list[str]:
        return [row.cells[index] for row in self.body if index < len(row.cells)]


def take_sample(rows: Iterable[Row]) -> list[Row]:
    """The first rows that are not empty: as many as a guess needs."""
    sample: list[Row] = []
    cells = 0
    for row in rows:
        if len(row.cells) > MAX_COLUMNS:
            cause = tr(
                "this row has {count:,} values, which is over the limit of {limit:,}.",
                count=len(row.cells),
                limit=MAX_COLUMNS,
            )
            raise fault_at(row.line, cause, advice=tr("Check the separator, or use sparse ARFF."))
        if not row.is_empty:
            sample.append(row)
            cells += len(row.cells)
            if len(sample) >= SAMPLE_ROWS or (cells > _SAMPLE_CELLS and len(sample) >= _FEWEST_ROWS):
                break
    return sample


def guess_layout(sample: list[Row], settings: ImportSettings, findings: Findings) -> Layout:
    if not sample:
        skipped = trn(
            "Nothing is left after skipping {n} row.",
            "Nothing is left after skipping {n} rows.",
            settings.skip_rows or 0,
        )
        raise FileError(skipped if settings.skip_rows else tr("It is empty."))
    shapes = [_Shape(row) for row in sample[: _MOST_TITLES + _EVIDENCE_ROWS]]
    start = _count_titles(shapes) if settings.skip_rows is None else 0
    rows, shapes = sample[start:], shapes[start : start + _EVIDENCE_ROWS]
    if start:
        title = quoted(next(filter(str.strip, sample[0].cells)).strip(), 40)
        findings.add(
            tr(
                "The table starts on line {line}. What is above it is skipped: {title}.",
                line=rows[0].line,
                title=title,
            )
        )
    header = _is_header(shapes) if settings.header is None else settings.header
    if settings.header is None and not header:
        text = tr("The first row looks like data, so the columns are named column1, column2 and so on.")
        findings.add(text, doubt="" if shapes[0].typed and not start else "header")
    units = header and (_is_units(shapes[1:]) if settings.units_row is None else settings.units_row)
    head, body = rows[: header + units], rows[header + units :]
    if units and settings.units_row is None:
        findings.add(
            tr("Line {line} holds units or a rule and no data, so it is skipped.", line=head[1].line)
        )
    width = _width(rows[0], body)
    given = [*map(column_name, rows[0].cells if header else []), *[None] * width][:width]
    skip_rows = rows[0].line - 1 if start else settings.skip_rows or 0
    return Layout(skip_rows, head, body, width, given, distinct_names(given, findings))


class _Shape:
    """A row's cells by position: those that are filled, the numbers and dates, and the words."""

    def __init__(self, row: Row) -> None:
        self.line, self.length = row.line, len(row.cells)
        self.guarded = any(cell.startswith(("'", VERBATIM)) for cell in row.cells)
        seen = {*range(min(self.length, _EVIDENCE_COLUMNS)), self.length - 1}
        self.filled = {j: text for j in seen if (text := meaning(row.cells[j]))}
        self.is_comment = self.filled.get(0, "").startswith("#")
        known = {j for j, text in self.filled.items() if not is_missing_number(text)}
        self.typed = {j for j in known if is_number(self.filled[j]) or is_date(self.filled[j])}
        self.words = known - self.typed


def _typed_columns(shapes: Sequence[_Shape]) -> set[int]:
    shapes = shapes[:_EVIDENCE_ROWS]
    return set().union(*(s.typed for s in shapes)) - set().union(*(s.words for s in shapes))


def _count_titles(shapes: list[_Shape]) -> int:
    starts = range(min(_MOST_TITLES, len(shapes) - 1), 0, -1)
    return next((n for n in starts if _starts_table(shapes[:n], shapes[n], shapes[n + 1 :])), 0)


def _starts_table(above: list[_Shape], first: _Shape, below: list[_Shape]) -> bool:
    if all(s.length == 1 for s in above) and first.length > 1:
        return sum(s.length == first.length for s in below) * 2 >= len(below) > 0
    if all(s.is_comment for s in above) and not first.is_comment and above[-1].length != first.length:
        return True
    size = len(first.filled)
    used = len(set(first.filled).union(*(s.filled for s in below)))
    if not below or size * 2 <= used or (first.typed and not _counts_up(first, below)):
        return False
    typed = _typed_columns(below)
    if any(typed and s.typed >= typed and len(s.filled) == size for s in above):
        return False
    names_numbers = bool(typed) and typed <= first.words | first.typed
    widest = max(len(s.filled) for s in above)
    gap = first.line > above[-1].line + 1
    if widest >= size:
        # Only an empty row tells a title with commas in it, or a list of details, from a header.
        unlike = len(above) > 1 or above[0].length != first.length
        return gap and names_numbers and size > 1 and unlike
    if not _is_header([first, *below]):
        return False
    if gap or all(s.length < first.length for s in above):
        return names_numbers or widest == 1 or (gap and widest * 2 <= size)
    # A header with a blank corner, as tables with row names have, is no title.
    corner = 0 not in above[-1].filled and len(above[-1].filled) == size - 1
    return not corner and (widest == 1 or (names_numbers and (widest * 2 <= size + 1 or len(above) > 1)))


def _is_header(shapes: list[_Shape]) -> bool:
    first, below = shapes[0], shapes[1:]
    if not below:
        return not first.typed
    typed = _typed_columns(below)
    if typed & first.words or _counts_up(first, below):
        return True
    if typed & first.typed:
        return False
    if first.guarded:
        return True
    # A copy of the header, as joined files have, is no evidence.
    others = [s for s in below if s.filled != first.filled]
    recurring = sum(any(s.filled.get(j) == text for s in others) for j, text in first.filled.items())
    return recurring * 2 <= len(first.filled)


def _counts_up(first: _Shape, below: list[_Shape]) -> bool:
    """Whether the row's numbers are names: years over other values, or 0, 1, 2 and so on."""
    texts = [first.filled[j] for j in sorted(first.typed)]
    if len(texts) < 2 or not all(text.isdecimal() and len(text) <= 4 for text in texts):
        return False
    if len(texts) > 2 and texts == [str(n) for n in range(len(texts))] and not first.words:
        return True
    years = re.compile(r"(?:19|20)\d\d")
    return (
        all(map(years.fullmatch, texts))
        and all(a < b for a, b in pairwise(texts))
        and not all(years.fullmatch(s.filled.get(j, "2000")) for s in below for j in first.typed)
    )


def _is_units(shapes: list[_Shape]) -> bool:
    if len(shapes) < 2 or shapes[0].typed:
        return False
    row, typed = shapes[0], _typed_columns(shapes[1:])
    units = row.words | {j for j, text in row.filled.items() if text == "-" and not row.words}
    return bool(typed & units) and all(_UNIT.fullmatch(row.filled[j]) for j in row.words)


def _width(first: Row, body: list[Row]) -> int:
    """The first row's length, apart from separators that end only it, or only all the others."""
    length = len(first.cells)
    if len(lengths := {len(row.cells) for row in body}) != 1:
        return length
    usual = lengths.pop()
    extra = (cell for row in (first, *body) for cell in row.cells[min(usual, length) :])
    return length if any(map(str.strip, extra)) else usual


def distinct_names(given: list[str | None], findings: Findings) -> list[str]:
    taken = set(given)
    names: dict[str, None] = {}
    numbers: dict[str, int] = {}
    renamed = []
    for position, name in enumerate(given, 1):
        stem = unused = f"column{position}" if name is None else name
        while unused in names or (unused != name and unused in taken):
            numbers[stem] = numbers.get(stem, 1) + 1
            unused = f"{stem}_{numbers[stem]}"
        names[unused] = None
        renamed += [unused] * (name is not None and unused != name)
    if renamed:
        findings.add(tr("Columns that repeat a name are called {renamed}.", renamed=listed(renamed)))
    return list(names)
