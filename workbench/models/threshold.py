"""How probabilities become an answer: the likeliest label, unless one label has a threshold of its own."""

import math
from collections.abc import Sequence

import numpy as np

from workbench.data import MISSING_LABEL, Array, Dataset
from workbench.language import in_english, tr
from workbench.plugins import FittedClassifier, View
from workbench.storage.stored import Stored
from workbench.wording import exact, quoted


class Threshold(Stored, stored_as="Threshold", eq=True, typed=True):
    """Answer the label with this code from this probability up, and below it the likeliest other label."""

    code: int
    probability: float

    def in_words(self, labels: Sequence[str]) -> str:
        label = quoted(labels[self.code])
        if self.probability > 1:
            return tr("It never answers {label}", label=label)
        return tr(
            "It answers {label} from a probability of {probability} up",
            label=label,
            probability=exact(self.probability),
        )

    def as_kept(self, labels: Sequence[str]) -> str:
        label = quoted(labels[self.code])
        if self.probability > 1:
            return tr("The model keeps a threshold: it never answers {label}.", label=label)
        return tr(
            "The model keeps a threshold: it answers {label} from a probability of {probability} up.",
            label=label,
            probability=exact(self.probability),
        )


class WithThreshold(FittedClassifier, stored_as="WithThreshold"):
    """A classifier whose probabilities stay as they are, while its answers follow `threshold`."""

    inner: FittedClassifier
    threshold: Threshold

    def predict(self, data: Dataset) -> Array:
        return self.inner.predict(data)

    @in_english()
    def describe(self) -> str:
        rule = self.threshold.in_words(self.schema.class_attribute.labels)
        return f"{self.inner.describe()}\n\nThreshold: {rule[0].lower()}{rule[1:]}."

    def views(self, data: Dataset) -> Sequence[View]:
        return self.inner.views(data)

    def explain(self, row: Dataset) -> Sequence[View]:
        return self.inner.explain(row)

    def check(self) -> None:
        if not (isinstance(self.inner, FittedClassifier) and isinstance(self.threshold, Threshold)):
            raise ValueError("no classifier with a threshold")
        code, labels = self.threshold.code, self.schema.class_attribute.labels
        if not (isinstance(code, int) and 0 <= code < len(labels)) or math.isnan(self.threshold.probability):
            raise ValueError("a threshold that does not fit the class")


def decide(output: Array, threshold: Threshold | None = None, by_row: Array | None = None) -> Array:
    """A label's code for each row of probabilities, or -1 for a row of zeros.

    `by_row` gives each row its own probability in place of the threshold's.
    """
    if threshold is None:
        codes = output.argmax(axis=1)
    else:
        reached = output[:, threshold.code] >= (threshold.probability if by_row is None else by_row)
        codes = np.where(reached, threshold.code, runners_up(output, threshold.code))
    return np.where(output.max(axis=1, initial=0) > 0, codes, MISSING_LABEL)


def round_between(below: float, reached: float) -> float:
    """A short number near the middle, which leaves room on both sides for the scores of new rows."""
    middle = (below + reached) / 2
    candidates = (float(f"{middle:.{digits}g}") for digits in range(2, 17))
    return next((number for number in candidates if below < number < reached), reached)


def runners_up(output: Array, code: int) -> Array:
    """Each row's likeliest label but this one."""
    others = output.copy()
    others[:, code] = -1
    return others.argmax(axis=1)
