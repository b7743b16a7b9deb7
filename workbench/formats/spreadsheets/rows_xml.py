"""A sheet's rows as XML, a column at a time. XlsxWriter, which goes by cell, takes six times as long.

English on purpose: this is the workbook's XML.
"""

import math
import re
from collections.abc import Callable, Sequence
from datetime import datetime, time, timedelta
from html import escape
from itertools import zip_longest
from numbers import Real
from typing import Any

BOLD, DAY, MOMENT = "bold", "yyyy-mm-dd", "yyyy-mm-dd hh:mm:ss"
_DAY_ZERO = datetime(1899, 12, 30)
# Excel writes what XML cannot hold as _xHHHH_, and so too the underscore of text that looks like that.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9a-fA-F]{4}_)")


class RowsXml:
    """`text_of` gives what is written for a text. `styles` are those used so far, numbered from 1."""

    def __init__(self, text_of: Callable[[str], str]) -> None:
        self._text_of = text_of
        self.styles: list[str] = []
        self.columns_with_times: set[int] = set()
        self.last_row = self.last_column = 0

    def of(self, rows: Sequence[Sequence[Any]], first: int, style: str = "") -> str:
        """`first` counts from 0. Cells are None, numbers, datetimes or text."""
        numbers = [*map(str, range(first + 1, first + len(rows) + 1))]
        columns = [self._column(j, cells, numbers, style) for j, cells in enumerate(zip_longest(*rows))]
        lines = zip(numbers, map("".join, zip(*columns, strict=True)), strict=False)
        filled = [(number, cells) for number, cells in lines if cells]
        self.last_row = int(filled[-1][0]) - 1 if filled else self.last_row
        return "".join([f'<row r="{number}">{cells}</row>' for number, cells in filled])

    def _column(self, column: int, cells: Sequence[Any], numbers: list[str], style: str) -> list[str]:
        from xlsxwriter.utility import xl_col_to_name  # type: ignore[import-untyped]

        start, texts = f'<c r="{xl_col_to_name(column)}', dict[str, str]()

        def other(cell: Any, number: str) -> str:
            if type(cell) is not str:
                rest = self._after_place(cell, column, style)
            elif (rest := texts.get(cell, "")) == "":
                rest = texts[cell] = self._after_place(cell, column, style)
            return f'{start}{number}"{rest}' if rest else ""

        written = [
            f'{start}{number}"><v>{cell!r}</v></c>'
            if type(cell) is float and math.isfinite(cell)
            else other(cell, number)
            for cell, number in zip(cells, numbers, strict=True)
        ]
        self.last_column = max(self.last_column, column * any(written))
        return written

    def _after_place(self, cell: Any, column: int, style: str) -> str:
        if isinstance(cell, datetime):
            if has_time := cell.time() != time.min:
                self.columns_with_times.add(column)
            days = (cell - _DAY_ZERO) / timedelta(days=1)
            return f"{self._styled(MOMENT if has_time else DAY)}><v>{days!r}</v></c>"
        if isinstance(cell, Real) and not isinstance(cell, bool) and not math.isinf(cell):
            return "" if math.isnan(cell) else f"><v>{float(cell)!r}</v></c>"
        if cell is None:
            return ""
        text = self._text_of(cell if isinstance(cell, str) else str(cell))
        text = escape(_UNWRITABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", text), quote=False)
        space = ' xml:space="preserve"' if text != text.strip() else ""
        return f'{self._styled(style)} t="inlineStr"><is><t{space}>{text}</t></is></c>'

    def _styled(self, style: str) -> str:
        if style and style not in self.styles:
            self.styles.append(style)
        return f' s="{self.styles.index(style) + 1}"' if style else ""
