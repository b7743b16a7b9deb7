"""The best single question under each of many weightings of the same rows.

Sums have a slot for each class's weight, or one for the weighted sum of a numeric class.
"""

import math

import numpy as np

from workbench.algorithms.numerics import LAST_DIGITS
from workbench.compiling import kernel
from workbench.data import Array

_TIE = 1e-12

Targets = tuple[Array, Array, bool]
"""Each row's slot, what its weight is multiplied by there, and whether the slots are classes."""


@kernel(inline="always")
def merit(part: float, weight: float, by_entropy: bool) -> float:
    """One slot's share of minus a branch's entropy, or of minus its squared error but for a constant."""
    if by_entropy:
        return part * math.log(part / weight) if 0 < part < weight else 0.0
    return part * part / weight if weight > 0 else 0.0


@kernel(error_model="numpy")
def best_cut(
    rows: Array, values: Array, is_numeric: bool, targets: Targets, own: Array, known: Array, weight: float,
    to_beat: float, tie: float,
) -> tuple[float, float]:  # fmt: skip
    """The merit to beat from now on, and the label or threshold that reached it, or else NaN."""
    slots, amounts, by_entropy = targets
    first, means, unsplit = np.zeros(len(known)), known / weight, 0.0
    for part in known:
        unsplit += merit(part, weight, by_entropy)
    below, previous, chosen, size = 0.0, 0.0, np.nan, np.uint64(len(rows))
    for at in range(size + np.uint64(not is_numeric)):
        value = values[at] if at < size else np.inf
        if at < size and own[rows[at]] == 0:
            continue
        if value != previous and below > 0:
            above = weight - below if weight - below > _TIE * weight else 0.0
            # An upper bound on the gain that needs no logarithm.
            bound = 0.0 if by_entropy and above else np.inf
            for slot in range(len(known) if by_entropy and above else 0):
                here, there = means[slot] * below, means[slot] * above
                left, right = here + min(first[slot], here), there + min(known[slot] - first[slot], there)
                bound += np.square(first[slot] - here) * (left + right) / (left * right + 1e-300)
            if unsplit + bound > to_beat:
                found = 0.0
                for slot in range(len(known)):
                    found += merit(first[slot], below, by_entropy)
                    found += merit(known[slot] - first[slot], above, by_entropy)
                if found > to_beat:
                    cut = previous / 2 + value / 2
                    cut += LAST_DIGITS * abs(cut)
                    to_beat, chosen = found + tie, cut if is_numeric and cut < value else previous
            if not is_numeric:
                below = 0.0
                for slot in range(len(known)):
                    first[slot] = 0.0
        if at < size:
            row = rows[at]
            first[slots[row]] += own[row] * amounts[row]
            below, previous = below + own[row], value
    return to_beat, chosen


@kernel
def best_stumps(
    orders: Array, ordered: Array, numeric: Array, targets: Targets, width: int, weights: Array
) -> tuple[Array, Array]:
    """For each row of `weights`, the column or -1, and its label or threshold. Missing values are ordered last."""
    slots, amounts, by_entropy = targets
    columns, thresholds = np.full(len(weights), -1), np.zeros(len(weights))
    for place, own in enumerate(weights):
        everyone, total, tie, best = np.zeros(width), 0.0, 0.0, -np.inf
        for row in range(len(own)):
            everyone[slots[row]] += own[row] * amounts[row]
            total, tie = total + own[row], tie + _TIE * own[row] * np.square(amounts[row])
        for column in range(len(orders)):
            rows, values, missing = orders[column], ordered[column], np.zeros(width)
            size, unknown, apart = len(rows), 0.0, 0.0
            while size and values[size - 1] != values[size - 1]:
                size -= 1
                missing[slots[rows[size]]] += own[rows[size]] * amounts[rows[size]]
                unknown += own[rows[size]]
            for part in missing:
                apart += merit(part, unknown, by_entropy)
            if total - unknown > _TIE * total:
                known = (own, everyone - missing, total - unknown)
                found, cut = best_cut(
                    rows[:size], values[:size], numeric[column], targets, *known, best - apart, tie
                )
                if cut == cut:
                    best, columns[place], thresholds[place] = found + apart, column, cut
    return columns, thresholds
