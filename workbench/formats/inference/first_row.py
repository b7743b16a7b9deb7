"""Whether the first row names the columns."""

import re
from collections.abc import Sequence
from itertools import pairwise

from .numbers import PLAIN, is_number
from .shapes import EVIDENCE_ROWS, Shape, are_labels, is_ticked, texts_in, typed_columns

_YEAR = re.compile(r"(?:19|20)\d\d")
_SERIAL = re.compile(r"[0-9]+|\S+@\S+|(?<=://)\S+")
_LONG_SERIES = 5


def is_header(shapes: Sequence[Shape]) -> bool:
    first, below = shapes[0], shapes[1:]
    if not below:
        return not first.typed
    typed = typed_columns(below)
    if has_numbers_for_names(first, below):
        return True
    if typed & first.words:
        return not _has_stray_word(first, typed)
    if typed & first.typed:
        return False
    return first.guarded or not _has_words_of_data(first, below)


def is_plain(shapes: Sequence[Shape], header: bool) -> bool:
    """Whether `is_header` could hardly have gone the other way."""
    first, below = shapes[0], shapes[1:]
    typed = typed_columns(below)
    if not header:
        return bool(first.typed) and not typed & first.words
    if typed & first.words or not typed & first.typed or len(first.typed) >= _LONG_SERIES:
        return True
    if len(first.typed) > 1 and are_years(first, below):
        return True
    return not any(_is_within(first.filled[j], texts_in(below, j)) for j in first.typed)


def has_numbers_for_names(first: Shape, below: Sequence[Shape]) -> bool:
    """Years or dates over other numbers, or a series such as 0, 1, 2 or 400, 410, 420."""
    below = below[:EVIDENCE_ROWS]
    texts = [first.filled[j] for j in sorted(first.typed)]
    if not texts or not below:
        return False
    if len(texts) > 2 and texts == [str(n) for n in range(len(texts))] and not first.words:
        return True
    if len(texts) > 1 and texts == sorted(set(texts)) and all(map(_YEAR.fullmatch, texts)):
        return not all(_YEAR.fullmatch(text) for j in first.typed for text in texts_in(below, j))
    if any(first.filled[j] in texts_in(below, j) for j in first.words):
        return False
    if not any(map(is_number, texts)):
        under = [text for j in first.typed for text in texts_in(below, j)]
        return sum(map(is_number, under)) * 2 > len(under)
    if are_years(first, below):
        return len(first.filled) > 1
    is_long = len(texts) >= (3 if first.words else _LONG_SERIES)
    return is_long and _is_series(first) and not any(map(_is_series, below)) and not _recur(first, below)


def are_years(row: Shape, below: Sequence[Shape]) -> bool:
    """Whether the row's numbers are all years, and those below them are not."""
    under = [text for j in row.typed for text in texts_in(below, j)]
    are_others = sum(bool(_YEAR.fullmatch(text)) for text in under) * 5 < len(under)
    return are_others and all(_YEAR.fullmatch(row.filled[j]) for j in row.typed)


def _numbers(texts: Sequence[str]) -> list[float]:
    return [float(text.replace(",", ".")) for text in texts if PLAIN["."].fullmatch(text.replace(",", "."))]


def _steps(row: Shape) -> set[float]:
    return {round(b - a, 9) for a, b in pairwise(_numbers([row.filled[j] for j in sorted(row.typed)]))}


def _is_series(row: Shape) -> bool:
    return len(steps := _steps(row)) == 1 and min(steps) > 0


def _recur(first: Shape, below: Sequence[Shape]) -> bool:
    """Answers on a scale may happen to be 1, 2, 3."""
    under = {text for j in first.typed for text in texts_in(below, j)}
    return sum(first.filled[j] in under for j in first.typed) * 2 > len(first.typed)


def _is_within(text: str, others: Sequence[str]) -> bool:
    own, numbers = _numbers([text]), _numbers(others)
    return bool(own and numbers) and min(numbers) / 2 <= own[0] <= max(numbers) * 2


def _has_stray_word(first: Shape, typed: set[int]) -> bool:
    """One word amid numbers that go up and down is a slip in a row of data."""
    strays, steps = typed & first.words, _steps(first)
    return len(strays) == 1 and 0 not in strays and len(steps) > 1 and min(steps) < 0 < max(steps)


def _has_words_of_data(first: Shape, below: Sequence[Shape]) -> bool:
    """A name does not come again in its column. Only columns in which values do come again can tell."""
    # A copy of the header, as joined files have, is no evidence by itself.
    others = [s for s in below if s.filled != first.filled]
    if any(s.filled.items() & first.filled.items() for s in others):
        others = list(below)
    alike = telling = recurring = 0
    for j, text in first.filled.items():
        if is_ticked(others, j, text):
            continue
        texts = texts_in(others, j)
        # Such as P1 above P2 and P3, or one address above others.
        pattern = _SERIAL.sub("0", text)
        is_serial = len(texts) > 2 and pattern != text and {_SERIAL.sub("0", t) for t in texts} == {pattern}
        recurring += text in texts
        if is_serial or are_labels(texts):
            telling += 1
            alike += is_serial or text in texts
    return recurring * 2 > len(first.filled) or alike * 2 >= max(1, telling)
