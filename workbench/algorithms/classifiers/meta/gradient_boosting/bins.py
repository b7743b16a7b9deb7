"""Each column as at most 255 bins, so that a node's cuts follow from one pass over its rows."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from workbench.data import Array, Dataset

from .trees import MOST_LABELS, Inputs

TOGETHER = 4
"""So many columns lie side by side: their sums still fit in the processor's first cache."""


class Bins(NamedTuple):
    """`codes` go by group of columns, row and column in the group. Empty columns fill up the last group.

    The bins of all columns are numbered through, each column's from its place in `starts`. Its last is for
    missing values. `cuts` has the highest value in each bin, and `has_gaps` says which columns use their last.
    """

    codes: Array
    starts: Array
    cuts: Array
    has_gaps: Array

    @classmethod
    def of(cls, inputs: Inputs, data: Dataset) -> Bins:
        groups = -(-len(inputs.attributes) // TOGETHER)
        codes = np.zeros((groups, len(data), TOGETHER), np.uint8)
        has_gaps = np.zeros(len(inputs.attributes), bool)
        cuts, weights = [np.zeros(1)] * (groups * TOGETHER), data.weights if data.is_weighted else None
        for column in range(len(inputs.attributes)):
            values, own = inputs.column(data, column), codes[column // TOGETHER, :, column % TOGETHER]
            known = np.flatnonzero(~np.isnan(values))
            has_gaps[column] = len(known) < len(data)
            if column < len(inputs.labels):
                cuts[column] = np.zeros(len(inputs.labels[column]) + 1)
                own[:] = np.nan_to_num(values, nan=len(inputs.labels[column]))
                continue
            order = known[np.argsort(values[known])]
            ordered = values[order]
            between = _cuts(ordered, None if weights is None else weights[order])
            cuts[column] = np.append(between, [np.inf, np.inf])
            sizes = np.diff(np.searchsorted(ordered, cuts[column][:-1], "right"), prepend=0)
            own[:] = len(sizes)
            own[order] = np.repeat(np.arange(len(sizes), dtype=np.uint8), sizes)
        starts = np.cumsum([0, *map(len, cuts)], dtype=np.int64)
        return cls(codes, starts, np.concatenate(cuts), has_gaps)


def _cuts(ordered: Array, weights: Array | None) -> Array:
    """Between all distinct values where they are few, and else at the quantiles."""
    lower = np.flatnonzero(ordered[1:] > ordered[:-1])
    if len(lower) < MOST_LABELS:
        return ordered[lower] / 2 + ordered[lower + 1] / 2
    running = np.arange(1.0, len(ordered) + 1) if weights is None else np.cumsum(weights)
    targets = running[-1] * np.arange(1, MOST_LABELS) / MOST_LABELS
    lower, upper = np.searchsorted(running, targets), np.searchsorted(running, targets, "right")
    return np.unique(ordered[lower] / 2 + ordered[upper] / 2)
