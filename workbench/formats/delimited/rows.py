"""Splitting text into rows and cells.

The csv module either refuses `"Big" Joe` or lets a stray quote swallow the rows after it, and it
does not tell which cells stood in quotes.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from workbench.errors import fault_at

from ..inference.grid import Row

LINE = re.compile(r"([^\r\n]*+)(?:\r{0,2}\n|\r|\Z)")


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


class RowScanner:
    """Reads rows from `offset`, which is on line `line`; both move on as it does.

    A `lenient` one takes a quote that is never closed for text.
    """

    def __init__(
        self, text: str, dialect: Dialect, offset: int = 0, line: int = 1, lenient: bool = False
    ) -> None:
        self.text, self.dialect, self.lenient = text, dialect, lenient
        self.offset, self.line = offset, line

    def rows(self, stop: int | None = None) -> Iterator[Row]:
        """The rows that start before `stop`."""
        separator, quote = self.dialect.separator, self.dialect.quote
        stop = len(self.text) if stop is None else stop
        while self.offset < stop and (match := LINE.match(self.text, self.offset)):
            if quote in match[1]:
                yield self._row_with_quotes()
                continue
            self.offset, self.line = match.end(), self.line + 1
            cells = match[1].split(separator) if separator != " " else re.findall(r"[^ \t]+", match[1])
            yield Row(self.line - 1, cells)

    def skip_lines(self, count: int) -> None:
        while count > 0 and self.offset < len(self.text) and (match := LINE.match(self.text, self.offset)):
            self.offset, self.line, count = match.end(), self.line + 1, count - 1

    def _row_with_quotes(self) -> Row:
        quote, first_line = self.dialect.quote, self.line
        cells: list[str] = []
        quoted = []
        while match := self.dialect.cell.match(self.text, self.offset):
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
                advice = 'Close it. A quote inside a quoted value is written twice, as in "a ""big"" one".'
                raise fault_at(
                    self.line, "a quote opens here and is not closed.", f"{len(cells) + 1}", advice
                )
            cells.append(cell)
            self.offset = match.end()
            if match["more"] is None:
                break
        ending = LINE.match(self.text, self.offset)
        self.offset, self.line = ending.end() if ending else len(self.text), self.line + 1
        return Row(first_line, cells, quoted)


def count_lines(text: str) -> int:
    return text.count("\n") + (len(re.findall(r"\r(?!\r?\n)", text)) if "\r" in text else 0)
