"""The recursive search of Fayyad and Irani over one sorted attribute."""

import math

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array


@kernel
def x_log_x(weight: float) -> float:
    return weight * math.log2(weight) if weight > 1e-12 else 0.0


@kernel
def _spread(classes: Array, weights: Array, start: int, stop: int, counts: Array) -> tuple[float, float, int]:
    """Fills `counts` for the rows. Returns their weight, their entropy and the classes present."""
    for label in range(len(counts)):
        counts[label] = 0.0
    for row in range(start, stop):
        counts[classes[row]] += weights[row]
    total, terms, present = 0.0, 0.0, 0
    for count in counts:
        total += count
        terms += x_log_x(count)
        present += count > 0
    return total, (x_log_x(total) - terms) / total if total > 0 else 0.0, present


@kernel
def _code_length(counts: Array, present: int) -> float:
    """The bits that name the counts of `present` classes, and then the order of the rows."""
    total, nats = 0.0, -math.lgamma(float(present))
    for count in counts:
        total += count
        nats -= math.lgamma(count + 1.0)
    return (nats + math.lgamma(total + present)) / math.log(2.0)


@kernel
def mark_cuts(
    values: Array,
    classes: Array,
    weights: Array,
    left: Array,
    right: Array,
    charge_distinct: bool,
    kononenko: bool,
) -> Array:
    """True for each row that starts a new bin. `left` and `right` are scratch, a cell per class."""
    starts = np.zeros(len(values), np.bool_)
    start, stop = 0, len(values)
    while start < len(values):
        total, before, present = _spread(classes, weights, start, stop, right)
        left_terms, right_terms, left_total = 0.0, 0.0, 0.0
        for label in range(len(left)):
            left[label] = 0.0
            right_terms += x_log_x(right[label])
        best, least, candidates = 0, before * total, 0
        for row in range(start, stop - 1):
            label, weight = classes[row], weights[row]
            left_terms += x_log_x(left[label] + weight) - x_log_x(left[label])
            right_terms += x_log_x(right[label] - weight) - x_log_x(right[label])
            left[label] += weight
            right[label] -= weight
            left_total += weight
            if values[row] < values[row + 1]:
                candidates += 1
                bits = x_log_x(left_total) - left_terms + x_log_x(total - left_total) - right_terms
                # The margin keeps rounding from deciding between equal cuts, so that the first wins.
                if bits < least - 1e-11 * total:
                    best, least = row + 1, bits
        if best:
            _, left_entropy, left_present = _spread(classes, weights, start, best, left)
            _, right_entropy, right_present = _spread(classes, weights, best, stop, right)
            coding = (
                present * math.log2(3.0) if present > 40 else math.log2(math.pow(3.0, float(present)) - 2)
            )
            saved = present * before - left_present * left_entropy - right_present * right_entropy
            choices = candidates if charge_distinct else stop - start - 1
            pays = before * total - least > math.log2(choices) + coding - saved
            if kononenko:
                apart = math.log2(choices) + _code_length(left, present) + _code_length(right, present)
                _spread(classes, weights, start, stop, left)
                pays = _code_length(left, present) > apart + 1e-9
            if pays:
                starts[best] = True
                stop = best
                continue
        start, stop = stop, stop + 1
        while stop < len(values) and not starts[stop]:
            stop += 1
    return starts
