"""Which way an attribute goes with the outcome, in real rows: made-up ones mislead where attributes are tied."""

from dataclasses import dataclass

import numpy as np

from workbench.data import Array

from ..losses import actual_of, weighted_mean
from .conditions import Condition, bands_of, mean_where
from .trial import Factor, Trial

_BEYOND_CHANCE = 2.5


@dataclass(frozen=True, eq=False)
class Outcome:
    """One label or the number: `actual` for each of the trial's rows, and `predicted` for those asked."""

    code: int | None
    actual: Array
    predicted: Array
    mean: float

    @classmethod
    def of(cls, trial: Trial, code: int | None) -> "Outcome":
        actual = actual_of(trial.rows) if code is None else 1.0 * (actual_of(trial.rows) == code)
        predicted = trial.output if code is None else trial.output[:, code]
        return cls(code, actual, predicted, weighted_mean(actual, trial.rows.weights))


@dataclass(frozen=True, eq=False)
class Way:
    """Where the outcome is highest and lowest. `strength` is the share of its variance that the bands explain.

    `trend` is 1 or -1 where it rises or falls all along a number. With `is_reversed`, the model's answers go
    the other way when only this factor changes.
    """

    outcome: Outcome
    high: Condition
    low: Condition
    most: float
    least: float
    strength: float
    trend: int
    is_reversed: bool


def way_of(trial: Trial, factor: Factor, index: int, outcomes: list[Outcome]) -> Way | None:
    """For the outcome that it tells most about. None unless the rows show it beyond chance and the model agrees."""
    bands = bands_of(trial.rows, index)
    masks = [band.holds(trial.rows) for band in bands]
    ways = (_way(trial, factor, bands, masks, outcome) for outcome in outcomes if len(bands) > 1)
    return max((way for way in ways if way), key=lambda way: way.strength, default=None)


def _way(
    trial: Trial, factor: Factor, bands: list[Condition], masks: list[Array], outcome: Outcome
) -> Way | None:
    weights, sizes = trial.rows.weights, np.array([mask.sum() for mask in masks])
    means = np.nan_to_num([mean_where(outcome.actual, weights, mask) for mask in masks], nan=outcome.mean)
    high, low, variance = int(means.argmax()), int(means.argmin()), float(np.var(outcome.actual))
    doubt = np.sqrt(variance * (1 / sizes[high] + 1 / sizes[low]))
    answers = [
        mean_where(outcome.predicted, trial.asked.weights, bands[j].holds(trial.asked)) for j in (high, low)
    ]
    if means[high] - means[low] <= _BEYOND_CHANCE * doubt or answers[0] <= answers[1]:
        return None
    steps = np.diff([mean for mean, band in zip(means, bands, strict=True) if not band.is_gap])
    slack = 0.25 * (means[high] - means[low])
    is_ordered = bands[high].attribute.is_numeric and not (bands[high].is_gap or bands[low].is_gap)
    trend = int(np.sign(high - low))
    is_steady = is_ordered and bool((trend * steps >= -slack).all())
    if is_steady:
        low, high = (0, len(steps))[::trend]
    given = factor.outputs if outcome.code is None else factor.outputs[:, outcome.code]
    alone = [mean_where(given, np.ones(len(given)), masks[j][factor.donors]) for j in (high, low)]
    strength = float(sizes @ (means - outcome.mean) ** 2 / (sizes.sum() * variance))
    is_reversed = bool(alone[0] < alone[1] - slack)
    return Way(
        outcome, bands[high], bands[low], means[high], means[low], strength, trend * is_steady, is_reversed
    )
