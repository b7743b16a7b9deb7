"""Small data sets for tests."""

from pathlib import Path

import numpy as np
import pytest

from workbench import Attribute, Column, Dataset, open_table
from workbench.formats.arff import read_arff

SHARED = Path(__file__).resolve().parents[2] / "shared"


def table(weights=None, **columns):
    """Numbers make a numeric column and words a nominal one; None is missing. The last is the class."""
    built = []
    for name, cells in columns.items():
        cells = list(cells)
        if any(isinstance(cell, str) for cell in cells):
            attribute = Attribute.nominal(
                name, dict.fromkeys(str(cell) for cell in cells if cell is not None)
            )
            built.append(Column(attribute, np.array([attribute.codes.get(cell, -1) for cell in cells])))
        else:
            built.append(Column(Attribute(name), np.array(cells, dtype=float)))
    return Dataset.of(built, weights=weights).with_class(-1)


def arff(text):
    return read_arff(text).data.with_class(-1)


def shared_data(name):
    """A public data set that is not part of the project. The test skips without it."""
    path = SHARED / "data" / name
    if not path.exists():
        pytest.skip(f"{name} is not at hand")
    return open_table(path).data
