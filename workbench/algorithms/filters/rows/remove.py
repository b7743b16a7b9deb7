"""Drop instances by their values, their place or for being repeats."""

import math

import numpy as np

from workbench.data import Array
from workbench.data.duplicates import repeated_rows
from workbench.language import tr, translated
from workbench.plugins import (
    Attribute,
    Attributes,
    Dataset,
    FittedFilter,
    Number,
    Objection,
    Progress,
    Schema,
    Switch,
    Text,
)
from workbench.plugins.capabilities import TABULAR
from workbench.plugins.ranges import ALL, pick
from workbench.wording import quoted

from ..picking import pick_labels
from ..rules import ColumnRules, keeping_labels
from .choosing import RowChoice


class RemoveWithValues(RowChoice):
    name = "weka.filters.unsupervised.instance.RemoveWithValues"
    goes_by_values = True
    summary = tr("Removes the instances that have certain labels, or a number below some value.")
    advice_if_empty = tr("Set Labels (-L) to just those that should go, or change Below (-S).")
    weka_ignored = {"-F": False}

    attribute = Attributes(
        "-C", "last", tr("Attribute"), tr("The attribute whose value decides."), weka="attributeIndex"
    )
    labels = Text(
        "-L",
        ALL,
        tr("Labels"),
        tr("For a nominal attribute: the labels to remove, by name or position."),
        weka="nominalIndices",
    )
    split = Number(
        "-S", 0.0, tr("Below"), tr("For a numeric attribute: smaller values are removed."), weka="splitPoint"
    )
    invert = Switch(
        "-V",
        False,
        tr("Keep these instead"),
        tr("Remove the instances with any other value."),
        weka="invertSelection",
    )
    missing = Switch(
        "-M",
        False,
        tr("Remove missing too"),
        tr("Also remove instances that have no value there."),
        weka="matchMissingValues",
    )
    drop_labels = Switch(
        "-H",
        False,
        tr("Drop their labels"),
        tr("Take the removed labels out of the attribute."),
        weka="modifyHeader",
    )

    def learns(self, schema: Schema) -> bool:
        return False

    def uses_class(self, schema: Schema) -> bool:
        return schema.class_index in pick(self.attribute, schema)

    def objection(self, schema: Schema) -> Objection | None:
        picked = [schema[index] for index in pick(self.attribute, schema)]
        if len(picked) > 1 or not self.attribute.strip():
            return Objection(
                tr("RemoveWithValues looks at one attribute."), tr("Set Attribute (-C) to its name.")
            )
        if picked and picked[0].kind not in TABULAR:
            reason = tr(
                "RemoveWithValues needs labels or numbers, and {name} is {kind}.",
                name=quoted(picked[0].name),
                kind=translated(picked[0].kind),
            )
            return Objection(reason, tr("Choose another attribute, or make this one nominal first."))
        return None

    def kept(self, data: Dataset, progress: Progress) -> Array:
        kept = np.ones(len(data), dtype=bool)
        for index in pick(self.attribute, data.schema):
            attribute, values = data.schema[index], data.numbers(index)
            if attribute.is_nominal:
                kept = np.isin(values, self._kept_codes(attribute))
            else:
                kept = (values < self.split) == self.invert
            kept[np.isnan(values)] = not self.missing
        return kept

    def apply(self, data: Dataset, progress: Progress) -> tuple[FittedFilter, Dataset]:
        fitted = FittedFilter()
        for attribute in (data.schema[index] for index in pick(self.attribute, data.schema)):
            if self.drop_labels and attribute.is_nominal:
                fitted = ColumnRules({attribute.name: keeping_labels(attribute, self._kept_codes(attribute))})
        return fitted, fitted.transform(self.rows(data, progress))

    def _kept_codes(self, attribute: Attribute) -> list[int]:
        picked = set(pick_labels(self.labels, attribute))
        return [code for code in range(len(attribute.labels)) if (code in picked) == self.invert]


class RemovePercentage(RowChoice):
    name = "weka.filters.unsupervised.instance.RemovePercentage"
    summary = tr(
        "Removes a share of the instances from the top. Shuffle first with Randomize for a fair split."
    )
    advice_if_empty = tr("Change Share (-P).")

    percent = Number(
        "-P", 50.0, tr("Share (%)"), tr("How much of the data to remove."), low=0, high=100, weka="percentage"
    )
    invert = Switch(
        "-V",
        False,
        tr("Keep these instead"),
        tr("Keep that share, and remove the rest."),
        weka="invertSelection",
    )

    def kept(self, data: Dataset, progress: Progress) -> Array:
        return (np.arange(len(data)) < math.floor(len(data) * self.percent / 100 + 0.5)) == self.invert

    def learns(self, schema: Schema) -> bool:
        return False


class RemoveDuplicates(RowChoice):
    name = "weka.filters.unsupervised.instance.RemoveDuplicates"
    goes_by_values = True
    summary = tr("Keeps only the first of instances that agree in every attribute.")

    ignore_carried = Switch(
        "-ignore-carried",
        False,
        tr("Ignore carried attributes"),
        tr("Count instances as copies even where a row number or another carried attribute differs."),
    )

    def learns(self, schema: Schema) -> bool:
        return False

    def kept(self, data: Dataset, progress: Progress) -> Array:
        return ~repeated_rows(data.without(data.schema.carried) if self.ignore_carried else data)
