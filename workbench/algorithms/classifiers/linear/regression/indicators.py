"""Labels as numbers for regression, in the order of their mean class (Breiman et al., 1984)."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from workbench.algorithms.quicksort import quicksort_order
from workbench.data import Array, Attribute, Column, Dataset, Schema
from workbench.data.arrays import check_cells
from workbench.storage.stored import Stored


class Indicators(Stored, stored_as="LinearRegression.Indicators"):
    """k labels become k - 1 columns, each 1 from some place in the order onwards.

    `orders` has the label codes of each nominal input, by its position in the schema.
    """

    schema: Schema
    orders: dict[int, Array]

    @classmethod
    def of(cls, data: Dataset) -> Indicators:
        nominal = [index for index in data.schema.inputs if data.schema[index].is_nominal]
        return cls(data.schema, {index: _by_mean_class(data, index) for index in nominal})

    @cached_property
    def _attributes(self) -> dict[int, list[Attribute]]:
        made = {}
        for index, order in self.orders.items():
            labels = [self.schema[index].labels[code] for code in order]
            names = (f"{self.schema.names[index]}={_joined(labels[at:])}" for at in range(1, len(labels)))
            made[index] = [Attribute(self.schema.unused_name(name)) for name in names]
        return made

    def numeric_schema(self) -> Schema:
        """That of the data after the change."""
        made = [new for index, old in enumerate(self.schema) for new in self._attributes.get(index, [old])]
        return Schema(tuple(made), made.index(self.schema.class_attribute), self.schema.roles)

    def transform(self, data: Dataset) -> Dataset:
        check_cells(len(data), sum(map(len, self._attributes.values())))
        changes = {}
        for index, attributes in self._attributes.items():
            places = np.append(np.argsort(self.orders[index]), np.nan)[data.column(index)]
            changes[index] = [Column(made, np.clip(places - at, 0, 1)) for at, made in enumerate(attributes)]
        return data.replacing(changes) if changes else data


def indicator_count(schema: Schema) -> int:
    """How many inputs there are after the change."""
    return sum(max(0, len(schema[j].labels) - 1) if schema[j].is_nominal else 1 for j in schema.inputs)


def _joined(labels: list[str], most: int = 30) -> str:
    # English on purpose: part of an attribute's name.
    return ",".join(labels[:most]) + (f" and {len(labels) - most:,} more" if len(labels) > most else "")


def _by_mean_class(data: Dataset, index: int) -> Array:
    codes, size = data.column(index), len(data.schema[index].labels)
    known = codes >= 0
    totals = np.bincount(codes[known], data.weights[known], size)
    sums = np.bincount(codes[known], (data.weights * data.class_values)[known], size)
    overall = sums.sum() / totals.sum() if totals.sum() > 0 else 0.0
    return quicksort_order(np.divide(sums, totals, out=np.full(size, overall), where=totals > 0))
