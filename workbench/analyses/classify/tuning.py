"""Scoring a tuned threshold: each test row is answered by one that was chosen in the same way without it."""

import math
from collections.abc import Iterator

import numpy as np

from workbench.data import Array, Role
from workbench.evaluation.curves import ThresholdCurve, threshold_curve
from workbench.models.threshold import Threshold

from .result import Classification

_PARTS, _MOST_PARTS, _PERIODS, _GROUP_PARTS = 10, 20, 5, 3


def cross_fitted(result: Classification, threshold: Threshold, miss_cost: float) -> tuple[Array, float]:
    """A threshold for each test row, and the cost of a miss, in false alarms, that they were chosen for.

    The search is repeated over the neighbouring thresholds that this one beats. That is all of them for the
    cheapest, and few for one that was set by hand.
    """
    predictions, code = result.predictions, threshold.code
    curve = threshold_curve(predictions, code, predictions.scored)
    place = int(np.count_nonzero(curve.thresholds[1:] >= threshold.probability))
    miss_cost = _cost_behind(curve, place, miss_cost)
    low, high = _range_beaten(curve, place, miss_cost)
    thresholds = np.empty(len(predictions.actual))
    for rows, choosers in _parts(result):
        theirs = threshold_curve(predictions, code, choosers & predictions.scored)
        # With nothing to go by, the probabilities are taken at their word.
        chosen = _cheapest(theirs, miss_cost, low, high) if theirs.is_defined else 1 / (1 + miss_cost)
        thresholds[rows] = np.clip(chosen, low, high)
    return thresholds, miss_cost


def _costs(curve: ThresholdCurve, miss_cost: float) -> Array:
    """At each point, less what it costs never to answer the label. Rounding keeps equal costs equal."""
    return np.round(curve.false_positives - miss_cost * curve.true_positives, 9)


def _cost_behind(curve: ThresholdCurve, place: int, given: float) -> float:
    """The given cost, unless the point is the cheapest only under another, which its chooser then had in mind."""
    costs = _costs(curve, given)
    if costs[place] <= costs.min():
        return given
    hits, alarms = (each - each[place] for each in (curve.true_positives, curve.false_positives))
    least = (alarms[hits < 0] / hits[hits < 0]).max(initial=0)
    most = (alarms[hits > 0] / hits[hits > 0]).min(initial=math.inf)
    return float(f"{math.sqrt(least * most):.12g}") if 0 < least <= most < math.inf else given


def _range_beaten(curve: ThresholdCurve, place: int, miss_cost: float) -> tuple[float, float]:
    """The lowest and the highest threshold that can be reached from this point without meeting a cheaper one."""
    costs = _costs(curve, miss_cost)
    cheaper = np.flatnonzero(costs < costs[place])
    lower, higher = cheaper[cheaper > place], cheaper[cheaper < place]
    low = np.nextafter(curve.thresholds[lower[0]], math.inf) if len(lower) else 0.0
    return float(low), float(curve.thresholds[higher[-1] + 1]) if len(higher) else math.inf


def _cheapest(curve: ThresholdCurve, miss_cost: float, low: float, high: float) -> float:
    """Midway between two neighbouring probabilities. Of equally cheap ones, the highest."""
    reached, below = curve.thresholds, np.append(curve.thresholds[1:], -math.inf)
    costs = np.where((reached >= low) & (below < high), _costs(curve, miss_cost), math.inf)
    place = int(costs.argmin())
    middle = (reached[place] + below[place]) / 2
    return float(middle if middle > below[place] or place == len(costs) - 1 else reached[place])


def _parts(result: Classification) -> Iterator[tuple[Array, Array]]:
    """Marks for some test rows, and for those that may choose their threshold."""
    folds, (times, groups) = result.predictions.folds, _ties(result)
    if times is not None:
        yield from _parts_by_time(folds, times, groups)
        return
    if result.test.is_partition and folds.any():
        parts = folds % _MOST_PARTS
    else:
        # A row that is tested more than once is a group too.
        cases = np.unique(result.test_positions if groups is None else groups, return_inverse=True)[1]
        parts = np.random.default_rng(0).permutation(cases.max() + 1)[cases] % _PARTS
    for part in np.unique(parts):
        yield parts == part, parts != part


def _parts_by_time(folds: Array, times: Array, groups: Array | None) -> Iterator[tuple[Array, Array]]:
    parts = folds
    if not 0 < folds.max() < _MOST_PARTS:
        periods = np.searchsorted(np.sort(times), times) * _PERIODS // len(times)
        parts = periods if groups is None else periods * _GROUP_PARTS + groups % _GROUP_PARTS
    for part in np.unique(parts):
        rows = parts == part
        past = times < times[rows].min()
        yield rows, past if groups is None else past & ~np.isin(groups, groups[rows])


def _ties(result: Classification) -> tuple[Array | None, Array | None]:
    """The test rows' times and groups, where they have any."""
    predictions, supplied = result.predictions, result.test.test_set
    if supplied is None:
        return predictions.times, predictions.units if predictions.times is None else predictions.groups
    rows, schema = supplied.data, result.data.schema
    times, groups = (
        next((rows.column(name) for name in schema.with_role(role) if name in rows.schema), None)
        for role in (Role.TIME, Role.GROUP)
    )
    return (
        np.nan_to_num(times, nan=-math.inf) if times is not None and times.dtype.kind == "f" else None,
        None if groups is None else np.unique(groups.astype(str), return_inverse=True)[1],
    )
