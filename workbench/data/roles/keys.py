"""Rows that agree in several columns."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Array
from ..dataset import Dataset
from .groups import group_codes


def key_codes(data: Dataset, names: Sequence[str]) -> Array:
    """Rows that agree in these columns share a code. Codes count from 0, and are -1 where a cell is missing."""
    codes = np.zeros(len(data), np.int64)
    for name in names:
        own = group_codes(data.schema[name], data.column(name))
        known = (codes >= 0) & (own >= 0)
        pairs = codes[known] * (own.max(initial=0) + 1) + own[known]
        codes = np.full(len(data), -1)
        codes[known] = np.unique(pairs, return_inverse=True)[1]
    return codes
