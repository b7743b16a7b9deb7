"""Drop the training instances that a classifier gets wrong."""

from dataclasses import replace

import numpy as np

from workbench.data import Array
from workbench.data.arrays import is_missing
from workbench.evaluation.honesty import inner_folds
from workbench.language import tr
from workbench.plugins import (
    Capabilities,
    Dataset,
    Integer,
    Number,
    Objection,
    Progress,
    Schema,
    SchemeOption,
    Switch,
    train,
)
from workbench.plugins.training import with_ties

from ..answers import answers_of
from .choosing import RowChoice
from .folds import plain_folds


class RemoveMisclassified(RowChoice):
    name = "weka.filters.unsupervised.instance.RemoveMisclassified"
    summary = tr(
        "Removes the training instances that a classifier gets wrong, which may be wrongly labelled."
    )
    advice_if_empty = tr("Choose another classifier, or raise Largest error (-T).")

    classifier = SchemeOption(
        "-W", "ZeroR", tr("Classifier"), tr("What makes the predictions."), weka="classifier"
    )
    folds = Integer(
        "-F",
        0,
        tr("Folds"),
        tr("With 2 or more, each training instance is predicted by a model that has not seen it."),
        low=0,
        high=1000,
        low_means=tr("None"),
        weka="numFolds",
    )
    rounds = Integer(
        "-I",
        0,
        tr("Most rounds"),
        tr("It trains again on what is left, until nothing more goes."),
        low=0,
        low_means=tr("No limit"),
        weka="maxIterations",
    )
    threshold = Number(
        "-T",
        0.1,
        tr("Largest error"),
        tr("For a numeric class: how far off still counts as right."),
        low=0,
        weka="threshold",
    )
    invert = Switch(
        "-V",
        False,
        tr("Keep these instead"),
        tr("Keep only the instances that it gets wrong."),
        weka="invert",
    )
    target = Integer(
        "-C",
        -1,
        tr("Attribute to predict"),
        tr("Its position, counted from 0."),
        low=-1,
        low_means=tr("The class"),
        advanced=True,
        weka="classIndex",
    )

    def handles(self) -> Capabilities:
        return replace(
            self.capabilities, classes=self.classifier.build().handles().classes if self.target < 0 else ()
        )

    def uses_class(self, schema: Schema) -> bool:
        return True

    def objection(self, schema: Schema) -> Objection | None:
        if self.target >= len(schema):
            return Objection(tr("Attribute to predict (-C) lies past the last attribute."))
        return self.classifier.build().objection(self._aimed(schema))

    def kept(self, data: Dataset, progress: Progress) -> Array:
        data = with_ties(replace(data, schema=self._aimed(data.schema)))
        unknown = is_missing(data.class_values)
        left, done = np.flatnonzero(~unknown), 0
        while len(left) and (done < self.rounds or not self.rounds):
            progress(done / (done + 2))
            wrong = self._wrong(data.take(left), progress.between(done / (done + 2), (done + 1) / (done + 3)))
            if not wrong.any():
                break
            left, done = left[~wrong], done + 1
        # Rows without a class cannot be wrong.
        right = unknown.copy()
        right[left] = True
        return right != self.invert

    def _aimed(self, schema: Schema) -> Schema:
        return schema if self.target < 0 else replace(schema, class_index=self.target)

    def _wrong(self, data: Dataset, progress: Progress) -> Array:
        rows, wrong = np.arange(len(data)), np.zeros(len(data), bool)
        if self.folds < 2 or len(data) < 2:
            parts = [(rows, rows)]
        elif data.ties is not None:
            parts = [(fold.train(), fold.test) for fold in inner_folds(data, self.folds, 1)]
        else:
            folds = plain_folds(data, rows, min(self.folds, len(data)), stratified=True)
            parts = [(np.concatenate(folds[:n] + folds[n + 1 :]), test) for n, test in enumerate(folds)]
        for done, (training, test) in enumerate(parts):
            share = progress.between(done / len(parts), (done + 1) / len(parts))
            model = train(self.classifier, data.take(training), share)
            answers = answers_of(model.predict(data.take(test).with_class_hidden()))
            allowed = 0 if data.schema.class_attribute.is_nominal else self.threshold
            wrong[test] = ~(np.abs(answers - data.class_values[test]) <= allowed)
        return wrong
