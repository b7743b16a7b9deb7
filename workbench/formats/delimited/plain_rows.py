"""Plain rows through pandas' C parser, which is many times faster than `rows`.

It only vouches for what `rows` would read alike, and leaves everything else, faults included, to it.
"""

import codecs
from collections.abc import Mapping, Set
from typing import Any

import numpy as np

from workbench.data import Array

from ..inference.grid import Cells, Texts
from ..inference.numbers import plain_numbers
from ..pieces import count_of, is_whole, parse_frame, restore_minus_zeros
from .rows import Dialect

_FIFTEEN_DIGITS = 1e15


def read_plain_rows(
    text: str, dialect: Dialect, width: int, decimal: str, numeric: Mapping[int, Set[str]]
) -> list[Cells] | None:
    """`numeric` has the columns to try as numbers, each with its spellings of missing."""
    content = text.encode()
    if not _is_plain(content, dialect) or decimal == dialect.separator:
        return None
    marks = {"sep": r"\s+" if dialect.separator == " " else dialect.separator, "quotechar": dialect.quote}
    spelling = {"na_values": {j: list(words) for j, words in numeric.items()}, "decimal": decimal}
    try:
        frame = parse_frame(
            content, dtype={j: object for j in range(width) if j not in numeric}, **marks, **spelling
        )
        if frame.shape[1] != width:
            return None
        numbers = _sure_numbers(frame, numeric.keys(), content, dialect)
        restore_minus_zeros(numbers, content, **marks, **spelling)
    except (ValueError, OverflowError):
        return None
    found: dict[int, Cells] = {j: _texts(frame[j]) for j in range(width) if j not in numeric}
    unsure = sorted(numeric.keys() - numbers.keys())
    for j, series in parse_frame(content, dtype=object, usecols=unsure, **marks).items() if unsure else ():
        texts = _texts(series)
        values = plain_numbers(texts.texts, decimal, numeric[j])
        found[j] = texts if values is None else values[texts.codes]
    columns = [numbers[j] if j in numbers else found[j] for j in range(width)]
    return columns if _rows_are_full(text, dialect, columns, len(frame)) else None


def _sure_numbers(frame: Any, tried: Set[int], content: bytes, dialect: Dialect) -> dict[int, Array]:
    """The columns that are numbers, apart from those that may be codes: very long, or with leading zeros."""
    numbers = {j: series.to_numpy(np.float64) for j in tried if (series := frame[j]).dtype.kind in "if"}
    numbers = {j: values for j, values in numbers.items() if not (np.abs(values) >= _FIFTEEN_DIGITS).any()}
    whole = {j for j, values in numbers.items() if is_whole(values)}
    if whole and _has_leading_zero(content, dialect):
        return {j: values for j, values in numbers.items() if j not in whole}
    return numbers


def _is_plain(content: bytes, dialect: Dialect) -> bool:
    """Lines end in a line feed, and quotes stand only around whole cells or doubled inside them."""
    if not dialect.separator.isascii() or b"\0" in content or content.startswith(codecs.BOM_UTF8):
        return False
    codes = np.frombuffer(b"\n" + content + b"\r", np.uint8)
    if b"\r" in content and (codes[np.flatnonzero(codes[:-1] == ord("\r")) + 1] != ord("\n")).any():
        return False
    if dialect.quote.encode() not in content:
        return True
    quotes = np.flatnonzero(codes == ord(dialect.quote))
    edges = list(f"{dialect.separator}{dialect.quote}\r\n".encode())
    outside = np.concatenate([codes[quotes[::2] - 1], codes[quotes[1::2] + 1]])
    is_paired = len(quotes) % 2 == 0 and dialect.separator not in (" ", dialect.quote)
    return is_paired and bool(np.isin(outside, edges).all())


def _texts(series: Any) -> Texts:
    import pandas as pd

    codes, texts = pd.factorize(np.asarray(series))
    return Texts(codes.astype(np.int32), texts.tolist())


def _has_leading_zero(content: bytes, dialect: Dialect) -> bool:
    codes = np.frombuffer(b"\n" + content + b"\n", np.uint8)
    zeros = np.flatnonzero(codes == ord("0"))
    starts = np.isin(codes[zeros - 1], list(f"{dialect.separator}{dialect.quote}\n\t ".encode()))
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
        for column in (columns if dialect.quote in text else ())
        if isinstance(column, Texts)
    )
    return count_of(dialect.separator, text) - inside == rows * (len(columns) - 1)
