"""Plain rows through pandas' C parser, which is many times faster than `rows`.

It only vouches for what `rows` would read alike, and leaves everything else, faults included, to it.
"""

import re

import numpy as np

from workbench.data import MISSING_LABEL, Array, Attribute, Column, Dataset, Kind, Schema
from workbench.errors import WorkbenchError

from ..java_dates import date_pattern
from ..pieces import count_of, parse_frame, restore_minus_zeros

_PLAIN_KINDS = (Kind.NUMERIC, Kind.NOMINAL, Kind.DATE)
_SPECIAL = ("{", "}", "%", "\\", '"', "\0")
_QUOTES_AROUND_CELLS = re.compile(r"(?:[^']*+(?<![^, \n])'(?!\??')[^'\n]*+'(?![^,\n]))*+[^']*+")
_SPELLING = {"na_values": ["?"], "skipinitialspace": True, "quotechar": "'"}


def read_plain_rows(text: str, schema: Schema) -> Dataset | None:
    if any(attribute.kind not in _PLAIN_KINDS for attribute in schema) or any(s in text for s in _SPECIAL):
        return None
    if "'" in text and not _QUOTES_AROUND_CELLS.fullmatch(text):
        return None
    import pandas as pd

    content = text.encode()
    words = {j: object for j, attribute in enumerate(schema) if attribute.kind is not Kind.NUMERIC}
    try:
        frame = parse_frame(content, dtype=words, **_SPELLING)
        if frame.shape[1] != len(schema):
            return None
        parsed = {j: series for j, series in frame.items() if j not in words}
        if any(series.dtype.kind not in "if" for series in parsed.values()):
            return None
        values = {j: series.to_numpy(np.float64) for j, series in parsed.items()}
        if any(np.isinf(numbers).any() for numbers in values.values()):
            return None
        restore_minus_zeros(values, content, **_SPELLING)
    except (ValueError, OverflowError):
        return None
    commas = len(frame) * (len(schema) - 1)
    for j in words:
        codes, cells = pd.factorize(frame[j].to_numpy())
        if any("'" in cell for cell in cells) or (decoded := _decode(schema[j], cells.tolist())) is None:
            return None
        values[j] = decoded[codes]
        if any(inside := [cell.count(",") for cell in cells]):
            commas += np.array([*inside, 0])[codes].sum()
    # pandas pads a short row in silence, which the count of commas shows.
    if count_of(",", text) != commas:
        return None
    return Dataset.of(Column(attribute, values[j]) for j, attribute in enumerate(schema))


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
