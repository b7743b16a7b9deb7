"""A number that stands for a missing value."""

import numpy as np

from workbench.data import Array
from workbench.data.growth import Pieces
from workbench.language import tr
from workbench.plugins import Attribute, Column, Dataset, Kind, Number

from ..picking import FixedColumnFilter
from ..rules import ColumnRule


class MissingCode(ColumnRule, stored_as="MissingCode"):
    code: float

    def apply(self, attribute: Attribute, values: Array) -> Pieces:
        return [Column(attribute, np.where(values == self.code, np.nan, values))]


class CodeToMissing(FixedColumnFilter):
    name = "workbench.filters.unsupervised.attribute.CodeToMissing"
    group = "Missing values"
    summary = tr("Turns a number that stands for “not known”, such as -999 or 0, into a missing value.")
    kinds = (Kind.NUMERIC,)

    code = Number("-N", -999.0, tr("Code"), tr("The number that becomes missing."))

    def rule(self, data: Dataset, index: int) -> MissingCode:
        return MissingCode(self.code)
