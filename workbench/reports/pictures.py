"""What the pictures of a result draw, thinned to what a screen can show."""

from dataclasses import dataclass

import numpy as np

from workbench.data import Array
from workbench.evaluation.curves import threshold_curve
from workbench.evaluation.result import Classification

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
