"""One column that is made of earlier rows only."""

from dataclasses import replace

import numpy as np

from workbench.data import Array
from workbench.data.series import Timeline
from workbench.language import tr
from workbench.plugins import Column, Dataset, WorkbenchError
from workbench.plugins.reshaping import Horizon
from workbench.storage.soundness import require
from workbench.storage.stored import Stored
from workbench.wording import quoted

from .matching import key_text

# English on purpose: they end the names of attributes.
LAG, CHANGE, MEAN = "lag", "change", "mean"


class Look(Stored, stored_as="Look", typed=True):
    """`name` is made of the `span` rows of `source` of which the latest lies `steps` back."""

    name: str
    source: str
    way: str
    steps: int
    span: int = 1

    @property
    def reach(self) -> int:
        return self.steps + self.span - 1

    def column(self, data: Dataset, line: Timeline) -> Column:
        attribute, values = data.schema[self.source], data.column(self.source)
        if self.way == CHANGE:
            values = _finite(values - line.earlier(values, 1))
        elif self.way == MEAN:
            values = _finite(_rolling_mean(values, line, self.span))
        blank = attribute.missing_column(1)[0]
        return Column(replace(attribute, name=self.name), line.earlier(values, self.steps, blank))

    def check(self) -> None:
        require(self.steps >= 1, self.span >= 1)


def timeline_of(data: Dataset, horizon: Horizon) -> Timeline:
    """Of two rows at one moment, neither is the earlier one."""
    line = Timeline.of(data, horizon.time, horizon.within)
    if len(twins := line.order[line.gaps() == 0]):
        key = quoted(key_text(data, (*horizon.within, horizon.time), twins[0]))
        raise WorkbenchError(
            tr("Several rows are for {key}, so it is not clear which comes first.", key=key),
            tr("Pick what tells them apart under Within each (-G), or Summarise them first."),
        )
    return line


def coming_times(times: Array, count: int, is_date: bool) -> Array:
    """Those after two or more in order. Dates keep to their calendar, such as working days or the ends of months."""
    import pandas as pd

    dates = (
        pd.DatetimeIndex(times.astype(np.int64).astype("datetime64[ms]"), freq="infer") if is_date else None
    )
    if dates is not None and (rhythm := dates.freq) is not None:
        coming = pd.date_range(dates[-1], periods=count + 1, freq=rhythm)[1:]
        return coming.to_numpy("datetime64[ms]").astype(np.int64).astype(float)
    return times[-1] + np.median(np.diff(times)) * np.arange(1, count + 1)


def _rolling_mean(values: Array, line: Timeline, span: int) -> Array:
    """Of the known values in each row and those before it. It takes a full run of rows."""
    import pandas as pd

    rolled = pd.Series(values[line.order]).groupby(line.groups[line.order]).rolling(span, min_periods=1)
    means = np.full(len(values), np.nan)
    means[line.order] = np.where(line.places + 1 >= span, rolled.mean(), np.nan) if len(line.order) else ()
    return means


def _finite(values: Array) -> Array:
    return np.where(np.isfinite(values), values, np.nan)
