"""How wrong answers are, and whether one set of answers is really worse than another."""

import numpy as np

from workbench.algorithms.numerics import shares
from workbench.data import Array, Dataset

_PERIODS = 8


def row_losses(output: Array, actual: Array) -> Array:
    """The absolute error of a number, or half the squared error of probabilities (Brier, 1950).

    That tells learners apart on far fewer rows than a count of wrong labels does. Among many labels a forest
    spreads its votes and looks unsure even when it is right, so there the probabilities may be sharpened first.
    """
    if output.ndim == 1:
        return np.abs(output - actual)
    powers = (1, 1.5, 2, 3) if output.shape[1] > 2 else (1,)
    return min((_brier(shares(output**power), actual) for power in powers), key=np.sum)


def _brier(output: Array, actual: Array) -> Array:
    return (np.square(output).sum(axis=1) - 2 * output[np.arange(len(actual)), actual] + 1) / 2


def headline_score(output: Array, actual: Array, weights: Array) -> float:
    """The percentage right, or the mean absolute error."""
    by_row = np.abs(output - actual) if output.ndim == 1 else 100.0 * (output.argmax(axis=1) == actual)
    return float(np.average(by_row, weights=weights))


def units_of(data: Dataset) -> Array:
    """A code for each row, shared by rows that err together: those of a group, or of a period."""
    if data.ties is None:
        return np.arange(len(data))
    if data.ties.times is None:
        return data.ties.groups_of(data.row_ids)
    times = data.ties.times_of(data.row_ids)
    return np.searchsorted(np.sort(times), times) * 2 * _PERIODS // len(times)


def is_clearly_worse(losses: Array, best: Array, weights: Array, units: Array) -> bool:
    """A paired t-test at 5%, on the rows that both have answered, which are the first."""
    from scipy.special import stdtrit

    count = min(len(losses), len(best))
    gaps, parts = losses[:count] - best[:count], weights[:count] / weights[:count].sum()
    codes = np.unique(units[:count], return_inverse=True)[1]
    mean, freedom = gaps @ parts, int(codes.max())
    if not freedom or mean <= 1e-9 * (losses[:count] @ parts):
        return False
    variance = np.square(np.bincount(codes, (gaps - mean) * parts)).sum() * (freedom + 1) / freedom
    return bool(mean > stdtrit(freedom, 0.975) * np.sqrt(variance))
