"""C4.5's best split on one attribute: its gain, its gain ratio and its threshold.

Information is summed as weight times bits. A gain of `NO_SPLIT` means that no split is allowed.
"""

import math

import numpy as np

from workbench.algorithms.numerics import TOLERANCE
from workbench.compiling import kernel
from workbench.data import Array

NO_SPLIT = -np.inf
_BLOCK, _BLOCKS_WORTH_A_SURVEY = 48, 6
_ALIKE = 1e-5
"""No cut lies between values that differ by less than this share of their size, and by less than `fine_gap`."""


@kernel(inline="always")
def n_log_n(weight: float, table: Array) -> float:
    """`table` has the values for whole weights, which most are."""
    whole = np.uint32(min(max(weight, 0.0), len(table) - 1.0))
    term = table[whole]
    if whole != weight:
        term = weight * math.log2(weight) if weight >= TOLERANCE else 0.0
    return term


@kernel
def information(counts: Array, table: Array) -> float:
    total = within = 0.0
    for count in counts:
        total += count
        within += n_log_n(count, table)
    return n_log_n(total, table) - within


@kernel
def gain_of(saved: float, known: float, total: float) -> float:
    """Bits per instance, scaled by the share whose value is known."""
    return 0.0 if abs(saved) * known < TOLERANCE * total else saved / total


@kernel
def ratio_of(gain: float, branch_terms: float, known: float, total: float, table: Array) -> float:
    """Rows with a missing value count as one more branch."""
    split_information = n_log_n(total, table) - branch_terms - n_log_n(total - known, table)
    return 0.0 if known < TOLERANCE or split_information < TOLERANCE else gain * total / split_information


@kernel
def surveyed(
    values: Array,
    fine_gap: float,
    rows: Array,
    classes: Array,
    weights: Array,
    known_counts: Array,
    known: float,
    side: float,
    table: Array,
) -> tuple[Array, Array, int, float]:
    """A quick pass that tells which blocks of rows cannot hold the best cut.

    It gives the class weights before each block, the least bits that a cut in each could leave, the number
    of cuts, and the bits left by the best cut between two blocks.
    """
    blocks, width = (len(rows) + _BLOCK - 2) // _BLOCK, len(known_counts)
    before, least, left = np.zeros((blocks + 1, width)), np.empty(blocks), np.zeros(width)
    below, cuts, best, left_bits, value = 0.0, 0, np.inf, 0.0, values[rows[0]]
    for block in range(blocks):
        start_below, is_cut = below, False
        for at in range(np.uint64(block * _BLOCK), np.uint64(min(block * _BLOCK + _BLOCK, len(rows) - 1))):
            row = np.uint32(rows[at])
            below += weights[row]
            left[np.uint32(classes[row])] += weights[row]
            previous, value = value, values[np.uint32(rows[at + np.uint64(1)])]
            is_apart = value - previous > min(_ALIKE * abs(previous), fine_gap)
            is_cut = is_apart & (min(below, known - below) > side - TOLERANCE)
            cuts += int(is_cut)
        above, inside = known - below, 0.0
        next_left_bits, right_bits = n_log_n(below, table), n_log_n(above, table)
        for label in range(width):
            added, rest = left[label] - before[block, label], known_counts[label] - left[label]
            if added > 0:
                # On either side, a row costs no less than at the largest share that its class can have there.
                share = max(left[label] / (start_below + added), (rest + added) / max(above + added, 1e-300))
                inside -= added * math.log2(max(share, 1e-300))
            next_left_bits -= n_log_n(left[label], table)
            right_bits -= n_log_n(rest, table)
            before[block + 1, label] = left[label]
        least[block], left_bits = left_bits + right_bits + inside, next_left_bits
        if is_cut:
            best = min(best, left_bits + right_bits)
    return before, least, cuts, best


@kernel
def numeric_split(
    values: Array,
    fine_gap: float,
    rows: Array,
    row_count: int,
    classes: Array,
    weights: Array,
    counts: Array,
    total: float,
    least: float,
    charge: bool,
    table: Array,
    scratch: Array,
) -> tuple[float, float, float]:
    """`rows` are in order of value with the missing last. They stand for `row_count`, of class weights `counts`."""
    if not len(rows) or values[rows[0]] == values[rows[-1]]:
        return NO_SPLIT, 0.0, 0.0
    left, known_counts, class_terms = scratch[0], scratch[1], scratch[2]
    for each in range(len(counts)):
        left[each], known_counts[each] = 0.0, counts[each]
    size, known = len(rows), total
    while size > 0 and np.isnan(values[rows[size - 1]]):
        size -= 1
        known_counts[classes[rows[size]]] -= weights[rows[size]]
        known -= weights[rows[size]]
    side = 0.1 * known / len(counts)
    side = least if side < least + TOLERANCE else min(side, 25.0)
    if row_count - (len(rows) - size) < 2 * side - TOLERANCE:
        return NO_SPLIT, 0.0, 0.0
    terms = 0.0
    for each in range(len(counts)):
        class_terms[each] = n_log_n(known_counts[each], table)
        terms += class_terms[each]
    before = n_log_n(known, table) - terms
    below, cuts, best_gain, best_at, best_below = 0.0, 0, 0.0, -1, 0.0
    is_long = size > _BLOCK * max(_BLOCKS_WORTH_A_SURVEY, len(counts))
    starts, least_bits, all_cuts, limit = scratch[:0], scratch[0], 0, np.inf
    if is_long:
        starts, least_bits, all_cuts, limit = surveyed(
            values, fine_gap, rows[:size], classes, weights, known_counts, known, side, table
        )
        limit = (
            min(limit, before - (math.log2(max(all_cuts, 1)) if charge else 0.0))
            + 0.1
            + 20 * TOLERANCE * total
        )
    value, settled, at = values[np.uint32(rows[0])], 0, -1
    while at < size - 2:
        at += 1
        if is_long and at % _BLOCK == 0 and least_bits[at // _BLOCK] > limit:
            below = 0.0
            for each in range(len(counts)):
                left[each] = starts[at // _BLOCK + 1, each]
                below += left[each]
            at = min(at + _BLOCK, size - 1) - 1
            value = values[rows[at + 1]]
            continue
        row = np.uint32(rows[at])
        label, weight = np.uint32(classes[row]), weights[row]
        below += weight
        left[label] += weight
        previous, value = value, values[np.uint32(rows[at + 1])]
        is_apart = value - previous > min(_ALIKE * abs(previous), fine_gap)
        if is_apart and min(below, known - below) > side - TOLERANCE:
            # Only the classes of the rows that crossed since the last cut have new terms.
            crossed = at + 1 - settled
            for step in range(min(crossed, len(counts))):
                if crossed > 1:
                    label = np.uint32(step if crossed > len(counts) else classes[np.uint32(rows[at - step])])
                term = n_log_n(left[label], table) + n_log_n(known_counts[label] - left[label], table)
                terms += term - class_terms[label]
                class_terms[label] = term
            settled = at + 1
            cuts += 1
            saved = before - (n_log_n(below, table) + n_log_n(known - below, table) - terms)
            if saved > (best_gain + TOLERANCE) * total:
                best_gain, best_at, best_below = saved / total, at, below
    if best_at < 0:
        return NO_SPLIT, 0.0, 0.0
    gain = best_gain - (math.log2(max(cuts, all_cuts)) / total if charge else 0.0)
    if gain < TOLERANCE:
        return NO_SPLIT, 0.0, 0.0
    lower, upper = values[rows[best_at]], values[rows[best_at + 1]]
    # Not `leaning`: Weka's figures on glass rest on how rounding places a value that is right in the middle.
    middle = lower / 2 + upper / 2
    branch_terms = n_log_n(best_below, table) + n_log_n(known - best_below, table)
    return gain, ratio_of(gain, branch_terms, known, total, table), middle if middle < upper else lower


@kernel
def nominal_split(
    values: Array,
    labels: int,
    rows: Array,
    classes: Array,
    weights: Array,
    total: float,
    least: float,
    binary: bool,
    table: Array,
    scratch: Array,
) -> tuple[float, float, float]:
    """The threshold is the label that stands against the rest, or NaN for a branch per label."""
    class_count = scratch.shape[1]
    counts, sizes = np.zeros((labels, class_count)), np.zeros(labels)
    overall, rest = scratch[0], scratch[1]
    overall[:] = 0.0
    known = 0.0
    for row in rows:
        value = values[np.uint32(row)]
        if value == value:
            counts[np.uint32(value), np.uint32(classes[np.uint32(row)])] += weights[np.uint32(row)]
    for label in range(labels):
        for each in range(class_count):
            sizes[label] += counts[label, each]
            overall[each] += counts[label, each]
        known += sizes[label]
    before = information(overall, table)
    best_gain, best_ratio, best_label = NO_SPLIT, 0.0, np.nan
    after, branch_terms, large_enough = 0.0, 0.0, 0
    for label in range(labels):
        size = sizes[label]
        if not binary and size > 0:
            after += information(counts[label], table)
            branch_terms += n_log_n(size, table)
            large_enough += size > least - TOLERANCE
        elif binary and min(size, known - size) > least - TOLERANCE:
            for other in range(class_count):
                rest[other] = overall[other] - counts[label, other]
            gain = gain_of(
                before - information(counts[label], table) - information(rest, table), known, total
            )
            ratio = ratio_of(gain, n_log_n(size, table) + n_log_n(known - size, table), known, total, table)
            if best_gain == NO_SPLIT or ratio > best_ratio + TOLERANCE:
                best_gain, best_ratio, best_label = gain, ratio, float(label)
    if large_enough >= 2:
        best_gain = gain_of(before - after, known, total)
        best_ratio = ratio_of(best_gain, branch_terms, known, total, table)
    return best_gain, best_ratio, best_label
