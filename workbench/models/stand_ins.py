"""Values that stand for the training rows, to tell how far a row's own values move the answer."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from workbench.data import Array, Dataset, Schema
from workbench.storage.stored import Stored

from .background import are_values_of, typical_values
from .together import basis_of, moving_together

_HALVINGS = 3


class StandIns(Stored, stored_as="StandIns", typed=True):
    """`sets` name the attributes that move together, or alone. `values` has a column for each name, in order.

    For each set, a row of `values` is typical of an eighth of the training rows. So its values fit each
    other, and it is no one's row.
    """

    sets: tuple[tuple[str, ...], ...]
    values: Array

    @classmethod
    def of(cls, rows: Dataset, indices: Sequence[int]) -> "StandIns":
        sets, columns = moving_together(rows, indices), [np.empty((2**_HALVINGS, 0))]
        for each in sets:
            own = rows.select(each)
            places = np.hstack([basis_of(own, index) for index in range(len(each))])
            parts = [np.arange(len(own))]
            for _ in range(_HALVINGS):
                parts = [half for part in parts for half in _halves(part, places)]
            columns.append(np.array([typical_values(own.take(part), own.schema) for part in parts]))
        return cls(tuple(tuple(rows.schema.names[j] for j in each) for each in sets), np.hstack(columns))

    @property
    def names(self) -> list[str]:
        return [name for each in self.sets for name in each]

    def suit(self, schema: Schema) -> bool:
        names = self.names
        if not (all(name in schema for name in names) and self.values.ndim == 2 and len(self.values)):
            return False
        own = replace(schema, attributes=tuple(schema[name] for name in names), class_index=None, roles=())
        return all(self.sets) and all(are_values_of(own, row) for row in self.values)


def _halves(part: Array, places: Array) -> list[Array]:
    """Along the direction in which these rows spread most."""
    if len(part) < 2 or not places.shape[1]:
        return [part, part]
    centred = places[part] - places[part].mean(axis=0)
    along = centred @ np.linalg.eigh(centred.T @ centred)[1][:, -1]
    return np.array_split(part[np.argsort(along, kind="stable")], 2)
