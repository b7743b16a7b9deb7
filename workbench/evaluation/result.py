"""What a run leaves behind."""

from dataclasses import dataclass

import numpy as np

from workbench.data import Array, Column, Dataset, Note
from workbench.plugins import Scheme, View

from .folds import TestOption
from .metrics import Metrics
from .model import Model
from .predictions import Predictions
from .recipe import Recipe


@dataclass(frozen=True, eq=False)
class Result:
    """`model` was fitted on all of `data`, which is what `recipe` made of the opened file."""

    data: Dataset
    recipe: Recipe
    model: Model
    views: tuple[View, ...]
    notes: tuple[Note, ...]
    build_seconds: float

    @property
    def scheme(self) -> Scheme:
        return self.model.scheme


@dataclass(frozen=True, eq=False)
class Classification(Result):
    """`baseline` is the same test for always guessing the commonest class, or the mean.

    `texts` has the text attributes of the test rows, in the order of `predictions`. Those rows are at
    `test_positions` of `test_data`, which has the learner's columns. `on_training` is what `model` answers
    for a sample of the rows that it learned from, unless the test was that already or was too small.
    """

    test: TestOption
    predictions: Predictions
    metrics: Metrics
    baseline: Metrics
    texts: tuple[Column, ...]
    test_data: Dataset
    test_positions: Array
    on_training: Predictions | None


@dataclass(frozen=True, eq=False)
class Clustering(Result):
    """`assignments` has the cluster of each row of `data`, or -1 for none."""

    ignored: tuple[str, ...]
    assignments: Array
    cluster_count: int
    figures: dict[str, float]
    centres: Array | None

    @property
    def sizes(self) -> Array:
        return np.bincount(self.assignments[self.assignments >= 0], minlength=self.cluster_count)
