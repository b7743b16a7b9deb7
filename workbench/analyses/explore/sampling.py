"""The part of a large table that stands for all of it."""

import numpy as np

from workbench.data import Array, Dataset


def sample_of(count: int, most: int) -> Array:
    """The positions of the points that are drawn: all, or always the same random ones."""
    return (
        np.arange(count)
        if count <= most
        else np.sort(np.random.default_rng(0).choice(count, most, replace=False))
    )


def sampled(data: Dataset, most: int) -> Dataset:
    return data if len(data) <= most else data.take(sample_of(len(data), most))
