"""Conventions for the arrays that hold columns."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.limits import MAX_CELLS

Array = NDArray[Any]

MISSING_LABEL = -1
"""The code of a missing value in a nominal column."""


def exceeds_cells(rows: int, columns: int) -> bool:
    return rows * columns > MAX_CELLS


def check_cells(rows: int, columns: int) -> None:
    if exceeds_cells(rows, columns):
        raise WorkbenchError(
            tr(
                "{rows:,} instances by {columns:,} attributes is more than the limit of {limit:,} values.",
                rows=rows,
                columns=columns,
                limit=MAX_CELLS,
            ),
            tr("Use fewer instances or fewer attributes."),
        )


def object_array(values: Sequence[Any]) -> Array:
    """One cell per item, even where numpy would take the items for rows."""
    return np.fromiter(values, dtype=object, count=len(values))


def is_missing(values: Array) -> Array:
    """Which cells of a column are missing, whatever its kind."""
    if values.dtype.kind == "f":
        return np.isnan(values)
    if values.dtype.kind == "i":
        return values < 0
    return np.fromiter((value is None for value in values), dtype=bool, count=len(values))


def read_only(values: Array) -> Array:
    # The quickest way to say it, since each fold of a wide table does so for every column.
    values.setflags(False)
    return values
