"""Tables in fixed-width text, for the description of a model."""

from collections.abc import Sequence
from itertools import zip_longest


def aligned(heading: Sequence[Sequence[str]], rows: Sequence[Sequence[str]]) -> str:
    """The first column to the left and the others to the right, with a rule under the heading."""
    widths = [max(map(len, column)) for column in zip_longest(*heading, *rows, fillvalue="")]

    def line(cells: Sequence[str]) -> str:
        figures = (cell.rjust(width + 2) for cell, width in zip(cells[1:], widths[1:], strict=False))
        return (cells[0].ljust(widths[0]) + "".join(figures)).rstrip()

    rule = "=" * (sum(widths) + 2 * (len(widths) - 1))
    return "\n".join([*map(line, heading), rule, *map(line, rows)]).rstrip()
