"""How far a score measured on a few instances may be from the truth."""

import math
from typing import NamedTuple

import numpy as np

from workbench.data import Array

from .predictions import Predictions

Z_95 = 1.96


class MeanError(NamedTuple):
    """The share of wrong labels, or the mean absolute error. NaN where nothing was scored.

    `size` is how many equally weighted instances the test is worth (Kish's effective size).
    """

    mean: float
    standard_error: float
    size: float


def mean_error(predictions: Predictions) -> MeanError:
    """As in the accuracy, a row without an answer counts as a wrong label."""
    is_nominal = predictions.target.is_nominal
    rows = ~np.isnan(predictions.actual) if is_nominal else predictions.scored
    weights, actual, predicted = (
        values[rows] for values in (predictions.weights, predictions.actual, predictions.predicted)
    )
    if not weights.sum() > 0:
        return MeanError(math.nan, math.nan, 0.0)
    errors, shares = (
        predicted != actual if is_nominal else np.abs(predicted - actual),
        weights / weights.sum(),
    )
    mean, count = float(errors @ shares), float(1 / (shares @ shares))
    spread = float(np.square(errors - mean) @ shares)
    by_rows = MeanError(mean, math.sqrt(spread / (count - 1)) if count > 1.001 else math.nan, count)
    if predictions.units is None:
        return by_rows
    return _by_units(by_rows, spread, predictions.units[rows], (errors - mean) * shares)


def _by_units(by_rows: MeanError, spread: float, units: Array, deviations: Array) -> MeanError:
    """Rows of one group or period err together, so the units are what is counted (Liang and Zeger, 1986)."""
    from scipy.special import stdtrit

    count = len(np.unique(units))
    if count < 2:
        return MeanError(by_rows.mean, math.nan, 0.0)
    variance = float(np.square(np.bincount(units, deviations)).sum()) * count / (count - 1)
    # With few units, their spread is itself uncertain.
    standard_error = max(by_rows.standard_error, math.sqrt(variance) * stdtrit(count - 1, 0.975) / Z_95)
    size = spread / standard_error**2 if standard_error else count
    return MeanError(by_rows.mean, standard_error, min(size, by_rows.size))


def score_interval(predictions: Predictions) -> tuple[float, float]:
    """The 95% interval of the accuracy in percent, or of the mean absolute error. NaN where there is none."""
    mean, standard_error, count = mean_error(predictions)
    if not count:
        return math.nan, math.nan
    if predictions.target.is_nominal:
        low, high = wilson_interval(1 - mean, count)
        return 100 * low, 100 * high
    # On a log scale, since absolute errors are never negative and a few are large.
    factor = math.exp(Z_95 * standard_error / (mean or 1))
    return mean / factor, mean * factor


def wilson_interval(share: float, count: float) -> tuple[float, float]:
    """The 95% interval for a share seen in `count` trials."""
    spread = Z_95 * math.sqrt(max(0, share * (1 - share)) / count + Z_95**2 / (4 * count**2))
    centre, scale = share + Z_95**2 / (2 * count), 1 + Z_95**2 / count
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)
