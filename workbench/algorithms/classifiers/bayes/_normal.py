"""The sums of `estimators.Normal` for one long attribute, in the same order as numpy's."""

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array


@kernel
def summed_gaps(ordered: Array) -> tuple[float, int]:
    """The sum of the gaps between distinct values, and their number."""
    total, count = 0.0, 0
    for place in range(len(ordered) - 1):
        gap = ordered[place + 1] - ordered[place]
        total += gap if gap > 0 else 0.0
        count += gap > 0
    return total, count


@kernel(error_model="numpy")
def moments(values: Array, precision: float, classes: Array, weights: Array, class_count: int) -> Array:
    """Each class's weight, mean and variance. It rounds `values` in place."""
    found = np.zeros((3, class_count))
    for row in range(len(values)):
        values[row] = np.rint(values[row] / precision) * precision
    for row in range(len(values)):
        if values[row] == values[row]:
            found[0, classes[row]] += weights[row]
            found[1, classes[row]] += weights[row] * values[row]
    for label in range(class_count):
        found[1, label] /= found[0, label] if found[0, label] > 0 else 1.0
    for row in range(len(values)):
        if values[row] == values[row]:
            miss = values[row] - found[1, classes[row]]
            found[2, classes[row]] += miss * miss * weights[row]
    for label in range(class_count):
        found[2, label] /= found[0, label] if found[0, label] > 0 else 1.0
    return found
