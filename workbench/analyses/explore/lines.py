"""Instances as lines through the columns of a table."""

import math
from dataclasses import dataclass

import numpy as np

from workbench.data import Array, Dataset

from .plane import Span, span_of, unit_scaled

MISSING_HEIGHT = -0.14
_SPREAD, _GOLDEN_RATIO = 0.05, 1.6180339887
_MOST_LINES, _FEWEST_LINES, _MOST_SEGMENTS = 600, 6, 40_000


@dataclass(frozen=True, eq=False)
class Lines:
    """With `spans`, each column has a scale of its own, which runs from 0 to 1.

    `longest` is the number of steps before the table was cut to a limit.
    """

    table: Dataset
    spans: list[Span] | None = None
    longest: int = 0

    @classmethod
    def rescaled(cls, table: Dataset) -> "Lines":
        return cls(table, [span_of(table.numbers(index)) for index in range(len(table.schema))])

    @property
    def steps(self) -> int:
        return len(self.table.schema)

    @property
    def most_drawn(self) -> int:
        return int(np.clip(_MOST_SEGMENTS // self.steps, _FEWEST_LINES, _MOST_LINES))

    def heights(self, rows: Array) -> Array:
        """A row for each of these instances."""
        some = Lines(self.table.take(rows), self.spans)
        return np.column_stack([some.step(index) for index in range(self.steps)])

    def step(self, index: int) -> Array:
        """On scales of their own, missing values lie below the scale. They and labels are spread a little."""
        values = self._scaled(index)
        if self.spans is None:
            return values
        missing = np.isnan(values)
        if not (spread := missing | self.table.schema[index].is_nominal).any():
            return values
        offsets = (self.table.row_ids * _GOLDEN_RATIO % 1 - 0.5) * _SPREAD
        return np.where(missing, MISSING_HEIGHT, values) + offsets * spread

    def crossing(self, across: Span, up: Span) -> Array:
        """Which instances pass through a box. Columns are at 0, 1, 2 and so on."""
        left, right = max(across[0], 0), min(across[1], self.steps - 1)
        hit, before = np.zeros(len(self.table), dtype=bool), None
        for place in (left, *range(math.ceil(left), math.floor(right) + 1), right) if left <= right else ():
            here, share = self.step(int(place)), place % 1
            if share:
                here = here * (1 - share) + self.step(int(place) + 1) * share
            before = here if before is None else before
            hit |= (np.fmin(before, here) <= up[1]) & (np.fmax(before, here) >= up[0])
            before = here
        return hit

    def means(self, codes: Array, groups: int) -> Array:
        """A weighted mean line for each group, over all instances."""
        means = np.empty((groups, self.steps))
        for index in range(self.steps):
            values = self._scaled(index)
            weights = self.table.weights * ~np.isnan(values)
            with np.errstate(invalid="ignore"):
                sums = np.bincount(codes, weights * np.nan_to_num(values), groups)
                means[:, index] = sums / np.bincount(codes, weights, groups)
        return means

    def _scaled(self, index: int) -> Array:
        values = self.table.numbers(index)
        return values if self.spans is None else unit_scaled(values, self.spans[index])
