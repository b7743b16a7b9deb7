"""The best single question under each of many weightings of the same rows.

Sums have a slot for each class's weight, or one for the weighted sum of a numeric class.
"""

import math

import numpy as np

from workbench.algorithms.numerics import LAST_DIGITS
from workbench.compiling import kernel
from workbench.data import Array

_TIE = 1e-12


@kernel
def merit(sums: Array, weight: float, by_entropy: bool) -> float:
    """Minus a branch's weighted entropy, or minus its squared error but for a constant."""
    total = 0.0
    for part in sums:
        if by_entropy and 0 < part < weight:
            total += part * math.log(part / weight)
        elif not by_entropy and weight > 0:
            total += part * part / weight
    return total


@kernel
def stump_answers(
    orders: Array,
    ordered: Array,
    numeric: Array,
    slots: Array,
    amounts: Array,
    classes: int,
    weights: Array,
    asked: Array,
) -> Array:
    """For each query, the mean by slot of the branch that it takes. `ordered` has the missing values last."""
    width, by_entropy = max(classes, 1), classes > 0
    answers, room = np.zeros((len(asked), width)), np.zeros((7, width))
    everyone, missing, known, first, rest, mean, scale = (
        room[0],
        room[1],
        room[2],
        room[3],
        room[4],
        room[5],
        room[6],
    )
    for place in range(len(asked)):
        own, total, spread = weights[place], 0.0, 0.0
        everyone[:] = 0.0
        for row in range(len(own)):
            everyone[slots[row]] += own[row] * amounts[row]
            total, spread = total + own[row], spread + own[row] * np.square(amounts[row])
        for slot in range(width):
            answers[place, slot] = everyone[slot] / total
        best = -np.inf
        for column in range(len(orders)):
            rows, values, query = orders[column], ordered[column], asked[place, column]
            size, unknown = len(rows), 0.0
            missing[:] = 0.0
            while size and values[size - 1] != values[size - 1]:
                size -= 1
                missing[slots[rows[size]]] += own[rows[size]] * amounts[rows[size]]
                unknown += own[rows[size]]
            weight = total - unknown
            if weight <= _TIE * total:
                continue
            for slot in range(width):
                known[slot], first[slot] = everyone[slot] - missing[slot], 0.0
                mean[slot] = known[slot] / weight
                scale[slot] = 1 / max(mean[slot], _TIE) if by_entropy else 1.0
            apart = merit(missing, unknown, by_entropy)
            unsplit, below, previous = apart + merit(known, weight, by_entropy), 0.0, 0.0
            is_numeric = numeric[column]
            for at in range(size + (not is_numeric)):
                row, value = (
                    rows[np.uint64(min(at, size - 1))],
                    values[np.uint64(at)] if at < size else np.inf,
                )
                if own[row] == 0 and at < size:
                    continue
                if value != previous and below > 0:
                    # Chi squared is never under the gain, and needs no logarithm.
                    chi, above = 0.0, weight - below
                    for slot in range(width):
                        chi += np.square(first[slot] - mean[slot] * below) * scale[slot]
                    if above <= _TIE * total or chi * weight > (best - unsplit) * below * above:
                        above = above if above > _TIE * total else 0.0
                        for slot in range(width):
                            rest[slot] = known[slot] - first[slot]
                        found = apart + merit(first, below, by_entropy) + merit(rest, above, by_entropy)
                        if found > best:
                            best, cut = found + _TIE * spread, previous / 2 + value / 2
                            cut += LAST_DIGITS * abs(cut)
                            is_first = (
                                query <= (cut if cut < value else previous)
                                if is_numeric
                                else query == previous
                            )
                            sums, part = (first, below) if is_first else (rest, above)
                            sums, part = (sums, part) if query == query else (missing, unknown)
                            for slot in range(width):
                                share = sums[slot] / part if part > 0 else everyone[slot] / total
                                answers[place, slot] = share if share > _TIE or not by_entropy else 0.0
                    if not is_numeric:
                        first[:], below = 0.0, 0.0
                first[slots[row]] += own[row] * amounts[row]
                below, previous = below + own[row], value
    return answers
