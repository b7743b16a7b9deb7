"""Points on a plane: their range, and how many lie in each cell of a grid."""

from dataclasses import dataclass

import numpy as np

from workbench.data import Array

Span = tuple[float, float]


def span_of(values: Array) -> Span:
    """The lowest and the highest known value, or NaN for both."""
    return float(np.fmin.reduce(values, initial=np.nan)), float(np.fmax.reduce(values, initial=np.nan))


def unit_scaled(values: Array, span: Span | None = None) -> Array:
    """From 0 at the lowest value to 1 at the highest. A constant lies in the middle."""
    low, high = span or span_of(values)
    # Halves, since the distance between two finite numbers may not be finite.
    return (values / 2 - low / 2) / (high / 2 - low / 2) if high > low else values * 0 + 0.5


@dataclass(frozen=True)
class Grid:
    across: Span
    up: Span
    columns: int
    rows: int

    def inside(self, x: Array, y: Array) -> Array:
        """The positions of the points that lie on the grid."""
        (left, right), (bottom, top) = self.across, self.up
        return np.flatnonzero((x >= left) & (x <= right) & (y >= bottom) & (y <= top))

    def cells(self, x: Array, y: Array) -> Array:
        """For points on the grid. Cells are numbered row by row from the bottom."""
        column, row = (
            np.minimum(((values - low) * (count / (high - low))).astype(np.intp), count - 1)
            for values, (low, high), count in ((x, self.across, self.columns), (y, self.up, self.rows))
        )
        return row * self.columns + column

    def count(self, cells: Array, codes: Array, groups: int) -> Array:
        """The number of points by row, column and group."""
        counts = np.bincount(cells * groups + codes, minlength=self.rows * self.columns * groups)
        return counts.reshape(self.rows, self.columns, groups)
