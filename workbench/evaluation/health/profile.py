"""What several checks need to know of a column, worked out once."""

from functools import cached_property

import numpy as np

from workbench.data import Array, Attribute, Dataset, Kind
from workbench.data.arrays import is_missing
from workbench.data.sampling import some_rows

SAMPLE_ROWS = 2_000
"""Checks look at a sample of this size first, and at all rows only where it raises a doubt."""


class Profile:
    """`known` has the values that are not missing."""

    def __init__(self, attribute: Attribute, values: Array) -> None:
        self.attribute, self.name, self.values = attribute, attribute.name, values
        self.gaps = is_missing(values)
        self.missing = int(np.count_nonzero(self.gaps))
        self.count = len(values) - self.missing

    @property
    def known(self) -> Array:
        return self.values[~self.gaps] if self.missing else self.values

    @cached_property
    def sample(self) -> Array:
        """Known values from all over the column, and all of them if they are few."""
        if self.count <= SAMPLE_ROWS:
            return self.known
        return self.known[some_rows(self.count, SAMPLE_ROWS)]

    @cached_property
    def sample_counts(self) -> Array:
        """How often each distinct value of the sample occurs."""
        if self.attribute.kind is Kind.STRING:
            return np.unique(np.fromiter(map(hash, self.sample), np.int64), return_counts=True)[1]
        ordered = np.sort(self.sample)
        return np.diff(np.flatnonzero(np.concatenate([[True], ordered[1:] != ordered[:-1], [True]])))

    @cached_property
    def label_counts(self) -> Array:
        return np.bincount(self.known, minlength=len(self.attribute.labels))


def profiles(data: Dataset) -> list[Profile]:
    """Word counts and nested tables are not examined."""
    return [
        Profile(attribute, data.column(index))
        for index, (attribute, sparse) in enumerate(zip(data.schema, data.sparse_columns, strict=True))
        if not sparse and attribute.kind is not Kind.RELATIONAL
    ]
