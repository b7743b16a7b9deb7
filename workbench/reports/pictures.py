"""What the pictures of a result draw, thinned to what a screen can show."""

from dataclasses import dataclass

import numpy as np

from workbench.data import Array
from workbench.evaluation.curves import threshold_curve
from workbench.evaluation.result import Classification, Clustering

_MOST_POINTS = 1_000


@dataclass(frozen=True, eq=False)
class Roc:
    """The ROC curve of the class with this code. `area` comes from all points."""

    code: int
    area: float
    false_positive_rate: Array
    true_positive_rate: Array
    thresholds: Array


def roc_curves(result: Classification) -> tuple[Roc, ...]:
    """One for each class that has test instances both in it and outside it."""
    curves = []
    for code in range(len(result.predictions.target.labels)):
        if (curve := threshold_curve(result.predictions, code)).is_defined:
            across, up = curve.false_positive_rate, curve.true_positive_rate
            steps = np.floor((across + up) * _MOST_POINTS / 2)
            # Both ends of each short stretch, so that no corner is cut.
            kept = (np.diff(steps, prepend=-1) != 0) | (np.diff(steps, append=np.inf) != 0)
            curves.append(Roc(code, curve.roc_area, across[kept], up[kept], curve.thresholds[kept]))
    return tuple(curves)


def telling_pair(result: Clustering) -> tuple[int, int]:
    """The two attributes on which the clusters differ most, numbers with many values before the others."""
    rows = np.flatnonzero(result.assignments >= 0)[:: max(1, len(result.data) // 5_000)]
    data, clusters = result.data.take(rows), result.assignments[rows]

    def merit(index: int) -> tuple[bool, float]:
        values = data.numbers(index)
        known = ~np.isnan(values)
        if not (known.any() and np.ptp(values[known]) > 0):
            return False, -1.0
        centred, groups = values[known] - values[known].mean(), clusters[known]
        between = (np.bincount(groups, centred) ** 2 / np.maximum(np.bincount(groups), 1)).sum()
        return data.schema[index].is_numeric and len(np.unique(centred)) > 5, float(
            between / (centred @ centred)
        )

    used = [data.schema.index(a.name) for a in result.model.learner.schema if a.is_numeric or a.is_nominal]
    best = sorted(sorted(used, key=merit, reverse=True)[:2]) or [0]
    return best[0], best[-1]
