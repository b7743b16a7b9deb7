"""Where the table starts among a file's first rows, and what its columns are called."""

from collections.abc import Iterable
from dataclasses import dataclass

from workbench.errors import FileError, fault_at
from workbench.language import tr, trn
from workbench.limits import MAX_COLUMNS
from workbench.wording import quoted

from ..settings import ImportSettings
from .findings import Findings
from .first_row import is_header, is_plain
from .grid import Row
from .header_rows import MOST_HEADER_ROWS, count_header_rows, is_group_row
from .names import Merged, distinct_names, stacked_names
from .row_names import has_row_names, is_as_r_writes, with_corner
from .shapes import EVIDENCE_ROWS, Shape
from .titles import MOST_TITLES, count_titles
from .unit_rows import is_units, units_in

SAMPLE_ROWS = 200
_SAMPLE_CELLS = 40_000
_FEWEST_ROWS = 8


@dataclass(frozen=True)
class Layout:
    """`head` is the header's rows and then the row of units, if any, and `body` the sample's rows below."""

    skip_rows: int
    head: list[Row]
    body: list[Row]
    width: int
    given_names: list[str | None]
    names: list[str]
    descriptions: list[str]
    header_rows: int
    row_names: bool

    @property
    def has_units(self) -> bool:
        return len(self.head) > self.header_rows

    @property
    def units(self) -> dict[str, str]:
        return units_in(self.head[-1], self.names) if self.has_units else {}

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


def guess_layout(
    sample: list[Row], settings: ImportSettings, findings: Findings, merged: Merged | None = None
) -> Layout:
    if not sample:
        skipped = trn(
            "Nothing is left after skipping {n} row.",
            "Nothing is left after skipping {n} rows.",
            settings.skip_rows or 0,
        )
        raise FileError(skipped if settings.skip_rows else tr("It is empty."))
    shapes, merged = [*map(Shape, sample)], merged or {}
    start, groups = _find_start(shapes, settings, merged, findings)
    rows, shapes = sample[start:], shapes[start:]
    if row_names := _guess_row_names(rows, settings, findings):
        rows[0] = with_corner(rows[0])
        shapes[0] = Shape(rows[0])
    is_named = bool(row_names or groups or settings.header_rows)
    has_header = _guess_header(shapes, is_named, bool(start), settings, findings)
    count = _guess_header_rows(shapes, groups + 1, settings, findings) if has_header else 0
    units = has_header and (is_units(shapes[count:]) if settings.units_row is None else settings.units_row)
    head, body = rows[: count + units], rows[count + units :]
    if units and settings.units_row is None:
        findings.add(
            tr("Line {line} holds units or a rule and no data, so it is skipped.", line=head[-1].line)
        )
    width = _width(max(rows[: count or 1], key=lambda row: len(row.cells)), body)
    given, descriptions = stacked_names(rows[:count], merged, width)
    skip_rows = rows[0].line - 1 if start else settings.skip_rows or 0
    names = distinct_names(given, findings)
    return Layout(skip_rows, head, body, width, given, names, descriptions, count, row_names)


def _find_start(
    shapes: list[Shape], settings: ImportSettings, merged: Merged, findings: Findings
) -> tuple[int, int]:
    """The number of titles, and that of the rows below them which name groups of columns."""
    rows = [shape.row for shape in shapes]
    if settings.skip_rows is not None or (is_as_r_writes(rows) and has_row_names(rows)):
        return 0, 0
    start = names = count_titles(shapes[: MOST_TITLES + EVIDENCE_ROWS])
    most = 0 if settings.header is False else (settings.header_rows or MOST_HEADER_ROWS) - 1
    while start and names - start < most and is_group_row(shapes[start - 1], shapes[start], merged):
        start -= 1
    if start:
        title = quoted(next(filter(str.strip, rows[0].cells)).strip(), 40)
        text = tr(
            "The table starts on line {line}. What is above it is skipped: {title}.",
            line=rows[start].line,
            title=title,
        )
        findings.add(text)
    return start, names - start


def _guess_row_names(rows: list[Row], settings: ImportSettings, findings: Findings) -> bool:
    if settings.header is False or settings.row_names is not None:
        return bool(settings.row_names) and settings.header is not False
    if not has_row_names(rows):
        return False
    text = tr("The header is one name short, so the first column is taken for the names of the rows.")
    if is_as_r_writes(rows):
        findings.add(text)
    else:
        advice = tr("If a value has the separator in it instead, it needs double quotes around it.")
        findings.add(f"{text} {advice}", doubt="row_names")
    return True


def _guess_header(
    shapes: list[Shape], is_named: bool, has_titles: bool, settings: ImportSettings, findings: Findings
) -> bool:
    if settings.header is not None or is_named:
        return settings.header is not False
    header = is_header(shapes)
    doubt = "" if is_plain(shapes, header) and (header or not has_titles) else "header"
    if not header:
        text = tr("The first row looks like data, so the columns are named column1, column2 and so on.")
        findings.add(text, doubt=doubt)
    elif doubt:
        findings.add(tr("The first row is taken for names, though it has numbers."), doubt=doubt)
    return header


def _guess_header_rows(shapes: list[Shape], fewest: int, settings: ImportSettings, findings: Findings) -> int:
    if settings.header_rows:
        return min(settings.header_rows, len(shapes))
    count, is_doubtful = count_header_rows(shapes)
    if settings.units_row and count > 1 and not is_units(shapes[count:]):
        count -= 1
    count, doubt = max(count, fewest), "header_rows" if is_doubtful and not settings.units_row else ""
    if count > 1:
        text = tr(
            "Lines {first} to {last} name and describe the columns, and are not read as data.",
            first=shapes[0].line,
            last=shapes[count - 1].line,
        )
        findings.add(text, doubt=doubt)
    elif doubt:
        text = tr("Line {line} may belong to the header, but is kept as an instance.", line=shapes[1].line)
        findings.add(text, doubt=doubt)
    return count


def _width(first: Row, body: list[Row]) -> int:
    """The first row's length, apart from separators that end only it, or only all the others."""
    length = len(first.cells)
    if len(lengths := {len(row.cells) for row in body}) != 1:
        return length
    usual = lengths.pop()
    extra = (cell for row in (first, *body) for cell in row.cells[min(usual, length) :])
    return length if any(map(str.strip, extra)) else usual
