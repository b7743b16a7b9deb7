"""Ticks on the first of a month or a year, for an axis of dates."""

import numpy as np

MONTH = 30.4375 * 86_400_000
_STEPS = (1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200)


def month_ticks(low: float, high: float, least_gap: float) -> tuple[float, list[float]] | None:
    """The spacing and the places, all in milliseconds. None where days or many centuries suit better."""
    step = next((months for months in _STEPS if months * MONTH >= least_gap), None)
    if step is None or least_gap < MONTH / 2 or max(abs(low), abs(high)) >= 1e16:
        return None
    first, last = np.array([low, high]).astype("datetime64[ms]").astype("datetime64[M]").astype(int)
    # NumPy counts months from 1970, and round years count from 0.
    months = np.arange(first - (first + 1970 * 12) % step, last + 1, step)
    places = months.astype("datetime64[M]").astype("datetime64[ms]").astype(float)
    return step * MONTH, [float(place) for place in places if place >= low]
