"""What a run leaves behind."""

from dataclasses import dataclass

from workbench.data import Array, Column, Dataset, Note
from workbench.plugins import FittedClusterer, Scheme, View

from .cluster_tests import Assigned, ClassMatch, ClusterTest, HeldOut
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
    """`assigned` has the rows of `data`. `held_out` and `class_match` are there where `test` asks for them."""

    ignored: tuple[str, ...]
    test: ClusterTest
    assigned: Assigned
    held_out: HeldOut | None = None
    class_match: ClassMatch | None = None

    @property
    def learner(self) -> FittedClusterer:
        assert isinstance(self.model.learner, FittedClusterer)
        return self.model.learner

    @property
    def clustered(self) -> Dataset:
        """The columns of `data` that took part."""
        return self.data.with_class(None).select(map(self.data.schema.index, self.learner.schema.names))

    @property
    def assignments(self) -> Array:
        """The cluster of each row of `data`, or -1 for none."""
        return self.assigned.clusters

    @property
    def cluster_count(self) -> int:
        return self.assigned.cluster_count

    @property
    def sizes(self) -> Array:
        return self.assigned.sizes

    @property
    def figures(self) -> dict[str, float]:
        return self.learner.figures()
