"""What the filters that even out classes share."""

import numpy as np

from workbench.data import Array
from workbench.plugins import Capabilities, Dataset, Kind

NOMINAL_CLASS = Capabilities(attributes=tuple(Kind), classes=[Kind.NOMINAL], sparse=True)


def rows_by_class(data: Dataset) -> tuple[list[Array], Array]:
    """The positions of the rows of each class that has any, and of those without a class."""
    codes = data.class_values
    unlabelled, *groups = np.split(np.argsort(codes, kind="stable"), np.cumsum(np.bincount(codes + 1))[:-1])
    return [group for group in groups if len(group)], unlabelled
