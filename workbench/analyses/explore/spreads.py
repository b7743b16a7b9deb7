"""How a number is spread in each group: the figures of a box plot, and a fitted normal curve."""

from dataclasses import dataclass

import numpy as np

from workbench.data import Array, Dataset
from workbench.data.statistics import histogram
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.views.boxes import Spread

_WHISKER_REACH = 1.5


@dataclass(frozen=True, eq=False)
class GroupedBars:
    """`heights` has a row per spread and a column per bar. `bars` has each instance's bar."""

    spreads: list[Spread]
    edges: Array
    bars: Array
    heights: Array


def spreads_of(data: Dataset, index: int, codes: Array) -> list[Spread]:
    """For each group that has a value."""
    values = data.column(index)
    known = np.flatnonzero(~np.isnan(values))
    if not len(known):
        raise WorkbenchError(tr("Every value of this attribute is missing."), tr("Choose another one."))
    groups = codes[known]
    return [
        spread_of(int(code), rows := known[groups == code], values[rows], data.weights[rows])
        for code in np.flatnonzero(np.bincount(groups))
    ]


def grouped_bars(data: Dataset, index: int, codes: Array) -> GroupedBars:
    spreads, whole = spreads_of(data, index, codes), histogram(data.with_class(None), index)
    assert whole is not None and whole.edges is not None
    count = len(whole.edges) - 1
    heights = [np.bincount(whole.bars[each.rows], data.weights[each.rows], count) for each in spreads]
    return GroupedBars(spreads, whole.edges, whole.bars, np.array(heights))


def spread_of(code: int, rows: Array, values: Array, weights: Array) -> Spread:
    with np.errstate(all="ignore"):
        lower, median, upper = np.percentile(values, [25, 50, 75]).tolist()
        reach = _WHISKER_REACH * (upper - lower)
        near = values[(values >= lower - reach) & (values <= upper + reach)]
        marks = (float(near.min(initial=lower)), lower, median, upper, float(near.max(initial=upper)))
        total = weights.sum()
        mean = weights @ values / total
        deviation = np.sqrt(weights @ np.square(values - mean) / (total - 1)) if total > 1 else np.nan
    return Spread(code, rows, values, marks, float(total), float(mean), float(deviation))
