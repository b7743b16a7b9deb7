"""A split's gain with every sum taken in one fixed order, so that its last digit is Weka's.

A branch's `sums` are its class weights. For a numeric class they are its weight, and its weighted
sums of the class and of its square.
"""

import math

import numpy as np

from workbench.algorithms.numerics import TOLERANCE
from workbench.compiling import kernel
from workbench.data import Array

from ._order import PLACE

Rows = tuple[Array, Array, Array, bool]
"""A node's classes, numeric classes and weights by place, and whether the class is nominal."""
_LN_2 = math.log(2)


@kernel(inline="always")
def n_ln_n(weight: float, table: Array) -> float:
    whole = np.uint32(min(max(weight, 0.0), len(table) - 1.0))
    term = table[whole]
    if whole != weight:
        term = weight * math.log(weight) if weight > 0 else 0.0
    return term


@kernel(inline="always")
def add_row(sums: Array, branch: int, rows: Rows, place: int, share: float) -> None:
    classes, targets, weights, nominal = rows
    if nominal:
        sums[branch, classes[place]] += share * weights[place]
    else:
        sums[branch, 0] += share * weights[place]
        sums[branch, 1] += share * targets[place] * weights[place]
        sums[branch, 2] += share * targets[place] * targets[place] * weights[place]


@kernel(inline="always")
def mixture(sums: Array, start: int, end: int, width: int, nominal: bool, table: Array) -> float:
    """The entropy that these branches leave, or their squared error."""
    found = total = 0.0
    for branch in range(start, end):
        if nominal:
            weight = 0.0
            for label in range(width):
                found -= n_ln_n(sums[branch, label], table)
                weight += sums[branch, label]
            found += n_ln_n(weight, table)
            total += weight
        elif sums[branch, 0] > 0:
            found += sums[branch, 2] - sums[branch, 1] * sums[branch, 1] / sums[branch, 0]
    if nominal:
        found = found / (total * _LN_2) if abs(total) >= TOLERANCE else 0.0
    return found


@kernel
def cut_in_two(keys: Array, known: int, rows: Rows, sums: Array, width: int, table: Array) -> int:
    """Where the upper side of the best cut starts. Leaves both sides in `sums`, and the whole in its last row."""
    classes, targets, weights, nominal = rows
    for part in range(width):
        sums[2, part] = sums[3, part] = 0.0
    for at in range(known):
        add_row(sums, 3, rows, keys[at] & PLACE, 1.0)
    for part in range(width):
        sums[0, part], sums[1, part], sums[-1, part] = 0.0, sums[3, part], sums[3, part]
    before = mixture(sums, 3, 4, width, nominal, table) if nominal else 0.0
    cut, best = 0, -math.inf
    for at in range(known):
        if at and keys[at] >> 32 != keys[at - 1] >> 32:
            gain = before - mixture(sums, 2, 4, width, nominal, table)
            if gain > best:
                cut, best = at, gain
                for part in range(width):
                    sums[0, part], sums[1, part] = sums[2, part], sums[3, part]
        place = keys[at] & PLACE
        if nominal:
            sums[2, classes[place]] += weights[place]
            sums[3, classes[place]] -= weights[place]
        else:
            first = targets[place] * weights[place]
            for part, moved in enumerate((weights[place], first, targets[place] * first)):
                sums[2, part] += moved
                sums[3, part] -= moved
    return cut


@kernel
def by_label(keys: Array, known: int, rows: Rows, sums: Array, width: int) -> int:
    """As `cut_in_two`, with a branch for each label that is there. Returns how many."""
    count = 0
    for at in range(known):
        if at == 0 or keys[at] >> 32 != keys[at - 1] >> 32:
            for part in range(width):
                sums[count, part] = 0.0
            count += 1
        add_row(sums, count - 1, rows, keys[at] & PLACE, 1.0)
    add_branches(sums, count, width)
    return count


@kernel(inline="always")
def add_branches(sums: Array, count: int, width: int) -> None:
    for part in range(width):
        sums[-1, part] = 0.0
        for branch in range(count):
            sums[-1, part] += sums[branch, part]


@kernel(inline="always")
def weight_of(sums: Array, branch: int, width: int, nominal: bool) -> float:
    weight = 0.0
    for part in range(width if nominal else 1):
        weight += sums[branch, part]
    return weight


@kernel
def gain_with_missing(
    missing: Array, rows: Rows, sums: Array, count: int, width: int, table: Array, branches: Array
) -> float:
    """Shares these places out among the branches. `branches` gets each one's share and weight."""
    nominal, total = rows[3], 0.0
    for branch in range(count):
        total += weight_of(sums, branch, width, nominal)
    for branch in range(count):
        branches[0, branch] = weight_of(sums, branch, width, nominal) / total
        for place in missing:
            add_row(sums, branch, rows, place, branches[0, branch])
        branches[1, branch] = weight_of(sums, branch, width, nominal)
    last = len(sums) - 1
    if nominal:
        add_branches(sums, count, width)
    else:
        for place in missing:
            add_row(sums, last, rows, place, 1.0)
    return mixture(sums, last, last + 1, width, nominal, table) - mixture(
        sums, 0, count, width, nominal, table
    )
