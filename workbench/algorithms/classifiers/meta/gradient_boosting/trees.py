"""The trees of gradient boosting as plain arrays, and the columns that they read."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from workbench.algorithms.numerics import for_kernel, leaning
from workbench.data import Array
from workbench.plugins import Dataset
from workbench.storage.stored import Stored

MOST_LABELS = 255
_SET_BYTES = 32


class Inputs(Stored, stored_as="GradientBoostingInputs"):
    """The attributes that vary. The first are nominal, and `labels` has the codes that each one tells apart.

    scikit-learn would move nominal columns to the front and number their labels without gaps. With
    that done here, its trees speak of these very columns.
    """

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

    def matrix(self, data: Dataset) -> Array:
        """A label that is not told apart counts as missing."""
        values = data.matrix(self.attributes)
        for column, codes in zip(values.T, self.labels, strict=False):
            column[:] = np.where(np.isin(column, codes), np.searchsorted(codes, column), np.nan)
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

    @classmethod
    def of(cls, predictors: Sequence[Any]) -> Trees:
        """From scikit-learn's `TreePredictor`s."""
        nodes = np.concatenate([tree.nodes for tree in predictors])
        sizes = np.array([len(tree.nodes) for tree in predictors])
        sets = [tree.raw_left_cat_bitsets for tree in predictors]
        set_counts = np.array([len(found) for found in sets])
        roots, first_sets = np.cumsum(sizes) - sizes, np.cumsum(set_counts) - set_counts
        is_inner = nodes["is_leaf"] == 0
        return cls(
            roots,
            np.where(is_inner, nodes["feature_idx"], -1),
            leaning(nodes["num_threshold"]),
            nodes["missing_go_to_left"] != 0,
            np.where(nodes["is_categorical"] != 0, nodes["bitset_idx"] + np.repeat(first_sets, sizes), -1),
            np.concatenate(sets).astype("<u4").view(np.uint8).reshape(-1, _SET_BYTES),
            nodes["right"] + np.repeat(roots, sizes),
            nodes["value"].copy(),
            nodes["count"].astype(np.int64),
            np.where(is_inner, nodes["gain"], 0),
        )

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
