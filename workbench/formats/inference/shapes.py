"""What the first rows look like, which is all the evidence there is on where the data starts."""

from collections.abc import Sequence
from functools import cached_property

from .dates import is_date
from .grid import Row
from .numbers import is_number
from .spelling import VERBATIM, is_missing_number, meaning

EVIDENCE_ROWS = 20
_EVIDENCE_COLUMNS = 200
_FEWEST_FOR_LABELS = 4


class Shape:
    """A row's cells by position: those that are filled, the numbers and dates, and the words."""

    def __init__(self, row: Row) -> None:
        self.row, self.line, self.length = row, row.line, len(row.cells)

    @cached_property
    def filled(self) -> dict[int, str]:
        seen = sorted({*range(min(self.length, _EVIDENCE_COLUMNS)), self.length - 1})
        return {j: text for j in seen if (text := meaning(self.row.cells[j]))}

    @cached_property
    def typed(self) -> set[int]:
        return {j for j, text in self.filled.items() if is_number(text) or is_date(text)}

    @cached_property
    def words(self) -> set[int]:
        return {j for j, text in self.filled.items() if j not in self.typed and not is_missing_number(text)}

    @property
    def next_line(self) -> int:
        """A value in quotes may run over several."""
        return self.line + 1 + sum(self.row.cells[j].count("\n") for j in self.row.quoted)

    @property
    def guarded(self) -> bool:
        return any(cell.startswith(("'", VERBATIM)) for cell in self.row.cells)

    @property
    def is_comment(self) -> bool:
        return self.filled.get(0, "").startswith("#")


def typed_columns(shapes: Sequence[Shape]) -> set[int]:
    shapes = shapes[:EVIDENCE_ROWS]
    return set().union(*(s.typed for s in shapes)) - set().union(*(s.words for s in shapes))


def texts_in(shapes: Sequence[Shape], column: int) -> list[str]:
    return [s.filled[column] for s in shapes if column in s.filled]


def are_labels(texts: Sequence[str]) -> bool:
    """Whether a few values come again and again, so that one more row would hardly bring a new one."""
    return len(texts) >= _FEWEST_FOR_LABELS and len(set(texts)) * 2 <= len(texts)


def is_ticked(shapes: Sequence[Shape], column: int, name: str) -> bool:
    """Surveys give each choice a column, which has the choice's own name where it was ticked."""
    texts = texts_in(shapes, column)
    return len(texts) < len(shapes) and set(texts) <= {name}
