"""How many clusters a mixture should have."""

import math
from functools import partial

import numpy as np

from workbench.data.sampling import some_rows
from workbench.evaluation.folds import Fold
from workbench.evaluation.test_options import CrossValidation
from workbench.language import trn
from workbench.plugins import Dataset, Progress

from .fitting import Fit, Problem

MOST_ROWS = 5_000
_PATIENCE = 3


def criteria(fit: Fit, problem: Problem) -> dict[str, float]:
    """Lower is better for both."""
    total, parameters = float(problem.weights.sum()), fit.mixture.parameter_count(problem.cells.starts)
    misfit = -2 * total * fit.log_likelihood
    return {"bic": misfit + parameters * math.log(max(1, total)), "aic": misfit + 2 * parameters}


def by_criterion(problem: Problem, name: str, most: int, progress: Progress) -> tuple[int, list[float]]:
    """The best count, and the score of each from 1. It looks a few counts past the best so far."""
    problem = problem.take(some_rows(len(problem.weights), MOST_ROWS))
    best, scores = 1, []
    for count in range(1, min(most, len(problem.weights)) + 1):
        progress(count / (count + _PATIENCE + 2), trn("Trying {n} cluster", "Trying {n} clusters", count))
        fit = problem.solve(count)
        priors, numbers = fit.mixture.priors, fit.mixture.means.shape[1]
        if len(priors) < count:
            break
        # A cluster with too few members to measure its spread fits them perfectly, which proves nothing.
        needed = numbers + 1 if problem.settings.is_full else 2
        is_sound = count == 1 or priors.min() * len(problem.weights) > needed + 0.5
        scores.append(criteria(fit, problem)[name] if is_sound else math.nan)
        best = count if scores[-1] < scores[best - 1] else best
        if count - best == _PATIENCE:
            break
    return best, scores


def by_cross_validation(
    problem: Problem, folds: int, least_gain: float, most: int, progress: Progress
) -> tuple[int, list[float]]:
    """One more cluster, for as long as that makes held-out instances likelier."""
    problem = problem.take(some_rows(len(problem.weights), MOST_ROWS))
    if (size := len(problem.weights)) < 2:
        return 1, []
    parts = CrossValidation(min(folds, size), problem.settings.seed).draw(
        Dataset.of([], weights=problem.weights)
    )

    def held_out(count: int, fold: Fold, progress: Progress) -> float:
        test, mixture = problem.take(fold.test), problem.take(fold.train()).solve(count).mixture
        return test.mean_of(mixture.memberships(test.cells)[1]) if len(mixture.priors) == count else math.nan

    scores: list[float] = []
    for count in range(1, most + 1):
        share = Progress(partial(_report, progress, count))
        scores.append(float(np.mean(share.map(partial(held_out, count), parts))))
        if count > 1 and not scores[-1] - scores[-2] > least_gain:
            return count - 1, scores
    return most, scores


def _report(progress: Progress, count: int, share: float, text: str) -> None:
    progress(
        (count + share) / (count + share + 5),
        trn("Cross-validating {n} cluster", "Cross-validating {n} clusters", count),
    )
