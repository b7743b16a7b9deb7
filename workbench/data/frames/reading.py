"""A pandas frame as the fields of a data set."""

from collections.abc import Callable, Collection, Hashable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

import numpy as np
import pandas as pd

from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.wording import quoted

from ..arrays import Array, check_cells
from ..schema import Attribute, Kind, Schema
from . import REMARKS
from .series import read_numbers, read_series


def fields_of(
    frame: pd.DataFrame, class_name: Hashable, weights: Any, text: Collection[Hashable], nested: Callable
) -> dict[str, Any]:
    """`nested` makes a data set of the frames in a column's cells."""
    if not isinstance(frame, pd.DataFrame):
        raise WorkbenchError(
            tr("A pandas DataFrame is needed, and this is a {type}.", type=type(frame).__name__)
        )
    remarks = frame.attrs.get(REMARKS, {})
    given = Schema(tuple(Attribute(_name(label)) for label in frame.columns))
    # Each column would get a copy of the frame's `attrs`.
    columns = dict(zip(given.names, (series for _, series in pd.DataFrame(frame).items()), strict=True))
    if weights is None and remarks.get("weights") in given:
        weights = remarks["weights"]
    if weights is not None and (isinstance(weights, tuple) or not pd.api.types.is_list_like(weights)):
        weights = columns.pop(given[_name(weights)].name)
    if not columns:
        raise WorkbenchError(tr("The frame has no columns to learn from."))
    check_cells(len(frame), sum(not _is_sparse(series) for series in columns.values()))
    as_text = {given[_name(label)].name for label in ([text] if isinstance(text, str) else text)}
    as_text |= {name for name in remarks.get("text", ()) if name in columns and columns[name].dtype == "str"}
    pieces = list(_pieces(columns, as_text, nested))
    schema = Schema(tuple(attribute for attributes, _ in pieces for attribute in attributes))
    if class_name is None:
        class_name = remarks["class"] if remarks.get("class") in schema else schema.names[-1]
    return {
        "schema": replace(schema, class_index=schema.index(_name(class_name))),
        "parts": tuple(part for _, part in pieces),
        "weights": np.ones(len(frame)) if weights is None else _weights(weights, frame.index),
        "row_ids": np.arange(len(frame), dtype=np.int64),
        "name": remarks.get("name", "data"),
    }


def _name(label: Hashable) -> str:
    return " ".join(filter(None, map(str, label))) if isinstance(label, tuple) else str(label)


def _is_sparse(series: pd.Series) -> bool:
    """Only zeros are left out of a block, so a column that leaves out anything else becomes dense."""
    dtype: Any = series.dtype
    is_numbers = isinstance(dtype, pd.SparseDtype) and series.dtype.kind in "iuf"
    return is_numbers and pd.notna(dtype.fill_value) and dtype.fill_value == 0


def _pieces(
    columns: dict[str, pd.Series], as_text: set[str], nested: Callable
) -> Iterator[tuple[list[Attribute], Any]]:
    for sparse, run in groupby(columns, lambda name: _is_sparse(columns[name]) and name not in as_text):
        if sparse:
            block = {name: columns[name].array for name in run}
            yield list(map(Attribute, block)), _block(block)
            continue
        for name in run:
            series = columns[name]
            if series.dtype == object and any(isinstance(cell, pd.DataFrame) for cell in series):
                attribute, values = _tables(name, series, nested)
            else:
                attribute, values = read_series(name, series, name in as_text)
            yield [attribute], values


def _block(arrays: dict[str, Any]) -> Any:
    from scipy import sparse

    values = [read_numbers(name, array.sp_values) for name, array in arrays.items()]
    rows = [array.sp_index.to_int_index().indices for array in arrays.values()]
    starts = np.cumsum([0, *map(len, values)])
    shape = (len(next(iter(arrays.values()))), len(arrays))
    return sparse.csc_array((np.concatenate(values), np.concatenate(rows), starts), shape=shape)


def _tables(name: str, series: pd.Series, nested: Callable) -> tuple[Attribute, Array]:
    known = series.notna().to_numpy()
    frames = list(series[known])
    if not all(isinstance(cell, pd.DataFrame) for cell in frames) or len({tuple(f) for f in frames}) > 1:
        raise WorkbenchError(
            tr("Not every cell of the column {name} is a frame with the same columns.", name=quoted(name))
        )
    # Read as one, so that all get the same labels.
    whole, start = nested(pd.concat(frames)).with_class(None), 0
    cells = np.full(len(series), None)
    for row, frame in zip(np.flatnonzero(known), frames, strict=True):
        cells[row] = replace(whole.take(slice(start, start + len(frame))), row_ids=np.arange(len(frame)))
        start += len(frame)
    return Attribute(name, Kind.RELATIONAL, inner=whole.schema), cells


def _weights(given: Any, index: pd.Index) -> Array:
    if isinstance(given, pd.Series) and not given.index.equals(index):
        raise WorkbenchError(tr("The weights have another index than the frame."))
    if np.shape(given) == (len(index),):
        attribute, values = read_series("weights", pd.Series(given))
        if attribute.kind is Kind.NUMERIC and (values >= 0).all():
            return values
    raise WorkbenchError(tr("The weights must be one number of 0 or more for each row."))
