"""What testing a classifier leaves behind."""

from dataclasses import dataclass

from workbench.analyses.result import Result
from workbench.data import Array, Column, Dataset
from workbench.evaluation.folds import TestOption
from workbench.evaluation.metrics import Metrics
from workbench.evaluation.predictions import Predictions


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
