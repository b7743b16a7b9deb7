"""Drop the instances that have outliers."""

import numpy as np

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Choice, Dataset, Number, Progress

from ..rows.choosing import RowChoice
from .fences import OutlierFilter, Spread


class RemoveOutliers(OutlierFilter, RowChoice):
    name = "workbench.filters.unsupervised.instance.RemoveOutliers"
    summary = tr(
        "Removes instances with a value far from the rest. Look at them first: rare is not always wrong."
    )
    advice_if_empty = tr("Raise Factor (-O).")

    method = Choice(
        "-M",
        "interquartile range",
        tr("Measure by"),
        tr("Ranges beyond the middle half of the values, or standard deviations from their mean."),
        {"interquartile range": "iqr", "z-score": "z"},
    )
    factor = Number(
        "-O", 3.0, tr("Factor"), tr("How many ranges or deviations away an outlier starts."), low=0
    )

    def kept(self, data: Dataset, progress: Progress) -> Array:
        measure = Spread.by_deviation if self.method == "z-score" else Spread.by_quartiles
        kept = np.ones(len(data), dtype=bool)
        for index in self.chosen(data.schema):
            # Where most values are the same, as in a column of 0 and 1, all the others would go.
            if (spread := measure(data, index)).unit > 0:
                kept &= ~spread.beyond(data.column(index), self.factor)
        return kept
