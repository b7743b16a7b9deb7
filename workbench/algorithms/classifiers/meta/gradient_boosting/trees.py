"""The trees of gradient boosting as plain arrays, and the columns that they read."""

from __future__ import annotations

import numpy as np

from workbench.algorithms.numerics import for_kernel
from workbench.data import Array
from workbench.plugins import Dataset
from workbench.storage.stored import Stored

MOST_LABELS = 255
_SET_BYTES = 32


class Inputs(Stored, stored_as="GradientBoostingInputs"):
    """The attributes that vary. The first are nominal, and `labels` has the codes that each one tells apart."""

    attributes: tuple[int, ...]
    labels: tuple[Array, ...]

    @classmethod
    def of(cls, data: Dataset) -> Inputs:
        nominal, numeric, labels = [], [], []
        for index in data.schema.inputs:
            values = data.numbers(index)
            if np.isnan(values).all() or (values == values[0]).all():
                continue
            if data.schema[index].is_nominal:
                counts = np.bincount(values[~np.isnan(values)].astype(np.intp))
                commonest = np.argsort(-counts, kind="stable")[: min(MOST_LABELS, np.count_nonzero(counts))]
                nominal.append(index)
                labels.append(np.sort(commonest))
            else:
                numeric.append(index)
        return cls((*nominal, *numeric), tuple(labels))

    def column(self, data: Dataset, column: int) -> Array:
        """A label that is not told apart counts as missing."""
        values = data.numbers(self.attributes[column])
        if column >= len(self.labels):
            return values
        codes = self.labels[column]
        return np.where(np.isin(values, codes), np.searchsorted(codes, values), np.nan)

    def matrix(self, data: Dataset) -> Array:
        values = data.matrix(self.attributes)
        for column in range(len(self.labels)):
            values[:, column] = self.column(data, column)
        return for_kernel(values)


class Trees(Stored, stored_as="GradientBoostingTrees"):
    """All nodes, each tree in preorder from its place in `roots`, so that a left child is the next node.

    `column` is -1 at a leaf. A row goes left if it is `<= threshold`, or where `label_set` is not -1,
    if its bit is set in that row of `label_sets`.
    """

    roots: Array
    column: Array
    threshold: Array
    missing_left: Array
    label_set: Array
    label_sets: Array
    right: Array
    output: Array
    count: Array
    gain: Array

    def suit(self, inputs: Inputs) -> bool:
        """Whether the kernel stays within its arrays."""
        nodes, inner = len(self.column), self.column >= 0
        by_node = (self.column, self.threshold, self.missing_left, self.label_set, self.right, self.output)
        return bool(
            all(values.shape == (nodes,) for values in by_node)
            and all(
                values.dtype.kind == "i" for values in (self.roots, self.column, self.label_set, self.right)
            )
            and self.label_sets.shape[1:] == (_SET_BYTES,)
            and self.roots.ndim == 1
            and ((self.roots >= 0) & (self.roots < nodes)).all()
            and ((self.right > np.arange(nodes)) & (self.right < nodes))[inner].all()
            and (
                self.column < np.where(self.label_set >= 0, len(inputs.labels), len(inputs.attributes))
            ).all()
            and (self.label_set < len(self.label_sets)).all()
            and all(len(codes) <= MOST_LABELS and (np.diff(codes) > 0).all() for codes in inputs.labels)
        )

    def add_to(self, scores: Array, values: Array, trees: slice = slice(None)) -> None:
        from ._walk import add_leaves

        add_leaves(
            scores,
            values,
            for_kernel(self.roots[trees], np.int64),
            for_kernel(self.column, np.int64),
            for_kernel(self.threshold),
            for_kernel(self.missing_left, np.bool_),
            for_kernel(self.label_set, np.int64),
            for_kernel(self.label_sets, np.uint8),
            for_kernel(self.right, np.int64),
            for_kernel(self.output),
        )

    def nodes_of(self, tree: int) -> range:
        return range(
            self.roots[tree], self.roots[tree + 1] if tree + 1 < len(self.roots) else len(self.column)
        )
