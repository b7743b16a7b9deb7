"""Drop attributes that vary too little or too much."""

from workbench.data.statistics import summarise
from workbench.language import tr
from workbench.plugins import Dataset, Filter, Number, Progress

from .remove import KeptColumns


class RemoveUseless(Filter):
    name = "weka.filters.unsupervised.attribute.RemoveUseless"
    group = "Attributes"
    summary = tr(
        "Takes out attributes that never vary, and nominal ones with a new label in nearly every row."
    )
    only_selects = True

    most_distinct = Number(
        "-M",
        99.0,
        tr("Most distinct (%)"),
        tr("A nominal attribute goes if it has more labels than this share of its known values."),
        low=0,
        high=100,
        weka="maximumVariancePercentageAllowed",
    )

    def fit(self, data: Dataset, progress: Progress) -> KeptColumns:
        columns, inputs = range(len(data.schema)), set(data.schema.inputs)
        return KeptColumns(tuple(j for j in columns if j not in inputs or self._is_useful(data, j)))

    def _is_useful(self, data: Dataset, index: int) -> bool:
        summary = summarise(data, index)
        too_varied = 100 * summary.distinct > self.most_distinct * (len(data) - summary.missing)
        return summary.distinct > 1 and not (data.schema[index].is_nominal and too_varied)
