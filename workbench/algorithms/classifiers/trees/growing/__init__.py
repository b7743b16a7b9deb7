"""Growing by plain gain, which Id3, REPTree, RandomTree and M5P share."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import numpy as np

from workbench.algorithms.numerics import for_kernel, label_counts
from workbench.data import Array
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr, trn
from workbench.plugins import Dataset, Number, Schema, WorkbenchError
from workbench.plugins.progress import SILENT, Progress
from workbench.wording import quoted

from ...sparse_ranks import SparseRanks
from ..information import n_log_n_table
from ..tree import DecisionTree, level_order

Tree = TypeVar("Tree", bound=DecisionTree)

MAX_BYTES = 2**31
"""The most that the nodes of one model may take."""


@dataclass(frozen=True)
class Limits:
    """When a node stays a leaf, and what it may ask."""

    node_weight: float = 0.0
    """The least weight that is split."""
    branch_weight: float = 0.0
    """The least weight that two branches of the best split need, or the node stays a leaf."""
    variance_share: float = 0.0
    """Of the root's variance, under which a numeric class counts as settled."""
    depth: int = -1
    tries: int = 0
    """How many attributes to draw at each node, with 0 for all of them in order."""
    random_ties: bool = False
    """Of attributes that tie, take the first drawn rather than the first in the data."""
    model_tree: bool = False
    """Judge a numeric class by the fifth root of its variance, and only cuts near the middle."""
    as_weka: bool = False
    """Rounding settles ties, and the side of a value that is right on a cut."""
    most_bytes: int = MAX_BYTES


def variance_option() -> Number:
    return Number(
        "-V", 0.001, tr("Least variance"),
        tr("For a numeric class: stop where the variance has fallen to this share of what it was at the top."),
        low=0, advanced=True, weka="minVarianceProp",
    )  # fmt: skip


@dataclass(frozen=True, eq=False)
class Grower:
    """Data with each value replaced by its rank, once for any number of trees.

    `codes` has a row per input, with -1 for missing. The values of input j are
    `levels[starts[j]:starts[j + 1]]`. For a sparse input, `stored` has the start and end of the
    `stored_rows` that are not 0, and the code of 0; for others it has -1.
    """

    schema: Schema
    codes: Array
    levels: Array
    starts: Array
    classes: Array
    targets: Array
    table: Array
    stored: Array
    stored_rows: Array

    @classmethod
    def of(cls, data: Dataset, progress: Progress = SILENT) -> Grower:
        inputs, nominal = data.schema.inputs, data.schema.class_attribute.is_nominal
        codes = np.empty((len(inputs), len(data)), dtype=np.int32)
        levels: list[Array] = [np.zeros(0)] * (len(inputs) + 1)
        stored, stored_rows = np.full((len(inputs), 3), -1), np.zeros(0, np.int64)
        if sparse := SparseRanks.of(data):
            owners, zeros, stored_rows = sparse.owners, sparse.zeros - sparse.starts[:-1], sparse.rows
            stored[sparse.positions] = np.column_stack([sparse.pointers[:-1], sparse.pointers[1:], zeros])
            codes[sparse.positions] = zeros[:, None]
            codes[sparse.positions[owners], sparse.rows] = sparse.ranks - sparse.starts[owners]
            for position, distinct in zip(
                sparse.positions, np.split(sparse.levels, sparse.starts[1:-1]), strict=True
            ):
                levels[position + 1] = distinct
        for position in np.flatnonzero(stored[:, 0] < 0).tolist():
            progress(position / len(inputs))
            index, codes[position] = inputs[position], -1
            values = data.column(index)
            if data.schema[index].is_nominal:
                codes[position], distinct = values, np.arange(len(data.schema[index].labels))
            else:
                known = ~np.isnan(values)
                distinct, codes[position, known] = np.unique(values[known], return_inverse=True)
            levels[position + 1] = distinct
        starts = np.cumsum([len(distinct) for distinct in levels], dtype=np.int64)
        classes = for_kernel(data.class_values if nominal else np.zeros(len(data)), np.int32)
        targets = for_kernel(np.zeros(len(data)) if nominal else data.class_values)
        return cls(
            data.schema,
            codes,
            np.concatenate(levels),
            starts,
            classes,
            targets,
            n_log_n_table(len(data)),
            stored,
            stored_rows,
        )

    @cached_property
    def complete(self) -> Array:
        return self.codes.min(axis=1) >= 0

    @cached_property
    def natural_table(self) -> Array:
        return np.array([0.0, *(whole * math.log(whole) for whole in range(1, len(self.table)))])

    def grow(
        self, kind: type[Tree], heading: str, weights: Array, limits: Limits, random: JavaRandom | None = None
    ) -> Tree:
        """A tree of the rows that have some weight."""
        from ._grow import grow

        inputs, class_count = self.schema.inputs, len(self.schema.class_attribute.labels)
        rows = np.flatnonzero(weights > 0).astype(np.uint32)
        numeric = label_counts(self.schema, inputs) < 0
        countable = numeric & self.complete & (class_count > 0)
        most_nodes = limits.most_bytes // (24 + 8 * (class_count or 3))
        weka_ties = limits.as_weka and not limits.model_tree
        widest = int(np.diff(self.starts)[~numeric].max(initial=4)) if weka_ties else 1
        column, threshold, first_child, branches, sums = grow(
            (
                self.codes,
                self.levels,
                self.starts,
                numeric,
                countable,
                bool(self.complete.all()),
                self.stored,
                self.stored_rows,
            ),
            (self.classes, self.targets, class_count, self.table),
            rows,
            for_kernel(weights[rows]),
            (float(limits.node_weight), float(limits.branch_weight), float(limits.variance_share)),
            (limits.depth, limits.tries, most_nodes, random.state if random else 0),
            (limits.model_tree, limits.random_ties, weka_ties, limits.as_weka),
            (
                self.natural_table if weka_ties else np.zeros(1),
                np.zeros((widest + 1, class_count or 3)),
                *np.zeros((2, 2, widest)),
            ),
        )
        if not len(column):
            raise self._too_large(most_nodes)
        kept = level_order(first_child, branches)
        attribute, sums = np.array([*inputs, -1], dtype=np.int32)[column[kept]], sums.take(kept, axis=0)
        shape = (self.schema, heading, attribute, threshold[kept], branches[kept])
        if class_count:
            return kind(*shape, sums)
        return kind(*shape, sums[:, :1].copy(), means=sums[:, 1].copy(), variances=sums[:, 2].copy())

    def _too_large(self, most_nodes: int) -> WorkbenchError:
        widest = max(self.schema, key=lambda attribute: len(attribute.labels))
        advice = tr("Limit the depth, or ask for more instances per leaf.")
        if len(widest.labels) > 100:
            advice = trn(
                "{name} has {n} label: try without it.",
                "{name} has {n} labels: try without it.",
                len(widest.labels),
                name=quoted(widest.name),
            )
        return WorkbenchError(
            tr("A tree would grow past its limit of {limit:,} nodes.", limit=most_nodes), advice
        )
