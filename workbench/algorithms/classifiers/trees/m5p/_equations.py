"""A linear model at every node of a grown tree, and which nodes it makes better as leaves."""

import math

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array

_COLLINEAR = 1e-8
_COST_OF_A_TERM = 2
_UNTRUSTED = 10.0
"""The error of a model with as many terms as rows is multiplied by this."""


@kernel
def expected_error(squares: float, rows: int, terms: int) -> float:
    """The training error, raised the more the fewer rows there are for each term."""
    factor = (rows + _COST_OF_A_TERM * terms) / (rows - terms) if rows > terms else _UNTRUSTED
    return math.sqrt(max(squares, 0.0) / rows) * factor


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
    for j in range(size):
        # Measured from one of the values, so that a constant column has no spread at all.
        for row in range(len(values)):
            means[j] += values[row, columns[j]] - values[0, columns[j]]
        means[j] = values[0, columns[j]] + means[j] / len(values)
    for row in range(len(values)):
        for j in range(size):
            centred[j] = values[row, columns[j]] - means[j]
            for k in range(j + 1):
                products[j, k] += centred[j] * centred[k]
    for j in range(size):
        for k in range(j):
            products[k, j] = products[j, k]
    return means, products


@kernel
def fit_equation(values: Array, columns: Array, equation: Array) -> tuple[float, int]:
    """Regress the last of `columns` on the others, then drop terms while Akaike's criterion falls.

    Fills `equation`, whose last place is the constant. Returns the squared error and the terms.
    """
    means, products = centred_products(values, columns)
    last, rows, terms = len(columns) - 1, len(values), 1
    spreads, taken = np.zeros(last + 1), np.zeros(last + 1, np.bool_)
    for j in range(last + 1):
        spreads[j] = products[j, j]
    for j in range(last):
        if products[j, j] > _COLLINEAR * spreads[j] and terms < rows - 1:
            sweep(products, j)
            taken[j], terms = True, terms + 1
    noise = max(products[last, last], 1e-12 * spreads[last]) / max(rows - terms, 1)
    while terms > 1:
        weakest, least_loss = -1, math.inf
        for j in range(last):
            if taken[j] and np.square(products[j, last]) / products[j, j] < least_loss:
                weakest, least_loss = j, np.square(products[j, last]) / products[j, j]
        if not least_loss <= 2 * noise:
            break
        sweep(products, weakest)
        taken[weakest], terms = False, terms - 1
    equation[-1] = means[last]
    for j in range(last):
        if taken[j]:
            equation[columns[j]] = products[j, last]
            equation[-1] -= products[j, last] * means[j]
    return max(products[last, last], 0.0), terms


@kernel
def fit_equations(
    values: Array, spans: Array, tested: Array, first_child: Array, linear: bool, prune: bool
) -> tuple[Array, Array, Array]:
    """Each node's equation and squared error, and whether it is a leaf. `tested` is -1 at the grown leaves.

    The last column of `values` is the class, and a node's rows are `spans[node, 0]` up to
    `spans[node, 1]`. An equation draws on the columns that are tested at its node or below.
    """
    nodes, width = len(tested), values.shape[1]
    equations, offered = np.zeros((nodes, width)), np.zeros((nodes, width), np.bool_)
    squares, terms, leaves = np.zeros(nodes), np.zeros(nodes, np.int64), np.zeros(nodes, np.bool_)
    columns = np.zeros(width, np.int64)
    for node in range(nodes - 1, -1, -1):
        left, right, count = first_child[node], first_child[node] + 1, 0
        for j in range(width - 1 if linear and tested[node] >= 0 else 0):
            if j == tested[node] or offered[left, j] or offered[right, j]:
                offered[node, j], columns[count] = True, j
                count += 1
        columns[count] = width - 1
        rows = values[spans[node, 0] : spans[node, 1]]
        squares[node], terms[node] = fit_equation(rows, columns[: count + 1], equations[node])
        leaves[node] = tested[node] < 0
        if not leaves[node]:
            below, below_terms = squares[left] + squares[right], terms[left] + terms[right] + 1
            as_leaf = expected_error(squares[node], len(rows), terms[node])
            leaves[node] = prune and as_leaf <= expected_error(below, len(rows), below_terms) * (1 + 1e-9)
            # What rounding leaves of an exact fit is no error.
            leaves[node] |= prune and terms[node] < len(rows) - 1 and as_leaf < 1e-6 * spread_of(rows)
            if not leaves[node]:
                squares[node], terms[node] = below, below_terms
    return equations, squares, leaves


@kernel
def spread_of(rows: Array) -> float:
    low = high = rows[0, -1]
    for row in range(len(rows)):
        low, high = min(low, rows[row, -1]), max(high, rows[row, -1])
    return high - low
