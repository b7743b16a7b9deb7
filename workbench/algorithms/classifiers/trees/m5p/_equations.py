"""A linear model at every node of a grown tree, and which nodes it makes better as leaves."""

import math

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array

from ._regression import fit_equation

_EXACT = 1e-5
"""An error under this share of the standard deviation is what rounding leaves of an exact fit."""
_COST_OF_A_TERM = 2
_UNTRUSTED = 10.0
"""The error of a model with as many terms as rows is multiplied by this."""


@kernel
def expected_error(squares: float, rows: int, terms: int) -> float:
    """The training error, raised the more the fewer rows there are for each term."""
    factor = (rows + _COST_OF_A_TERM * terms) / (rows - terms) if rows > terms else _UNTRUSTED
    return math.sqrt(max(squares, 0.0) / rows) * factor


@kernel
def fit_equations(
    values: Array,
    spans: Array,
    tested: Array,
    first_child: Array,
    linear: bool,
    prune: bool,
    deviation: float,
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
            leaves[node] |= prune and as_leaf < _EXACT * deviation
            if not leaves[node]:
                squares[node], terms[node] = below, below_terms
    return equations, squares, leaves
