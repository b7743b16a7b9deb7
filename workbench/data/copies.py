"""Whether rows repeat each other more than chance explains, as when a file was pasted in twice."""

import numpy as np

from .arrays import Array
from .dataset import Dataset
from .duplicates import cell_keys, first_of_equals
from .schema import Kind

_MANY, _FEWEST_DISTINCT = 0.08, 15
_SAMPLE, _MOST_COLUMNS = 2_000, 100
# A table must have room for this many times its distinct rows, or equal ones are bound to occur.
_ROOM = 20


def copies_beyond_chance(data: Dataset) -> Array | None:
    """For each row the position of the first that equals it in the inputs and the class, or None."""
    data = data.without(data.schema.carried) if data.schema.carried else data
    firsts = first_of_equals(data)
    counts = np.bincount(firsts, minlength=len(data))
    distinct = np.flatnonzero(counts)
    if len(distinct) < _FEWEST_DISTINCT or (copied := np.mean(counts[distinct] > 1)) < _MANY:
        return None
    return firsts if copied - _copied_by_chance(data.take(distinct)) >= _MANY else None


def _copied_by_chance(distinct: Dataset) -> float:
    """Where rows are equal by chance, others are equal in all cells but one. That tells how often."""
    schema, rows = distinct.schema, np.arange(len(distinct))
    if len(schema) > _MOST_COLUMNS:
        return 0.0
    mixers = np.random.default_rng(0).integers(2**63, size=len(schema), dtype=np.uint64) | np.uint64(1)

    def share_of(index: int) -> tuple[Array, Array]:
        codes = np.unique(cell_keys(distinct, index, rows), return_inverse=True)[1]
        return codes.astype(np.uint64) * mixers[index], np.bincount(codes)

    whole, room = np.zeros(len(rows), np.uint64), 0.0
    for index in range(len(schema)):
        share, sizes = share_of(index)
        whole += share
        if schema[index].kind is Kind.STRING:
            room = np.inf
        elif index != schema.class_index:
            room += np.log(max(len(sizes), _steps_in(distinct, index)))
    if room < np.log(_ROOM * len(rows)):
        return 1.0
    sample, expected = rows[:: 1 + len(rows) // _SAMPLE], 0.0
    for index in range(len(schema)):
        share, sizes = share_of(index)
        rest = whole - share
        ordered = np.sort(rest)
        near = np.searchsorted(ordered, rest[sample], "right") - np.searchsorted(ordered, rest[sample]) - 1
        equal = float(sizes @ (sizes - 1.0)) / (len(rows) * (len(rows) - 1.0))
        expected += near * equal / (1 - equal) if equal < 1 else 0
    return float(np.mean(1 - np.exp(-expected)))


def _steps_in(data: Dataset, index: int) -> float:
    """How many values a number could take within its usual range, going by how finely it is written."""
    values = np.unique(data.column(index)) if data.schema[index].is_numeric else np.zeros(0)
    if len(values := values[~np.isnan(values)]) < 3:
        return 1.0
    return float(np.ptp(np.quantile(values, [0.1, 0.9])) / np.diff(values).min())
