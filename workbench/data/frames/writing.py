"""A data set's columns as a pandas frame."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd

from ..arrays import Array, object_array
from ..schema import Attribute, Kind, Schema
from . import REMARKS


def frame_of(schema: Schema, parts: Sequence[Any], weights: Array, row_ids: Array, name: str) -> pd.DataFrame:
    weights_name = schema.unused_name("weight") if (weights != 1).any() else None
    # The weights go first, so that a class in the last place stays there.
    columns: dict[str, Any] = {weights_name: weights} if weights_name else {}
    for attribute, values in zip(schema, _columns(parts), strict=True):
        columns[attribute.name] = _converted(attribute, values)
    frame = pd.DataFrame(columns, index=pd.RangeIndex(len(row_ids)), copy=True)
    frame.index = pd.Index(row_ids, copy=True)
    text = [attribute.name for attribute in schema if attribute.kind is Kind.STRING]
    frame.attrs[REMARKS] = {"name": name, "class": schema.class_name, "weights": weights_name, "text": text}
    return frame


def _columns(parts: Sequence[Any]) -> Iterator[Any]:
    for part in parts:
        if part.ndim == 1:
            yield part
        else:
            # `DataFrame.sparse.from_spmatrix` would turn the zeros into NaN.
            array: Any = pd.arrays.SparseArray
            yield from (array.from_spmatrix(part[:, [j]]) for j in range(part.shape[1]))


def _converted(attribute: Attribute, values: Any) -> Any:
    match attribute.kind:
        case Kind.NOMINAL:
            return pd.Categorical.from_codes(values, pd.Index(attribute.labels, dtype="str"))
        case Kind.DATE:
            return np.rint(values).astype("datetime64[ms]")
        case Kind.STRING:
            return pd.array(values, dtype="str")
        case Kind.RELATIONAL:
            return object_array([None if table is None else table.to_pandas() for table in values])
    return values
