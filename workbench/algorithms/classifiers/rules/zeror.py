"""The baseline that every other learner has to beat."""

import numpy as np

from workbench.data import Array
from workbench.evaluation.predictions import class_prior
from workbench.language import tr, trc
from workbench.plugins import (
    Capabilities,
    Classifier,
    Dataset,
    FittedClassifier,
    Kind,
    Progress,
    TableView,
    View,
)
from workbench.wording import exact


class Constant(FittedClassifier, stored_as="ZeroR"):
    answer: Array

    def predict(self, data: Dataset) -> Array:
        return np.repeat(self.answer[None], len(data), axis=0)

    def explain(self, row: Dataset) -> list[View]:
        return self.views(row)

    def describe(self) -> str:
        labels = self.schema.class_attribute.labels
        return f"ZeroR predicts class value: {labels[self.answer.argmax()] if labels else exact(float(self.answer))}"

    def views(self, data: Dataset) -> list[View]:
        target = self.schema.class_attribute
        caption = tr("ZeroR looks at no attribute, and gives this answer for every instance.")
        if not target.is_nominal:
            return [
                TableView(
                    trc("what ZeroR answers", "Guess"),
                    [tr("Mean of {target}", target=target.name)],
                    [[float(self.answer)]],
                    caption=caption,
                )
            ]
        rows = list(zip(target.labels, self.answer.tolist(), strict=True))
        hints = {
            tr("Probability"): tr(
                "The class's share of the training instances, with one added to each count."
            )
        }
        return [
            TableView(
                trc("what ZeroR answers", "Guess"),
                [tr("Class"), tr("Probability")],
                rows,
                hints,
                caption=caption,
            )
        ]


class ZeroR(Classifier):
    name = "weka.classifiers.rules.ZeroR"
    group = "Rules"
    summary = tr(
        "Always guesses the commonest class, or the mean. A useful model has to do better than this."
    )
    capabilities = Capabilities(tuple(Kind), [Kind.NOMINAL, Kind.NUMERIC, Kind.DATE], sparse=True)

    def fit(self, data: Dataset, progress: Progress) -> Constant:
        return Constant(data.schema, class_prior(data))
