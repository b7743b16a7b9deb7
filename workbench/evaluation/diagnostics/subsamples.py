"""Parts of the rows that do not tear groups apart."""

import numpy as np

from workbench.data import Array, Dataset


def has_groups(rows: Dataset) -> bool:
    return rows.ties is not None and rows.ties.groups is not None


def has_times(rows: Dataset) -> bool:
    return rows.ties is not None and rows.ties.times is not None


def groups_in(rows: Dataset) -> Array:
    """Without groups, each row is one."""
    return rows.ties.groups_of(rows.row_ids) if rows.ties and has_groups(rows) else np.arange(len(rows))


def random_part(rows: Dataset, most: int, random: np.random.Generator) -> Dataset:
    """Whole groups up to `most` rows, and at least one. With the same `random`, it holds any smaller part."""
    groups = groups_in(rows)
    sizes = np.bincount(groups)
    order = random.permutation(len(sizes))
    count = max(1, int(np.searchsorted(np.cumsum(sizes[order]), most, "right")))
    return rows.take(np.isin(groups, order[:count]))


def latest_part(rows: Dataset, most: int) -> Dataset:
    assert rows.ties is not None
    return rows.take(np.sort(np.argsort(rows.ties.times_of(rows.row_ids), kind="stable")[-most:]))
