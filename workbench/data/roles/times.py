"""The column that puts the rows in the order in which they happened."""

import numpy as np

from ..arrays import Array
from ..cells import DAY
from ..dataset import Dataset
from ..schema import Kind
from .names import Name

_FEWEST_ROWS, _FEWEST_TIMES = 20, 10
_IN_ORDER = 0.9
_EARLIEST_YEAR = 1800


def find_time(data: Dataset, candidates: list[int]) -> int | None:
    """A date, or a number with a name like `year`. Of several, a date goes first, and then the finest."""
    found = []
    for index in candidates:
        attribute, name = data.schema[index], Name(data.schema.names[index])
        is_date = attribute.kind is Kind.DATE
        if not (is_date or (attribute.is_numeric and name.is_time)) or name.is_birth:
            continue
        times = data.column(index)
        times = times[~np.isnan(times)]
        distinct, counts = np.unique(times, return_counts=True)
        if len(times) < max(_FEWEST_ROWS, 0.8 * len(data)) or len(distinct) < _FEWEST_TIMES:
            continue
        order, is_regular = _share_in_order(times), _is_timetable(distinct, counts)
        # A day of the month also rises nearly always, but it starts again and again.
        counts_time = order > 0.995 or (is_regular and order >= _IN_ORDER and distinct[0] > _EARLIEST_YEAR)
        if (order >= _IN_ORDER or is_regular) if is_date else counts_time:
            found.append((is_date, round(order, 2), len(distinct), -index))
    return -max(found)[-1] if found else None


def _share_in_order(times: Array) -> float:
    steps = np.diff(times)
    rising = float(np.mean(steps[steps != 0] > 0))
    return max(rising, 1 - rising)


def _is_timetable(distinct: Array, counts: Array) -> bool:
    """As many rows for every day, working day or month, which sorting by something else does not hide."""
    gaps = np.diff(distinct)
    usual = np.median(gaps)
    is_regular = (np.abs(gaps - usual) <= 0.11 * usual) | ((usual == DAY) & (gaps == 3 * DAY))
    return bool(is_regular.mean() >= 0.9 and np.mean(counts == np.median(counts)) >= 0.9)
