"""Titles and export details above a table."""

from .first_row import has_numbers_for_names, is_header
from .shapes import Shape, typed_columns

MOST_TITLES = 40


def count_titles(shapes: list[Shape]) -> int:
    starts = range(min(MOST_TITLES, len(shapes) - 1), 0, -1)
    return next((n for n in starts if _starts_table(shapes[:n], shapes[n], shapes[n + 1 :])), 0)


def _starts_table(above: list[Shape], first: Shape, below: list[Shape]) -> bool:
    if all(s.length == 1 for s in above) and first.length > 1:
        return sum(s.length == first.length for s in below) * 2 >= len(below) > 0
    if all(s.is_comment for s in above) and not first.is_comment and above[-1].length != first.length:
        return True
    size = len(first.filled)
    used = len(set(first.filled).union(*(s.filled for s in below)))
    if not below or size * 2 <= used or (first.typed and not has_numbers_for_names(first, below)):
        return False
    typed = typed_columns(below)
    if any(typed and s.typed >= typed and len(s.filled) == size for s in above):
        return False
    names_numbers = bool(typed) and typed <= first.words | first.typed
    widest = max(len(s.filled) for s in above)
    gap = first.line > above[-1].next_line
    if widest >= size:
        # Only an empty row tells a title with commas in it, or a list of details, from a header.
        unlike = len(above) > 1 or above[0].length != first.length
        return gap and names_numbers and size > 1 and unlike
    if not is_header([first, *below]):
        return False
    if gap or all(s.length < first.length for s in above):
        return names_numbers or widest == 1 or (gap and widest * 2 <= size)
    # A header with a blank corner, as tables with row names have, is no title.
    corner = 0 not in above[-1].filled and len(above[-1].filled) == size - 1
    return not corner and (widest == 1 or (names_numbers and (widest * 2 <= size + 1 or len(above) > 1)))
