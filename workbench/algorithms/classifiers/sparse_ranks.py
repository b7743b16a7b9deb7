"""The ranks of sparse columns' values, in time that grows with the values that are stored."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from workbench.data import Array, Dataset


@dataclass(frozen=True, eq=False)
class SparseRanks:
    """Of the sparse inputs that miss no value and have a 0, whose places among the inputs are `positions`.

    Column j has the stored values from `pointers[j]`, and the distinct `levels` from `starts[j]`.
    `ranks` is each stored value's place in `levels`, and `zeros` that of each column's 0.
    """

    positions: Array
    pointers: Array
    rows: Array
    ranks: Array
    zeros: Array
    levels: Array
    starts: Array

    @classmethod
    def of(cls, data: Dataset) -> SparseRanks | None:
        inputs = np.array(data.schema.inputs, dtype=np.int64)
        positions = np.flatnonzero(data.sparse_columns[inputs]) if data.is_sparse else inputs[:0]
        if not len(positions):
            return None
        block = data.sparse_matrix(inputs[positions].tolist()).tocsc()
        block.eliminate_zeros()
        complete = np.flatnonzero(~np.isnan(abs(block).sum(axis=0)) & (np.diff(block.indptr) < len(data)))
        block, width = block[:, complete], len(complete)
        if not width:
            return None
        owners = np.append(np.repeat(np.arange(width), np.diff(block.indptr)), np.arange(width))
        values = np.append(block.data, np.zeros(width))
        order = np.lexsort((values, owners))
        values, owners = values[order], owners[order]
        is_new = np.append(True, (values[1:] != values[:-1]) | (owners[1:] != owners[:-1]))
        ranks = np.empty(len(order), np.int64)
        ranks[order] = np.cumsum(is_new) - 1
        starts = np.searchsorted(owners[is_new], np.arange(width + 1))
        stored = (block.indptr.astype(np.int64), block.indices.astype(np.int64), ranks[: block.nnz])
        return cls(positions[complete], *stored, ranks[block.nnz :], values[is_new], starts)

    @property
    def owners(self) -> Array:
        """The column of each stored value."""
        return np.repeat(np.arange(len(self.positions)), np.diff(self.pointers))

    def gaps(self) -> tuple[Array, Array]:
        """Between each column's neighbouring levels, in order; and the column of each."""
        owners = np.repeat(np.arange(len(self.positions)), np.diff(self.starts))
        within = owners[1:] == owners[:-1]
        return np.diff(self.levels)[within], owners[1:][within]

    def class_weights(self, classes: Array, class_count: int, weights: Array) -> Array:
        """A row for each of `levels`."""
        cells, size = self.ranks * class_count + classes[self.rows], len(self.levels) * class_count
        table = np.bincount(cells, weights[self.rows], size).reshape(-1, class_count).astype(np.float64)
        rest = np.bincount(classes, weights, class_count) - np.add.reduceat(table, self.starts[:-1])
        table[self.zeros] = np.maximum(rest, 0)
        return table
