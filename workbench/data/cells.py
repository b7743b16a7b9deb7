"""Cells as plain Python values and as text."""

from typing import Any

import numpy as np

from workbench.language import trn
from workbench.wording import exact

from .arrays import Array, object_array
from .dataset import Dataset
from .schema import Attribute, Kind

DAY = 86_400_000
"""In the milliseconds that dates are held in."""


def iso_date(milliseconds: float) -> str:
    """ISO form with seconds, and with milliseconds where there are any."""
    return str(np.datetime64(round(milliseconds), "ms")).removesuffix(".000")


def plain_values(attribute: Attribute, values: Array) -> list[Any]:
    """None for missing, labels and dates as text, and a relational cell as a list of rows."""
    match attribute.kind:
        case Kind.NOMINAL:
            return object_array([*attribute.labels, None])[values].tolist()
        case Kind.NUMERIC:
            return [None if value != value else value for value in values.tolist()]
        case Kind.DATE:
            return [None if value != value else iso_date(value) for value in values.tolist()]
        case Kind.RELATIONAL:
            return [None if bag is None else plain_rows(bag) for bag in values]
    return values.tolist()


def plain_rows(data: Dataset) -> list[list[Any]]:
    columns = [plain_values(attribute, data.column(j)) for j, attribute in enumerate(data.schema)]
    return [list(row) for row in zip(*columns, strict=True)]


def cell_text(attribute: Attribute, value: Any) -> str:
    """One cell for display, with '?' for missing. A nominal value may be its code as a float."""
    if value is None or value != value or (attribute.is_nominal and value < 0):
        return "?"
    match attribute.kind:
        case Kind.NOMINAL:
            return attribute.labels[int(value)]
        case Kind.NUMERIC:
            return exact(value)
        case Kind.DATE:
            return iso_date(value).removesuffix("T00:00:00").replace("T", " ")
        case Kind.RELATIONAL:
            return trn("{n} row", "{n} rows", len(value))
    return str(value)
