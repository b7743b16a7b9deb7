"""Headers of several rows, as surveys and sheets with merged cells have."""

import re
from collections.abc import Sequence
from enum import IntEnum

from .first_row import are_years
from .names import ANSWER_KINDS, IMPORT_ID, Merged, stacked_names
from .shapes import Shape, are_labels, is_ticked, texts_in, typed_columns
from .unit_rows import is_units

MOST_HEADER_ROWS = 4
_VALUE = re.compile(r"[<>≤≥~±]? ?[-+]?[.,]?[0-9][^ ]*(?: \S+)?")
_QUESTION = re.compile(r"[?？]|\S+ \S+ \S+ \S")


class Verdict(IntEnum):
    DATA = 0
    PERHAPS_DATA = 1
    PERHAPS_HEADER = 2
    HEADER = 3


def count_header_rows(shapes: Sequence[Shape]) -> tuple[int, bool]:
    """How many rows name and describe the columns, and whether that is in doubt."""
    verdict = Verdict.DATA
    for count in range(min(MOST_HEADER_ROWS, len(shapes)), 1, -1):
        below = shapes[count + is_units(shapes[count:]) :]
        if is_units(shapes[count - 1 :]):
            continue
        verdict = min(_judge(shapes[:n], shapes[n], shapes[n + 1 : count], below) for n in range(1, count))
        if verdict >= Verdict.PERHAPS_HEADER:
            return count, verdict < Verdict.HEADER
    return 1, verdict is Verdict.PERHAPS_DATA


def is_group_row(upper: Shape, lower: Shape, merged: Merged) -> bool:
    """Whether what passes for a title gives names to groups of the columns below it."""
    if (upper.next_line, upper.length) != (lower.line, lower.length) or upper.is_comment:
        return False
    if any(span.start and span.start in upper.filled for span in merged.get(upper.line, ())):
        return True
    if len(upper.filled) < 2 or not _spanned(upper, lower):
        return False
    names = stacked_names([upper.row, lower.row], merged, lower.length)[0]
    return len(set(filter(None, names))) > len(set(lower.filled.values()))


def _spanned(upper: Shape, lower: Shape) -> set[int]:
    """The columns that share a name with a neighbour, and are told apart below it."""
    starts = {
        j
        for j, text in upper.filled.items()
        if upper.filled.get(j + 1, text) == text and {j, j + 1} <= lower.filled.keys()
    }
    return starts | {j + 1 for j in starts}


def _is_import_ids(row: Shape) -> bool:
    """Qualtrics ends its header with these."""
    return all(text.startswith(IMPORT_ID) for text in row.filled.values())


def _judge(above: Sequence[Shape], row: Shape, further: Sequence[Shape], below: Sequence[Shape]) -> Verdict:
    if any(map(_is_import_ids, [row, *further[:1]])):
        return Verdict.HEADER
    if not below or row.length != above[0].length or _is_import_ids(above[-1]):
        return Verdict.DATA
    if len(above) > 1 and [*row.filled] == [0]:
        # pandas gives the name of its index a row of its own.
        return Verdict.DATA if any(0 in s.filled for s in above) else Verdict.HEADER
    typed, spanned = typed_columns(below), _spanned(above[-1], row)
    columns = {j: texts_in(below, j) for j in row.filled}
    new = {j for j in row.words if row.filled[j] not in columns[j]}
    lacks_key = any(j not in row.filled and len(texts_in(below, j)) == len(below) for j in above[0].filled)
    if lacks_key and len(above) == 1 and any(row.filled[j] in ANSWER_KINDS for j in new):
        return Verdict.HEADER
    ticked = {j for j in row.words if is_ticked(below, j, row.filled[j])}
    years = row.typed if row.typed & spanned and are_years(row, below) else set()
    like_data = (row.typed - years) | (row.words - new - ticked)
    if like_data and len(new & typed) < max(3, 2 * len(like_data)):
        return Verdict.DATA
    # Such as <0.5, or a word that stands in for a number further down as well.
    elsewhere = {text for shape in below for text in shape.filled.values()}
    new = {j for j in new if not _VALUE.fullmatch(row.filled[j]) and row.filled[j] not in elsewhere}
    over_numbers = (new & typed) | years
    over_labels = {j for j in new - typed if are_labels(columns[j])}
    if like_data:
        # Among many questions, one may be a number or be spelled like its answer.
        is_many = len({row.filled[j] for j in over_numbers}) > 2
        return Verdict.PERHAPS_HEADER if is_many else Verdict.DATA
    if spanned & over_numbers and len({row.filled[j] for j in spanned}) > 1:
        return Verdict.HEADER
    if lacks_key and spanned and spanned <= ticked | over_labels:
        return Verdict.HEADER
    return _weigh(above[0], row, over_numbers, over_labels)


def _weigh(names: Shape, row: Shape, over_numbers: set[int], over_labels: set[int]) -> Verdict:
    """For a row in which nothing looks like data. These columns have words that are out of place."""
    odd = over_numbers | over_labels
    distinct = len({row.filled[j] for j in over_numbers})
    asks = sum(bool(_QUESTION.search(row.filled[j])) for j in odd)
    echoes = any(_letters(row.filled[j]) == _letters(names.filled.get(j, "")) != "" for j in row.words)
    if distinct > 2 or (odd and echoes) or (asks > 1 and asks * 2 >= len(odd)):
        return Verdict.HEADER
    if distinct == 2 or (over_numbers and over_labels and (asks or len(over_labels) > 1)):
        return Verdict.PERHAPS_HEADER
    is_strange = len({row.filled[j] for j in odd}) > (1 if over_numbers else 2)
    return Verdict.PERHAPS_DATA if is_strange else Verdict.DATA


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
