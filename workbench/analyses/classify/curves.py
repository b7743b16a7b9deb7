"""The curves of a result, thinned to what a screen can show."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from workbench.data import Array
from workbench.evaluation.curves import ThresholdCurve, brier_score, calibration, threshold_curve
from workbench.evaluation.predictions import Predictions
from workbench.language import tr, trn

from .result import Classification

_MOST_POINTS = 500


@dataclass(frozen=True, eq=False)
class Curve:
    """`figure` sums it up, and comes from all points. Each point has a threshold, or else a weight."""

    x: Array
    y: Array
    figure: float
    guessing: tuple[float, float]
    """The height of the reference line at the left and at the right."""
    thresholds: Array | None = None
    weights: Array | None = None

    def remark(self, point: int) -> str:
        if self.weights is not None:
            return trn("from {n} instance", "from {n} instances", self.weights[point])
        if self.thresholds is None or np.isinf(self.thresholds[point]):
            return ""
        return tr(
            "when a probability of {threshold:.4g} or more counts as this class",
            threshold=self.thresholds[point],
        )


@dataclass(frozen=True)
class CurveKind:
    """`reference` names the dashed line, and `figure` what `Curve.figure` is."""

    title: str
    x_label: str
    y_label: str
    reference: str
    figure: str
    caption: str
    draw: Callable[[ThresholdCurve], Curve] | None


def roc_of(curve: ThresholdCurve) -> Curve:
    return _thinned(curve.false_positive_rate, curve.true_positive_rate, curve.roc_area, (0, 1), curve)


def _precision_recall(curve: ThresholdCurve) -> Curve:
    """In steps, since a straight line between two points would promise a precision that no threshold gives."""
    flat = (curve.prior, curve.prior)
    points = _thinned(curve.true_positive_rate, _from_second(curve.precision), curve.prc_area, flat, curve)
    assert points.thresholds is not None
    x, y, thresholds = (np.repeat(values, 2) for values in (points.x, points.y, points.thresholds))
    return Curve(x[:-1], y[1:], points.figure, flat, thresholds[1:])


def _lift(curve: ThresholdCurve) -> Curve:
    lift = _from_second(curve.precision) / curve.prior
    return _thinned(curve.share_picked, lift, _found_in_top_tenth(curve) / 0.1, (1, 1), curve)


def _gains(curve: ThresholdCurve) -> Curve:
    return _thinned(curve.share_picked, curve.true_positive_rate, _found_in_top_tenth(curve), (0, 1), curve)


def _found_in_top_tenth(curve: ThresholdCurve) -> float:
    return float(np.interp(0.1, curve.share_picked, curve.true_positive_rate))


def _from_second(precision: Array) -> Array:
    """With nothing picked there is no precision, so the curve starts level."""
    return np.where(np.isnan(precision), precision[~np.isnan(precision)][0], precision)


def _thinned(
    x: Array, y: Array, figure: float, guessing: tuple[float, float], curve: ThresholdCurve
) -> Curve:
    way = np.cumsum(np.abs(np.diff(x, prepend=x[0])) + np.abs(np.diff(y, prepend=y[0])) / (y.max() or 1))
    steps = np.floor(way / way[-1] * _MOST_POINTS / 2)
    # Both ends of each short stretch, so that no corner is cut.
    kept = (np.diff(steps, prepend=-1) != 0) | (np.diff(steps, append=np.inf) != 0)
    return Curve(x[kept], y[kept], figure, guessing, curve.thresholds[kept])


_PICKED = tr("Share of instances picked, likeliest first")
CURVE_KINDS = {
    "roc": CurveKind(
        tr("ROC"),
        tr("False positive rate"),
        tr("True positive rate"),
        tr("guessing"),
        tr("area"),
        tr(
            "How many of a class are found (up) for how many false alarms (right), as the model is asked to be "
            "less sure. The nearer the top left corner, the better. In brackets is the area under the curve."
        ),
        roc_of,
    ),
    "precision-recall": CurveKind(
        tr("Precision-recall"),
        tr("Recall"),
        tr("Precision"),
        tr("guessing"),
        tr("area"),
        tr(
            "How often the answer is right (up) as more of a class is found (right). The nearer the top right corner, "
            "the better. For a rare class it tells more than ROC. In brackets is the area under the curve."
        ),
        _precision_recall,
    ),
    "lift": CurveKind(
        tr("Lift"),
        _PICKED,
        tr("Lift"),
        tr("picking at random"),
        tr("lift in the top tenth"),
        tr(
            "Pick the instances that the model finds likeliest. A lift of 3 means that three times as many "
            "of them are in the class as in a random pick. In brackets is the lift of the top tenth."
        ),
        _lift,
    ),
    "gains": CurveKind(
        tr("Gains"),
        _PICKED,
        tr("Share of the class found"),
        tr("picking at random"),
        tr("found in the top tenth"),
        tr(
            "Pick the instances that the model finds likeliest, and read off how much of the class you catch. "
            "The steeper the start, the better. In brackets is the share that the top tenth catches."
        ),
        _gains,
    ),
    "calibration": CurveKind(
        tr("Calibration"),
        tr("Predicted probability"),
        tr("Share really in the class"),
        tr("honest probabilities"),
        tr("Brier score"),
        tr(
            "Of the instances given 0.8, about 80% should be in the class. Below the dashed line the "
            "model's probabilities are too high, and above it too low. In brackets is their mean squared "
            "error (Brier score): lower is better."
        ),
        None,
    ),
}


def curve_of(predictions: Predictions, kind: str, code: int) -> Curve | None:
    """None unless there are test instances both in the class and outside it."""
    if code not in classes_with_curves(predictions):
        return None
    if (draw := CURVE_KINDS[kind].draw) is not None:
        if predictions.is_guessing:
            # What differs between the folds' guesses is no ranking.
            level = np.broadcast_to(predictions.output.mean(axis=0), predictions.output.shape)
            predictions = replace(predictions, output=level)
        return draw(threshold_curve(predictions, code))
    predicted, observed, weights = calibration(predictions, code)
    return Curve(predicted, observed, brier_score(predictions, code), (0, 1), weights=weights)


def classes_with_curves(predictions: Predictions) -> list[int]:
    present = np.flatnonzero(predictions.class_sizes > 0).tolist()
    return present if len(present) > 1 else []


def class_of_interest(result: Classification) -> int:
    """For what needs one label: the outcome that matters, or else the rarest."""
    code, predictions = result.outcome_code, result.predictions
    return predictions.rarest if code is None else code
