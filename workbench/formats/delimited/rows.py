"""Splitting text into rows and cells.

The csv module either refuses `"Big" Joe` or lets a stray quote swallow the rows after it, and it
does not tell which cells stood in quotes.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from workbench.errors import fault_at
from workbench.language import tr

from ..inference.grid import Row
from ..text import LINE


@dataclass(frozen=True)
class Dialect:
    separator: str
    quote: str = '"'

    @cached_property
    def cell(self) -> re.Pattern[str]:
        """A cell in quotes, one in quotes with backslash escapes, or a bare one; then what ends it."""
        q, blanks = self.quote, self.separator == " "
        mark = r" \t" if blanks else re.escape(self.separator)
        end = (
            r"[ \t]*+(?=[\r\n]|\Z)|(?P<more>[ \t]++)" if blanks else rf" *+(?:(?P<more>{mark})|(?=[\r\n]|\Z))"
        )
        lead = r"[ \t]*+" if blanks else " *+"
        return re.compile(
            rf"(?:{lead}{q}(?P<doubled>(?:[^{q}]++|{q}{q})*+){q}"
            rf"|{lead}{q}(?P<escaped>(?:[^{q}\\\r\n]++|\\.)*+){q}"
            rf"|{lead if blanks else ''}(?P<bare>[^{mark}\r\n]*+))(?:{end})"
        )

    @cached_property
    def still_quoted(self) -> re.Pattern[str]:
        """Text in which a quote that is open does not close."""
        return re.compile(rf"(?:[^{self.quote}]++|{self.quote * 2})*+")


class RowScanner:
    """Reads rows from pieces of whole lines, which start at `offset`, on line `line`; both move on as it does.

    A `lenient` one takes a quote that is never closed for text.
    """

    def __init__(
        self, pieces: Iterable[str], dialect: Dialect, offset: int = 0, line: int = 1, lenient: bool = False
    ) -> None:
        self.dialect, self.line, self.lenient = dialect, line, lenient
        self._pieces, self._piece_offset = iter(pieces), offset
        self._piece, self._at = "", 0

    @property
    def offset(self) -> int:
        return self._piece_offset + self._at

    def rows(self) -> Iterator[Row]:
        while self._has_more():
            yield from self.rows_of_piece()

    def rows_of_piece(self) -> Iterator[Row]:
        """Those of one piece, and of any that a quoted value runs on into."""
        separator, quote = self.dialect.separator, self.dialect.quote
        self._has_more()
        while self._at < len(self._piece) and (match := LINE.match(self._piece, self._at)):
            if quote in match[1]:
                yield self._row_with_quotes()
                continue
            self._at, self.line = match.end(), self.line + 1
            cells = match[1].split(separator) if separator != " " else re.findall(r"[^ \t]+", match[1])
            yield Row(self.line - 1, cells)

    def skip_lines(self, count: int) -> None:
        while count > 0 and self._has_more() and (match := LINE.match(self._piece, self._at)):
            self._at, self.line, count = match.end(), self.line + 1, count - 1

    def _has_more(self) -> bool:
        if self._at == len(self._piece):
            self._piece_offset, self._piece, self._at = self.offset, next(self._pieces, ""), 0
        return bool(self._piece)

    def _next_cell(self) -> re.Match[str] | None:
        """A quote that is open at the end of the piece takes in as many more as it needs."""
        dialect, piece = self.dialect, self._piece
        match = dialect.cell.match(piece, self._at)
        if match is None or match["doubled"] is not None:
            return match
        opening = piece.find(dialect.quote, self._at, match.end())
        if opening < 0 or piece[self._at : opening].strip(" \t"):
            return match
        if not dialect.still_quoted.fullmatch(piece, opening + 1):
            return match
        more = []
        for further in self._pieces:
            more.append(further)
            if not dialect.still_quoted.fullmatch(further):
                break
        self._piece_offset, self._piece, self._at = self.offset, "".join([piece[self._at :], *more]), 0
        return dialect.cell.match(self._piece)

    def _row_with_quotes(self) -> Row:
        quote, first_line = self.dialect.quote, self.line
        cells: list[str] = []
        quoted = []
        while match := self._next_cell():
            doubled, escaped, cell = match.group("doubled", "escaped", "bare")
            if cell is None:
                quoted.append(len(cells))
                if doubled is None:
                    cell = re.sub(rf"\\([\\{quote}])", r"\1", escaped)
                else:
                    cell = doubled.replace(quote * 2, quote)
                    self.line += count_lines(cell)
            elif (
                quote == '"'
                and cell.lstrip().startswith(quote)
                and cell.count(quote) % 2
                and not self.lenient
            ):
                advice = tr(
                    'Close it. A quote inside a quoted value is written twice, as in "a ""big"" one".'
                )
                raise fault_at(
                    self.line, tr("a quote opens here and is not closed."), f"{len(cells) + 1}", advice
                )
            cells.append(cell)
            self._at = match.end()
            if match["more"] is None:
                break
        ending = LINE.match(self._piece, self._at)
        self._at, self.line = ending.end() if ending else len(self._piece), self.line + 1
        return Row(first_line, cells, quoted)


def count_lines(text: str) -> int:
    return text.count("\n") + (len(re.findall(r"\r(?!\r?\n)", text)) if "\r" in text else 0)
