"""Rows that repeat an earlier one."""

import numpy as np

from .arrays import Array
from .cells import plain_values
from .dataset import Dataset
from .schema import Kind

_MIXER = np.uint64(0x9E3779B97F4A7C15)


def repeated_rows(data: Dataset) -> Array:
    """True for each row whose every value, missing ones too, is that of an earlier row."""
    return first_of_equals(data) != np.arange(len(data))


def first_of_equals(data: Dataset) -> Array:
    """For each row, the position of the first one with all its values."""
    suspects, digests = np.arange(len(data)), np.zeros(len(data), np.uint64)
    # Numbers come first, because they soon tell most rows apart and are quick to read.
    order = sorted(
        range(len(data.schema)), key=lambda j: (not data.schema[j].is_numeric, not data.schema[j].labels)
    )
    for done, index in enumerate(order, 1):
        digests = (digests ^ cell_keys(data, index, suspects)) * _MIXER
        digests ^= digests >> np.uint64(32)
        if done in (4, 16, 64, 256, 1024):
            _, groups, sizes = np.unique(digests, return_inverse=True, return_counts=True)
            suspects, digests = suspects[sizes[groups] > 1], digests[sizes[groups] > 1]
        if not len(suspects):
            break
    _, firsts, groups = np.unique(digests, return_index=True, return_inverse=True)
    later = firsts[groups] != np.arange(len(suspects))
    pairs = np.stack([suspects[later], suspects[firsts[groups]][later]])
    # Equal digests are not yet proof.
    for index in order if pairs.size else ():
        keys = cell_keys(data, index, pairs.ravel()).reshape(2, -1)
        pairs = pairs[:, keys[0] == keys[1]]
    first = np.arange(len(data))
    first[pairs[0]] = pairs[1]
    return first


def cell_keys(data: Dataset, index: int, rows: Array) -> Array:
    """Whole numbers that are equal exactly where these rows' cells are."""
    attribute, values = data.schema[index], data.column(index)[rows]
    if attribute.is_numeric:
        return np.where(np.isnan(values), np.nan, values + 0.0).view(np.uint64)
    if attribute.is_nominal:
        return values.astype(np.uint64)
    cells = map(repr, plain_values(attribute, values)) if attribute.kind is Kind.RELATIONAL else values
    found: dict[object, int] = {}
    return np.array([found.setdefault(cell, len(found)) for cell in cells], dtype=np.uint64)
