"""Differences between neighbouring attributes."""

from itertools import pairwise

import numpy as np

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
    SparseBlock,
    WorkbenchError,
)

from .columns import picked_inputs


class Differences(FittedFilter, stored_as="Differences"):
    """They stand where the last of `sources` stood."""

    sources: tuple[str, ...]

    def transform(self, data: Dataset) -> Dataset:
        indices = [*map(data.schema.index, self.sources)]
        made = tuple(
            Attribute(f"'FO {first.name}'", unit=first.unit if first.unit == second.unit else "")
            for first, second in pairwise(data.schema[j] for j in indices)
        )
        pieces: list[Column | SparseBlock]
        if data.sparse_columns[indices].all():
            matrix = data.sparse_matrix(indices).tocsc()
            matrix = matrix[:, 1:] - matrix[:, :-1]
            matrix.data[np.isinf(matrix.data)] = np.nan
            pieces = [SparseBlock(made, matrix)]
        else:
            with np.errstate(over="ignore"):
                steps = np.diff(data.matrix(indices).T, axis=0)
            steps[np.isinf(steps)] = np.nan
            pieces = [Column(*pair) for pair in zip(made, steps, strict=True)]
        return data.replacing({**dict.fromkeys(indices, ()), indices[-1]: pieces})


class FirstOrder(Filter):
    name = "weka.filters.unsupervised.attribute.FirstOrder"
    group = "New features"
    summary = tr(
        "Replaces a run of numeric attributes, such as monthly totals, with the change from each to the next."
    )

    attributes = Attributes(
        "-R", "", tr("Attributes"), tr("Two or more numeric attributes."), weka="attributeIndices"
    )

    def learns(self, schema: Schema) -> bool:
        return False

    def fit(self, data: Dataset, progress: Progress) -> Differences:
        sources = sorted(picked_inputs(self.attributes, data.schema, Kind.NUMERIC), key=data.schema.index)
        if len(sources) < 2:
            raise WorkbenchError(
                tr("A difference takes at least two numeric inputs."), tr("Pick Attributes (-R).")
            )
        return Differences(tuple(sources))
