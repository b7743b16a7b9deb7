"""Make one label of several."""

from dataclasses import replace

import numpy as np

from workbench.data import Array
from workbench.data.spellings import same_but_for_spelling
from workbench.language import tr
from workbench.plugins import Attributes, Dataset, Integer, Schema, Switch, Text, WorkbenchError
from workbench.plugins.ranges import ALL
from workbench.wording import quoted

from ..picking import InputFilter, pick_labels
from ..rules import Recode
from .relabelling import LabelFilter, other_labels, relabelled


class MergeTwoValues(LabelFilter):
    name = "weka.filters.unsupervised.attribute.MergeTwoValues"
    summary = tr("Makes one label of two, named after both.")

    attributes = Attributes(
        "-C",
        "last",
        tr("Attribute"),
        tr("The nominal attribute whose labels are merged."),
        weka="attributeIndex",
    )
    first = Text(
        "-F", "first", tr("First label"), tr("Its name, or its position from 1."), weka="firstValueIndex"
    )
    second = Text(
        "-S", "last", tr("Second label"), tr("Its name, or its position from 1."), weka="secondValueIndex"
    )

    def rule(self, data: Dataset, index: int) -> Recode:
        attribute = data.schema[index]
        codes = sorted({*pick_labels(self.first, attribute), *pick_labels(self.second, attribute)})
        if len(codes) != 2:
            raise WorkbenchError(
                tr(
                    "MergeTwoValues needs two different labels of {attribute}.",
                    attribute=quoted(attribute.name),
                ),
                tr("Set First label (-F) and Second label (-S), or use MergeManyValues."),
            )
        return relabelled(attribute, dict.fromkeys(codes, "_".join(attribute.labels[code] for code in codes)))


class MergeManyValues(LabelFilter):
    name = "weka.filters.unsupervised.attribute.MergeManyValues"
    summary = tr("Makes one label of several, under a name that you give.")
    weka_ignored = {InputFilter.include_class.flag: False}

    attributes = Attributes(
        "-C",
        "last",
        tr("Attribute"),
        tr("The nominal attribute whose labels are merged."),
        weka="attributeIndex",
    )
    labels = Text(
        "-R",
        "1,2",
        tr("Labels"),
        tr("Their names, or their positions from 1, with commas between."),
        weka="mergeValueRange",
    )
    label = Text("-L", "merged", tr("New label"), tr("What they are called together."), weka="label")

    def rule(self, data: Dataset, index: int) -> Recode:
        attribute = data.schema[index]
        codes = pick_labels(self.labels, attribute)
        if not (codes and self.label):
            raise WorkbenchError(
                tr("MergeManyValues has nothing to merge."), tr("Set Labels (-R) and New label (-L).")
            )
        order = [*other_labels(attribute, codes), self.label]
        return relabelled(attribute, dict.fromkeys(codes, self.label), order)


class AttributesOrNone(Attributes):
    may_end_bare = True


class MergeInfrequentNominalValues(LabelFilter):
    name = "weka.filters.unsupervised.attribute.MergeInfrequentNominalValues"
    summary = tr("Gathers the labels that few instances have into one.")

    attributes = AttributesOrNone(
        "-R", ALL, tr("Attributes"), tr("The attributes to work on."), weka="attributeIndices"
    )
    least = Integer(
        "-N",
        2,
        tr("Fewest instances"),
        tr("A label with fewer instances than this is merged."),
        low=1,
        weka="minimumFrequency",
    )
    short_label = Switch(
        "-S",
        False,
        tr("Call it other"),
        tr("Name the new label other, not after all its parts."),
        weka="useShortIDs",
    )

    def takes_class(self, picked_alone: bool) -> bool:
        return picked_alone

    def learns(self, schema: Schema) -> bool:
        return True

    def rule(self, data: Dataset, index: int) -> Recode | None:
        attribute = data.schema[index]
        rare = np.flatnonzero(_counts(data, index) < self.least).tolist()
        if len(rare) < 2:
            return None
        label = "other" if self.short_label else "_or_".join(attribute.labels[code] for code in rare)
        renamed = replace(attribute, name=f"{attribute.name}_merged_infrequent_values")
        return relabelled(renamed, dict.fromkeys(rare, label), [label, *other_labels(attribute, rare)])


class MergeSpellings(LabelFilter):
    name = "workbench.filters.unsupervised.attribute.MergeSpellings"
    summary = tr("Merges labels that differ only in capitals or spaces, keeping the commonest spelling.")

    def rule(self, data: Dataset, index: int) -> Recode | None:
        attribute, counts = data.schema[index], _counts(data, index)
        changes = {
            code: attribute.labels[max(group, key=lambda member: counts[member])]
            for group in same_but_for_spelling(attribute.labels)
            for code in group
        }
        return relabelled(attribute, changes) if changes else None


def _counts(data: Dataset, index: int) -> Array:
    return np.bincount(data.column(index) + 1, minlength=len(data.schema[index].labels) + 1)[1:]
