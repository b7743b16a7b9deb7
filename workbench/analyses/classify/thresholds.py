"""Choosing a threshold for one class: the answers at each, and the one that costs least."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from workbench.data import Array, Note
from workbench.errors import WorkbenchError
from workbench.evaluation.curves import ThresholdCurve, ratio, threshold_curve
from workbench.evaluation.metrics import against_rest, measure
from workbench.evaluation.predictions import Predictions
from workbench.language import tr
from workbench.models.threshold import Threshold, WithThreshold, round_between, runners_up
from workbench.storage.stored import Stored
from workbench.wording import quoted

from .result import Classification
from .tuning import cross_fitted

# English on purpose: projects saved without `threshold_note` have only this to tell the note by.
_OLD_NOTE = "The model keeps a threshold: it "
_DEAREST_MISS = 1e9


class CostSettings(Stored, stored_as="Stakes", eq=True, typed=True):
    """The share of the class where the model will be used, and what each kind of mistake on it costs."""

    prior: float
    miss: float = 1.0
    false_alarm: float = 1.0

    @property
    def slope(self) -> float:
        """Of the lines of equal cost in a ROC plot. It is infinite where misses cost nothing."""
        misses = self.prior * self.miss
        return (1 - self.prior) * self.false_alarm / misses if misses else math.inf

    def cost(self, false_positive_rate: Array | float, true_positive_rate: Array | float) -> Array:
        """What an instance costs on average."""
        misses = self.prior * self.miss * (1 - np.asarray(true_positive_rate))
        return misses + (1 - self.prior) * self.false_alarm * false_positive_rate

    def equal_cost_line(self, point: "OperatingPoint") -> tuple[Array, Array]:
        """The two ends, on the edges of the ROC plot, of the line of points that cost what this one does."""
        x, y, slope = point.false_positive_rate, point.true_positive_rate, self.slope
        if math.isinf(slope):
            return np.array([x, x]), np.array([0.0, 1.0])
        across = np.clip(x + np.array([-y, 1 - y]) / slope, 0, 1) if slope else np.array([0.0, 1.0])
        return across, y + slope * (across - x)


@dataclass(frozen=True)
class OperatingPoint:
    threshold: float
    false_positive_rate: float
    true_positive_rate: float
    cost: float


class Sweep:
    """One class against the rest, on the rows that the confusion matrix counts."""

    def __init__(self, predictions: Predictions, code: int) -> None:
        scored = predictions.scored
        self.code, self._size = code, len(predictions.target.labels)
        self.curve: ThresholdCurve = threshold_curve(predictions, code, scored)
        self._scores, self._weights = predictions.output[scored, code], predictions.weights[scored]
        self._first_cells = predictions.actual[scored].astype(np.intp) * self._size
        self._runners_up = runners_up(predictions.output, code)[scored]

    def confusion(self, threshold: float | Array) -> Array:
        cells = self._first_cells + np.where(self._scores >= threshold, self.code, self._runners_up)
        return np.bincount(cells, self._weights, self._size**2).reshape(self._size, self._size)

    def stakes(self, costs: Array | None = None) -> CostSettings:
        """The test rows' share of the class, and a cost matrix boiled down to that class against the rest."""
        sizes, code = self.confusion(0).sum(axis=1), self.code
        prior = float(ratio(sizes[code], sizes.sum()))
        if costs is None:
            return CostSettings(prior)
        others = np.where(np.arange(self._size) == code, 0, sizes)
        shares = ratio(others, others.sum())
        miss, false_alarm = costs[code] - costs[code, code], costs[:, code] - np.diag(costs)
        return CostSettings(prior, float(miss @ shares), float(false_alarm @ shares))

    def miss_cost(self, stakes: CostSettings) -> float:
        """How many false alarms among the test rows one miss among them is worth."""
        members, others = self.curve.true_positives[-1], self.curve.false_positives[-1]
        worth = others / (members * stakes.slope) if members and stakes.slope else _DEAREST_MISS
        return float(f"{min(worth, _DEAREST_MISS):.12g}")

    def point(self, threshold: float, stakes: CostSettings) -> OperatingPoint:
        curve = self.curve
        index = np.count_nonzero(curve.thresholds[1:] >= threshold)
        across = float(ratio(curve.false_positives[index], curve.false_positives[-1]))
        up = float(ratio(curve.true_positives[index], curve.true_positives[-1]))
        return OperatingPoint(threshold, across, up, float(stakes.cost(across, up)))

    def best(self, stakes: CostSettings) -> OperatingPoint:
        """Of equally cheap points, the one with the highest threshold."""
        curve = self.curve
        index = int(stakes.cost(curve.false_positive_rate, curve.true_positive_rate).argmin())
        if index == len(curve.thresholds) - 1:
            return self.point(0.0, stakes)
        below, reached = float(curve.thresholds[index + 1]), float(curve.thresholds[index])
        return self.point(round_between(below, min(reached, 1.0)) if below < 1 else math.inf, stakes)


def checked_sweep(predictions: Predictions, code: int) -> Sweep:
    sweep = Sweep(predictions, code)
    if not sweep.curve.is_defined:
        raise WorkbenchError(
            tr(
                "Choosing a threshold needs test instances both in the class {label} and outside it.",
                label=quoted(predictions.target.labels[code]),
            )
        )
    return sweep


def with_threshold(
    result: Classification, threshold: Threshold | None, tuned: bool = True, miss_cost: float = 1.0
) -> Classification:
    """The same test, with a model that answers by this threshold, or with None by the likeliest label.

    `tuned` says that it was chosen by looking at these test rows, with a miss worth `miss_cost` false alarms.
    Each row is then scored by a threshold that was chosen without it.
    """
    learner = result.model.learner
    learner = learner.inner if isinstance(learner, WithThreshold) else learner
    old = find_threshold_note(result.threshold_note, result.notes)
    new, by_row, tuned_for = None, None, None
    notes = [note for note in result.notes if note != old]
    if threshold is not None:
        learner = WithThreshold(learner.schema, learner, threshold)  # type: ignore[arg-type]
        text = threshold.as_kept(result.predictions.target.labels)
        if tuned:
            by_row, tuned_for = cross_fitted(result, threshold, miss_cost)
            text += " " + tr("Each test instance was scored by a threshold that was chosen without it.")
        notes.append(new := Note(text))
    predictions = replace(result.predictions, threshold=threshold, row_thresholds=by_row)
    return replace(
        result,
        model=replace(result.model, learner=learner),
        notes=tuple(notes),
        threshold_note=new,
        miss_cost=tuned_for,
        predictions=predictions,
        metrics=measure(predictions),
        on_training=result.on_training and replace(result.on_training, threshold=threshold),
    )


def unseen_cost(result: Classification, sweep: Sweep, threshold: float, stakes: CostSettings) -> float:
    """What a tuned threshold costs on instances that did not choose it."""
    by_row, _ = cross_fitted(result, Threshold(sweep.code, threshold), sweep.miss_cost(stakes))
    (hits, misses), (alarms, rest) = against_rest(
        sweep.confusion(by_row[result.predictions.scored]), sweep.code
    )
    return float(stakes.cost(ratio(alarms, alarms + rest), ratio(hits, hits + misses)))


def find_threshold_note(marked: Note | None, notes: Iterable[Note]) -> Note | None:
    return marked or next((note for note in notes if note.text.startswith(_OLD_NOTE)), None)
