"""Ticks where the calendar or the clock has them, for an axis of dates. Times are in milliseconds."""

import math

import numpy as np

from workbench.data.cells import iso_date

_MINUTE, _DAY = 60_000, 86_400_000
_MONTH = 30.4375 * _DAY
_MONTHS = (1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200)
_DAYS = (1, 2, 7, 14)
_MINUTES = (1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720)
_FURTHEST = 1e16


def date_ticks(low: float, high: float, least_gap: float) -> tuple[float, list[float]] | None:
    """The spacing and the places. `least_gap` holds a month's name. None for seconds, or for many centuries."""
    if max(abs(low), abs(high)) >= _FURTHEST or not _MINUTE / 4 < least_gap <= _MONTHS[-1] * _MONTH:
        return None
    # A day's name is longer than a month's, and an hour's longer still.
    if minutes := next((step for step in _MINUTES if step * _MINUTE >= 2 * least_gap), None):
        step = minutes * _MINUTE
        return step, [float(n * step) for n in range(math.ceil(low / step), math.floor(high / step) + 1)]
    first, last = np.array([low, high]).astype("datetime64[ms]").astype("datetime64[M]").astype(int)
    days = next((step for step in _DAYS if step * _DAY >= 1.4 * least_gap), None)
    months = 1 if days else next(step for step in _MONTHS if step * _MONTH >= least_gap)
    # NumPy counts months from 1970, and round years count from 0.
    counted = np.arange(first - (first + 1970 * 12) % months, last + months + 1, months)
    starts = counted.astype("datetime64[M]").astype("datetime64[ms]").astype(float)
    if days:
        ends = starts[1:] - (days - 1) * _DAY
        starts = np.concatenate([np.arange(*span, days * _DAY) for span in zip(starts, ends, strict=False)])
    return days * _DAY if days else months * _MONTH, [float(each) for each in starts if low <= each <= high]


def date_text(place: float, spacing: float) -> str:
    """Down to the unit in which ticks of this spacing differ."""
    units = ((12 * _MONTH, 4), (_MONTH, 7), (_DAY, 10), (_MINUTE, 16))
    length = next((letters for unit, letters in units if spacing % unit == 0), 19)
    return iso_date(place)[:length].replace("T", " ") if abs(place) < _FURTHEST else ""


def are_like_years(low: float, high: float) -> bool:
    """Plain numbers that would look odd with a mark for thousands."""
    return low >= 1_500 and high <= 2_200
