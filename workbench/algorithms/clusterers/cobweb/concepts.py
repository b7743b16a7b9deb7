"""A concept is one row of running figures, so that all children of a node are judged at once."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from workbench.data import Array

_NORMAL = 1 / (2 * math.sqrt(math.pi))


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

    def joined(self, first: Array, second: Array) -> Array:
        """Means and deviations are updated as in West (1979)."""
        known, means, squares, _ = self._parts
        both = first + second
        step = second[..., known] * (second[..., means] - first[..., means])
        both[..., means] = first[..., means] + step / np.maximum(both[..., known], 1e-300)
        both[..., squares] += step * (second[..., means] - both[..., means])
        return both

    def predictability(self, rows: Array) -> Array:
        """For each attribute, how well a member's value can be guessed."""
        known, _, squares, labels = self._parts
        weights = rows[..., known]
        variances = rows[..., squares] / np.where(weights > 1, weights - 1, np.inf)
        scores = _NORMAL / np.maximum(np.sqrt(np.abs(variances)), self.acuity)
        if (nominal := self.labels > 0).any():
            shares = rows[..., labels] / np.maximum(weights[..., nominal], 1e-300).repeat(
                self.labels[nominal], -1
            )
            scores[..., nominal] = np.add.reduceat(shares * shares, self._starts[nominal], axis=-1)
        return scores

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

    def gains(self, children: Array, parent: Array) -> Array:
        """What each child adds to the category utility, before that is divided by their number."""
        better = self.predictability(children) - self.predictability(parent)
        return children[..., 0] / parent[..., 0] * better.cumsum(axis=-1)[..., -1]

    def utilities(self, children: Array, parent: Array, instances: Array) -> Array:
        """The category utility with an instance in each child in turn, and last as a child of its own.

        `parent` has the instance in it. Both may have a row for each of several instances.
        """
        count, instances, parent = len(children), instances[..., None, :], parent[..., None, :]
        with_it = self.joined(children, instances)
        rows = np.concatenate([np.broadcast_to(children, with_it.shape), with_it, instances], axis=-2)
        gains = self.gains(rows, parent)
        # Added in the children's order, since the last digit settles ties as in Weka.
        apart = np.append(gains[..., :count], gains[..., -1:], axis=-1).cumsum(axis=-1)[..., -1:]
        within = np.where(np.eye(count, dtype=bool), gains[..., None, count:-1], gains[..., None, :count])
        return np.append(within.cumsum(axis=-1)[..., -1] / count, apart / (count + 1), axis=-1)


def utility(gains: Array) -> float:
    return float(gains.cumsum()[-1] / len(gains))
