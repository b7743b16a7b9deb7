"""A concept is one row of running figures."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from workbench.data import Array


@dataclass(frozen=True)
class Concepts:
    """`labels` has each attribute's number of labels, or -1.

    A row has the weight; then for each attribute the known weight, the mean and the sum of squared
    deviations; then the weight of each label.
    """

    labels: Array
    acuity: float

    @cached_property
    def _parts(self) -> list[slice]:
        size = len(self.labels)
        return [*(slice(1 + n * size, 1 + (n + 1) * size) for n in range(3)), slice(1 + 3 * size, None)]

    @cached_property
    def _starts(self) -> Array:
        sizes = np.maximum(self.labels, 0)
        return np.cumsum(sizes) - sizes

    @property
    def width(self) -> int:
        return 1 + 3 * len(self.labels) + int(np.maximum(self.labels, 0).sum())

    def of(self, values: Array, weights: Array) -> Array:
        """A concept for each instance alone."""
        known, means, _, labels = self._parts
        rows, is_known = np.zeros((len(values), self.width)), ~np.isnan(values)
        rows[:, 0], rows[:, known], rows[:, means] = (
            weights,
            is_known * weights[:, None],
            np.nan_to_num(values),
        )
        at, columns = np.nonzero(is_known & (values >= 0) & (values < self.labels))
        rows[at, labels.start + self._starts[columns] + values[at, columns].astype(np.intp)] = weights[at]
        return rows

    def difference(self, child: Array, parent: Array) -> tuple[int, int, float]:
        """Where the child stands out most: the attribute, a label that it has more often or -1, and the gap.

        Gaps are in deviations of the parent, with a label counted as 0 or 1.
        """
        known, means, squares, labels = self._parts
        owners = np.repeat(np.arange(len(self.labels)), np.maximum(self.labels, 0))
        with np.errstate(divide="ignore", invalid="ignore"):
            steps = (child[means] - parent[means]) / np.sqrt(parent[squares] / parent[known])
            own, usual = (row[labels] / row[known][owners] for row in (child, parent))
            rises = ((own - usual) / np.sqrt(usual * (1 - usual))).clip(0)
        gaps = np.append(rises, np.where((self.labels < 0) & (child[known] > 0), steps, 0))
        gaps = np.where(np.isfinite(gaps), gaps, 0).round(9)
        if (best := int(np.abs(gaps).argmax())) >= len(owners):
            return best - len(owners), -1, float(gaps[best])
        return int(owners[best]), int(best - self._starts[owners[best]]), float(gaps[best])
