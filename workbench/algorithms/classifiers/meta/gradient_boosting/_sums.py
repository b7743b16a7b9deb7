"""The sums of gradients and curvatures in each bin, as whole numbers.

Whole numbers add quicker, in any order, and a parent less one child is exactly the other. A row's `terms` are
its gradient, and its curvature with a 1 in the bits below it, so that the same sum also counts the rows.
"""

import math

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array

Units = tuple[float, float, int]
"""What 1 is worth in a gradient and in a curvature, and how many bits count the rows."""


@kernel
def terms_of(outputs: Array, targets: Array, weights: Array, is_number: bool, terms: Array) -> Units:
    """Fills `terms`. `outputs` are the predicted numbers, or the probabilities of one class."""
    gradients = curvatures = 1e-200
    for row in range(len(outputs)):
        gradients += abs(outputs[row] - targets[row]) * weights[row]
        curvatures += (1.0 if is_number else outputs[row] * (1 - outputs[row])) * weights[row]
    bits = math.frexp(float(len(outputs)))[1]
    by_gradient = math.ldexp(1.0, 61 - math.frexp(gradients)[1])
    by_curvature = math.ldexp(1.0, 61 - bits - math.frexp(curvatures)[1])
    for row in range(len(outputs)):
        # Rounded to 32 bits, so that the last digits, which differ with the class's unit, settle no ties.
        gradient = np.float32((outputs[row] - targets[row]) * weights[row] * by_gradient)
        curvature = (1.0 if is_number else outputs[row] * (1 - outputs[row])) * weights[row]
        terms[row, 0] = np.int64(gradient)
        terms[row, 1] = (np.int64(np.float32(curvature * by_curvature)) << bits) + 1
    return 1 / by_gradient, 1 / by_curvature, bits


@kernel
def add_up(codes: Array, starts: Array, rows: Array, terms: Array, spare: Array, sums: Array) -> None:
    """Sets `sums`, which has two numbers for each bin, to those of these rows."""
    one, two = np.uint64(1), np.uint64(2)
    for place in range(len(sums)):
        sums[place] = 0
    for place in range(len(rows)):
        spare[2 * place], spare[2 * place + 1] = terms[rows[place], 0], terms[rows[place], 1]
    for group in range(len(codes)):
        own, at = codes[group].reshape(-1), 4 * group
        first, second = sums[2 * starts[at] :], sums[2 * starts[at + 1] :]
        third, fourth = sums[2 * starts[at + 2] :], sums[2 * starts[at + 3] :]
        for place in range(np.uint64(len(rows))):
            gradient, curvature = spare[two * place], spare[two * place + one]
            cell = np.uint64(4) * rows[place]
            a, b = two * own[cell], two * own[cell + one]
            c, d = two * own[cell + two], two * own[cell + two + one]
            first[a] += gradient
            first[a + one] += curvature
            second[b] += gradient
            second[b + one] += curvature
            third[c] += gradient
            third[c + one] += curvature
            fourth[d] += gradient
            fourth[d + one] += curvature
