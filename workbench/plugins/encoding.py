"""Instances as plain numbers, for learners that know neither labels nor missing values."""

from __future__ import annotations

from functools import cached_property
from typing import Any, Literal

import numpy as np

from workbench.data import Array, Dataset, Kind, Schema
from workbench.data.arrays import check_cells
from workbench.data.statistics import mean_or_mode
from workbench.storage.stored import Stored

Scaling = Literal["none", "standard", "0 to 1", "-1 to 1"]


class Encoder(Stored, stored_as="Encoder"):
    """Fills missing inputs with the training mean or mode, codes labels as 0 and 1, and scales.

    As in Weka, two labels make one column, and more make one each. An encoded column is
    (value - `offsets`) / `scales`. `typical` fills the gaps of each input of `schema`. Build one with `of`.
    Scaling makes a constant column 0 in new rows too, since nothing says what a step of its unit is worth.

    >>> weather = wb.open_sample("weather.numeric")
    >>> Encoder.of(weather, "0 to 1").encode(weather).shape
    (14, 6)
    """

    schema: Schema
    typical: Array
    offsets: Array
    scales: Array

    @classmethod
    def of(cls, data: Dataset, scaling: Scaling = "none", keep_zeros: bool = False) -> Encoder:
        """With `keep_zeros`, where data is sparse or has many labels, columns that are mostly 0 are not shifted."""
        typical = _typical(data)
        width = encoded_width(data.schema)
        plain = cls(data.schema, typical, np.zeros(width), np.ones(width))
        if scaling == "none":
            return plain
        is_sparse = data.is_sparse or (keep_zeros and has_many_labels(data.schema, width))
        if is_sparse:
            values = plain.encode_sparse(data)
            offsets, spreads = _sparse_scale(values, data.weights, scaling)
        else:
            offsets, spreads = _dense_scale(plain.encode(data), data.weights, scaling)
        if scaling == "-1 to 1":
            offsets, spreads = offsets + spreads / 2, spreads / 2
        scales = np.where(spreads > 1e-12 * np.abs(offsets), spreads, np.inf)
        if keep_zeros and is_sparse:
            offsets = np.where(2 * np.bincount(values.indices, minlength=width) > len(data), offsets, 0.0)
        return cls(data.schema, typical, offsets, scales)

    def check(self) -> None:
        width = (encoded_width(self.schema),)
        if not (
            self.offsets.shape == self.scales.shape == width and len(self.typical) == len(self.schema.inputs)
        ):
            raise ValueError("the encoder does not match its schema")

    @cached_property
    def names(self) -> list[str]:
        """`outlook=sunny` for a label's column."""
        attributes = (self.schema[index] for index in self.schema.inputs)
        return [
            f"{a.name}={a.labels[code]}" if a.is_nominal else a.name
            for a in attributes
            for code in _codes(a.labels, a.is_nominal)
        ]

    @cached_property
    def sources(self) -> Array:
        """The position in the schema of the attribute behind each encoded column."""
        return np.repeat(np.array(self.schema.inputs, dtype=np.intp), _widths(self.schema))

    def encode(self, data: Dataset) -> Array:
        """A new array in C order, with a row per instance."""
        check_cells(len(data), len(self.scales))
        encoded, start = np.empty((len(data), len(self.scales))), 0
        for index, typical in zip(self.schema.inputs, self.typical, strict=True):
            attribute, values = self.schema[index], np.nan_to_num(data.numbers(index), nan=typical)
            codes = _codes(attribute.labels, attribute.is_nominal)
            encoded[:, start : start + len(codes)] = (
                values[:, None] == codes if attribute.is_nominal else values[:, None]
            )
            start += len(codes)
        encoded -= self.offsets
        encoded /= self.scales
        return encoded

    def matrix(self, data: Dataset) -> Any:
        """The values of `encode`, as a CSR array where most are 0 and most columns are not shifted."""
        shifted = np.flatnonzero(self.offsets)
        is_sparse = data.is_sparse or has_many_labels(self.schema, len(self.scales))
        if not is_sparse or 2 * len(shifted) >= len(self.offsets):
            return self.encode(data)
        from scipy import sparse

        shifts = np.tile((self.offsets / self.scales)[shifted], len(data))
        starts = np.arange(len(data) + 1) * len(shifted)
        places = np.tile(shifted, len(data)).astype(np.int32), starts.astype(np.int32)
        return self.encode_sparse(data) - sparse.csr_array((shifts, *places), (len(data), len(self.scales)))

    def encode_sparse(self, data: Dataset) -> Any:
        """A CSR array, scaled but without the offsets, which would fill it. It is `encode` plus a constant row."""
        from scipy import sparse

        inputs = self.schema.inputs
        nominal = np.array([self.schema[index].is_nominal for index in inputs], dtype=bool)
        starts = np.searchsorted(self.sources, inputs)
        numbers = data.sparse_matrix([index for index in inputs if not self.schema[index].is_nominal]).tocoo()
        rows, columns = [numbers.row], [starts[~nominal][numbers.col]]
        values = [np.where(np.isnan(numbers.data), self.typical[~nominal][numbers.col], numbers.data)]
        for position in np.flatnonzero(nominal):
            codes = _codes(self.schema[inputs[position]].labels, True)
            filled = np.nan_to_num(data.numbers(inputs[position]), nan=self.typical[position]).astype(np.intp)
            hit = np.flatnonzero((filled >= codes.start) & (filled < codes.stop))
            rows.append(hit)
            columns.append(starts[position] + filled[hit] - codes.start)
            values.append(np.ones(len(hit)))
        # scikit-learn's solvers take 32-bit indices only.
        row, column = (np.concatenate(parts).astype(np.int32) for parts in (rows, columns))
        shape = (len(data), len(self.scales))
        return sparse.csr_array((np.concatenate(values) / self.scales[column], (row, column)), shape=shape)


def encoded_width(schema: Schema) -> int:
    return sum(_widths(schema))


def _widths(schema: Schema) -> list[int]:
    inputs = map(schema.attributes.__getitem__, schema.inputs)
    return [len(_codes(each.labels, True)) if each.kind is Kind.NOMINAL else 1 for each in inputs]


def has_many_labels(schema: Schema, width: int) -> bool:
    """Whether nearly all of `width` encoded columns are 0 in each row."""
    return width >= max(1_000, 20 * len(schema.inputs))


def _typical(data: Dataset) -> Array:
    inputs = np.array(data.schema.inputs, dtype=np.intp)
    if not data.is_sparse:
        return np.array([mean_or_mode(data, index) for index in inputs])
    # All at once, since a column at a time would visit every zero.
    values = data.sparse_matrix().tocoo()
    gaps, weights = np.isnan(values.data), data.weights[values.row]
    sums = np.bincount(values.col, weights * np.where(gaps, 0, values.data), len(inputs))
    known = data.weights.sum() - np.bincount(values.col, weights * gaps, len(inputs))
    typical = np.divide(sums, known, out=np.zeros(len(inputs)), where=known > 0)
    nominal = [position for position, index in enumerate(inputs) if data.schema[index].is_nominal]
    typical[nominal] = [mean_or_mode(data, index) for index in inputs[nominal]]
    return typical


def _codes(labels: tuple[str, ...], is_nominal: bool) -> range:
    """The labels that get a column, or one place for a number."""
    return range(len(labels) == 2, len(labels)) if is_nominal else range(1)


def _dense_scale(values: Array, weights: Array, scaling: Scaling) -> tuple[Array, Array]:
    if scaling != "standard":
        return values.min(axis=0), np.ptp(values, axis=0)
    means = np.average(values, axis=0, weights=weights)
    return means, np.sqrt(weights @ np.square(values - means) / _degrees(weights))


def _sparse_scale(values: Any, weights: Array, scaling: Scaling) -> tuple[Array, Array]:
    if scaling != "standard":
        lows, highs = values.min(axis=0).toarray(), values.max(axis=0).toarray()
        return lows, highs - lows
    means = weights @ values / weights.sum()
    squares = weights @ values.power(2) - weights.sum() * means**2
    return means, np.sqrt(np.maximum(squares, 0) / _degrees(weights))


def _degrees(weights: Array) -> float:
    return float(weights.sum() - 1 if weights.sum() > 1 else weights.sum())
