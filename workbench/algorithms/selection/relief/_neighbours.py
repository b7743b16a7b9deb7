"""How instances differ from their nearest neighbours. Numbers run from 0 to 1, and labels are whole."""

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array


@kernel
def _difference(first: float, second: float, labels: int) -> float:
    """`labels` is -1 for a number."""
    gap = abs(first - second)
    if gap == gap:
        return min(gap, 1.0)
    if labels >= 0:
        return 1 - 1 / max(labels, 1)
    known = first if first == first else second
    return max(known, 1 - known) if known == known else 1.0


@kernel
def _measure(values: Array, labels: Array, gaps: Array, row: int, distances: Array) -> None:
    for other in range(len(distances)):
        distances[other] = 0.0
    for attribute in range(len(values)):
        column = values[attribute]
        own, count = column[row], labels[attribute]
        if gaps[attribute]:
            for other in range(len(distances)):
                distances[other] += _difference(own, column[other], count)
        else:
            for other in range(len(distances)):
                distances[other] += min(abs(own - column[other]), 1.0)


@kernel
def _find_nearest(distances: Array, groups: Array, row: int, nearest: Array, filled: Array) -> None:
    """Fills a row of `nearest` per group, nearest first. Of equally far ones, the first slot gives way."""
    most, farthest = nearest.shape[1], np.zeros(len(filled), np.int64)
    for group in range(len(filled)):
        filled[group] = 0
    for other in range(len(distances)):
        group = groups[other]
        if other == row:
            continue
        if filled[group] < most:
            nearest[group, filled[group]] = other
            filled[group] += 1
        elif distances[other] < distances[nearest[group, farthest[group]]]:
            nearest[group, farthest[group]] = other
        else:
            continue
        farthest[group] = 0
        for slot in range(filled[group]):
            if distances[nearest[group, slot]] > distances[nearest[group, farthest[group]]]:
                farthest[group] = slot
    for group in range(len(filled)):
        for slot in range(1, filled[group]):
            other, place = nearest[group, slot], slot
            while place > 0 and distances[other] < distances[nearest[group, place - 1]]:
                nearest[group, place] = nearest[group, place - 1]
                place -= 1
            nearest[group, place] = other


@kernel
def add_differences(
    values: Array, labels: Array, gaps: Array, groups: Array, priors: Array, target: Array, rows: Array,
    influence: Array, sums: Array,
) -> float:  # fmt: skip
    """For each of `rows`, takes the nearest in each group, as many as `influence` has shares for.

    `values` has a row per attribute, and `gaps` says which have missing values. `sums` gathers the differences
    to the row's own group, to the others by their priors, and to its own times the difference in `target`.
    Returns the sum of those differences in `target`.
    """
    most, target_sum = len(influence), 0.0
    distances = np.empty(values.shape[1])
    nearest, filled = np.empty((len(priors), most), np.int64), np.empty(len(priors), np.int64)
    for row in rows:
        _measure(values, labels, gaps, row, distances)
        _find_nearest(distances, groups, row, nearest, filled)
        for group in range(len(priors)):
            total = 0.0
            for place in range(filled[group]):
                total += influence[place]
            is_miss = group != groups[row]
            for place in range(filled[group]):
                other, share = nearest[group, place], influence[place] / total
                if is_miss:
                    share *= priors[group] / (1 - priors[groups[row]])
                by_target = share * abs(target[row] - target[other])
                target_sum += by_target
                for attribute in range(len(values)):
                    gap = _difference(values[attribute, row], values[attribute, other], labels[attribute])
                    sums[1 if is_miss else 0, attribute] += share * gap
                    sums[2, attribute] += by_target * gap
    return target_sum
