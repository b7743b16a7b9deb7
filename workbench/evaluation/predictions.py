"""What a model answered for each test row."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from workbench.data import Array, Attribute, Dataset
from workbench.models.threshold import Threshold, decide
from workbench.storage.soundness import are_places, require
from workbench.storage.stored import Stored


class Predictions(Stored, stored_as="Predictions", typed=True):
    """One entry per test row, in the order tested.

    `actual` is a label's code or a number, NaN where unknown. `output` is what the learner's
    `predict` gave. `priors[folds[i]]` is what one would answer from the training classes alone.
    `threshold` is the one that the model keeps, if any. `units` numbers each row's group or period, where
    rows are not independent. `last_known` is the class of the latest training rows, in a test by time.
    Where the threshold was tuned, `row_thresholds` has the one that was chosen without each row.
    A test by time keeps the rows' `times` and `groups` for that.
    """

    target: Attribute
    row_ids: Array
    folds: Array
    weights: Array
    actual: Array
    output: Array
    priors: Array
    threshold: Threshold | None = None
    units: Array | None = None
    last_known: Array | None = None
    row_thresholds: Array | None = None
    times: Array | None = None
    groups: Array | None = None

    @classmethod
    def of_one_fold(cls, tested: Dataset, output: Array, prior: Array | None = None) -> "Predictions":
        """For a learner's own trials. Without `prior`, figures that are relative to guessing mean nothing."""
        target, folds = tested.schema.class_attribute, np.zeros(len(tested), np.int32)
        priors = output[:1] if prior is None else prior[None]
        return cls(target, tested.row_ids, folds, tested.weights, tested.numbers(target.name), output, priors)

    @cached_property
    def predicted(self) -> Array:
        """The answered label's code, or the number; NaN where the learner gave no answer."""
        if not self.target.is_nominal:
            return self.output
        codes = decide(self.output, self.threshold, self.row_thresholds)
        return np.where(codes >= 0, codes, np.nan)

    @cached_property
    def confidence(self) -> Array:
        """The probability of the label that was answered."""
        return self.output[np.arange(len(self.output)), np.nan_to_num(self.predicted).astype(np.intp)]

    @cached_property
    def class_sizes(self) -> Array:
        """The weight of each label's test rows."""
        known = ~np.isnan(self.actual)
        return np.bincount(self.actual[known].astype(np.intp), self.weights[known], len(self.target.labels))

    @property
    def rarest(self) -> int:
        """The code of the label with the fewest test rows, of those that have any."""
        return int(np.where(self.class_sizes > 0, self.class_sizes, np.inf).argmin())

    @cached_property
    def scored(self) -> Array:
        """Which rows have both a known class and an answer."""
        return ~(np.isnan(self.actual) | np.isnan(self.predicted))

    @cached_property
    def is_guessing(self) -> bool:
        """Whether the model gave all rows the same answer, which changes only from fold to fold."""
        same_fold = self.folds[1:] == self.folds[:-1]
        if same_fold.sum() * 2 < len(self.folds):
            return bool(np.allclose(self.output, self.priors[self.folds], rtol=1e-9, atol=0))
        return bool((self.output[1:] == self.output[:-1])[same_fold].all())

    def baseline(self) -> "Predictions":
        """The same test for always guessing the commonest class, or the mean."""
        fields = (self.target, self.row_ids, self.folds, self.weights, self.actual)
        return Predictions(*fields, self.priors.take(self.folds, axis=0), self.priors, units=self.units)

    def repeating_last(self) -> "Predictions | None":
        """The same test for always answering the last known value."""
        if (last := self.last_known) is None:
            return None
        output = (
            (last[:, None] == np.arange(len(self.target.labels))) * 1.0 if self.target.is_nominal else last
        )
        return replace(self, output=output, threshold=None, last_known=None, row_thresholds=None)

    def check(self) -> None:
        rows, labels, is_nominal = self.actual.shape, len(self.target.labels), self.target.is_nominal
        require(
            self.row_ids.shape == self.folds.shape == self.weights.shape == rows,
            self.output.shape == ((*rows, labels) if is_nominal else rows),
            are_places(self.folds, len(self.priors)),
            self.units is None or (self.units.shape == rows and are_places(self.units, len(self.units))),
            all(
                each is None or each.shape == rows
                for each in (self.last_known, self.row_thresholds, self.times, self.groups)
            ),
            not (is_nominal and ((self.actual < 0) | (self.actual >= labels)).any()),
        )


def class_prior(data: Dataset) -> Array:
    """The class shares with one added to each count, or the mean of a numeric class."""
    target, values = data.schema.class_attribute, data.numbers(data.schema.class_attribute.name)
    known = ~np.isnan(values)
    values, weights = values[known], data.weights[known]
    if not target.is_nominal:
        return np.array(values @ weights / weights.sum() if weights.sum() > 0 else np.nan)
    counts = np.bincount(values.astype(np.intp), weights, len(target.labels)) + 1
    return counts / counts.sum()
