"""Tables and texts cut down to what a page can hold, saying what was left out."""

import re
import textwrap
from collections.abc import Iterator, Sequence

from workbench.language import localised, tr, trn, with_local_point
from workbench.plugins import TableView
from workbench.views.kinds import MOST_PRINTED_ROWS, Cell
from workbench.wording import letters_wide, readable

from .blocks import Grid, Listing

MOST_COLUMNS, MOST_LINES, LONGEST_TITLE = 25, 150, 160
_PAGE_LETTERS, _PADDING, _WRAPPED_LETTERS = 112, 3, 18
_LONGEST_CELL, _LONGEST_HEADER, _LONGEST_LINE = 400, 120, 300
_FIGURE = re.compile(r"-?[\d,.]+%|-?\d[\d,]*[.,]\d+")
_UNSHOWABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def showable(text: str) -> str:
    """With a mark for each control character, which could hide or reorder the words around it."""
    return _UNSHOWABLE.sub("\ufffd", text.replace("\r\n", "\n"))


def clipped(text: str, longest: int) -> str:
    text = " ".join(text.splitlines())
    if len(text) <= longest:
        return text
    return trn(
        "{start}… ({n} more character)",
        "{start}… ({n} more characters)",
        len(text) - longest,
        start=text[:longest],
    )


def grids(view: TableView, most_rows: int = MOST_PRINTED_ROWS) -> Iterator[Grid]:
    """A table that is too wide comes in parts, each with the columns that name its rows."""
    headers = [clipped(header, _LONGEST_HEADER) for header in view.headers[:MOST_COLUMNS]]
    if not headers:
        return
    cells = [[*row[: len(headers)], *[None] * (len(headers) - len(row))] for row in view.rows[:most_rows]]
    columns = [_column([row[number] for row in cells]) for number in range(len(headers))]
    is_number = [any(_is_figure(row[j]) for row in cells) for j in range(len(headers))]
    least = [_least_letters(header, column) for header, column in zip(headers, columns, strict=True)]
    whole = [max(map(len, [h, *column])) + _PADDING for h, column in zip(headers, columns, strict=True)]
    caption = [view.caption]
    if len(view.rows) > most_rows:
        caption.append(
            tr(
                "The first {most_rows} of {count:,} rows are shown.",
                most_rows=most_rows,
                count=len(view.rows),
            )
        )
    if len(view.headers) > MOST_COLUMNS:
        caption.append(
            tr(
                "The first {most_columns} of {count:,} columns are shown.",
                most_columns=MOST_COLUMNS,
                count=len(view.headers),
            )
        )
    naming = [0, 1] if len(headers) > 1 and not any(is_number[:2]) else [0]
    parts = [[*naming]]
    for number in range(len(naming), len(headers)):
        if sum(least[j] for j in parts[-1]) + least[number] > _PAGE_LETTERS:
            parts.append([*naming])
        parts[-1].append(number)
    for count, part in enumerate(parts, 1):
        yield Grid(
            tr("{title} (part {number} of {count})", title=view.title, number=count, count=len(parts))
            if len(parts) > 1
            else view.title,
            [headers[j] for j in part],
            [*zip(*(columns[j] for j in part), strict=True)],
            [is_number[j] for j in part],
            _shares([least[j] for j in part], [max(least[j], whole[j]) for j in part]),
            " ".join(caption).strip() if count == len(parts) else "",
        )


def listing(title: str, text: str, caption: str = "", most: int = MOST_LINES) -> Listing:
    """The middle of a long text is left out, since a report has its figures at the end."""
    lines = text.strip("\n").split("\n")
    if len(lines) > most:
        gap = "[" + trn("{n} line is left out here.", "{n} lines are left out here.", len(lines) - most) + "]"
        lines = [*lines[: most // 2], "", gap, "", *lines[-(most - most // 2) :]]
    return Listing(title, "\n".join(clipped(line, _LONGEST_LINE).expandtabs() for line in lines), caption)


def _is_figure(cell: Cell) -> bool:
    return bool(_FIGURE.fullmatch(cell)) if isinstance(cell, str) else cell is not None


def _column(cells: Sequence[Cell]) -> list[str]:
    """A column of mostly fractions has as many decimals throughout, up to three, so that they line up."""
    numbers = [cell for cell in cells if isinstance(cell, float) and cell == cell]
    fractions = sum(abs(number) <= 1 or not number.is_integer() for number in numbers)
    padded = 2 * fractions > len(numbers) and not all(number.is_integer() for number in numbers)
    decimals = next((count for count in (1, 2) if all(round(each, count) == each for each in numbers)), 3)
    return [_cell(cell, decimals if padded else 0) for cell in cells]


def _cell(cell: Cell, decimals: int) -> str:
    if cell is None or isinstance(cell, str):
        return clipped(with_local_point(cell or ""), _LONGEST_CELL)
    if cell != cell:
        return "–"
    loses_digits = abs(cell) >= 1e12 or (abs(cell) < 0.01 and round(cell, 3) != cell)
    is_count = abs(cell) >= 10 and cell == round(cell, 0)
    return localised(
        f"{cell:.{decimals}f}" if decimals and not (loses_digits or is_count) else readable(cell)
    )


def _least_letters(header: str, column: Sequence[str]) -> int:
    """Headers wrap between words, and long cells wrap too."""
    words = textwrap.wrap(header, 1, break_long_words=False, break_on_hyphens=False)
    return (
        min(
            _WRAPPED_LETTERS,
            max([2, *(letters_wide(word) + 1 for word in words), *map(letters_wide, column)]),
        )
        + _PADDING
    )


def _shares(least: Sequence[int], whole: Sequence[int]) -> list[float]:
    """The room that is over goes to the columns that would wrap."""
    wanted, spare = sum(whole) - sum(least), max(0, _PAGE_LETTERS - sum(least))
    granted = min(1.0, spare / wanted) if wanted else 0.0
    widths = [low + (high - low) * granted for low, high in zip(least, whole, strict=True)]
    return [width / sum(widths) for width in widths]
