"""Delimited text in which text is never a formula, and which reads back with the same values.

Text that would be misread gets an apostrophe in front, as in a spreadsheet. Labels that are whole
numbers get quotes in its place, so that other programs still see 0 and 1.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from numbers import Real
from typing import Any

import numpy as np

from workbench.data import Array, Attribute, Dataset, Kind
from workbench.data.cells import DAY, plain_values
from workbench.errors import FileError
from workbench.wording import exact

from ..inference.columns import type_columns
from ..inference.conventions import Conventions
from ..inference.findings import Findings
from ..inference.grid import Texts
from ..inference.layout import SAMPLE_ROWS
from ..inference.numbers import LARGEST_WHOLE, is_number
from ..inference.raw_columns import RawColumn
from ..inference.spelling import TOTAL, column_name, is_formula, may_be_misread, needs_guard
from ..settings import GUESS_ALL
from ..text import Text
from .reader import read_start
from .rows import Dialect

_CELLS_AT_ONCE = 500_000
_SPECIAL = re.compile(r'[,;\t|"\r\n]|^[\s<{\[%`]|\s$|^\'.*\'$')
_WHOLE = re.compile(r"-?[0-9]{1,15}")
_SIGNED_FIGURE = re.compile(r"[+-][0-9., ]+%?|[-–+]")


def write_delimited(data: Dataset, separator: str) -> Iterator[str]:
    """The file's text, a piece at a time."""
    writer = _Writer(data, separator, careful=False)
    if not writer.reads_back():
        writer = _Writer(data, separator, careful=True)
    # Excel takes a file without this mark for the local code page.
    yield "" if writer.is_ascii else "\ufeff"
    yield writer.header
    step = max(1, _CELLS_AT_ONCE // len(data.schema))
    for start in range(0, len(data), step):
        yield writer.rows(slice(start, start + step))


def rows_as_text(rows: Iterable[Sequence[Any]], separator: str = "\t") -> str:
    """Lines for the clipboard or a file. None and NaN are empty, and no text becomes a formula."""
    special = re.compile(rf'[{re.escape(separator)}\t"\r\n]|[,;]\s*[=+\-@]')

    def written(cell: Any) -> str:
        if cell is None or cell != cell:
            return ""
        text = (
            exact(float(cell))
            if isinstance(cell, Real) and not isinstance(cell, int | np.integer)
            else str(cell)
        )
        if is_formula(text) and not (_SIGNED_FIGURE.fullmatch(text) and (len(text) == 1 or is_number(text))):
            text = f"'{text}"
        return _in_quotes(text) if special.search(text) else text

    return "".join(separator.join(map(written, row)) + "\n" for row in rows)


class _Writer:
    """A `careful` one guards every name, and all text that could pass for something else."""

    def __init__(self, data: Dataset, separator: str, careful: bool) -> None:
        self.data, self.separator, self.careful = data, separator, careful
        self.quoted_labels: set[str] = set()
        self.header = separator.join(map(self._name, data.schema.names)) + "\n"
        self.spellings = {
            j: self._spell(a, data.column(j)) for j, a in enumerate(data.schema) if not a.is_numeric
        }
        self.date_units = {
            j: _date_unit(data.column(j)) for j, a in enumerate(data.schema) if a.kind is Kind.DATE
        }
        cells = (cell for spelling in self.spellings.values() for cell in spelling.values())
        self.is_ascii = self.header.isascii() and all(map(str.isascii, cells))

    def reads_back(self) -> bool:
        """Whether the reader's guesses on the first rows are all right."""
        text = self.header + self.rows(slice(SAMPLE_ROWS))
        try:
            body, layout, conventions = read_start(Text.of(text), GUESS_ALL, self.separator, Findings())
        except FileError:
            return False
        return (
            [row.line for row in layout.head] == [1]
            and tuple(layout.given_names) == self.data.schema.names
            and (body.dialect, conventions.decimal) == (Dialect(self.separator), ".")
            and conventions.quoted_labels >= self.quoted_labels
        )

    def rows(self, span: slice) -> str:
        part = self.data.take(span)
        columns = [self._cells(j, attribute, part.column(j)) for j, attribute in enumerate(part.schema)]
        # A row of bare separators would be taken for an empty one.
        blank = self.separator.join('""' if name in self.quoted_labels else "" for name in part.schema.names)
        missing = self.separator.join(
            '"?"' if name in self.quoted_labels else "?" for name in part.schema.names
        )
        lines = map(self.separator.join, zip(*columns, strict=True))
        return "".join(f"{missing if line == blank else line}\n" for line in lines)

    def _cells(self, index: int, attribute: Attribute, values: Array) -> list[str]:
        if attribute.kind is Kind.NUMERIC:
            # The point tells a large number from a code of many digits.
            return [
                "" if x != x else exact(x) if abs(x) <= LARGEST_WHOLE else repr(x) for x in values.tolist()
            ]
        if attribute.kind is Kind.DATE:
            moments = np.rint(np.nan_to_num(values)).astype(np.int64).astype("datetime64[ms]")
            return np.where(
                np.isnan(values), "", np.datetime_as_string(moments, self.date_units[index])
            ).tolist()
        return list(map(self.spellings[index].__getitem__, plain_values(attribute, values)))

    def _name(self, name: str) -> str:
        guard = self.careful or may_be_misread(name) or column_name(name) != name
        return self._quoted(f"'{name}" if guard and column_name(f"'{name}") == name else name)

    def _spell(self, attribute: Attribute, values: Array) -> dict[str | None, str]:
        """The cell for each text that occurs."""
        distinct = np.unique(values) if attribute.is_nominal else values
        texts = [text for text in dict.fromkeys(plain_values(attribute, distinct)) if text is not None]
        last = plain_values(attribute, values[-1:])
        cells = [f"'{text}" if needs_guard(text) else text for text in texts]
        if self.careful or any(TOTAL.fullmatch(text or "") for text in last) or not _reads_as_words(cells):
            if not self.careful and texts and all(map(_WHOLE.fullmatch, texts)):
                self.quoted_labels.add(attribute.name)
                return {None: '""'} | {text: _in_quotes(text) for text in texts}
            cells = [f"'{text}" if may_be_misread(text) else text for text in texts]
        return {None: ""} | dict(zip(texts, map(self._quoted, cells), strict=True))

    def _quoted(self, cell: str) -> str:
        special = _SPECIAL.search(cell) or (" " in cell and len(self.data.schema) == 1)
        return _in_quotes(cell) if special else cell


def _reads_as_words(cells: list[str]) -> bool:
    raw = RawColumn("", Texts.of(cells), Conventions(GUESS_ALL), Findings(), lambda row: row)
    return not type_columns([raw])[0][0].attribute.is_numeric


def _date_unit(values: Array) -> Any:
    known = np.rint(values[~np.isnan(values)])
    return "ms" if (known % 1000).any() else "s" if (known % DAY).any() else "D"


def _in_quotes(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
