"""The condition that does most for a rule, by FOIL's information gain."""

import math

import numpy as np

from workbench.algorithms.numerics import TOLERANCE
from workbench.compiling import kernel
from workbench.data import Array

from ...trees.growing._order import DIGIT_BITS, PLACE, sorted_keys
from ..condition import AT_LEAST, AT_MOST, EQUAL


@kernel
def foil_gain(right: float, covered: float, rate_before: float) -> float:
    """One is added to both counts, so that a handful of rows does not look certain."""
    rate = (right + 1) / (covered + 1)
    return right * math.log2(rate / rate_before) if rate > rate_before else 0.0


@kernel
def best_condition(
    codes: Array, numeric: Array, rows: Array, weights: Array, hits: Array
) -> tuple[int, int, int, float]:
    """Its column or -1, sign and rank, and the weight that it gets right.

    `weights` go by place in `rows`, and `hits` are those weights where the class is the wanted one.
    """
    keys, spare = np.zeros(len(rows), np.int64), np.zeros(len(rows), np.int64)
    tally = np.zeros(2**DIGIT_BITS + 1, np.int64)
    all_right = all_covered = 0.0
    for place in range(len(rows)):
        all_right += hits[place]
        all_covered += weights[place]
    before = (all_right + 1) / (all_covered + 1)
    best, best_gain = (-1, 0, 0, 0.0), 0.0
    for column in range(len(codes)):
        ordered, known = sorted_keys(codes[column], rows, keys, spare, tally)
        known_right, known_covered = all_right, all_covered
        for at in range(known, len(rows)):
            known_right -= hits[ordered[at] & PLACE]
            known_covered -= weights[ordered[at] & PLACE]
        right = covered = 0.0
        for at in range(known):
            right += hits[ordered[at] & PLACE]
            covered += weights[ordered[at] & PLACE]
            rank = ordered[at] >> 32
            if at + 1 < known and ordered[at + 1] >> 32 == rank:
                continue
            gain = foil_gain(right, covered, before)
            if gain > best_gain + TOLERANCE:
                best, best_gain = (column, AT_MOST if numeric[column] else EQUAL, rank, right), gain
            if not numeric[column]:
                right = covered = 0.0
            elif at + 1 < known:
                gain = foil_gain(known_right - right, known_covered - covered, before)
                if gain > best_gain + TOLERANCE:
                    best, best_gain = (column, AT_LEAST, ordered[at + 1] >> 32, known_right - right), gain
    return best
