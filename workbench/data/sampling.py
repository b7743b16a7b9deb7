"""The part of a large table that stands for all of it, and is the same each time."""

import numpy as np

from .arrays import Array
from .dataset import Dataset

USUAL_SAMPLE = 2_000


def some_rows(count: int, most: int = USUAL_SAMPLE) -> Array:
    """The positions of all rows, or of random ones, since every n-th row may be of one weekday."""
    if count <= most:
        return np.arange(count)
    return np.sort(np.random.default_rng(0).choice(count, most, replace=False))


def sampled(data: Dataset, most: int = USUAL_SAMPLE) -> Dataset:
    return data if len(data) <= most else data.take(some_rows(len(data), most))
