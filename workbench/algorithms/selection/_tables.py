"""Bins and cross tables for many attributes at once. Each attribute is a row of the arrays."""

import numpy as np

from workbench.algorithms._mdl import mark_cuts, x_log_x
from workbench.compiling import kernel
from workbench.data import Array


@kernel
def fill_bins(
    values: Array, orders: Array, classes: Array, weights: Array, class_count: int, codes: Array
) -> None:
    """`orders` sorts each attribute, with its missing values last. Their `codes` are left alone."""
    rows = values.shape[1]
    ordered, labels, masses = np.empty(rows), np.empty(rows, np.int32), np.empty(rows)
    left, right = np.empty(class_count), np.empty(class_count)
    for attribute in range(len(values)):
        known = 0
        for row in orders[attribute]:
            if not np.isnan(values[attribute, row]):
                ordered[known], labels[known], masses[known] = (
                    values[attribute, row],
                    classes[row],
                    weights[row],
                )
                known += 1
        starts = mark_cuts(
            ordered[:known], labels[:known], masses[:known], left, right, known >= 0, known < 0
        )
        code = 0
        for place in range(known):
            code += starts[place]
            codes[attribute, orders[attribute, place]] = code


@kernel
def _spread_missing(table: Array, downs: Array, acrosses: Array) -> None:
    """Shares out the first row and column, which hold the missing values, in proportion to the rest."""
    height, width = table.shape
    known_down, known_across, both = 0.0, 0.0, 0.0
    for i in range(1, height):
        known_down += downs[i]
        both += downs[i] - table[i, 0]
    for j in range(1, width):
        known_across += acrosses[j]
    if known_down <= 0 or known_across <= 0:
        return
    for i in range(1, height):
        for j in range(1, width):
            cell = table[i, j] * (1 + table[0, 0] / both) if both > 0 else 0.0
            table[i, j] = (
                cell + table[0, j] * downs[i] / known_down + table[i, 0] * acrosses[j] / known_across
            )
        table[i, 0] = 0.0
    for j in range(width):
        table[0, j] = 0.0


@kernel
def _add_up(table: Array, downs: Array, acrosses: Array) -> float:
    total = 0.0
    for j in range(table.shape[1]):
        acrosses[j] = 0.0
    for i in range(table.shape[0]):
        downs[i] = 0.0
        for j in range(table.shape[1]):
            downs[i] += table[i, j]
            acrosses[j] += table[i, j]
        total += downs[i]
    return total


@kernel
def fill_entropies(
    codes: Array,
    sizes: Array,
    wanted: Array,
    other: Array,
    size: int,
    weights: Array,
    spread: bool,
    out: Array,
) -> None:
    """For each wanted attribute, its own entropy, that of `other`, and that of both. Code -1 is missing."""
    acrosses = np.empty(size + 1)
    for attribute in wanted:
        table, downs = np.zeros((sizes[attribute] + 1, size + 1)), np.empty(sizes[attribute] + 1)
        for row in range(len(other)):
            table[codes[attribute, row] + 1, other[row] + 1] += weights[row]
        total = _add_up(table, downs, acrosses)
        if spread and downs[0] + acrosses[0] > 0:
            _spread_missing(table, downs, acrosses)
            total = _add_up(table, downs, acrosses)
        own = theirs = joint = x_log_x(total)
        for i in range(len(downs)):
            own -= x_log_x(downs[i])
            for j in range(size + 1):
                joint -= x_log_x(table[i, j])
        for count in acrosses:
            theirs -= x_log_x(count)
        out[0, attribute], out[1, attribute], out[2, attribute] = own / total, theirs / total, joint / total
