"""Tables in fixed-width text, for the description of a model."""

from collections.abc import Sequence
from itertools import zip_longest

from workbench.data import Array
from workbench.wording import with_digits


def figure_rows(table: Sequence[tuple[str, Array]]) -> list[list[str]]:
    """One attribute's named figures, indented. The first two, such as mean and deviation, give their size."""
    size = max((float(abs(figures).max(initial=0)) for _, figures in table[:2]), default=0)
    return [[f"  {title}", *(with_digits(each, 4, size) for each in figures)] for title, figures in table]


def aligned(heading: Sequence[Sequence[str]], rows: Sequence[Sequence[str]]) -> str:
    """The first column to the left and the others to the right, with a rule under the heading."""
    widths = [max(map(len, column)) for column in zip_longest(*heading, *rows, fillvalue="")]

    def line(cells: Sequence[str]) -> str:
        figures = (cell.rjust(width + 2) for cell, width in zip(cells[1:], widths[1:], strict=False))
        return (cells[0].ljust(widths[0]) + "".join(figures)).rstrip()

    rule = "=" * (sum(widths) + 2 * (len(widths) - 1))
    return "\n".join([*map(line, heading), rule, *map(line, rows)]).rstrip()
