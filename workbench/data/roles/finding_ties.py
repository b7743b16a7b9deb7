"""Which rows of prepared data belong together, and in what order they happened."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..arrays import Array
from ..copies import copies_beyond_chance
from ..dataset import Dataset
from ..schema import Kind, Role
from ..ties import RowTies
from .groups import group_codes
from .keys import key_codes


def ties_of(tables: Sequence[Dataset], tested: Dataset | None = None) -> RowTies | None:
    """`tables` are the data before and after each step, and `tested` the rows to look for copies in.

    A role counts where it first appears, so that removing its column does not make the test dishonest.
    """
    copies = None if tested is None else copies_beyond_chance(tested)
    if copies is None and all(role == Role.CARRIED for table in tables for _, role in table.schema.roles):
        return None
    ties = RowTies(np.unique(tables[0].row_ids))
    groupings = []
    if grouped := next((table for table in tables if table.schema.with_role(Role.GROUP)), None):
        names = grouped.schema.with_role(Role.GROUP)
        columns = (group_codes(grouped.schema[name], grouped.column(name)) for name in names)
        groupings = [_by_id(ties.ids, grouped, codes, -1) for codes in columns]
        ties = replace(ties, group_names=tuple(names))
    if timed := next((table for table in tables if _time_of(table)), None):
        name = _time_of(timed)
        times = _by_id(ties.ids, timed, timed.numbers(name), np.nan)
        ties = replace(ties, times=times, time_name=name, time_is_date=timed.schema[name].kind is Kind.DATE)
    if tested is not None and copies is not None:
        groupings.append(_by_id(ties.ids, tested, copies, -1))
        ties = replace(ties, copies=True)
    if groupings:
        ties = replace(ties, groups=_joined(groupings))
    return None if ties.groups is None and ties.times is None else ties


def forecasting(
    ties: RowTies | None, table: Dataset, time: str, within: Sequence[str], ahead: int
) -> RowTies:
    """Rows that hold each other's past are tested in the order of that time, whatever its role."""
    ties = ties or RowTies(np.unique(table.row_ids))
    return replace(
        ties,
        times=_by_id(ties.ids, table, table.numbers(time), np.nan),
        time_name=time,
        time_is_date=table.schema[time].kind is Kind.DATE,
        ahead=max(ahead, ties.ahead),
        series=_by_id(ties.ids, table, key_codes(table, within), -1),
    )


def _time_of(table: Dataset) -> str:
    schema = table.schema
    return next((n for n in schema.with_role(Role.TIME) if schema[n].is_numeric or schema[n].is_nominal), "")


def _by_id(ids: Array, table: Dataset, values: Array, blank: float) -> Array:
    spread = np.full(len(ids), blank)
    known = np.isin(table.row_ids, ids)
    spread[np.searchsorted(ids, table.row_ids[known])] = values[known]
    return spread


def _joined(groupings: list[Array]) -> Array:
    """Rows belong together if any grouping says so, directly or through other rows."""
    if len(groupings) == 1:
        return groupings[0]
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    count, rows, hubs = len(groupings[0]), [], []
    size = count
    for codes in groupings:
        rows.append(np.flatnonzero(codes >= 0))
        hubs.append(size + codes[rows[-1]])
        size += codes.max() + 1
    ends = np.concatenate(rows), np.concatenate(hubs)
    links = coo_array((np.ones(len(ends[0]), bool), ends), shape=(size, size))
    return connected_components(links, directed=False)[1][:count]
