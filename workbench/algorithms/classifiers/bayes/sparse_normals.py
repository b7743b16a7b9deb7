"""Normal curves for sparse columns, in time that grows with the values that are stored."""

from collections.abc import Sequence

import numpy as np

from workbench.data import Array, Dataset

from ..sparse_ranks import SparseRanks
from .estimators import Normal, log_masses, precision_of


def sparse_normals(data: Dataset) -> dict[int, Normal]:
    """By their place among the inputs. Columns with gaps are left out."""
    if not (sparse := SparseRanks.of(data)):
        return {}
    firsts, sizes = sparse.starts[:-1], np.diff(sparse.starts)
    gaps, owners = sparse.gaps()
    summed = np.bincount(owners, gaps, len(sizes))
    precisions = np.where(sizes > 1, summed / np.maximum(sizes - 1, 1), precision_of(np.zeros(1)))
    steps = np.repeat(precisions, sizes)
    rounded = (np.rint(sparse.levels / steps) * steps)[:, None]
    weights = sparse.class_weights(data.class_values, len(data.schema.class_attribute.labels), data.weights)
    totals = np.add.reduceat(weights, firsts)
    divisors = np.where(totals > 0, totals, 1)
    means = np.add.reduceat(weights * rounded, firsts) / divisors
    squares = np.add.reduceat(weights * np.square(rounded - np.repeat(means, sizes, axis=0)), firsts)
    deviations = np.maximum(np.sqrt(squares / divisors), precisions[:, None] / 6)
    normals = map(Normal, means, deviations, totals, precisions.tolist())
    return dict(zip(sparse.positions.tolist(), normals, strict=True))


def summed_log_likelihoods(normals: Sequence[Normal], data: Dataset, indices: Sequence[int]) -> Array:
    """By class and instance: those of a row of zeros, and what the stored values change."""
    steps, means, deviations = Normal.stacked(normals)
    stored, at_zero = data.sparse_matrix(indices).tocoo(), log_masses(np.zeros(1), steps, means, deviations)
    own = stored.col
    changes = log_masses(stored.data[:, None], steps[own], means[own], deviations[own]) - at_zero[own]
    # Summed along a row of memory, numpy adds in pairs and loses fewer digits.
    starts = np.ascontiguousarray(at_zero.T).sum(axis=1)
    return starts[:, None] + np.array([np.bincount(stored.row, each, len(data)) for each in changes.T])
