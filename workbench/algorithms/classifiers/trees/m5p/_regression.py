"""One node's equation, simplified as LinearRegression does. A tree has thousands, hence a kernel."""

import math

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array

_RIDGE, _COLLINEAR = 1e-8, 1.5


@kernel
def sweep(products: Array, pivot: int) -> None:
    """Take a column into the regression, or out again (Goodnight, 1979, A tutorial on the SWEEP operator)."""
    size, divisor = len(products), products[pivot, pivot]
    for column in range(size):
        products[pivot, column] /= divisor
    for row in range(size):
        if row != pivot:
            factor = products[row, pivot]
            for column in range(size):
                products[row, column] -= factor * products[pivot, column]
            products[row, pivot] = -factor / divisor
    products[pivot, pivot] = 1 / divisor


@kernel
def centred_products(values: Array, columns: Array) -> tuple[Array, Array]:
    """The means of these columns, and their sums of products about the means."""
    size = len(columns)
    means, products, centred = np.zeros(size), np.zeros((size, size)), np.zeros(size)
    for row in range(len(values)):
        # Measured from one of the values, so that a constant column has no spread at all.
        for j in range(size):
            means[j] += values[row, columns[j]] - values[0, columns[j]]
    for j in range(size):
        means[j] = values[0, columns[j]] + means[j] / len(values)
    for row in range(len(values)):
        for j in range(size):
            centred[j] = own = values[row, columns[j]] - means[j]
            for k in range(j + 1):
                products[j, k] += own * centred[k]
    for j in range(size):
        for k in range(j):
            products[k, j] = products[j, k]
    return means, products


@kernel
def solve(products: Array, taken: Array, swept: Array, fresh: Array) -> None:
    """Leaves the weights of the `taken` columns in the last column of `swept`, and its diagonal in `fresh`."""
    for j in range(len(products)):
        for k in range(len(products)):
            swept[j, k] = products[j, k]
        # A ridge that rounding would swallow could not keep repeated columns apart.
        swept[j, j] += max(_RIDGE, 1e-13 * products[j, j]) * taken[j]
    for j in range(len(products)):
        if taken[j]:
            sweep(swept, j)
    for j in range(len(products)):
        fresh[j] = swept[j, j]


@kernel
def drop(products: Array, taken: Array, swept: Array, fresh: Array, column: int) -> None:
    """By one sweep, unless that cancels too many digits."""
    taken[column], is_sound = False, True
    sweep(swept, column)
    for j in range(len(products)):
        is_sound = is_sound and (not taken[j] or swept[j, j] > 1e-4 * fresh[j])
    if not is_sound:
        solve(products, taken, swept, fresh)


@kernel
def extreme(swept: Array, taken: Array, sign: float) -> int:
    """The column of the largest weight, or with a `sign` of -1 the smallest. Repeated columns tie."""
    found, most = -1, -math.inf
    for j in range(len(taken)):
        if taken[j] and (found < 0 or sign * abs(swept[j, -1]) > most + 1e-5 * abs(most)):
            found, most = j, sign * abs(swept[j, -1])
    return found


@kernel
def squared_error(
    values: Array, columns: Array, scaling: Array, products: Array, taken: Array, swept: Array
) -> float:
    """From the products, or from the rows where the fit is too close for that."""
    error = products[-1, -1]
    for j in range(len(taken)):
        if taken[j]:
            error -= swept[j, -1] * (products[j, -1] + _RIDGE * swept[j, -1])
    if error > 1e-5 * products[-1, -1]:
        return error
    error = 0.0
    for row in range(len(values)):
        miss = (values[row, -1] - scaling[0, -1]) / scaling[1, -1]
        for j in range(len(taken)):
            if taken[j]:
                miss -= swept[j, -1] * (values[row, columns[j]] - scaling[0, j]) / scaling[1, j]
        error += miss * miss
    return error


@kernel
def fit_equation(values: Array, columns: Array, equation: Array) -> tuple[float, int]:
    """Regress the last of `columns` on the others, then drop terms while Akaike's criterion falls.

    Fills `equation`, whose last place is the constant. Returns the squared error and the terms.
    """
    means, products = centred_products(values, columns)
    size, rows, terms = len(columns), len(values), 1
    equation[-1] = means[-1]
    if size == 1 or products[-1, -1] == 0:
        return products[-1, -1], 1
    scaling, taken = np.ones((2, size)), np.zeros(size, np.bool_)
    for j in range(size):
        scaling[0, j] = means[j]
        if products[j, j] > 0:
            scaling[1, j], taken[j] = math.sqrt(products[j, j] / (rows - 1)), j < size - 1
            terms += j < size - 1
    for j in range(size):
        for k in range(size):
            products[j, k] /= scaling[1, j] * scaling[1, k]
    swept, fresh = np.zeros((size, size)), np.zeros(size)
    solve(products, taken, swept, fresh)
    while terms > 1 and abs(swept[extreme(swept, taken, 1.0), -1]) > _COLLINEAR:
        drop(products, taken, swept, fresh, extreme(swept, taken, 1.0))
        terms -= 1
    error = squared_error(values, columns, scaling, products, taken, swept)
    spare, full_error, criterion = rows - terms, max(error, 1e-300), rows + terms + 0.0
    while terms > 1:
        weakest = extreme(swept, taken, -1.0)
        drop(products, taken, swept, fresh, weakest)
        smaller = squared_error(values, columns, scaling, products, taken, swept)
        reached = smaller / full_error * spare + 2 * (terms - 1)
        if not reached < criterion:
            taken[weakest] = True
            solve(products, taken, swept, fresh)
            break
        error, criterion, terms = smaller, reached, terms - 1
    for j in range(size):
        if taken[j]:
            equation[columns[j]] = swept[j, -1] * scaling[1, -1] / scaling[1, j]
            equation[-1] -= equation[columns[j]] * means[j]
    return error * np.square(scaling[1, -1]), terms
