"""Growing a rule by FOIL's information gain, in time that goes with the values that are listed."""

import math

import numpy as np

from workbench.algorithms.numerics import TOLERANCE
from workbench.compiling import kernel
from workbench.data import Array

from ..condition import AT_LEAST, AT_MOST, EQUAL

Listed = tuple[Array, Array, Array, Array]
"""Rows and their values, column after column in order of value; where each column starts, and where its
missing values do. A row that a column does not list has the value 0 there."""

_LN_2 = math.log(2)


@kernel(inline="always")
def foil_gain(right: float, covered: float, before: float, bits_before: float, to_beat: float) -> float:
    """One is added to both counts, so that a handful of rows does not look certain."""
    # log(x) <= x - 1 rules out most conditions without a logarithm.
    if right * (right + 1 - before * (covered + 1)) * 1.4428 <= to_beat * before * (covered + 1):
        return 0.0
    return right * (math.log((right + 1) / (covered + 1)) / _LN_2 - bits_before)


@kernel
def narrow(source: Listed, kept: Array, target: Listed) -> None:
    """List only the rows that are `kept`. The target may be the source."""
    rows, values, starts, gaps = source
    free, start = np.uint64(0), starts[0]
    for column in range(len(gaps)):
        gap, end = gaps[column], starts[column + 1]
        target[2][column] = free
        for part in range(2):
            for at in range(np.uint64(gap if part else start), np.uint64(end if part else gap)):
                row = rows[at]
                target[0][free], target[1][free] = row, values[at]
                free += np.uint64(kept[row])
            if part == 0:
                target[3][column] = free
        start = end
    target[2][len(gaps)] = free


@kernel
def best_on_column(
    rows: Array,
    values: Array,
    known: int,
    is_numeric: bool,
    weights: Array,
    hits: Array,
    totals: tuple[int, float, float],
    to_beat: float,
) -> tuple[float, int, float, float]:
    """Gain, sign, value and the weight that is right. `totals` are the rule's rows, weight and hits."""
    count, all_covered, all_right = totals
    before = (all_right + 1) / (all_covered + 1)
    bits = math.log(before) / _LN_2
    for row in rows[known:]:
        all_covered -= weights[row]
        all_right -= hits[row]
    zeros_wait, zeros_covered, zeros_right = len(rows) < count, all_covered, all_right
    for row in rows[: known if zeros_wait else 0]:
        zeros_covered -= weights[row]
        zeros_right -= hits[row]
    best, at, right, covered = (to_beat, -1, 0.0, 0.0), 0, 0.0, 0.0
    while at < known or zeros_wait:
        if zeros_wait and (at == known or values[at] > 0):
            value, zeros_wait = 0.0, False
            right, covered = right + zeros_right, covered + zeros_covered
        else:
            value = values[np.uint64(at)]
            while at < known and values[np.uint64(at)] == value:
                row = rows[np.uint64(at)]
                right, covered, at = right + hits[row], covered + weights[row], at + 1
        gain = foil_gain(right, covered, before, bits, best[0])
        if not is_numeric:
            if gain > best[0]:
                best = (gain, EQUAL, value, right)
            right = covered = 0.0
            continue
        above = 0.0
        if at < known or zeros_wait:
            above = foil_gain(all_right - right, all_covered - covered, before, bits, best[0])
        if gain > max(above, best[0]):
            best = (gain, AT_MOST, value, right)
        elif above > best[0]:
            following = 0.0 if zeros_wait and (at == known or values[at] > 0) else values[at]
            best = (above, AT_LEAST, following, all_right - right)
    return best


@kernel
def grow_rule(
    listed: Listed, room: Listed, numeric: Array, covering: Array, weights: Array, hits: Array, least: float
) -> list[tuple[int, int, float]]:
    """Column, sign and value of each condition, until no row in `covering` is wrong or none helps."""
    found = [(0, 0, 0.0) for _ in range(0)]
    kept, by_row = np.zeros(len(weights), np.uint8), np.zeros(len(weights))
    rows, values, starts, gaps = room
    while True:
        covered = right = 0.0
        for row in covering:
            kept[row], by_row[row] = 1, 0.0
            covered, right = covered + weights[row], right + hits[row]
        if (right + 1) / (covered + 1) > 1 - TOLERANCE:
            return found
        narrow(room if len(found) else listed, kept, room)
        best, chosen, totals = (0.0, -1, 0.0, 0.0), -1, (len(covering), covered, right)
        for column in range(len(numeric)):
            start, end = starts[column], starts[column + 1]
            if start == end:
                continue
            own = (rows[start:end], values[start:end], gaps[column] - start, numeric[column])
            better = best_on_column(*own, weights, hits, totals, best[0])
            if better[1] >= 0:
                best, chosen = better, column
        _, sign, value, right = best
        if chosen < 0 or right < least - TOLERANCE:
            return found
        found.append((chosen, sign, float(value)))
        for at in range(starts[chosen], starts[chosen + 1]):
            by_row[rows[at]] = values[at]
        size = 0
        for row in covering:
            kept[row], covering[size] = 0, row
            if (by_row[row] <= value or sign == AT_LEAST) and (by_row[row] >= value or sign == AT_MOST):
                size += 1
        covering = covering[:size]
