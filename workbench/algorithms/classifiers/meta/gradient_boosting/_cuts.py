"""A node's best cut, from the sums in its bins.

Each column offers some orders of its bins, and the first few in an order go one way. Numbers are taken from
below, and where some are missing from above too. Labels are taken from both ends of the order of their
outputs (Fisher, 1958).
"""

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array

from ._sums import Units

Rules = tuple[int, int, float]
"""How many of the first columns are nominal, the fewest rows in a leaf, and the ridge."""
_LEAST_CURVATURE = 1e-3
_LEAST_SUPPORT = 10.0
"""A label with fewer rows is too uncertain to be placed, and goes right. It also shrinks the others' outputs."""


@kernel(error_model="numpy")
def output_of(gradient: int, curvature: int, units: Units, ridge: float) -> float:
    return -(gradient * units[0]) / ((curvature >> units[2]) * units[1] + ridge + 1e-15)


@kernel(error_model="numpy")
def order_labels(sums: Array, whole: int, units: Units, order: Array, keys: Array) -> int:
    """Fills `order` with the labels that have enough rows, and returns how many they are."""
    rows_each, count = (whole & ((1 << units[2]) - 1)) / max(whole >> units[2], 1), 0
    for label in range(len(sums) // 2):
        if (sums[2 * label + 1] >> units[2]) * rows_each >= _LEAST_SUPPORT:
            key, place = -output_of(sums[2 * label], sums[2 * label + 1], units, _LEAST_SUPPORT), count
            while place and keys[place - 1] > key:
                keys[place], order[place] = keys[place - 1], order[place - 1]
                place -= 1
            keys[place], order[place] = key, label
            count += 1
    return count


@kernel(error_model="numpy")
def best_cut(
    sums: Array, starts: Array, columns: int, rules: Rules, units: Units, totals: Array, goes_left: Array
) -> tuple[float, int, int, int]:
    """The gain or 0, the column, and the two sums on the left. It marks the bins in `goes_left`."""
    nominal, least, ridge = rules
    gradients, curvatures, mask = totals[0], totals[1], (1 << units[2]) - 1
    before = gradients * units[0] * output_of(gradients, curvatures, units, ridge)
    best, best_column, left_gradient, left_curvature = 0.0, -1, 0, 0
    order, keys = np.zeros(256, np.int64), np.zeros(256)
    for column in range(columns):
        own = sums[2 * starts[column] : 2 * starts[column + 1]]
        count, is_nominal, has_gaps = len(own) // 2 - 1, column < nominal, own[-1] != 0
        if is_nominal:
            count = order_labels(own, curvatures, units, order, keys)
        for backwards in range(2 if is_nominal or has_gaps else 1):
            steps = ((count + 1) // 2 if count > 1 else 0) if is_nominal else count
            gradient, curvature, taken = 0, 0, 0
            for step in range(steps - backwards):
                place = count - 1 - step if backwards else step
                cell = np.uint64(2 * (order[place] if is_nominal else place))
                gradient += own[cell]
                curvature += own[cell + np.uint64(1)]
                rest = curvatures - curvature
                if rest & mask < least:
                    break
                if curvature & mask < least or own[cell + np.uint64(1)] == 0:
                    continue
                if (min(curvature, rest) >> units[2]) * units[1] < _LEAST_CURVATURE:
                    continue
                here = gradient * units[0] * output_of(gradient, curvature, units, ridge)
                there = (
                    (gradients - gradient) * units[0] * output_of(gradients - gradient, rest, units, ridge)
                )
                if before - (here + there) > best:
                    best, best_column, taken = before - (here + there), column, step + 1
                    left_gradient, left_curvature = gradient, curvature
            if not taken:
                continue
            # The numbers taken from above go right.
            is_flipped = backwards == 1 and not is_nominal
            if is_flipped:
                left_gradient, left_curvature = gradients - left_gradient, curvatures - left_curvature
            for code in range(len(own) // 2):
                goes_left[code] = is_flipped
            for step in range(taken):
                place = count - 1 - step if backwards else step
                goes_left[order[place] if is_nominal else place] = not is_flipped
    return best, best_column, left_gradient, left_curvature
