"""Trying learners on folds within the training data, in order to choose something."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

import numpy as np

from workbench.data import Array
from workbench.evaluation.folds import Fold
from workbench.evaluation.predictions import Predictions, class_prior
from workbench.evaluation.randomness import JavaRandom
from workbench.plugins import Dataset, Progress, Scheme, train

from .scoring import error_from, loss_sums
from .wrapping import INNER_FOLDS_DONE

Score = TypeVar("Score")


def shuffled_alike(folds: list[Fold], data: Dataset) -> list[Fold]:
    """With every training part shuffled by the same seed, which gives Weka's choices."""

    def rows(held_out: Fold) -> Array:
        others = [held_out.train()] if data.ties else [f.test for f in folds if f is not held_out]
        return JavaRandom(1).shuffled(np.concatenate(others))

    return [Fold(fold.test, partial(rows, fold)) for fold in folds]


def on_training_data(data: Dataset) -> list[Fold]:
    rows = np.arange(len(data))
    return [Fold(rows, rows.copy)]


def tried(
    schemes: Sequence[Scheme],
    data: Dataset,
    folds: list[Fold],
    score: Callable[[Array, Dataset], Score],
    progress: Progress,
) -> list[list[Score]]:
    """By fold and then by scheme, the `score` of its answers for the fold's test rows."""

    def test(fold: Fold, part: Progress) -> list[Score]:
        training, testing = data.take(fold.train()), data.take(fold.test)
        unseen, scores = testing.with_class_hidden(), []
        for done, scheme in enumerate(schemes):
            step = part.between(done / len(schemes), (done + 1) / len(schemes))
            scores.append(score(train(scheme, training, step).predict(unseen), testing))
            step(1)
        return scores

    return progress.map(test, folds, INNER_FOLDS_DONE)


def errors_of(schemes: Sequence[Scheme], data: Dataset, folds: list[Fold], progress: Progress) -> Array:
    totals = np.sum(tried(schemes, data, folds, loss_sums, progress), axis=0)
    return np.array([error_from(loss, weight, data.schema) for loss, weight in totals])


def first_least(errors: Array) -> int:
    """Errors that differ only by rounding tie, and an undefined one loses."""
    ranked = np.where(np.isnan(errors), np.inf, errors)
    return int(np.argmax(ranked <= ranked.min() + 1e-12 * abs(ranked.min())))


def predictions_of(scheme: Scheme, data: Dataset, folds: list[Fold], progress: Progress) -> Predictions:
    output = np.concatenate(
        [answers for (answers,) in tried([scheme], data, folds, lambda output, _: output, progress)]
    )
    tested = data.take(np.concatenate([fold.test for fold in folds]))
    return Predictions.of_one_fold(tested, output, class_prior(data))
