"""Weights that were learned an instance at a time, with the course of their learning."""

import numpy as np

from workbench.algorithms.numerics import softmax
from workbench.data import Array
from workbench.plugins import CurvesView, Dataset, FittedClassifier, Series, TableView, View
from workbench.plugins.explaining import front_runners
from workbench.wording import counted, quoted

from ..equations import Sums, one_of
from ..evidence import contributions, label_evidence, number_evidence
from .losses import LOG, NAMES


class OnlineModel(FittedClassifier, stored_as="OnlineLinear"):
    """`classes` are those that had instances. Two share one sum, and more have one each.

    `errors` has, for each epoch, the percentage of wrong labels or the root mean squared error.
    """

    sums: Sums
    classes: Array
    loss: int
    errors: Array
    normalized: bool

    def predict(self, data: Dataset) -> Array:
        scores = self.sums.of(data)
        if not len(self.classes):
            return scores[:, 0]
        scores = np.hstack([-scores, scores]) if len(self.classes) == 2 else scores
        probabilities = np.zeros((len(data), len(self.schema.class_attribute.labels)))
        if self.loss == LOG:
            probabilities[:, self.classes] = softmax(-np.logaddexp(0, -scores))
        else:
            probabilities[np.arange(len(data)), self.classes[scores.argmax(axis=1)]] = 1
        return probabilities

    @property
    def _headings(self) -> list[str]:
        target = self.schema.class_attribute
        labels = [target.labels[code] for code in self.classes]
        if len(labels) == 2:
            return [f"{labels[1]} against {labels[0]}"]
        return [f"{label} against the rest" for label in labels] or [target.name]

    def explain(self, row: Dataset) -> list[View]:
        if not len(self.classes):
            return [number_evidence(row, *contributions(self.sums, row, np.ones(1)))]
        if len(self.classes) == 1:
            return []
        by_class = np.array([[-0.5], [0.5]]) if len(self.classes) == 2 else np.eye(len(self.classes))
        first, second = front_runners(by_class @ self.sums.of(row)[0])
        codes = (self.classes[first], self.classes[second])
        return [label_evidence(self.sums, row, by_class[first] - by_class[second], codes, "Part of the sum")]

    def describe(self) -> str:
        scaled_as = "normalized" if self.normalized else ""
        sums = (f"{name} =\n\n{self.sums.equation(i, scaled_as)}" for i, name in enumerate(self._headings))
        return "\n\n".join(
            [f"Loss function: {NAMES[self.loss]}, after {counted(len(self.errors), 'epoch')}", *sums]
        )

    def views(self, data: Dataset) -> list[View]:
        reading = {
            0: "The sum is the prediction.",
            2: "A sum above 0 means the first class named, and otherwise it is the second.",
        }.get(len(self.classes), "The class with the highest sum wins.")
        equations = self.sums.equations_view(self._headings, reading)
        return [self._curve(), one_of("Class", self._headings, self._influence), equations, self._table()]

    def _curve(self) -> View:
        caption = (
            "An epoch is one pass over the training instances, and each is tested just before it is learned "
            "from. If the curve is still falling at the end, more epochs may help."
        )
        measure = "Wrong (%)" if len(self.classes) else "Root mean squared error"
        curve = Series("Training instances", np.arange(1, len(self.errors) + 1), self.errors)
        return CurvesView("Error per epoch", "Epoch", measure, [curve], caption=caption)

    def _influence(self, index: int) -> View:
        caption = (
            f"Higher values raise the sum for {quoted(self._headings[index])} where the bar points right."
        )
        unit = "over the attribute's range" if self.normalized else "per unit"
        return self.sums.bars(index, "Influence", f"Change in the sum {unit}", caption)

    def _table(self) -> View:
        names, coefficients = self.sums.encoder.names, self.sums.coefficients
        rows = [[names[column], *coefficients[column].tolist()] for column in self.sums.shown()]
        rows.append(["(intercept)", *self.sums.intercepts.tolist()])
        caption = (
            "What one unit more of an attribute adds to each sum. Attributes that add nothing are left out."
        )
        return TableView("Coefficients", ["Attribute", *self._headings], rows, caption=caption)
