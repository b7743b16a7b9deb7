"""Values that stand for the training rows, to tell how far a row's own values move the answer."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from workbench.data import Array, Attribute, Dataset, Schema
from workbench.storage.stored import Stored

from .background import are_values_of, typical_values
from .together import basis_of, moving_together

_HALVINGS, _DOUBTFUL_ROWS = 3, 20


class StandIns(Stored, stored_as="StandIns", typed=True):
    """`sets` name the attributes that move together, or alone. `values` has a column for each name, in order.

    For each set, a row of `values` is typical of an eighth of the training rows. So its values fit each
    other, and it is no one's row. `leans` are for attributes that move with others: a row for each label
    or quarter, with its value and then how far the class, or each label's share, is from usual there.
    """

    sets: tuple[tuple[str, ...], ...]
    values: Array
    leans: Mapping[str, Array]

    @classmethod
    def of(cls, rows: Dataset, indices: Sequence[int], target: Attribute) -> "StandIns":
        sets, columns = moving_together(rows, indices), [np.empty((2**_HALVINGS, 0))]
        for each in sets:
            own = rows.select(each)
            places = np.hstack([basis_of(own, index) for index in range(len(each))])
            parts = [np.arange(len(own))]
            for _ in range(_HALVINGS):
                parts = [half for part in parts for half in _halves(part, places)]
            columns.append(np.array([typical_values(own.take(part), own.schema) for part in parts]))
        names = tuple(tuple(rows.schema.names[j] for j in each) for each in sets)
        knows_class = rows.schema.class_index is not None and rows.schema.class_attribute == target
        tied = [name for each in names if len(each) > 1 and knows_class for name in each]
        return cls(names, np.hstack(columns), {name: _leans(rows.labelled(), name) for name in tied})

    def lean(self, rows: Dataset, name: str, codes: Array | None) -> Array:
        """How far each row's value goes with more of its label in `codes`, or with a higher number."""
        if (table := self.leans.get(name)) is None or not len(table):
            return np.zeros(len(rows))
        found, columns = np.zeros(len(rows)), np.zeros(len(rows), int) if codes is None else codes
        for column in np.unique(columns):
            chosen = columns == column
            found[chosen] = np.interp(rows.numbers(name)[chosen], table[:, 0], table[:, 1 + column])
        return np.nan_to_num(found)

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
    along = centred @ np.linalg.eigh(centred.T @ centred)[1][:, -1] if places.shape[1] > 1 else centred[:, 0]
    ordered, middle = part[np.argsort(along, kind="stable")], (len(part) + 1) // 2
    return [ordered[:middle], ordered[middle:]]


def _leans(rows: Dataset, name: str) -> Array:
    """Bands of few rows are drawn towards 0, and the smallest would give a row's class away."""
    target, values = rows.schema.class_attribute, rows.numbers(name)
    known = ~np.isnan(values)
    values, actual = values[known], rows.numbers(target.name)[known, None]
    actual = 1.0 * (actual == np.arange(len(target.labels))) if target.is_nominal else actual
    bands = values
    if rows.schema[name].is_numeric and len(values):
        bands = np.searchsorted(np.quantile(values, [0.25, 0.5, 0.75]), values)
    parts = [bands == band for band in np.unique(bands) if (bands == band).sum() > 2]
    return np.array(
        [
            [
                values[part].mean(),
                *(actual[part] - actual.mean(axis=0)).sum(axis=0) / (part.sum() + _DOUBTFUL_ROWS),
            ]
            for part in parts
        ]
    )
