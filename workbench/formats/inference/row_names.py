"""A header that is one short, because the first column holds the names of the rows, as R writes them."""

from collections.abc import Sequence

from .grid import Row
from .numbers import is_number
from .shapes import Shape, typed_columns


def has_row_names(rows: Sequence[Row]) -> bool:
    header, body = rows[0], rows[1:]
    if {len(row.cells) for row in body} != {len(header.cells) + 1}:
        return False
    names = [row.cells[0].strip() for row in body]
    is_filled = all(names) and any(row.cells[-1].strip() for row in body)
    if not is_filled or len(set(names)) < len(names):
        return False
    if is_as_r_writes(rows):
        return True
    # Such as Smith, Ann without its quotes.
    is_split = any(len({cell.startswith(" ") for cell in row.cells[1:]}) > 1 for row in body)
    if is_split or len(header.cells) < 2 or not Shape(header).words:
        return False
    counts = len(names) > 2 and names == [str(n + 1) for n in range(len(names))]
    return counts or (not any(map(is_number, names)) and bool(typed_columns([*map(Shape, body)])))


def is_as_r_writes(rows: Sequence[Row]) -> bool:
    """All names in quotes, of columns and of rows."""
    return len(rows[0].quoted) == len(rows[0].cells) and all(0 in row.quoted for row in rows[1:])


def with_corner(header: Row) -> Row:
    return Row(header.line, ["", *header.cells], [0, *(j + 1 for j in header.quoted)])
