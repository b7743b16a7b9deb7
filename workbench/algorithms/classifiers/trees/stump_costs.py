"""How good one question is. Sums are class weights, or the weight and weighted sum of a numeric class."""

from collections.abc import Callable

import numpy as np

from workbench.algorithms.numerics import along_last, cross_counts, entropy
from workbench.data import Array, Dataset

from ..sparse_ranks import SparseRanks

TIE = 1e-12
Cost = Callable[[Array], Array]


def class_sums(data: Dataset, codes: Array, size: int, rows: Array | slice = slice(None)) -> Array:
    """A row for each code, and a last one for missing."""
    target, classes, weights = data.schema.class_attribute, data.class_values[rows], data.weights[rows]
    if target.is_nominal:
        return cross_counts(codes, size, classes, len(target.labels), weights)
    codes = np.where(codes < 0, size, codes)
    return np.column_stack([np.bincount(codes, w, size + 1) for w in (weights, weights * classes)])


def branch_costs(is_nominal: bool, mean: float, sums: Array) -> Array:
    """A branch's weighted entropy, or its squared error less a constant that all splits share."""
    if is_nominal:
        return along_last(np.add, sums) * entropy(sums)
    weights = sums[:, 0]
    return -np.divide(
        (sums[:, 1] - weights * mean) ** 2, weights, out=np.zeros(len(sums)), where=weights > TIE
    )


def worth_trying(data: Dataset, cost_of: Cost) -> list[int]:
    """The inputs, less the sparse ones that a rough look at all of them at once shows to be worse."""
    inputs, sparse = np.array(data.schema.inputs, dtype=np.int64), SparseRanks.of(data)
    if sparse is None:
        return inputs.tolist()
    whole = class_sums(data, np.zeros(len(data), np.int64), 1)[0]
    sums = class_sums(data, sparse.ranks, len(sparse.levels), sparse.rows)[:-1].astype(np.float64)
    # With its zeros less the whole, a column adds up to nothing, so one running sum serves all.
    sums[sparse.zeros] = -np.add.reduceat(sums, sparse.starts[:-1])
    has_zeros = np.arange(len(sums)) >= np.repeat(sparse.zeros, np.diff(sparse.starts))
    first = sums.cumsum(axis=0) + has_zeros[:, None] * whole
    sides = [first, whole - first]
    for side in sides:
        weights = side if data.schema.class_attribute.is_nominal else side[:, :1]
        weights[weights < 1e-10 * data.weights.sum()] = 0
    costs = np.minimum.reduceat(cost_of(sides[0]) + cost_of(sides[1]), sparse.starts[:-1])
    is_worse = costs > costs.min() + 1e-6 * np.abs(costs).max()
    return np.delete(inputs, sparse.positions[is_worse]).tolist()
