"""Naive Bayes for documents: on how often each word occurs, or only on whether it does."""

from typing import Any

import numpy as np

from workbench.algorithms.numerics import class_counts, softmax
from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Capabilities, Dataset, Kind, Number, Progress, Schema, View, WorkbenchError
from workbench.wording import quoted

from .estimators import LabelCounts
from .evidence import bayes_evidence
from .priors import BayesLearner, log_priors
from .word_model import WordModel


class MultinomialModel(WordModel, stored_as="NaiveBayesMultinomial"):
    def predict(self, data: Dataset) -> Array:
        counts = data.sparse_matrix()
        counts.data = np.fmax(counts.data, 0)
        return softmax(counts @ np.log(self.chances).T + log_priors(self.priors))

    def explain(self, row: Dataset) -> list[View]:
        return bayes_evidence(row, self.priors, np.fmax(row.matrix().T, 0) * np.log(self.chances).T)


class BernoulliModel(WordModel, stored_as="NaiveBayesBernoulli"):
    """A number is present above `threshold`. `labels` has the counts of each nominal input."""

    threshold: float
    labels: tuple[LabelCounts, ...]

    def predict(self, data: Dataset) -> Array:
        present, missing = _presence(data, self.threshold)
        if_absent = np.log1p(-self.chances).T
        scores = present @ (np.log(self.chances).T - if_absent) - missing @ if_absent + if_absent.sum(axis=0)
        for index, counts in zip(_nominal(self.schema), self.labels, strict=True):
            scores += counts.log_likelihoods(data.column(index))
        return softmax(scores + log_priors(self.priors))

    def explain(self, row: Dataset) -> list[View]:
        present, missing = (flags.toarray().T for flags in _presence(row, self.threshold))
        is_word = np.array([self.schema[index].is_numeric for index in self.schema.inputs], dtype=bool)
        logs = np.zeros((len(is_word), len(self.priors)))
        logs[is_word] = np.log(np.where(present, self.chances.T, 1 - self.chances.T)) * (missing == 0)
        for place, counts in zip(np.flatnonzero(~is_word), self.labels, strict=True):
            logs[place] = counts.log_likelihoods(row.column(self.schema.inputs[place]))[0]
        return bayes_evidence(row, self.priors, logs)

    def label_rows(self) -> list[tuple[str, Array]]:
        attributes = (self.schema[index] for index in _nominal(self.schema))
        return [
            (f"{attribute.name}={label}", chances)
            for attribute, counts in zip(attributes, self.labels, strict=True)
            for label, chances in zip(attribute.labels, counts.curves()[1].T, strict=True)
        ]


class WordLearner(BayesLearner):
    paper = "McCallum and Nigam (1998). A comparison of event models for naive Bayes text classification."

    smoothing = Number(
        "-A",
        1.0,
        tr("Smoothing"),
        tr("Is added to every count, so that no word is impossible."),
        low=1e-6,
        advanced=True,
    )


class NaiveBayesMultinomial(WordLearner):
    name = "weka.classifiers.bayes.NaiveBayesMultinomial"
    other_names = ("weka.classifiers.bayes.NaiveBayesMultinomialUpdateable",)
    summary = tr(
        "Naive Bayes on how often each word occurs. The usual first choice after StringToWordVector."
    )
    capabilities = Capabilities([Kind.NUMERIC], [Kind.NOMINAL], sparse=True)

    def fit(self, data: Dataset, progress: Progress) -> MultinomialModel:
        values = data.sparse_matrix()
        if (negative := values.indices[values.data < 0]).size:
            name = data.schema.names[data.schema.inputs[negative.min()]]
            raise WorkbenchError(
                tr(
                    "{title} takes counts, but {name} has values below 0.",
                    title=self.title(),
                    name=quoted(name),
                ),
                tr("Use NaiveBayes for measurements, or the filter Normalize first."),
            )
        values.data = np.fmax(values.data, 0)
        progress(0.5)
        counts = by_class(values, data)
        totals = counts.sum(axis=1, keepdims=True)
        progress(1)
        return MultinomialModel(
            data.schema, self.priors_of(data), counts, totals, self.smoothing, counts.shape[1]
        )


class NaiveBayesBernoulli(WordLearner):
    name = "workbench.classifiers.bayes.NaiveBayesBernoulli"
    summary = tr("Naive Bayes on whether each word occurs or not, so an absent word is evidence too.")
    capabilities = Capabilities(classes=[Kind.NOMINAL], sparse=True)

    threshold = Number(
        "-T", 0.0, tr("Present above"), tr("A number counts as present where it is above this."), low=0
    )

    def fit(self, data: Dataset, progress: Progress) -> BernoulliModel:
        present, missing = _presence(data, self.threshold)
        progress(0.5)
        known = class_counts(data)[:, None] - by_class(missing, data)
        labels = (
            LabelCounts.of(data.column(j), len(data.schema[j].labels), data) for j in _nominal(data.schema)
        )
        smoothed = tuple(LabelCounts(counts.counts - 1 + self.smoothing) for counts in labels)
        counts = by_class(present, data)
        progress(1)
        return BernoulliModel(
            data.schema, self.priors_of(data), counts, known, self.smoothing, 2, self.threshold, smoothed
        )


def _nominal(schema: Schema) -> list[int]:
    return [index for index in schema.inputs if schema[index].is_nominal]


def _presence(data: Dataset, threshold: float) -> tuple[Any, Any]:
    """Sparse ones where a number is present, and where it is missing."""
    present = data.sparse_matrix([index for index in data.schema.inputs if data.schema[index].is_numeric])
    missing = present.copy()
    present.data, missing.data = (present.data > threshold) * 1.0, np.isnan(present.data) * 1.0
    return present, missing


def by_class(values: Any, data: Dataset) -> Array:
    """Weighted column sums, a row per class."""
    from scipy import sparse

    shape = (len(data.schema.class_attribute.labels), len(data))
    return (
        sparse.csr_array((data.weights, (data.class_values, np.arange(len(data)))), shape) @ values
    ).toarray()
