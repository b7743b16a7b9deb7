"""Plain rows through our kernel or pandas' C parser, which are many times faster than `rows`.

They only vouch for what `rows` would read alike, and leave everything else, faults included, to it.
"""

import io
import re
from collections.abc import Mapping, Set
from typing import Any

import numpy as np

from ..inference.grid import Cells, Texts
from ..inference.numbers import PLAIN, plain_numbers
from ..scanning import scan_rows
from .rows import Dialect

_FIFTEEN_DIGITS = 1e15


def scan_plain_rows(
    text: str, dialect: Dialect, width: int, decimal: str, numeric: Mapping[int, Set[str]]
) -> list[Cells] | None:
    """As `read_plain_rows`, which takes over where this gives None."""
    spellings = frozenset().union(*numeric.values())
    if dialect.separator not in set(",;\t|") - {decimal} or any(map(PLAIN[decimal].search, spellings)):
        return None
    quote = dialect.quote
    if not (
        scanned := scan_rows(text, [j in numeric for j in range(width)], dialect.separator, quote, decimal)
    ):
        return None
    columns: list[Cells] = []
    for j, column in enumerate(scanned):
        cells = [word.lstrip(" ")[1:-1] if word.endswith(quote) else word for word in column.words]
        if j not in numeric:
            # A word may come both with and without quotes.
            distinct = Texts.of(cells)
            columns.append(Texts(distinct.codes.take(column.codes), distinct.texts))
        elif (odd := plain_numbers(cells, decimal, numeric[j]) if cells else column.numbers[:0]) is None:
            return None
        else:
            columns.append(column.with_words_as(odd))
    return None if _has_empty_row(columns, len(scanned[0].codes)) else columns


def read_plain_rows(
    text: str, dialect: Dialect, width: int, decimal: str, numeric: Mapping[int, Set[str]]
) -> list[Cells] | None:
    """`numeric` has the columns to try as numbers, each with its spellings of missing."""
    if not _is_plain(text, dialect) or decimal == dialect.separator:
        return None
    import pandas as pd

    content = text.encode()

    def parse(**options: Any) -> Any:
        separator = r"\s+" if dialect.separator == " " else dialect.separator
        return pd.read_csv(
            io.BytesIO(content),
            sep=separator,
            header=None,
            keep_default_na=False,
            low_memory=False,
            **options,
        )

    try:
        frame = parse(
            dtype={j: object for j in range(width) if j not in numeric},
            na_values={j: list(spellings) for j, spellings in numeric.items()},
            decimal=decimal,
        )
    except (ValueError, OverflowError):
        return None
    if frame.shape[1] != width:
        return None
    columns: list[Cells] = []
    unsure = []
    for j, series in frame.items():
        if j not in numeric:
            columns.append(_texts(series))
            continue
        values = series.to_numpy(np.float64, copy=True) if series.dtype.kind in "if" else np.full(1, np.inf)
        columns.append(values)
        unsure += [j] * bool((np.abs(values) >= _FIFTEEN_DIGITS).any())
    whole = [j for j in numeric if j not in unsure and _is_whole(columns[j])]
    unsure += whole if whole and _has_leading_zero(content, dialect) else []
    for j, series in parse(dtype=object, usecols=unsure).items() if unsure else ():
        texts = _texts(series)
        numbers = plain_numbers(texts.texts, decimal, numeric[j])
        columns[j] = texts if numbers is None else numbers[texts.codes]
    return columns if _rows_are_full(text, dialect, columns, len(frame)) else None


def _is_plain(text: str, dialect: Dialect) -> bool:
    if dialect.quote != '"' or not dialect.separator.isascii() or "\0" in text or text.startswith("\ufeff"):
        return False
    if "\r" in text and text.count("\r") != text.count("\r\n"):
        return False
    if '"' not in text:
        return True
    mark = re.escape(dialect.separator)
    only_around_cells = rf'(?:[^"]*+(?<![^{mark}\n])"(?:[^"]++|"")*+"(?![^{mark}\r\n]))*+[^"]*+'
    return dialect.separator != " " and bool(re.fullmatch(only_around_cells, text))


def _texts(series: Any) -> Texts:
    import pandas as pd

    codes, texts = pd.factorize(np.asarray(series))
    return Texts(codes.astype(np.int32), texts.tolist())


def _is_whole(values: Any) -> bool:
    return not any((np.abs(part - np.rint(part)) > 0).any() for part in (values[:20], values))


def _has_leading_zero(content: bytes, dialect: Dialect) -> bool:
    codes = np.frombuffer(b"\n" + content + b"\n", np.uint8)
    zeros = np.flatnonzero(codes == ord("0"))
    starts = np.isin(codes[zeros - 1], list(f'{dialect.separator}\n\t "'.encode()))
    return bool((starts & (codes[zeros + 1] - ord("0") < 10)).any())


def _has_empty_row(columns: list[Cells], rows: int) -> bool:
    empty = np.ones(rows, dtype=bool)
    for column in columns:
        if not empty.any():
            break
        if isinstance(column, Texts):
            empty &= np.array([not cell.strip() for cell in column.texts])[column.codes]
        else:
            empty &= np.isnan(column)
    return bool(empty.any())


def _rows_are_full(text: str, dialect: Dialect, columns: list[Cells], rows: int) -> bool:
    """pandas pads a short row in silence, which the count of separators shows, and keeps an empty one."""
    if _has_empty_row(columns, rows):
        return False
    if dialect.separator == " ":
        return len(text.split()) == rows * len(columns)
    inside = sum(
        np.array([cell.count(dialect.separator) for cell in column.texts])[column.codes].sum()
        for column in (columns if '"' in text else ())
        if isinstance(column, Texts)
    )
    return text.count(dialect.separator) - inside == rows * (len(columns) - 1)
