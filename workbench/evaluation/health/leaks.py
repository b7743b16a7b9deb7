"""Attributes that predict the class too well to be true."""

import numpy as np

from workbench.data import Array, Dataset, Kind
from workbench.language import tr, trn
from workbench.wording import listed, quoted

from .finding import Finding, removal
from .profile import SAMPLE_ROWS, Profile

_LEAST_CORRELATION = 0.99
_MOST_CLASSES = 50
_ENOUGH_TO_WARN = 50
_MOST_CHANGES = 0.04
"""The share of the class changes between neighbouring rows, out of those in a random order."""


def giveaways(data: Dataset, inputs: list[Profile]) -> list[Finding]:
    schema = data.schema
    if schema.class_index is None or schema.class_attribute.kind in (Kind.STRING, Kind.RELATIONAL):
        return []
    target = data.numbers(schema.class_index)
    rows = np.random.default_rng(0).permutation(np.flatnonzero(~np.isnan(target)))
    class_count = len(np.unique(target[rows]))
    is_amount = class_count > _MOST_CLASSES or (schema.class_attribute.is_numeric and class_count > 10)
    if len(rows) < 15 or class_count < 2 or (is_amount and schema.class_attribute.is_nominal):
        return []
    inputs = [column for column in inputs if column.attribute.kind is not Kind.STRING]
    if is_amount:
        rows = rows[:SAMPLE_ROWS]
        names = [c.name for c in inputs if c.attribute.is_numeric and _in_step(c.values[rows], target[rows])]
    else:
        rows = _of_each_class(rows, target[rows], class_count)
        classes = np.unique(target[rows], return_inverse=True)[1]
        names = [c.name for c in inputs if _sorts_classes(c, rows, classes, class_count, len(inputs))]
    # Where most attributes do it, the task is simply easy.
    if 2 * len(names) > len(inputs):
        return []
    text = trn(
        "{names} predicts {target} almost perfectly. If that is only known once the answer is, the "
        "model will shine in tests and fail in use.",
        "{names} each predict {target} almost perfectly. If that is only known once the answer is, "
        "the model will shine in tests and fail in use.",
        len(names),
        names=listed(names, 3),
        target=quoted(schema.class_attribute.name),
    )
    return removal("giveaway", tr("Gives the class away"), text, len(rows) >= _ENOUGH_TO_WARN, names)


def _of_each_class(rows: Array, classes: Array, class_count: int) -> Array:
    """A sample, in the same order, that a rare class is not lost from."""
    if len(rows) <= SAMPLE_ROWS:
        return rows
    chosen = [np.flatnonzero(classes == code)[: SAMPLE_ROWS // class_count] for code in np.unique(classes)]
    return np.random.default_rng(0).permutation(rows[np.concatenate(chosen)])


def _sorts_classes(column: Profile, rows: Array, classes: Array, class_count: int, rivals: int) -> bool:
    """Whether the class hardly changes from row to row, once they are in the column's order."""
    values = column.values[rows]
    order = np.argsort(values, kind="stable")
    changes = classes[order[1:]] != classes[order[:-1]]
    counts = np.bincount(classes)
    by_chance = len(rows) - float(counts @ counts) / len(rows)
    if column.attribute.is_nominal:
        borders = values[order[1:]] != values[order[:-1]]
        changes &= ~borders
        by_chance *= 1 - borders.mean()
        surplus = np.count_nonzero(changes)
    else:
        by_chance -= class_count - 1
        surplus = np.count_nonzero(changes) - (class_count - 1)
    # With few rows and many attributes, one of them sorts the classes by luck.
    return bool(by_chance >= 4 + 1.5 * np.log(rivals) and surplus <= _MOST_CHANGES * by_chance)


def _in_step(values: Array, target: Array) -> bool:
    """Whether the two rise and fall together, by rank correlation."""
    known = ~np.isnan(values)
    if known.sum() < max(15, len(values) / 2):
        return False
    first, second = _centred_ranks(values[known]), _centred_ranks(target[known])
    return bool(abs(first @ second) > _LEAST_CORRELATION * np.sqrt((first @ first) * (second @ second)))


def _centred_ranks(values: Array) -> Array:
    ordered = np.sort(values)
    return (np.searchsorted(ordered, values) + np.searchsorted(ordered, values, "right") - len(values)) / 2
