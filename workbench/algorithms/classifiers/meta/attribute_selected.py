"""Attribute selection and a classifier as one learner."""

from collections.abc import Sequence
from dataclasses import replace

from workbench.algorithms.filters.attributes.selection import Selecting, kept_columns
from workbench.data import Array
from workbench.language import tr
from workbench.plugins import (
    Capabilities,
    Classifier,
    Dataset,
    FittedClassifier,
    FittedFilter,
    Objection,
    Progress,
    Schema,
    TableView,
    View,
    train,
)
from workbench.plugins.attribute_choice import make_and_choose, selection_text

from .wrapping import base_option, told_apart


class OnSelected(FittedClassifier, stored_as="AttributeSelectedClassifier"):
    """`account` is the selection's text report."""

    kept: FittedFilter
    classifier: FittedClassifier
    account: str
    maker: FittedFilter | None = None

    def _selected(self, data: Dataset) -> Dataset:
        return self.kept.transform(self.maker.transform(data) if self.maker else data)

    def predict(self, data: Dataset) -> Array:
        return self.classifier.predict(self._selected(data))

    def explain(self, row: Dataset) -> Sequence[View]:
        return self.classifier.explain(self._selected(row))

    def describe(self) -> str:
        return f"AttributeSelectedClassifier:\n\n{self.account}\n\nClassifier Model\n{self.classifier.describe()}"

    def views(self, data: Dataset) -> Sequence[View]:
        offered = self.maker.transform(data).schema if self.maker else self.schema
        rows = [(offered.index(name) + 1, name) for name in self.classifier.schema.names[:-1]]
        caption = tr("The classifier sees only these. Each fold of a cross-validation makes its own choice.")
        chosen = TableView(tr("Selected attributes"), [tr("No."), tr("Attribute")], rows, caption=caption)
        return told_apart(*self.classifier.views(self._selected(data)), chosen)


class AttributeSelectedClassifier(Selecting, Classifier):
    name = "weka.classifiers.meta.AttributeSelectedClassifier"
    group = "Wrappers"
    summary = tr("Selects attributes on the training instances only, and then learns from those attributes.")

    classifier = base_option("J48", tr("What learns from the selected attributes."))

    def handles(self) -> Capabilities:
        first, then = super().handles(), self.classifier.build().handles()
        return replace(
            first,
            attributes=[kind for kind in first.attributes if kind in then.attributes],
            classes=[kind for kind in first.classes if kind in then.classes] or then.classes,
            missing_values=first.missing_values and then.missing_values,
            weights=first.weights or then.weights,
        )

    def objection(self, schema: Schema) -> Objection | None:
        return super().objection(schema) or self.classifier.build().objection(schema)

    def memory_needed(self, data: Dataset) -> float:
        return max(super().memory_needed(data), self.classifier.build().memory_needed(data))

    def fit(self, data: Dataset, progress: Progress) -> OnSelected:
        maker, offered, found = make_and_choose(self.evaluator, self.search, data, progress.between(0, 0.6))
        kept = kept_columns(found, offered.schema)
        learner = train(self.classifier, kept.transform(offered), progress.between(0.6, 1))
        account = "\n".join(selection_text(self.evaluator, found, offered.schema))
        return OnSelected(data.schema, kept, learner, account, maker)
