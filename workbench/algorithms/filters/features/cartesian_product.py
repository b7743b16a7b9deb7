"""One attribute for the combinations of several attributes' labels."""

import math
from itertools import product

import numpy as np

from workbench.data import MISSING_LABEL
from workbench.language import tr
from workbench.plugins import (
    Attribute,
    Attributes,
    Column,
    Dataset,
    Filter,
    FittedFilter,
    Kind,
    Progress,
    Schema,
    WorkbenchError,
)

from ..reshape.columns import unused
from .columns import picked_inputs

MOST_COMBINATIONS = 100_000
_BETWEEN = "_x_"


class Combinations(FittedFilter, stored_as="Combinations"):
    """The labels of `attribute` run through those of the last of `sources` fastest."""

    sources: tuple[str, ...]
    attribute: Attribute

    def transform(self, data: Dataset) -> Dataset:
        codes = np.array([data.column(name) for name in self.sources])
        counts = [max(1, len(data.schema[name].labels)) for name in self.sources]
        combined = np.zeros(len(data), np.int64)
        for own, count in zip(codes, counts, strict=True):
            combined = combined * count + own
        combined[(codes < 0).any(axis=0)] = MISSING_LABEL
        return data.appending([Column(self.attribute, combined)])


class CartesianProduct(Filter):
    name = "weka.filters.unsupervised.attribute.CartesianProduct"
    group = "New features"
    summary = tr(
        "Adds an attribute with a label for each combination of labels, such as sunny and windy, "
        "so that a simple learner can see what they do together."
    )

    attributes = Attributes(
        "-R", "", tr("Attributes"), tr("Two or more nominal attributes."), weka="attributeIndices"
    )

    def learns(self, schema: Schema) -> bool:
        return False

    def fit(self, data: Dataset, progress: Progress) -> Combinations:
        schema = data.schema
        sources = sorted(picked_inputs(self.attributes, schema, Kind.NOMINAL), key=schema.index)
        if len(sources) < 2:
            raise WorkbenchError(
                tr("A combination takes at least two nominal inputs."), tr("Pick Attributes (-R).")
            )
        labels = [schema[name].labels for name in sources]
        if math.prod(map(len, labels)) > MOST_COMBINATIONS:
            raise WorkbenchError(
                tr("That would make more than the limit of {limit:,} labels.", limit=MOST_COMBINATIONS),
                tr("Pick fewer attributes, or merge their rare labels first."),
            )
        taken: set[str] = set()
        made = [unused(_BETWEEN.join(combination), taken) for combination in product(*labels)]
        return Combinations(
            tuple(sources), Attribute.nominal(schema.unused_name(_BETWEEN.join(sources)), made)
        )
