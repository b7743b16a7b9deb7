"""Plain rows through our kernel or pandas' C parser, which are many times faster than `rows`.

They only vouch for what `rows` would read alike, and leave everything else, faults included, to it.
"""

import io
import re

import numpy as np

from workbench.data import MISSING_LABEL, Array, Attribute, Column, Dataset, Kind, Schema
from workbench.errors import WorkbenchError

from ..inference.numbers import plain_numbers
from ..java_dates import date_pattern
from ..scanning import scan_rows

_PLAIN_KINDS = (Kind.NUMERIC, Kind.NOMINAL, Kind.DATE)
_SPECIAL = ("{", "}", "%", "\\", '"', "'?'", "''", "\0")
_QUOTED_CELL = re.compile(r"(?:(?<=[,\n])|^) *'[^',\n]*'(?=[,\n]|$)")


def scan_plain_rows(text: str, schema: Schema) -> Dataset | None:
    if any(attribute.kind not in _PLAIN_KINDS for attribute in schema):
        return None
    if not (scanned := scan_rows(text, [a.kind is Kind.NUMERIC for a in schema], ",", "'", ".")):
        return None
    columns = []
    for attribute, column in zip(schema, scanned, strict=True):
        if column.words and any(map("\n".join(column.words).__contains__, _SPECIAL)):
            return None
        cells = [word.lstrip(" ").strip("'") for word in column.words]
        if attribute.kind is Kind.NUMERIC:
            if (odd := plain_numbers(cells, ".", ["?"]) if cells else column.numbers[:0]) is None:
                return None
            columns.append(Column(attribute, column.with_words_as(odd)))
        elif (decoded := _decode(attribute, [cell for cell in cells if cell != "?"])) is None:
            return None
        else:
            known = np.array([cell != "?" for cell in cells], dtype=bool)
            columns.append(
                Column(attribute, decoded[np.where(known, known.cumsum() - 1, -1)].take(column.codes))
            )
    return Dataset.of(columns)


def read_plain_rows(text: str, schema: Schema) -> Dataset | None:
    if any(attribute.kind not in _PLAIN_KINDS for attribute in schema) or any(s in text for s in _SPECIAL):
        return None
    if "'" in text and "'" in _QUOTED_CELL.sub("", text):
        return None
    import pandas as pd

    try:
        frame = pd.read_csv(
            io.BytesIO(text.encode()),
            header=None,
            dtype={j: object for j, attribute in enumerate(schema) if attribute.kind is not Kind.NUMERIC},
            na_values=["?"],
            keep_default_na=False,
            skipinitialspace=True,
            quotechar="'",
            low_memory=False,
        )
    except (ValueError, OverflowError):
        return None
    # pandas pads a short row in silence, which the count of commas shows.
    if frame.shape[1] != len(schema) or text.count(",") != len(frame) * (len(schema) - 1):
        return None
    columns = []
    for attribute, (_, series) in zip(schema, frame.items(), strict=True):
        if attribute.kind is Kind.NUMERIC:
            if series.dtype.kind not in "if" or np.isinf(values := series.to_numpy(np.float64)).any():
                return None
        else:
            codes, cells = pd.factorize(series.to_numpy())
            if (decoded := _decode(attribute, cells.tolist())) is None:
                return None
            values = decoded[codes]
        columns.append(Column(attribute, values))
    return Dataset.of(columns)


def _decode(attribute: Attribute, cells: list[str]) -> Array | None:
    """The value of each distinct cell, followed by the missing value for pandas' code -1."""
    try:
        if attribute.is_nominal:
            if any(cell != cell.strip() or not cell for cell in cells):
                return None
            return np.array([*(attribute.codes[cell] for cell in cells), MISSING_LABEL], dtype=np.int32)
        return np.array([*map(date_pattern(attribute.date_format).parse, cells), np.nan])
    except (KeyError, WorkbenchError):
        return None
