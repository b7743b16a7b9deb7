"""The rows below the header, as they come from the file."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Set
from functools import cached_property
from itertools import chain, islice
from typing import Any, NamedTuple

from workbench.data.arrays import check_cells
from workbench.errors import FileError, fault_at
from workbench.language import tr, trn
from workbench.wording import quoted

from ..inference.conventions import Conventions
from ..inference.findings import Findings
from ..inference.grid import Cells, Grid, Row, Texts
from ..inference.layout import Layout
from ..inference.numbers import plain_numbers
from ..inference.table import note_empty_rows
from ..pieces import GrowingColumn, count_of, read_ahead
from ..text import Text
from .plain_rows import read_plain_rows
from .rows import Dialect, RowScanner

WORTH_PANDAS = 300_000
# pandas spends as long on setting up a column as on a few hundred of its cells.
_LENGTH_PER_COLUMN = 3000
_FEWEST_ROWS_FOR_PANDAS = 100


class Body(NamedTuple):
    """The rows from `offset` on, which is on line `line`."""

    text: Text
    dialect: Dialect
    offset: int = 0
    line: int = 1

    def scanner(self, lenient: bool = False) -> RowScanner:
        return RowScanner(self.text.pieces(self.offset), self.dialect, self.offset, self.line, lenient)

    def after(self, scanner: RowScanner) -> "Body":
        return self._replace(offset=scanner.offset, line=scanner.line)


class BodyReader:
    def __init__(self, body: Body, layout: Layout, conventions: Conventions, findings: Findings) -> None:
        self.body = body
        self.layout, self.conventions, self.findings = layout, conventions, findings
        self.decimal = conventions.decimal
        self.late_missing: dict[int, set[str]] = {}
        self.first_rows: list[int] = []
        self.piece_starts: list[Body] = []
        self.empty_rows = 0

    def read(self, numeric: Mapping[int, Set[str]]) -> Grid:
        """`numeric` has the columns to try as plain numbers, each with its spellings of missing."""
        parts, rows = self._read_pieces(numeric)
        mixed = {j for j in numeric if {type(part) for part in parts[j]} >= {Texts, GrowingColumn}}
        if mixed:
            parts.clear()
            return self.read({j: numeric[j] for j in numeric if j not in mixed})
        note_empty_rows(self.empty_rows, self.findings)
        columns: list[Cells] = []
        for column in parts:
            columns.append(Texts.joined(column) if isinstance(column[0], Texts) else column[0].finished())
            column.clear()
        return Grid(columns, rows, self._line_of)

    def _read_pieces(self, numeric: Mapping[int, Set[str]]) -> tuple[list[list[Any]], int]:
        rest, width = self.body, self.layout.width
        text, dialect = rest.text, rest.dialect

        def read_quickly(piece: str) -> list[Cells] | None:
            if text.length < WORTH_PANDAS or (width > 100 and piece.count("\n") < _FEWEST_ROWS_FOR_PANDAS):
                return None
            return read_plain_rows(piece, dialect, width, self.decimal, numeric)

        parts: list[list[Any]] = [[] for _ in range(width)]
        numbers = {j: GrowingColumn() for j in numeric}
        self.first_rows, self.piece_starts, self.empty_rows = [], [], 0
        rows = 0
        pieces = _cut_outside_quotes(text.pieces(rest.offset, width * _LENGTH_PER_COLUMN), dialect.quote)
        parsed = read_ahead(read_quickly, pieces if rest.offset < text.length else [""])
        for piece, columns in parsed:
            self.first_rows.append(rows)
            self.piece_starts.append(rest)
            if columns is None:
                following = (further for further, _ in parsed)
                scanner = RowScanner(chain([piece], following), dialect, rest.offset, rest.line)
                columns = self._read_slowly(scanner, numeric)
                rest = rest.after(scanner)
            else:
                rest = rest._replace(offset=rest.offset + len(piece), line=rest.line + count_of("\n", piece))
            for j, part in enumerate(columns):
                part = self._retry(j, part) if j in numeric and isinstance(part, Texts) else part
                if isinstance(part, Texts):
                    parts[j].append(part)
                else:
                    numbers[j].add(part, (rest.offset + 1) / (text.length + 1))
                    parts[j].append(numbers[j])
            rows += len(columns[0].codes if isinstance(columns[0], Texts) else columns[0])
            check_cells(rows, width)
        return parts, rows

    def _retry(self, index: int, part: Texts) -> Cells:
        """A spelling of missing that the first rows did not show need not cost a second pass."""
        missing = self.conventions.missing_among(part.texts, self.layout.names[index], numbers=True)
        if (numbers := plain_numbers(part.texts, self.decimal, missing)) is None:
            return part
        self.late_missing.setdefault(index, set()).update(missing)
        return numbers[part.codes]

    def _read_slowly(self, scanner: RowScanner, numeric: Mapping[int, Set[str]]) -> list[Cells]:
        rows = []
        for row in scanner.rows_of_piece():
            if row.is_empty:
                self.empty_rows += len(row.cells) > 1
            else:
                rows.append(row.cells if len(row.cells) == self.layout.width else self._fitted(row))
        check_cells(len(rows), self.layout.width)
        for short in (cells for cells in rows if len(cells) < self.layout.width):
            short += [""] * (self.layout.width - len(short))
        columns: list[Cells] = []
        for j, cells in enumerate(zip(*rows, strict=True) if rows else [()] * self.layout.width):
            numbers = plain_numbers(cells, self.decimal, numeric[j]) if j in numeric else None
            columns.append(Texts.of(cells) if numbers is None else numbers)
        return columns

    def _fitted(self, row: Row) -> list[str]:
        """The cells of a row that differs from the others only in separators at its end."""
        width = self.layout.width
        if self._fewest_cells <= len(row.cells) < width:
            return row.cells
        if len(row.cells) > width and not any(map(str.strip, row.cells[width:])):
            if self.findings.has_room("long_row"):
                text = trn(
                    "Line {line} has {values:,} values for {n} column. The extra ones are empty, and are passed over.",
                    "Line {line} has {values:,} values for {n} columns. The extra ones are empty, and are passed over.",
                    width,
                    line=row.line,
                    values=len(row.cells),
                )
                self.findings.add(text, warning=True)
            return row.cells[:width]
        raise self._wrong_count(row)

    @cached_property
    def _fewest_cells(self) -> int:
        """A row may lack the last columns if they have neither a name nor a value."""
        layout, count = self.layout, self.layout.width
        while count and layout.head and not layout.given_names[count - 1]:
            if any(map(str.strip, layout.sample(count - 1))):
                break
            count -= 1
        return count

    def _wrong_count(self, row: Row) -> FileError:
        found, width = len(row.cells), self.layout.width
        if self.layout.head:
            cause = trn(
                "this row has {n} value, but the header has {width:,}.",
                "this row has {n} values, but the header has {width:,}.",
                found,
                width=width,
            )
        else:
            cause = trn(
                "this row has {n} value, but the first row has {width:,}.",
                "this row has {n} values, but the first row has {width:,}.",
                found,
                width=width,
            )
        if found > width:
            advice = tr("A value with the separator in it needs double quotes around it.")
            return fault_at(row.line, cause, f"{width + 1}", advice)
        advice = tr(
            "A missing value still needs its separator. The file may also be cut off, or end in a remark."
        )
        return fault_at(row.line, cause, f"{found + 1} ({quoted(self.layout.names[found])})", advice)

    def _line_of(self, row: int) -> int:
        piece = bisect_right(self.first_rows, row) - 1
        filled = (found.line for found in self.piece_starts[piece].scanner().rows() if not found.is_empty)
        return next(islice(filled, row - self.first_rows[piece], None))


def _cut_outside_quotes(pieces: Iterable[str], quote: str) -> Iterator[str]:
    """A line that ends inside quotes is a poor place to cut, but only costs time."""
    rest = ""
    for piece in pieces:
        piece = rest + piece
        end, quotes = len(piece), count_of(quote, piece) if quote in piece else 0
        for _ in range(100):
            if quotes % 2 == 0 or not (earlier := piece.rfind("\n", 0, end - 1) + 1):
                break
            end, quotes = earlier, quotes - piece.count(quote, earlier, end)
        end = len(piece) if quotes % 2 else end
        yield piece[:end]
        rest = piece[end:]
    if rest:
        yield rest
