"""Bayes' rule, as if the attributes were independent within each class."""

import numpy as np

from workbench.algorithms.numerics import class_counts, shares, softmax
from workbench.data import Array
from workbench.plugins import Classifier, Dataset, FittedClassifier, Progress, TableView, View
from workbench.plugins.text_tables import aligned
from workbench.plugins.views import Cell
from workbench.wording import rounded

from .estimators import Estimator, LabelCounts, Normal


class NaiveBayesModel(FittedClassifier, stored_as="NaiveBayes"):
    """`estimators` has one for each input attribute."""

    priors: Array
    estimators: tuple[Estimator, ...]

    def predict(self, data: Dataset) -> Array:
        scores = np.tile(np.log(self.priors), (len(data), 1))
        for index, estimator in zip(self.schema.inputs, self.estimators, strict=True):
            scores += estimator.log_likelihoods(data.column(index))
        return softmax(scores)

    def _tables(self) -> list[tuple[str, list[tuple[str, Array]]]]:
        attributes = (self.schema[index] for index in self.schema.inputs)
        return [
            (a.name, estimator.table(a)) for a, estimator in zip(attributes, self.estimators, strict=True)
        ]

    def describe(self) -> str:
        labels = self.schema.class_attribute.labels
        heading = [
            ["", "Class"],
            ["Attribute", *labels],
            ["", *(f"({rounded(p + 1e-9, 2)})" for p in self.priors)],
        ]
        rows: list[list[str]] = []
        for name, table in self._tables():
            rows += [[name], *([f"  {title}", *map(rounded, figures)] for title, figures in table), [""]]
        return "Naive Bayes Classifier\n\n" + aligned(heading, rows)

    def views(self, data: Dataset) -> list[View]:
        rows: list[list[Cell]] = [["(class)", "prior", *self.priors.tolist()]]
        rows += [
            [name, title, *figures.tolist()] for name, table in self._tables() for title, figures in table
        ]
        caption = (
            "What each class looks like: how often it has each label (plus one, so that nothing is impossible), "
            "and the mean and spread of each number. A prediction multiplies the evidence of all attributes."
        )
        headers = ["Attribute", "Value", *self.schema.class_attribute.labels]
        return [TableView("Counts", headers, rows, caption=caption)]


class NaiveBayes(Classifier):
    name = "weka.classifiers.bayes.NaiveBayes"
    group = "Bayes"
    summary = (
        "Weighs the evidence of each attribute separately, by Bayes' rule. Fast, and often hard to beat."
    )
    paper = "John and Langley (1995). Estimating continuous distributions in Bayesian classifiers."
    recommended = True
    weka_ignored = {"-O": False}

    def fit(self, data: Dataset, progress: Progress) -> NaiveBayesModel:
        estimators = progress.map(lambda index, _: self._estimator(data, index), data.schema.inputs)
        return NaiveBayesModel(data.schema, shares(class_counts(data) + 1), tuple(estimators))

    def _estimator(self, data: Dataset, index: int) -> Estimator:
        attribute, values = data.schema[index], data.column(index)
        return (
            LabelCounts.of(values, len(attribute.labels), data)
            if attribute.is_nominal
            else Normal.of(values, data)
        )
