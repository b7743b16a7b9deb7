"""Weights that were learned an instance at a time, with the course of their learning."""

from functools import partial

import numpy as np

from workbench.algorithms.numerics import softmax
from workbench.data import Array
from workbench.data.sampling import sampled
from workbench.language import in_english, tr, trn
from workbench.plugins import CurvesView, Dataset, FittedClassifier, Series, TableView, View
from workbench.plugins.explaining import front_runners
from workbench.wording import quoted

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
            return [tr("{label} against {other_label}", label=labels[1], other_label=labels[0])]
        return [tr("{label} against the rest", label=label) for label in labels] or [target.name]

    def explain(self, row: Dataset) -> list[View]:
        if not len(self.classes):
            return [number_evidence(row, *contributions(self.sums, row, np.ones(1)))]
        if len(self.classes) == 1:
            return []
        by_class = np.array([[-0.5], [0.5]]) if len(self.classes) == 2 else np.eye(len(self.classes))
        first, second = front_runners(by_class @ self.sums.of(row)[0])
        codes = (self.classes[first], self.classes[second])
        return [
            label_evidence(self.sums, row, by_class[first] - by_class[second], codes, tr("Part of the sum"))
        ]

    @in_english()
    def describe(self) -> str:
        scaled_as = "normalized" if self.normalized else ""
        sums = (f"{name} =\n\n{self.sums.equation(i, scaled_as)}" for i, name in enumerate(self._headings))
        epochs = trn("{n} epoch", "{n} epochs", len(self.errors))
        return "\n\n".join([f"Loss function: {NAMES[self.loss]}, after {epochs}", *sums])

    def views(self, data: Dataset) -> list[View]:
        reading = {
            0: tr("The sum is the prediction."),
            2: tr("A sum above 0 means the first class named, and otherwise it is the second."),
        }.get(len(self.classes), tr("The class with the highest sum wins."))
        equations = self.sums.equations_view(self._headings, reading)
        return [
            self._curve(),
            one_of(tr("Class"), self._headings, partial(self._influence, sampled(data))),
            equations,
            self._table(),
        ]

    def _curve(self) -> View:
        caption = tr(
            "An epoch is one pass over the training instances, and each is tested just before it is learned "
            "from. If the curve is still falling at the end, more epochs may help."
        )
        measure = tr("Wrong (%)") if len(self.classes) else tr("Root mean squared error")
        curve = Series(tr("Training instances"), np.arange(1, len(self.errors) + 1), self.errors)
        return CurvesView(tr("Error per epoch"), tr("Epoch"), measure, [curve], caption=caption)

    def _influence(self, data: Dataset, index: int) -> View:
        caption = tr(
            "Higher values raise the sum for {heading} where the bar points right.",
            heading=quoted(self._headings[index]),
        )
        unit = (
            tr("Change in the sum over the attribute's range")
            if self.normalized
            else tr("Change in the sum per unit")
        )
        return self.sums.bars(index, tr("Influence"), unit, caption, data)

    def _table(self) -> View:
        names, coefficients = self.sums.encoder.names, self.sums.coefficients
        rows = [[names[column], *coefficients[column].tolist()] for column in self.sums.shown()]
        rows.append([tr("(intercept)"), *self.sums.intercepts.tolist()])
        caption = tr(
            "What one unit more of an attribute adds to each sum. Attributes that add nothing are left out."
        )
        return TableView(tr("Coefficients"), [tr("Attribute"), *self._headings], rows, caption=caption)
