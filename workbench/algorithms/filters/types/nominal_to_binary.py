"""A column of 0 and 1 for each label."""

import numpy as np

from workbench.data import MISSING_LABEL, Array
from workbench.data.arrays import check_cells
from workbench.data.growth import Pieces
from workbench.language import tr
from workbench.plugins import Attribute, Column, Dataset, Kind, Schema, SparseBlock, Switch

from ..picking import ColumnFilter
from ..rules import ColumnRule

_SPARSE_FROM = 50


class Indicators(ColumnRule, stored_as="Indicators"):
    """One of `attributes` for each label, from the code `first` on."""

    attributes: tuple[Attribute, ...]
    first: int = 0

    def apply(self, attribute: Attribute, values: Array) -> Pieces:
        if len(self.attributes) >= _SPARSE_FROM and self.attributes[0].is_numeric:
            return [self._block(values)]
        check_cells(len(values), len(self.attributes))
        return [
            Column(made, np.where(values < 0, MISSING_LABEL if made.is_nominal else np.nan, values == code))
            for code, made in enumerate(self.attributes, self.first)
        ]

    def _block(self, values: Array) -> SparseBlock:
        from scipy import sparse

        width, known, unknown = len(self.attributes), np.flatnonzero(values >= 0), np.flatnonzero(values < 0)
        check_cells(len(unknown), 4 * width)
        rows = np.append(known, np.repeat(unknown, width))
        columns = np.append(values[known], np.tile(np.arange(width), len(unknown)))
        cells = np.append(np.ones(len(known)), np.full(len(unknown) * width, np.nan))
        return SparseBlock(self.attributes, sparse.csc_array((cells, (rows, columns)), (len(values), width)))


class NominalToBinary(ColumnFilter):
    name = "weka.filters.unsupervised.attribute.NominalToBinary"
    # The bare name means this one, and not its supervised namesake.
    other_names = ("NominalToBinary",)
    group = "Types"
    summary = tr(
        "Gives each label a column of its own, with 1 where an instance has that label and 0 elsewhere."
    )
    kinds = (Kind.NOMINAL,)

    as_nominal = Switch(
        "-N",
        False,
        tr("Labels f and t"),
        tr("Make the new attributes nominal, not 0 and 1."),
        weka="binaryAttributesNominal",
    )
    all_labels = Switch(
        "-A",
        False,
        tr("Split pairs too"),
        tr("Make two columns of an attribute with two labels, though one would do."),
        weka="transformAllValues",
    )

    def takes_class(self, picked_alone: bool) -> bool:
        return False

    def learns(self, schema: Schema) -> bool:
        return False

    def rule(self, data: Dataset, index: int) -> ColumnRule | None:
        attribute = data.schema[index]
        names = [f"{attribute.name}={label}" for label in attribute.labels]
        if len(names) > 2 or self.all_labels:
            return Indicators(
                tuple(Attribute.nominal(n, "ft") if self.as_nominal else Attribute(n) for n in names)
            )
        if self.as_nominal:
            return None
        return Indicators((Attribute(names[1] if len(names) == 2 else attribute.name),), first=1)
