"""One value for all the gaps of an attribute."""

from dataclasses import replace

import numpy as np

from workbench.data import Array
from workbench.data.arrays import is_missing
from workbench.data.growth import Pieces
from workbench.data.schema import ISO_DATE_FORMAT
from workbench.data.statistics import mean_or_mode
from workbench.formats.java_dates import DatePattern
from workbench.language import tr
from workbench.plugins import Attribute, Attributes, Column, Dataset, Kind, Number, Text
from workbench.plugins.capabilities import TABULAR
from workbench.plugins.ranges import ALL

from ..picking import InputFilter
from ..rules import ColumnRule
from ..types.reading import typed_date


class Fill(ColumnRule, stored_as="Fill"):
    """`value` is a number, a label's code or a text."""

    value: float | str

    def apply(self, attribute: Attribute, values: Array) -> Pieces:
        if (missing := is_missing(values)).any():
            values = values.copy()
            values[missing] = np.rint(self.value) if attribute.kind is Kind.DATE else self.value
        return [Column(attribute, values)]


class FillWithNewLabel(ColumnRule, stored_as="FillWithNewLabel"):
    """The label comes first, as in Weka."""

    label: str

    def apply(self, attribute: Attribute, values: Array) -> Pieces:
        return [Column(replace(attribute, labels=(self.label, *attribute.labels)), values + 1)]


class ReplaceMissingValues(InputFilter):
    name = "weka.filters.unsupervised.attribute.ReplaceMissingValues"
    group = "Missing values"
    summary = tr("Fills each missing value with the attribute's mean, or with its commonest label.")
    recommended = True
    kinds = TABULAR

    def rule(self, data: Dataset, index: int) -> Fill | None:
        attribute = data.schema[index]
        return Fill(mean_or_mode(data, index)) if attribute.labels or attribute.is_numeric else None


class ReplaceMissingWithMedian(ReplaceMissingValues):
    name = "workbench.filters.unsupervised.attribute.ReplaceMissingWithMedian"
    summary = tr(
        "Fills each missing value with the middle value, which outliers cannot pull, or the commonest label."
    )
    recommended = False

    def rule(self, data: Dataset, index: int) -> Fill | None:
        values = data.numbers(index)
        known = np.flatnonzero(~np.isnan(values) & (data.weights > 0))
        if data.schema[index].is_nominal or not len(known):
            return super().rule(data, index)
        order = known[np.argsort(values[known])]
        reached = np.cumsum(data.weights[order])
        middle = [
            np.searchsorted(reached, reached[-1] / 2),
            np.searchsorted(reached, reached[-1] / 2, "right"),
        ]
        return Fill(float((values[order[middle]] / 2).sum()))


class ReplaceMissingWithUserConstant(InputFilter):
    name = "weka.filters.unsupervised.attribute.ReplaceMissingWithUserConstant"
    group = "Missing values"
    summary = tr("Fills each missing value with a number, a label or a date that you give.")
    kinds = (*TABULAR, Kind.STRING)

    attributes = Attributes("-A", ALL, tr("Attributes"), tr("The attributes to fill."), weka="attributes")
    number = Number(
        "-R", 0.0, tr("For numbers"), tr("What goes into numeric attributes."), weka="numericReplacementValue"
    )
    label = Text(
        "-N",
        "",
        tr("For labels and text"),
        tr("A word such as unknown. If blank, these keep their gaps."),
        weka="nominalStringReplacementValue",
    )
    date = Text(
        "-D",
        "",
        tr("For dates"),
        tr("A date such as 2024-01-31. If blank, dates keep their gaps."),
        weka="dateReplacementValue",
    )
    date_format = Text(
        "-F",
        ISO_DATE_FORMAT,
        tr("Date pattern"),
        tr("How the date is written, such as dd/MM/yyyy."),
        advanced=True,
        weka="dateFormat",
    )

    def rule(self, data: Dataset, index: int) -> ColumnRule | None:
        attribute = data.schema[index]
        if attribute.kind is Kind.NUMERIC:
            return Fill(self.number)
        if attribute.kind is Kind.DATE:
            return Fill(self._moment()) if self.date else None
        if not self.label:
            return None
        if attribute.kind is Kind.STRING:
            return Fill(self.label)
        code = attribute.codes.get(self.label)
        return FillWithNewLabel(self.label) if code is None else Fill(code)

    def _moment(self) -> float:
        if self.date_format == ISO_DATE_FORMAT:
            return typed_date(self.date)
        return DatePattern(self.date_format).parse(self.date)
