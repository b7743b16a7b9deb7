"""A classifier's answers as new attributes."""

from dataclasses import replace

import numpy as np

from workbench.data import MISSING_LABEL, Array, Role
from workbench.evaluation.honesty import inner_folds
from workbench.language import tr
from workbench.plugins import (
    Attribute,
    Capabilities,
    Column,
    Dataset,
    Filter,
    FittedClassifier,
    FittedFilter,
    Integer,
    Objection,
    Progress,
    Schema,
    SchemeOption,
    Switch,
    train,
)
from workbench.plugins.training import with_ties
from workbench.wording import quoted

from ..answers import answers_of
from ..reshape.columns import adding_roles, unused

# English on purpose: the names of attributes.
_ANSWER = "classification"
_FOLDS = 5


class Classified(FittedFilter, stored_as="AddClassification"):
    """A name is empty where that column is not wanted. New rows count as having no class, and so no error."""

    classifier: FittedClassifier
    answer: str
    chances: tuple[str, ...]
    error: str
    replaces_class: bool

    def transform(self, data: Dataset) -> Dataset:
        hidden = data.with_class_hidden()
        return self.added_to(data, self.predicted(hidden), hidden.class_values)

    def predicted(self, data: Dataset) -> Array:
        if not len(data):
            labels = data.schema.class_attribute.labels
            return np.empty((0, len(labels)) if labels else 0)
        return self.classifier.predict(data.with_class_hidden())

    def added_to(self, data: Dataset, predicted: Array, actual: Array) -> Dataset:
        target, answers = data.schema.class_attribute, answers_of(predicted)
        columns = [Column(replace(target, name=self.answer), answers)] if self.answer else []
        columns += map(Column, map(Attribute, self.chances), np.atleast_2d(predicted.T.copy()))
        if self.error and target.is_nominal:
            is_wrong = np.where(actual < 0, MISSING_LABEL, answers != actual)
            columns.append(Column(Attribute.nominal(self.error, ("no", "yes")), is_wrong))
        elif self.error:
            columns.append(Column(Attribute(self.error, unit=target.unit), answers - actual))
        # With the answer, the error would spell out the class.
        table = adding_roles(data.appending(columns), {self.error: Role.CARRIED})
        if not self.replaces_class:
            return table
        return table.without([table.schema.index(target.name)]).with_class(self.answer or None)


class AddClassification(Filter):
    name = "weka.filters.supervised.attribute.AddClassification"
    group = "New features"
    summary = tr("Trains a classifier, and adds what it predicts for each instance as an attribute.")

    answer = Switch(
        "-classification",
        False,
        tr("Add the prediction"),
        tr("The label or number that it predicts."),
        weka="outputClassification",
    )
    chances = Switch(
        "-distribution",
        False,
        tr("Add the probabilities"),
        tr("An attribute for each class."),
        weka="outputDistribution",
    )
    error = Switch(
        "-error",
        False,
        tr("Add the error"),
        tr("Whether it is wrong, or by how much. This is carried, and never learned from."),
        weka="outputErrorFlag",
    )
    classifier = SchemeOption(
        "-W", "ZeroR", tr("Classifier"), tr("What makes the predictions."), weka="classifier"
    )
    folds = Integer(
        "-folds",
        _FOLDS,
        tr("Folds"),
        tr(
            "Each training instance is predicted by a model that has not seen it. With none, as in Weka, "
            "the model has seen it, and the new attributes give its class away."
        ),
        low=1,
        high=1000,
        low_means=tr("None"),
        advanced=True,
    )
    replaces_class = Switch(
        "-remove-old-class",
        False,
        tr("Remove the old class"),
        tr("The prediction becomes the class."),
        advanced=True,
        weka="removeOldClass",
    )

    def handles(self) -> Capabilities:
        return replace(self.capabilities, classes=self.classifier.build().handles().classes)

    def objection(self, schema: Schema) -> Objection | None:
        return self.classifier.build().objection(schema)

    def as_in_weka(self, schema: Schema) -> dict[str, int]:
        return {"folds": 1} if self.folds == _FOLDS else {}

    def caution(self, schema: Schema, final: Schema) -> str:
        if not (self.answer and final.class_name == (name := schema.unused_name(_ANSWER))):
            return ""
        return tr(
            "The class {name} holds a model's predictions, so this score only says how well they are retraced.",
            name=quoted(name),
        )

    def fit(self, data: Dataset, progress: Progress) -> Classified:
        taken, labels = set(data.schema.names), data.schema.class_attribute.labels
        chances = [f"distribution_{label}" for label in labels] or ["distribution"]
        return Classified(
            train(self.classifier, data, progress),
            unused(_ANSWER, taken) if self.answer else "",
            tuple(unused(name, taken) for name in chances if self.chances),
            unused("error", taken) if self.error else "",
            self.replaces_class,
        )

    def apply(self, data: Dataset, progress: Progress) -> tuple[FittedFilter, Dataset]:
        share = 1 / (self.folds + 1)
        fitted = self.fit(data, progress.between(0, share))
        predicted = np.array(fitted.predicted(data))
        if self.folds > 1 and len(data) > 1:
            # Tested in time, the earliest rows are in no fold and get no answer.
            predicted[:] = np.nan if predicted.ndim == 1 else 0
            for done, fold in enumerate(inner_folds(with_ties(data), self.folds, 1), 1):
                model = train(
                    self.classifier,
                    data.take(fold.train()),
                    progress.between(done * share, (done + 1) * share),
                )
                predicted[fold.test] = model.predict(data.take(fold.test).with_class_hidden())
        return fitted, fitted.added_to(data, predicted, data.class_values)
