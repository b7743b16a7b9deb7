"""Put the rows in order."""

import numpy as np

from workbench.data import Array
from workbench.data.cells import plain_values
from workbench.language import tr
from workbench.plugins import Dataset, Progress, RowFilter, Schema, Switch
from workbench.plugins.ranges import Columns

from .columns import keys_in


class Sort(RowFilter):
    name = "workbench.filters.reshape.Sort"
    group = "Reshape"
    summary = tr("Puts the rows in order. Words go by the alphabet, and rows without a value come last.")

    by = Columns("-R", "first", tr("Sort by"), tr("Where the first of these is equal, the next decides."))
    descending = Switch("-D", False, tr("Largest first"), tr("From the largest, the latest or Z downwards."))

    def learns(self, schema: Schema) -> bool:
        return False

    def rows(self, data: Dataset, progress: Progress) -> Dataset:
        ranks = [
            _ranks(data, name) * (-1 if self.descending else 1) for name in keys_in(self.by, data.schema)
        ]
        return data.take(np.lexsort(ranks[::-1])) if ranks else data


def _ranks(data: Dataset, name: str) -> Array:
    """NaN for a missing value, which numpy sorts last."""
    attribute = data.schema[name]
    if attribute.is_numeric:
        return data.column(name)
    words = plain_values(attribute, data.column(name))
    ordered = sorted(set(words) - {None}, key=lambda word: (word.casefold(), word))
    places = {word: place for place, word in enumerate(ordered)}
    return np.array([places.get(word, np.nan) for word in words], float)
