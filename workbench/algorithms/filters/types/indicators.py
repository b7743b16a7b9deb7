"""Turn labels into numbers, and numbers into yes or no."""

from dataclasses import replace

import numpy as np

from workbench.data import MISSING_LABEL, Array
from workbench.data.growth import Pieces
from workbench.language import tr
from workbench.plugins import Attribute, Attributes, Column, Dataset, Kind, Schema, Switch, Text

from ..picking import ColumnFilter, FixedColumnFilter, InputFilter, pick_labels
from ..rules import ColumnRule, Recode


class LabelNumbers(ColumnRule, stored_as="LabelNumbers"):
    """`numbers` has one for each label."""

    numbers: tuple[float, ...]

    def apply(self, attribute: Attribute, values: Array) -> Pieces:
        return [Column(Attribute(attribute.name), np.array([*self.numbers, np.nan])[values])]


class MakeIndicator(FixedColumnFilter):
    name = "weka.filters.unsupervised.attribute.MakeIndicator"
    group = "Types"
    summary = tr("Turns a nominal attribute into 1 for the labels that you pick, and 0 for the others.")
    kinds = (Kind.NOMINAL,)

    attributes = Attributes(
        "-C", "last", tr("Attribute"), tr("The nominal attribute to change."), weka="attributeIndex"
    )
    labels = Text(
        "-V",
        "last",
        tr("Labels"),
        tr("Their names, or their positions from 1, with commas between."),
        weka="valueIndices",
    )
    as_nominal = Switch(
        "-N",
        False,
        tr("Labels neg and pos"),
        tr("Make the new attributes nominal, not 0 and 1."),
        weka="!numeric",
    )
    # Its flag picks the labels here.
    invert = False

    def rule(self, data: Dataset, index: int) -> ColumnRule:
        attribute = data.schema[index]
        picked = set(pick_labels(self.labels, attribute))
        marks = tuple(int(code in picked) for code in range(len(attribute.labels)))
        if not self.as_nominal:
            return LabelNumbers(tuple(map(float, marks)))
        word = attribute.labels[min(picked)] if len(picked) == 1 else self.labels.replace(",", "_")
        return Recode(replace(attribute, labels=(f"neg_{word}", f"pos_{word}")), marks)


class OrdinalToNumeric(InputFilter):
    name = "weka.filters.unsupervised.attribute.OrdinalToNumeric"
    weka_renamed = {"attributes": "attributesToOperateOn"}
    group = "Types"
    summary = tr("Numbers the labels from 0 in their order, for labels such as low, medium and high.")
    kinds = (Kind.NOMINAL,)

    attributes = ColumnFilter.attributes

    def learns(self, schema: Schema) -> bool:
        return False

    def rule(self, data: Dataset, index: int) -> LabelNumbers:
        return LabelNumbers(tuple(map(float, range(len(data.schema[index].labels)))))


class NotZero(ColumnRule, stored_as="NotZero"):
    def apply(self, attribute: Attribute, values: Array) -> Pieces:
        made = Attribute.nominal(f"{attribute.name}_binarized", "01")
        return [Column(made, np.where(np.isnan(values), MISSING_LABEL, values != 0))]


class NumericToBinary(InputFilter):
    name = "weka.filters.unsupervised.attribute.NumericToBinary"
    group = "Types"
    summary = tr("Turns numbers into two labels: 0 for zero, and 1 for anything else.")
    kinds = (Kind.NUMERIC,)

    attributes = ColumnFilter.attributes

    def learns(self, schema: Schema) -> bool:
        return False

    def rule(self, data: Dataset, index: int) -> NotZero:
        return NotZero()
