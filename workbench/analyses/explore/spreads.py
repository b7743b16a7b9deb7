"""How a number is spread in each group: the figures of a box plot, and a fitted normal curve."""

from dataclasses import dataclass

import numpy as np

from workbench.data import Array, Dataset
from workbench.data.statistics import histogram
from workbench.errors import WorkbenchError
from workbench.language import tr

_WHISKER_REACH = 1.5


@dataclass(frozen=True, eq=False)
class Spread:
    """One group. `rows` are the positions of its instances that have a value, and `values` are theirs.

    `marks` are the lower whisker, the three quartiles and the upper whisker, and count each instance
    once. `weight`, `mean` and `deviation` are weighted.
    """

    code: int
    rows: Array
    values: Array
    marks: tuple[float, ...]
    weight: float
    mean: float
    deviation: float

    @property
    def outliers(self) -> Array:
        """Positions in `rows` and `values`."""
        return np.flatnonzero((self.values < self.marks[0]) | (self.values > self.marks[-1]))

    def normal_curve(self, bar_width: float) -> tuple[Array, Array] | None:
        """The height that bars would have if the group were normal. None where it does not vary."""
        if not (self.marks[0] < self.marks[-1] or len(self.outliers)) or not 0 < self.deviation < np.inf:
            return None
        steps = np.linspace(-4, 4, 161)
        height = self.weight * bar_width / (self.deviation * np.sqrt(2 * np.pi))
        return self.mean + steps * self.deviation, height * np.exp(-0.5 * steps**2)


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
