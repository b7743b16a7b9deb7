"""Arithmetic that several algorithms share."""

from functools import reduce

import numpy as np
from numpy.typing import DTypeLike

from workbench.data import Array, Dataset, Kind, Schema

TOLERANCE = 1e-6
"""Weights and gains that are closer than this count as equal, as in C4.5."""
LAST_DIGITS = 2e-15
"""The share of a number that rounding can change, as when it is written in another unit."""


def for_kernel(values: Array, dtype: DTypeLike = np.float64) -> Array:
    """Writable and in C order, since numba compiles anew for each other kind of array."""
    return np.require(values, dtype, ["C", "W", "E"])


def label_counts(schema: Schema, indices: tuple[int, ...] | range) -> Array:
    """How many labels each attribute has, with -1 for a numeric one."""
    chosen = map(schema.attributes.__getitem__, indices)
    return np.array(
        [len(each.labels) if each.kind is Kind.NOMINAL else -1 for each in chosen], dtype=np.int64
    )


def class_counts(data: Dataset) -> Array:
    """The weight of each label of a nominal class."""
    return np.bincount(data.class_values, data.weights, len(data.schema.class_attribute.labels))


def cross_counts(codes: Array, size: int, classes: Array, class_count: int, weights: Array | None) -> Array:
    """The weight of each code (rows) with each class (columns). A last row holds the missing codes."""
    cells = np.where(codes < 0, size, codes).astype(np.intp) * class_count + classes
    return np.bincount(cells, weights, (size + 1) * class_count).reshape(-1, class_count).astype(np.float64)


def along_last(operation: np.ufunc, values: Array) -> Array:
    """`operation.reduce` along the last axis, to the bit. numpy is slow on many short rows."""
    if values.size < 2_000 or not 1 < values.shape[-1] < 8 or values.dtype != np.float64:
        return operation.reduce(values, axis=-1)
    return reduce(operation, np.moveaxis(values, -1, 0))


def shares(counts: Array) -> Array:
    """Counts scaled to sum to 1 along the last axis. All zeros stay zeros."""
    totals = along_last(np.add, counts)[..., None]
    return np.divide(counts, totals, out=np.zeros(counts.shape), where=totals > 0)


def entropy(counts: Array) -> Array:
    """In bits, along the last axis."""
    parts = shares(counts)
    return 0.0 - along_last(np.add, parts * np.log2(parts, out=np.zeros(parts.shape), where=parts > 0))


def softmax(scores: Array) -> Array:
    """Probabilities from their logarithms, a row per instance."""
    return shares(np.exp(scores - along_last(np.maximum, scores)[:, None]))


def leaning(cuts: Array, side: int = 1) -> Array:
    """A hair up or down, so that a value right on a cut falls on the same side in every unit."""
    return cuts + side * LAST_DIGITS * np.abs(cuts)


def plain_cut(cut: float) -> float:
    """For showing it: without the last digits, which rounding and `leaning` make."""
    return float(f"{cut:.14g}")


def midpoint(lower: float, upper: float) -> float:
    """Halved first, so that huge numbers do not overflow."""
    return lower / 2 + upper / 2
