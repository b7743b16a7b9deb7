"""Columns of 0 and 1 that follow a numeric class."""

import numpy as np

from workbench.data import MISSING_LABEL, Array
from workbench.data.arrays import check_cells
from workbench.data.growth import Pieces
from workbench.language import tr
from workbench.plugins import Attribute, Capabilities, Column, Dataset, Kind, Schema
from workbench.plugins.capabilities import TABULAR

from ..rules import ColumnRule
from .nominal_to_binary import NominalToBinary

_MOST_NAMED = 50


class RankSteps(ColumnRule, stored_as="RankSteps"):
    """The nth of `attributes` says whether a label's place in `ranks` is n or later, counted from 1."""

    ranks: tuple[int, ...]
    attributes: tuple[Attribute, ...]

    def apply(self, attribute: Attribute, values: Array) -> Pieces:
        check_cells(len(values), len(self.attributes))
        ranks = np.array([*self.ranks, 0])[values]
        return [
            Column(made, np.where(values < 0, MISSING_LABEL if made.is_nominal else np.nan, ranks >= step))
            for step, made in enumerate(self.attributes, 1)
        ]


class SupervisedNominalToBinary(NominalToBinary):
    name = "weka.filters.supervised.attribute.NominalToBinary"
    summary = tr(
        "Turns labels into columns of 0 and 1. For a numeric class, each column parts the labels with a "
        "low mean from those with a high one."
    )
    paper = "Breiman, Friedman, Olshen and Stone (1984). Classification and regression trees."
    capabilities = Capabilities(attributes=tuple(Kind), classes=TABULAR, sparse=True)

    def uses_class(self, schema: Schema) -> bool:
        return schema.class_index is not None and schema.class_attribute.is_numeric

    def learns(self, schema: Schema) -> bool:
        return self.uses_class(schema)

    def rule(self, data: Dataset, index: int) -> ColumnRule | None:
        attribute = data.schema[index]
        if not self.uses_class(data.schema) or len(attribute.labels) < 2:
            return super().rule(data, index)
        order = np.argsort(_class_means(data, index), kind="stable")
        labels = [attribute.labels[code] for code in order]
        names = (f"{attribute.name}={_shortened(labels[step:])}" for step in range(1, len(labels)))
        made = (Attribute.nominal(name, "ft") if self.as_nominal else Attribute(name) for name in names)
        return RankSteps(tuple(np.argsort(order).tolist()), tuple(made))


def _shortened(labels: list[str]) -> str:
    return ",".join(labels if len(labels) <= _MOST_NAMED else [labels[0], "...", labels[-1]])


def _class_means(data: Dataset, index: int) -> Array:
    """For each label. One that no row has gets the mean of all."""
    known = (data.column(index) >= 0) & ~np.isnan(data.class_values)
    codes, weights, count = data.column(index)[known], data.weights[known], len(data.schema[index].labels)
    totals, sums = (np.bincount(codes, each, count) for each in (weights, weights * data.class_values[known]))
    overall = sums.sum() / (totals.sum() or 1)
    return np.where(totals > 0, sums / np.where(totals > 0, totals, 1), overall)
