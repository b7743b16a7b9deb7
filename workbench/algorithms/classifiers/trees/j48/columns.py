"""The training data, laid out for C4.5's kernels."""

from typing import TYPE_CHECKING

import numpy as np

from workbench.algorithms.numerics import for_kernel, label_counts
from workbench.data import Array, Dataset

from ...sparse_ranks import SparseRanks
from ..information import n_log_n_table

if TYPE_CHECKING:
    from ._sparse import Training

_CELLS_AT_ONCE = 50_000


def sorted_columns(data: Dataset) -> "Training":
    inputs, sparse = np.array(data.schema.inputs, dtype=np.int64), SparseRanks.of(data)
    labels, fine_gaps = label_counts(data.schema, data.schema.inputs), np.zeros(len(inputs))
    slots, pointers = np.zeros(len(inputs), np.int64), np.zeros(len(inputs) + 1, np.int64)
    stored_rows, stored_values = np.zeros(0, np.int64), np.zeros(0)
    if sparse:
        by_value = np.argsort(sparse.ranks, kind="stable")
        stored_rows, stored_values = sparse.rows[by_value], sparse.levels[sparse.ranks[by_value]]
        slots[sparse.positions], fine_gaps[sparse.positions] = -1, _sparse_fine_gaps(sparse)
        pointers[sparse.positions + 1] = np.diff(sparse.pointers)
    dense = np.flatnonzero(slots == 0)
    slots[dense], values = np.arange(len(dense)), for_kernel(data.matrix(inputs[dense].tolist()).T)
    # Sorted once: growing keeps each node's rows in these orders. NaN sorts last.
    numeric, step = dense[labels[dense] < 0], max(1, _CELLS_AT_ONCE // max(1, len(data)))
    orders = np.empty((len(numeric), len(data)), dtype=np.int32)
    for first in range(0, len(numeric), step):
        some = numeric[first : first + step]
        own = values[slots[some]]
        orders[first : first + step] = own.argsort()
        own.sort()
        fine_gaps[some] = _fine_gaps(own)
    classes, stored = for_kernel(data.class_values, np.int32), (pointers.cumsum(), stored_rows, stored_values)
    return values, labels, orders, classes, n_log_n_table(len(data)), fine_gaps, slots, stored


def row_lists(orders: Array, rows: Array, weights: Array) -> tuple[Array, Array]:
    """These rows, once as they come and once in each of the `orders`; and their weights."""
    kept = np.zeros(len(weights), dtype=bool)
    kept[rows] = True
    orders = orders if kept.all() else orders[kept[orders]].reshape(len(orders), len(rows))
    return np.vstack([rows.astype(np.int32), orders]), weights[rows]


def _fine_gaps(ordered: Array) -> Array:
    """About half of each row's usual gap between distinct values, so that dates and long codes can still be cut.

    Exactly half would often equal a gap, and leave it to rounding which is larger.
    """
    halves, gaps, rows = ordered / 2, np.zeros(ordered.shape), np.arange(len(ordered))
    np.fmax(halves[:, 1:] - halves[:, :-1], 0, out=gaps[:, 1:])
    # The zeros sort first, and are passed over. Where there is nothing else, the last of them is taken.
    gaps.sort()
    counts, last = (gaps > 0).sum(axis=1), ordered.shape[1] - 1
    return 1.01 * ((gaps[rows, last - counts // 2] + gaps[rows, last - np.maximum(counts - 1, 0) // 2]) / 2)


def _sparse_fine_gaps(sparse: SparseRanks) -> Array:
    gaps, owners = sparse.gaps()
    halves, counts = np.append(gaps[np.lexsort((gaps, owners))] / 2, 0), np.diff(sparse.starts) - 1
    firsts = np.cumsum(counts) - counts
    return np.where(
        counts, 1.01 * ((halves[firsts + (counts - 1) // 2] + halves[firsts + counts // 2]) / 2), 0
    )
