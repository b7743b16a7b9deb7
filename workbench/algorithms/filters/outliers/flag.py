"""New attributes that say which instances have outliers."""

import numpy as np

from workbench.data.growth import within_limit
from workbench.language import tr
from workbench.plugins import Attribute, Column, Dataset, FittedFilter, Number, Progress, Switch

from .fences import OutlierFilter, Spread, flag_column


class OutlierFlags(FittedFilter, stored_as="OutlierFlags"):
    """Without an `extreme` factor, there are only flags for outliers."""

    spreads: dict[str, Spread]
    factor: float
    per_attribute: bool
    extreme: float | None = None
    extreme_is_outlier: bool = False
    offsets: bool = False

    def transform(self, data: Dataset) -> Dataset:
        if not self.per_attribute:
            return data.appending(self._flags(data, "", list(self.spreads)))

        def make(index: int) -> list[Column]:
            name = data.schema.names[index]
            columns = self._flags(data, f"{name}_", [name])
            if self.offsets:
                columns.append(
                    Column(Attribute(f"{name}_Offset"), self.spreads[name].offsets(data.column(name)))
                )
            return columns

        made = within_limit(data, [*map(data.schema.index, self.spreads)], make, replacing=False)
        return data.appending(column for _, columns in made for column in columns)

    def _flags(self, data: Dataset, prefix: str, names: list[str]) -> list[Column]:
        outliers, extremes = np.zeros((2, len(data)), dtype=bool)
        for name in names:
            spread, values = self.spreads[name], data.column(name)
            extreme = np.False_ if self.extreme is None else spread.beyond(values, self.extreme)
            outliers |= spread.beyond(values, self.factor) & (~extreme | self.extreme_is_outlier)
            extremes |= extreme
        flags = [flag_column(f"{prefix}Outlier", outliers), flag_column(f"{prefix}ExtremeValue", extremes)]
        return flags[: 1 if self.extreme is None else 2]


class Flagging(OutlierFilter):
    per_attribute = Switch(
        "-P",
        False,
        tr("Flag each attribute"),
        tr("Add flags for each attribute, not for all together."),
        weka="detectionPerAttribute",
    )


class InterquartileRange(Flagging):
    name = "weka.filters.unsupervised.attribute.InterquartileRange"
    summary = tr(
        "Adds attributes that mark instances with a value far outside the middle half of its attribute."
    )

    factor = Number(
        "-O",
        3.0,
        tr("Outlier factor"),
        tr("How many interquartile ranges beyond a quartile it starts."),
        low=0,
        weka="outlierFactor",
    )
    extreme_factor = Number(
        "-E",
        0.0,
        tr("Extreme factor"),
        tr("The same for extreme values. 0 means twice the outlier factor."),
        low=0,
        weka="extremeValuesFactor",
    )
    extreme_is_outlier = Switch(
        "-E-as-O",
        False,
        tr("Extremes are outliers"),
        tr("Mark extreme values as outliers too."),
        weka="extremeValuesAsOutliers",
    )
    offsets = Switch(
        "-M",
        False,
        tr("Add the distance"),
        tr("Also add each value's distance from the median, in ranges."),
        advanced=True,
        weka="outputOffsetMultiplier",
    )

    def fit(self, data: Dataset, progress: Progress) -> OutlierFlags:
        spreads = {data.schema.names[j]: Spread.by_quartiles(data, j) for j in self.chosen(data.schema)}
        extreme = max(self.factor, self.extreme_factor or 2 * self.factor)
        per_attribute = self.per_attribute or self.offsets
        return OutlierFlags(
            spreads, self.factor, per_attribute, extreme, self.extreme_is_outlier, self.offsets
        )


class ZScoreOutliers(Flagging):
    name = "workbench.filters.unsupervised.attribute.ZScoreOutliers"
    summary = tr(
        "Adds an attribute that marks instances with a value many standard deviations from the mean."
    )

    factor = Number(
        "-O", 3.0, tr("Deviations"), tr("How many standard deviations from the mean it starts."), low=0
    )

    def fit(self, data: Dataset, progress: Progress) -> OutlierFlags:
        spreads = {data.schema.names[j]: Spread.by_deviation(data, j) for j in self.chosen(data.schema)}
        return OutlierFlags(spreads, self.factor, self.per_attribute)
