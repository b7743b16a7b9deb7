"""Bayes' rule, as if the attributes were independent within each class."""

from collections.abc import Iterator, Sequence
from itertools import chain, compress, groupby
from typing import Any

import numpy as np

from workbench.algorithms.numerics import softmax
from workbench.data import Array
from workbench.language import in_english, tr
from workbench.plugins import (
    Choice,
    CurvesView,
    Dataset,
    FittedClassifier,
    Kind,
    Progress,
    Series,
    TableView,
    View,
)
from workbench.plugins.text_tables import aligned, figure_rows
from workbench.views.kinds import Cell
from workbench.wording import rounded

from ..linear.equations import one_of
from .estimators import BinCounts, Estimator, LabelCounts, Normal
from .evidence import bayes_evidence
from .kernel_density import KernelDensity
from .priors import BayesLearner, log_priors
from .sparse_normals import sparse_normals, summed_log_likelihoods

NORMAL, KERNEL, BINS = "normal curve", "kernel estimate", "bins"
_CELLS_AT_ONCE = 30_000
_YEAR = 365.2425 * 86_400_000


class NaiveBayesModel(FittedClassifier, stored_as="NaiveBayes"):
    """`estimators` has one for each input attribute."""

    priors: Array
    estimators: tuple[Estimator, ...]

    def check(self) -> None:
        shapes = {figures.shape for _, table in self._tables() for _, figures in table}
        if shapes | {self.priors.shape} != {(len(self.schema.class_attribute.labels),)}:
            raise ValueError("not one figure for each class")

    def predict(self, data: Dataset) -> Array:
        scores, inputs = np.tile(log_priors(self.priors)[:, None], len(data)), list(self.schema.inputs)
        estimators: Any = self.estimators
        is_normal = [isinstance(estimator, Normal) for estimator in estimators]
        if data.is_sparse and (is_sparse := data.sparse_columns[inputs] & np.array(is_normal, bool)).any():
            normals, indices = [*compress(estimators, is_sparse)], [*compress(inputs, is_sparse)]
            scores += summed_log_likelihoods(normals, data, indices)
            estimators, inputs = [*compress(estimators, ~is_sparse)], [*compress(inputs, ~is_sparse)]
            is_normal = [*compress(is_normal, ~is_sparse)]
        for run in _runs(is_normal, scores.size):
            if is_normal[run.start]:
                for logs in Normal.log_likelihoods_of_many(estimators[run], data.matrix(inputs[run]).T):
                    scores += logs
            else:
                scores += estimators[run.start].log_likelihoods(data.column(inputs[run.start])).T
        return softmax(np.ascontiguousarray(scores.T))

    def _tables(self) -> list[tuple[str, list[tuple[str, Array]]]]:
        attributes = (self.schema[index] for index in self.schema.inputs)
        return [
            (a.name, estimator.table(a)) for a, estimator in zip(attributes, self.estimators, strict=True)
        ]

    def explain(self, row: Dataset) -> list[View]:
        pairs = zip(self.schema.inputs, self.estimators, strict=True)
        logs = [estimator.log_likelihoods(row.column(index))[0] for index, estimator in pairs]
        return bayes_evidence(row, self.priors, np.reshape(logs, (-1, len(self.priors))))

    @in_english()
    def describe(self) -> str:
        labels = self.schema.class_attribute.labels
        heading = [
            ["", "Class"],
            ["Attribute", *labels],
            ["", *(f"({rounded(p + 1e-9, 2)})" for p in self.priors)],
        ]
        rows: list[list[str]] = []
        for name, table in self._tables():
            rows += [[name], *figure_rows(table), [""]]
        return "Naive Bayes Classifier\n\n" + aligned(heading, rows)

    def views(self, data: Dataset) -> list[View]:
        rows: list[list[Cell]] = [[tr("(class)"), tr("prior"), *self.priors.tolist()]]
        rows += [
            [name, title, *figures.tolist()] for name, table in self._tables() for title, figures in table
        ]
        caption = tr(
            "What each class looks like: how often it has each label (plus one, so that nothing is "
            "impossible), and the mean and spread of each number. A prediction multiplies the evidence "
            "of all attributes."
        )
        headers = [tr("Attribute"), tr("Value"), *self.schema.class_attribute.labels]
        views: list[View] = [TableView(tr("Counts"), headers, rows, caption=caption)]
        if names := [self.schema.names[index] for index in self.schema.inputs]:
            views.append(one_of(tr("Attribute"), names, self._densities))
        return views

    def _densities(self, position: int) -> View:
        attribute, estimator = self.schema[self.schema.inputs[position]], self.estimators[position]
        ticks, (values, heights) = estimator.ticks(attribute), estimator.curves()
        name = attribute.name
        if attribute.kind is Kind.DATE and not ticks:
            name, values, heights = tr("{name} (year)", name=name), 1970 + values / _YEAR, heights * _YEAR
        labels = self.schema.class_attribute.labels
        series = [
            Series(label, values, heights[code], code)
            for code, label in enumerate(labels)
            if heights[code].any()
        ]
        caption = tr(
            "How likely each value is within each class. A value speaks for the class whose line is highest "
            "there, so the less the lines overlap, the more the attribute tells."
        )
        measure = tr("Probability within the class") if ticks else tr("Density within the class")
        return CurvesView(tr("Densities"), name, measure, series, x_ticks=ticks, caption=caption)


class NaiveBayes(BayesLearner):
    name = "weka.classifiers.bayes.NaiveBayes"
    other_names = ("weka.classifiers.bayes.NaiveBayesUpdateable",)
    summary = tr(
        "Weighs the evidence of each attribute separately, by Bayes' rule. Fast, and often hard to beat."
    )
    paper = "John and Langley (1995). Estimating continuous distributions in Bayesian classifiers."
    recommended = True
    weka_ignored = {"-O": False}

    numbers = Choice(
        "",
        NORMAL,
        tr("Numbers as"),
        tr(
            "A normal curve is one bell per class. A kernel estimate follows any shape, and bins count ranges."
        ),
        {NORMAL: "", KERNEL: "-K", BINS: "-D"},
        weka="useKernelEstimator/useSupervisedDiscretization",
    )

    def fit(self, data: Dataset, progress: Progress) -> NaiveBayesModel:
        ready = sparse_normals(data) if self.numbers == NORMAL else {}
        inputs = [index for place, index in enumerate(data.schema.inputs) if place not in ready]
        is_normal = [self.numbers == NORMAL and not data.schema[index].is_nominal for index in inputs]

        def estimators(run: slice, _: Progress) -> Sequence[Estimator]:
            if run.stop - run.start > 1:
                return Normal.of_many(data.matrix(inputs[run]).T, data)
            return [self._estimator(data, inputs[run.start])]

        others = chain.from_iterable(progress.map(estimators, list(_runs(is_normal, len(data)))))
        found = tuple(ready.get(place) or next(others) for place in range(len(data.schema.inputs)))
        return NaiveBayesModel(data.schema, self.priors_of(data), found)

    def _estimator(self, data: Dataset, index: int) -> Estimator:
        attribute, values = data.schema[index], data.column(index)
        if attribute.is_nominal:
            return LabelCounts.of(values, len(attribute.labels), data)
        if self.numbers == BINS:
            return BinCounts.of_numbers(values, data)
        return (KernelDensity if self.numbers == KERNEL else Normal).of(values, data)


def _runs(is_normal: list[bool], cells_each: int) -> Iterator[slice]:
    """Neighbouring normal curves together, as many as stay in the processor's cache, and the others singly."""
    start = 0
    for together, run in groupby(is_normal):
        end, step = start + len(list(run)), max(1, together * _CELLS_AT_ONCE // max(1, cells_each))
        yield from (slice(first, min(first + step, end)) for first in range(start, end, step))
        start = end
