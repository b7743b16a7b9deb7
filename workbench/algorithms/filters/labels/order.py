"""Add labels, or put them in another order. Every instance keeps its label."""

import numpy as np

from workbench.algorithms.quicksort import quicksort_order
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr, translatable
from workbench.plugins import (
    Attributes,
    Choice,
    Dataset,
    Filter,
    Integer,
    Progress,
    Switch,
    Text,
    WorkbenchError,
)

from ..picking import pick_labels
from ..rows.by_class import NOMINAL_CLASS
from ..rules import ColumnRules, Recode
from .relabelling import LabelFilter, NewLabels, relabelled


class AddValues(LabelFilter):
    name = "weka.filters.unsupervised.attribute.AddValues"
    summary = tr("Adds labels that no instance has yet, such as those of another file.")

    attributes = Attributes(
        "-C", "last", tr("Attribute"), tr("The nominal attribute to change."), weka="attributeIndex"
    )
    labels = NewLabels("-L", "", tr("Labels"), tr("Their names, with commas between."), weka="labels")
    sort = Switch(
        "-S", False, tr("Sort the labels"), tr("Put old and new labels in alphabetical order."), weka="sort"
    )

    def rule(self, data: Dataset, index: int) -> Recode:
        labels = [*data.schema[index].labels, *NewLabels.split(self.labels)]
        return relabelled(data.schema[index], {}, sorted(labels) if self.sort else labels)


class SortLabels(LabelFilter):
    name = "weka.filters.unsupervised.attribute.SortLabels"
    summary = tr("Puts the labels in alphabetical order.")

    capitals = Choice(
        "-S",
        "come first",
        tr("Capitals"),
        tr("Whether Z comes before a."),
        {translatable("come first"): "CASE", translatable("do not count"): "NON-CASE"},
        weka="sortType",
    )

    def rule(self, data: Dataset, index: int) -> Recode:
        key = str if self.capitals == "come first" else str.lower
        return relabelled(data.schema[index], {}, sorted(data.schema[index].labels, key=key))


class SwapValues(LabelFilter):
    name = "weka.filters.unsupervised.attribute.SwapValues"
    summary = tr("Lets two labels change places in the list of labels. Each instance keeps its own.")

    attributes = Attributes(
        "-C", "last", tr("Attribute"), tr("The nominal attribute to change."), weka="attributeIndex"
    )
    first = Text(
        "-F", "first", tr("First label"), tr("Its name, or its position from 1."), weka="firstValueIndex"
    )
    second = Text(
        "-S", "last", tr("Second label"), tr("Its name, or its position from 1."), weka="secondValueIndex"
    )

    def rule(self, data: Dataset, index: int) -> Recode:
        attribute, order = data.schema[index], list(data.schema[index].labels)
        match pick_labels(self.first, attribute), pick_labels(self.second, attribute):
            case [first], [second]:
                order[first], order[second] = order[second], order[first]
                return relabelled(attribute, {}, order)
        raise WorkbenchError(tr("Give one label each under First label (-F) and Second label (-S)."))


class ClassOrder(Filter):
    name = "weka.filters.supervised.attribute.ClassOrder"
    group = "Labels"
    summary = tr("Orders the labels of the class by how common they are, or at random.")
    capabilities = NOMINAL_CLASS

    order = Choice(
        "-C",
        "rarest first",
        tr("Order"),
        tr("How to order the classes."),
        {
            translatable("rarest first"): "0",
            translatable("commonest first"): "1",
            translatable("at random"): "2",
        },
        weka="classOrder",
    )
    seed = Integer("-R", 1, tr("Seed"), tr("The same seed gives the same order."), weka="seed")

    def fit(self, data: Dataset, progress: Progress) -> ColumnRules:
        target = data.schema.class_attribute
        codes = JavaRandom(self.seed).shuffled(np.arange(len(target.labels)))
        if self.order != "at random":
            weights = np.bincount(data.class_values + 1, data.weights, len(codes) + 1)[1:]
            codes = codes[quicksort_order(weights[codes])]
        order = [target.labels[code] for code in (codes[::-1] if self.order == "commonest first" else codes)]
        return ColumnRules({target.name: relabelled(target, {}, order)})
