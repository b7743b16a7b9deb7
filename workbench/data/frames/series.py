"""One pandas column as an attribute and its cells. What would not arrive whole is refused."""

from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import infer_dtype

from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.wording import quoted

from ..arrays import Array, object_array
from ..schema import Attribute, Kind, is_free_text

_LARGEST_EXACT = 2**53
_YEARS = np.array(["0001", "10000"], dtype="datetime64[s]")


def read_series(name: str, series: pd.Series, as_text: bool = False) -> tuple[Attribute, Array]:
    if isinstance(series.dtype, pd.SparseDtype):
        series = pd.Series(np.asarray(series))
    known = series.notna().to_numpy()
    held = infer_dtype(series[known] if series.dtype == object else series)
    if as_text:
        return Attribute(name, Kind.STRING), object_array(
            [str(cell) if there else None for cell, there in zip(series, known, strict=True)]
        )
    match held:
        case "categorical":
            return _nominal(name, series.cat.categories, series.cat.codes.to_numpy())
        case "boolean":
            return _nominal(name, [False, True], _spread(series[known].to_numpy(bool), known, -1))
        case "integer" | "floating" | "mixed-integer-float" | "decimal" | "empty":
            return Attribute(name), _spread(read_numbers(name, series[known].to_numpy()), known, np.nan)
        case "datetime64" | "datetime" | "date":
            return Attribute(name, Kind.DATE), _spread(_milliseconds(name, series[known]), known, np.nan)
        case "string" | "time":
            codes, words = pd.factorize(series)
            if is_free_text(len(words), int(known.sum())):
                return Attribute(name, Kind.STRING), object_array([*map(str, words), None])[codes]
            return _nominal(name, words, codes)
    raise WorkbenchError(
        tr(
            "The column {name} holds values of the type {type}, which a data set cannot.",
            name=quoted(name),
            type=held,
        ),
        tr("Turn them into numbers, dates, categories or text first."),
    )


def read_numbers(name: str, values: Array) -> Array:
    if values.dtype == object:
        rounds = any(
            isinstance(cell, int | np.integer) and abs(int(cell)) > _LARGEST_EXACT for cell in values
        )
    else:
        rounds = values.dtype.kind in "iu" and bool(
            ((values > _LARGEST_EXACT) | (values < -_LARGEST_EXACT)).any()
        )
    if rounds:
        raise WorkbenchError(
            tr("The column {name} has whole numbers that are too long to hold exactly.", name=quoted(name)),
            tr("Turn them into text if they are codes, or into floats to round them."),
        )
    numbers = values.astype(np.float64)
    if np.isinf(numbers).any():
        raise WorkbenchError(
            tr("The column {name} has an infinite number.", name=quoted(name)),
            tr("Replace it with a number, or with NaN for missing."),
        )
    return numbers


def _milliseconds(name: str, dates: pd.Series) -> Array:
    moments = pd.to_datetime(dates, utc=True).dt.tz_localize(None).to_numpy()
    seconds = moments.astype("datetime64[s]")
    if ((seconds < _YEARS[0]) | (seconds >= _YEARS[1])).any():
        raise WorkbenchError(
            tr("The column {name} has a date outside the years 1 to 9999.", name=quoted(name))
        )
    return moments.astype("datetime64[ms]").astype(np.float64)


def _nominal(name: str, labels: Any, codes: Array) -> tuple[Attribute, Array]:
    attribute = Attribute.nominal(name, map(str, labels))
    if len(attribute.codes) < len(attribute.labels):
        raise WorkbenchError(
            tr("Two categories of the column {name} read the same as text.", name=quoted(name)),
            tr("Rename or merge them first."),
        )
    return attribute, codes.astype(attribute.dtype)


def _spread(values: Array, known: Array, blank: float) -> Array:
    cells = np.full(len(known), blank)
    cells[known] = values
    return cells
