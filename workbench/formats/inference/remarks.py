"""Remarks below a table, such as its source."""

import re
from collections.abc import Sequence

from workbench.language import tr
from workbench.wording import quoted

from .findings import Findings
from .grid import Row

MOST_REMARKS = 20
_PROSE = re.compile(r"[^\W\d][:.]? \S")


def first_remark(last_rows: Sequence[Row], width: int, findings: Findings) -> int | None:
    """The line where remarks start: sentences, each alone in its row, below an empty row."""
    start = first = None
    for row in reversed(last_rows if width > 1 else []):
        filled = [cell for cell in row.cells if cell.strip()]
        if len(filled) > 1 or (filled and not _PROSE.search(filled[0])):
            break
        if filled:
            first = Row(row.line, filled)
        else:
            start = first
    if start is None:
        return None
    text = tr(
        "The table ends before line {line}. What is below it is skipped: {cell}.",
        line=start.line,
        cell=quoted(start.cells[0], 40),
    )
    findings.add(text, warning=True)
    return start.line
