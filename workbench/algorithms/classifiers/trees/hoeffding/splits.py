"""When a leaf has seen enough to split, and on what. Numbers are summed up as a normal curve per class."""

import math
from typing import NamedTuple

import numpy as np

from workbench.algorithms.numerics import cross_counts, entropy, label_counts, shares
from workbench.data import Array, Dataset

_CUTS = 10


class Patience(NamedTuple):
    by_gini: bool
    risk: float
    tie: float
    least_share: float
    grace: float


class Split(NamedTuple):
    """`counts` has the estimated class weights of each branch."""

    merit: float
    column: int
    threshold: float
    counts: Array


class Stream:
    def __init__(self, data: Dataset, patience: Patience) -> None:
        self._values, self._classes, self._weights = data.matrix(), data.class_values, data.weights
        self._labels, self._patience = label_counts(data.schema, data.schema.inputs), patience
        self._numeric, self._size = np.flatnonzero(self._labels < 0), len(data.schema.class_attribute.labels)
        self._numbers = np.ascontiguousarray(self._values[:, self._numeric])
        self._origins = np.nan_to_num(np.fmin.reduce(self._numbers, axis=0))

    def dealt(self, rows: Array, split: Split) -> list[Array]:
        """The rows of each branch. One that lacks the value stays behind."""
        values = self._values[rows, split.column]
        rows, values = rows[~np.isnan(values)], values[~np.isnan(values)]
        branch = (values > split.threshold if self._labels[split.column] < 0 else values).astype(np.intp)
        ends = np.cumsum(np.bincount(branch, minlength=len(split.counts)))
        return np.split(rows[np.argsort(branch, kind="stable")], ends[:-1])

    def first_split(self, rows: Array, inherited: Array) -> tuple[int, Split | None]:
        """How many of its rows a leaf sees, and the split that it then makes."""
        patience, classes, weights = self._patience, self._classes[rows], self._weights[rows]
        arriving = weights.copy()
        present, firsts = np.unique(classes, return_index=True)
        arriving[firsts[inherited[present] == 0]] += 1
        reached, seen, counts = np.cumsum(arriving), 0, inherited.copy()
        if not len(rows) or reached[-1] <= patience.grace:
            return len(rows), None
        moments = np.zeros((5, self._size, len(self._numeric)))
        moments[3], moments[4] = np.inf, -np.inf
        tables = {int(j): np.zeros((self._labels[j], self._size)) for j in np.flatnonzero(self._labels > 0)}
        while (
            end := 1
            + int(np.searchsorted(reached, (reached[seen - 1] if seen else 0) + patience.grace, "right"))
        ) <= len(rows):
            self._add(rows[seen:end], moments, tables)
            counts += np.bincount(classes[seen:end], arriving[seen:end], self._size)
            seen = end
            if (kinds := np.count_nonzero(counts)) < 2:
                continue
            found = sorted(
                self._splits(counts, moments, tables), key=lambda split: (split.merit, -split.column)
            )
            merits = [0.0 if patience.by_gini else -np.inf, *(split.merit for split in found)]
            reach = 1.0 if patience.by_gini else math.log2(kinds)
            doubt = reach * math.sqrt(math.log(1 / patience.risk) / (2 * counts.sum()))
            if merits[-1] > merits[0] and (
                merits[-1] - max(merits[-2], merits[0]) > doubt or doubt < patience.tie
            ):
                return seen, found[-1]
        return len(rows), None

    def _add(self, rows: Array, moments: Array, tables: dict[int, Array]) -> None:
        """`moments` has the weight, sum, sum of squares, least and largest, by class and numeric attribute."""
        classes, weights = self._classes[rows], self._weights[rows]
        for column, table in tables.items():
            codes = np.nan_to_num(self._values[rows, column], nan=-1)
            table += cross_counts(codes, len(table), classes, self._size, weights)[:-1]
        for label in np.flatnonzero(np.bincount(classes)):
            numbers, own = self._numbers[rows[classes == label]], weights[classes == label, None]
            known = ~np.isnan(numbers)
            offsets = np.where(known, numbers - self._origins, 0)
            moments[:3, label] += (np.array([known, offsets, offsets * offsets]) * own).sum(axis=1)
            moments[3, label] = np.fmin(moments[3, label], np.fmin.reduce(numbers))
            moments[4, label] = np.fmax(moments[4, label], np.fmax.reduce(numbers))

    def _splits(self, counts: Array, moments: Array, tables: dict[int, Array]) -> list[Split]:
        found = []
        for column, table in tables.items():
            branches = table + (table > 0)
            found.append(Split(float(self._merits(counts, branches)), column, np.nan, branches))
        lows, highs = moments[3].min(axis=0), moments[4].max(axis=0)
        if len(varied := np.flatnonzero(lows < highs)):
            cuts = lows[varied, None] + (highs - lows)[varied, None] / (_CUTS + 1) * np.arange(1, _CUTS + 1)
            branches = _estimated(moments[:, :, varied], cuts, self._origins[varied])
            merits = self._merits(counts, branches)
            for place, at in enumerate(merits.argmax(axis=1).tolist()):
                column = int(self._numeric[varied[place]])
                found.append(Split(float(merits[place, at]), column, cuts[place, at], branches[place, at]))
        return found

    def _merits(self, counts: Array, branches: Array) -> Array:
        """The last two axes are branch and class."""
        sizes = shares(branches.sum(axis=-1))
        if self._patience.by_gini:
            purity = (sizes * np.square(shares(branches)).sum(axis=-1)).sum(axis=-1)
            return (purity - np.square(shares(counts)).sum()).round(12)
        gains = (entropy(counts) - (sizes * entropy(branches)).sum(axis=-1)).round(12)
        return np.where((sizes > self._patience.least_share).sum(axis=-1) >= 2, gains, -np.inf)


def _estimated(moments: Array, cuts: Array, origins: Array) -> Array:
    """The weight by attribute, cut, side and class."""
    from scipy.special import ndtr

    weights, sums, squares, lows, highs = moments.transpose(0, 2, 1)[:, :, None]
    means = sums / np.where(weights > 0, weights, 1)
    deviations = np.sqrt(np.maximum(squares / np.where(weights > 0, weights, 1) - means * means, 1e-300))
    below = ndtr(((cuts - origins[:, None])[:, :, None] - means) / deviations)
    below = weights * np.where(cuts[:, :, None] < lows, 0, np.where(cuts[:, :, None] > highs, 1, below))
    return np.stack([below, weights - below], axis=2)
