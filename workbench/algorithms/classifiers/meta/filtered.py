"""A filter and a classifier as one learner."""

from collections.abc import Sequence
from dataclasses import replace

from workbench.algorithms.as_in_weka import WithWekaChance
from workbench.data import Array
from workbench.language import tr
from workbench.plugins import (
    Capabilities,
    Dataset,
    FittedClassifier,
    FittedFilter,
    Integer,
    Objection,
    Progress,
    Schema,
    Scheme,
    SchemeOption,
    View,
    WorkbenchError,
    apply_filter,
    train,
)
from workbench.plugins.explaining import with_remark
from workbench.plugins.reshaping import wrapping_objection

from .wrapping import reseeded


class Filtered(FittedClassifier, stored_as="FilteredClassifier"):
    filter_scheme: Scheme
    filter: FittedFilter
    classifier_scheme: Scheme
    classifier: FittedClassifier

    def predict(self, data: Dataset) -> Array:
        return self.classifier.predict(self.filter.transform(data))

    def explain(self, row: Dataset) -> list[View]:
        remark = tr("The values are those after {title}.", title=self.filter_scheme.title)
        return with_remark(self.classifier.explain(self.filter.transform(row)), remark)

    def describe(self) -> str:
        heading = (
            f"FilteredClassifier using {self.classifier_scheme} on data filtered through {self.filter_scheme}"
        )
        return f"{heading}\n\nClassifier Model\n{self.classifier.describe()}"

    def views(self, data: Dataset) -> Sequence[View]:
        own = self.classifier.views(self.filter.transform(data))
        return [
            *own,
            *(
                replace(view, title=tr("Filter: {title}", title=view.title))
                for view in self.filter.views(data)
            ),
        ]


class FilteredClassifier(WithWekaChance):
    name = "weka.classifiers.meta.FilteredClassifier"
    group = "Wrappers"
    summary = tr("Fits a filter on the training instances only, and then a classifier on what comes out.")
    weka_ignored = {"-doNotCheckForModifiedClassAttribute": False}

    filter = SchemeOption(
        "-F",
        "supervised.attribute.Discretize",
        tr("Filter"),
        tr("What prepares the instances."),
        kind="filter",
        weka="filter",
    )
    seed = Integer(
        "-S",
        1,
        tr("Seed"),
        tr("Any but 1 picks new seeds for the filter and the classifier."),
        advanced=True,
        weka="seed",
    )
    classifier = SchemeOption(
        "-W",
        "J48",
        tr("Classifier"),
        tr("What learns from the filtered instances."),
        trailing=True,
        weka="classifier",
    )

    def handles(self) -> Capabilities:
        first, then = self.filter.build().handles(), self.classifier.build().handles()
        classes = [kind for kind in then.classes if kind in (first.classes or then.classes)]
        return replace(first, classes=classes or then.classes, weights=then.weights)

    def objection(self, schema: Schema) -> Objection | None:
        return (
            wrapping_objection(self.filter)
            or super().objection(schema)
            or self.filter.build().objection(schema)
        )

    def memory_needed(self, data: Dataset) -> float:
        return float(self.filter.build().memory_needed(data) + self.classifier.build().memory_needed(data))

    def fit(self, data: Dataset, progress: Progress) -> Filtered:
        first, then = self.filter, self.classifier
        if self.weka_chance or self.seed != 1:
            random = self.generator(data, self.seed)
            first, then = reseeded(first, random), reseeded(then, random)
        fitted, filtered = apply_filter(first, data, progress.between(0, 0.3))
        if not _keeps_class(fitted, data):
            raise WorkbenchError(
                tr(
                    "{title} changes the class, so predictions could not be compared with the answers.",
                    title=self.filter.title,
                ),
                tr("Apply that filter in Preprocess instead."),
            )
        learner = train(then, filtered, progress.between(0.3, 1))
        return Filtered(data.schema, first, fitted, then, learner)


def _keeps_class(fitted: FittedFilter, data: Dataset) -> bool:
    sample = data.take(slice(100))
    return sample.has_class_of(fitted.transform(sample))
