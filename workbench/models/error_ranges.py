"""How far a numeric prediction may be off, from errors on rows that the model had not seen.

It is conformal prediction, with each error measured against those of like predictions (Lei et al., 2018).
"""

import math

import numpy as np

from workbench.data import Array
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.storage.soundness import require
from workbench.storage.stored import Stored

USUAL_PERCENT = 90
_MOST_SCORES, _MOST_BANDS, _ROWS_PER_BAND, _ROWS_FOR_SIGN = 2_000, 8, 40, 30


class ErrorRanges(Stored, stored_as="ErrorRanges", typed=True):
    """Predictions of the sizes `knots` have the mean errors `scales`. `scores` are errors over those, sorted.

    There were `count` errors, worth as much as `worth` independent ones. No value lies below `floor`.
    """

    knots: Array
    scales: Array
    scores: Array
    count: int
    worth: float
    floor: float

    @classmethod
    def of(cls, predicted: Array, actual: Array, weights: Array, units: Array | None) -> "ErrorRanges | None":
        """`units` numbers the groups or periods whose rows err alike."""
        known = np.isfinite(predicted) & np.isfinite(actual) & (weights > 0)
        if not known.any():
            return None
        predicted, actual, weights = predicted[known], actual[known], weights[known]
        errors, units = np.abs(actual - predicted), None if units is None else units[known]
        knots, scales = _scales(predicted, errors, weights, len(errors) / _inflation(errors, units))
        scores = errors / _scale_at(predicted, knots, scales)
        kept = min(len(scores), _MOST_SCORES)
        shares = (np.arange(kept) + 0.5) / kept
        kept_scores = np.quantile(scores, shares, weights=weights, method="inverted_cdf")
        floor = 0.0 if len(actual) >= _ROWS_FOR_SIGN and actual.min() >= 0 else -math.inf
        return cls(knots, scales, kept_scores, len(scores), len(scores) / _inflation(scores, units), floor)

    def allows(self, percent: float) -> bool:
        return percent * (self.count + 1) <= 100 * self.count

    def around(self, predicted: Array, percent: float = USUAL_PERCENT) -> tuple[Array, Array]:
        """The lower and upper ends that hold the truth in that share of cases."""
        if not 0 < percent < 100:
            raise WorkbenchError(tr("An interval is a percentage between 0 and 100, such as 90."))
        if not self.allows(percent):
            raise WorkbenchError(
                tr(
                    "A {percent:g}% range needs {needed:,} tested rows, and this model had {count:,}.",
                    percent=percent,
                    needed=math.ceil(percent / (100 - percent)),
                    count=self.count,
                ),
                tr("Ask for a lower percentage, or train on more rows."),
            )
        share = min(1, percent / 100 * (1 + 1 / self.worth))
        score = self.scores[max(0, math.ceil(share * len(self.scores) - 1e-9) - 1)]
        reach = score * _scale_at(predicted, self.knots, self.scales)
        return np.maximum(predicted - reach, np.minimum(self.floor, predicted)), predicted + reach

    def check(self) -> None:
        require(
            self.knots.ndim == self.scores.ndim == 1 and self.knots.shape == self.scales.shape,
            all(a.dtype.kind == "f" and a.size and np.isfinite(a).all() for a in (self.knots, self.scores)),
            bool((self.scales > 0).all() and (np.diff(self.knots) > 0).all()) and self.worth >= 1,
        )


def _scales(predicted: Array, errors: Array, weights: Array, worth: float) -> tuple[Array, Array]:
    """The mean prediction and error in bands of equal size. Few rows make one band."""
    count = int(np.clip(worth // _ROWS_PER_BAND, 1, _MOST_BANDS))
    cuts = np.quantile(predicted, np.arange(1, count) / count)
    bands = np.unique(np.searchsorted(cuts, predicted), return_inverse=True)[1]
    sizes = np.bincount(bands, weights)
    knots, scales = (np.bincount(bands, weights * values) / sizes for values in (predicted, errors))
    overall = float(np.average(errors, weights=weights)) or 1.0
    # A band of a few tied predictions says little, and one without any error would divide by 0.
    scales = np.where(np.bincount(bands) < _ROWS_PER_BAND / 2, overall, np.maximum(scales, overall / 100))
    knots, first = np.unique(knots, return_index=True)
    return knots, scales[first]


def _scale_at(predicted: Array, knots: Array, scales: Array) -> Array:
    """Errors that grow towards an end go on growing beyond it."""
    found = np.interp(predicted, knots, scales)
    if len(knots) > 1:
        low, high = len(knots) // 2, (len(knots) - 1) // 2
        for end, middle, beyond in ((0, low, knots[0] - predicted), (-1, high, predicted - knots[-1])):
            slope = max(0, scales[end] - scales[middle]) / abs(knots[end] - knots[middle])
            found = found + slope * np.maximum(beyond, 0)
    return found


def _inflation(values: Array, units: Array | None) -> float:
    """How many rows are worth one independent row: the design effect."""
    centred = values - values.mean()
    if units is None or not (spread := centred @ centred) > 0:
        return 1.0
    return float(np.clip((np.bincount(units, centred) ** 2).sum() / spread, 1, len(values)))
