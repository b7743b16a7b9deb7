"""Weka's filters from one type to another."""

from workbench.data.schema import ISO_DATE_FORMAT
from workbench.language import tr
from workbench.plugins import Attribute, Attributes, Dataset, Kind, Text

from ..picking import NUMBERS, FixedColumnFilter
from ..rules import ColumnRule
from .conversions import Moments, Retype, to_nominal, to_string


class NumericToNominal(FixedColumnFilter):
    name = "weka.filters.unsupervised.attribute.NumericToNominal"
    group = "Types"
    summary = tr("Makes each distinct number a label, for codes such as 1, 2 and 3 that stand for groups.")
    kinds = NUMBERS

    def rule(self, data: Dataset, index: int) -> ColumnRule:
        return to_nominal(data.schema[index], data.column(index))


class StringToNominal(FixedColumnFilter):
    name = "weka.filters.unsupervised.attribute.StringToNominal"
    group = "Types"
    summary = tr("Makes each distinct text a label, so that learners can use the attribute.")
    kinds = (Kind.STRING,)

    attributes = Attributes(
        "-R", "last", tr("Attributes"), tr("The text attributes to convert."), weka="attributeRange"
    )

    def rule(self, data: Dataset, index: int) -> ColumnRule:
        return to_nominal(data.schema[index], data.column(index))


class NominalToString(FixedColumnFilter):
    name = "weka.filters.unsupervised.attribute.NominalToString"
    group = "Types"
    summary = tr("Turns labels into free text, as StringToWordVector needs.")
    kinds = (Kind.NOMINAL,)

    attributes = Attributes(
        "-C", "last", tr("Attributes"), tr("The nominal attributes to convert."), weka="attributeIndexes"
    )

    def rule(self, data: Dataset, index: int) -> ColumnRule:
        return to_string(data.schema[index])


class DateToNumeric(FixedColumnFilter):
    name = "weka.filters.unsupervised.attribute.DateToNumeric"
    group = "Types"
    summary = tr("Turns each date into a number: the milliseconds since the start of 1970.")
    kinds = (Kind.DATE,)

    def rule(self, data: Dataset, index: int) -> ColumnRule:
        return Retype(Attribute(data.schema.names[index]))


class NumericToDate(FixedColumnFilter):
    name = "weka.filters.unsupervised.attribute.NumericToDate"
    group = "Types"
    summary = tr("Reads numbers as dates, taking each as the milliseconds since the start of 1970.")
    kinds = (Kind.NUMERIC,)

    date_format = Text(
        "-F",
        ISO_DATE_FORMAT,
        tr("Date format"),
        tr("How its dates are written, such as yyyy-MM-dd."),
        advanced=True,
        weka="dateFormat",
    )

    def rule(self, data: Dataset, index: int) -> ColumnRule:
        return Moments(Attribute(data.schema.names[index], Kind.DATE, date_format=self.date_format))
