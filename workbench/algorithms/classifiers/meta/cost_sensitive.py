"""Learning where some mistakes cost more than others."""

from dataclasses import replace

import numpy as np

from workbench.algorithms.numerics import class_counts
from workbench.data import Array
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr, trn
from workbench.plugins import (
    Capabilities,
    Dataset,
    FittedClassifier,
    Integer,
    Kind,
    Objection,
    Progress,
    Schema,
    Scheme,
    Switch,
    TableView,
    View,
    WorkbenchError,
    train,
)
from workbench.plugins.costs import CostMatrixOption, equal_costs
from workbench.plugins.explaining import with_remark
from workbench.plugins.text_tables import aligned
from workbench.wording import exact, listed, quoted

from .wrapping import Wrapper, base_option, told_apart, train_by_weight


class CostSensitive(FittedClassifier, stored_as="CostSensitiveClassifier"):
    """`class_weights` is None where the costs steer the predictions instead of the learning."""

    inner: FittedClassifier
    costs: Array
    class_weights: Array | None

    def predict(self, data: Dataset) -> Array:
        probabilities = self.inner.predict(data)
        if self.class_weights is not None:
            return probabilities
        cheapest = np.arange(len(self.costs)) == (probabilities @ self.costs).argmin(axis=1)[:, None]
        return 1.0 * cheapest * probabilities.any(axis=1, keepdims=True)

    def explain(self, row: Dataset) -> list[View]:
        remark = (
            tr("The class with the least expected cost is then chosen.") if self.class_weights is None else ""
        )
        return with_remark(self.inner.explain(row), remark)

    def describe(self) -> str:
        labels = self.schema.class_attribute.labels
        way = (
            "minimized expected misclassification cost"
            if self.class_weights is None
            else "reweighted training instances"
        )
        rows = [[label, *map(exact, costs)] for label, costs in zip(labels, self.costs, strict=True)]
        table = aligned([["actual \\ predicted", *labels]], rows)
        return f"CostSensitiveClassifier using {way}\n\n{self.inner.describe().rstrip()}\n\nCost Matrix\n\n{table}"

    def views(self, data: Dataset) -> list[View]:
        labels = self.schema.class_attribute.labels
        headers, cells = (
            [tr("Actual class"), *(tr("Predicted {label}", label=label) for label in labels)],
            self.costs,
        )
        caption = tr("What each prediction costs, by the class that is right.") + " "
        if self.class_weights is None:
            caption += tr(
                "The class with the least expected cost is predicted, which may not be the likeliest."
            )
        else:
            caption += tr(
                "The classifier learned with the weights in the last column, so that costly classes count more."
            )
            headers, cells = (
                [*headers, tr("Weight in learning")],
                np.column_stack([cells, self.class_weights]),
            )
        rows = [[label, *row] for label, row in zip(labels, cells.tolist(), strict=True)]
        return told_apart(TableView(tr("Costs"), headers, rows, caption=caption), *self.inner.views(data))


class CostSensitiveClassifier(Wrapper):
    name = "weka.classifiers.meta.CostSensitiveClassifier"
    group = "Wrappers"
    summary = tr("Makes any classifier avoid the mistakes that cost most, such as missing an illness.")
    paper = "Elkan (2001). The foundations of cost-sensitive learning."
    capabilities = Capabilities(classes=[Kind.NOMINAL])
    weka_ignored = {"-N": True}

    costs = CostMatrixOption(
        "-cost-matrix",
        tr("Costs"),
        tr("What each prediction costs: a row for each actual class and a column for each predicted one."),
        weka="costMatrix",
    )
    minimize_cost = Switch(
        "-M",
        False,
        tr("Least expected cost"),
        tr(
            "Learn as usual, then predict the class with the least expected cost. "
            "When off, instances of costly classes get more weight in learning instead."
        ),
        weka="minimizeExpectedCost",
    )
    seed = Integer(
        "-S",
        1,
        tr("Seed"),
        tr("Picks the sample for a classifier that ignores weights."),
        advanced=True,
        weka="seed",
    )
    base = base_option("ZeroR", tr("The learner that is made to mind the costs."))

    def wrapped(self) -> list[Scheme]:
        return [self.base]

    def handles(self) -> Capabilities:
        handles = super().handles()
        return replace(handles, weights=handles.weights or not self.minimize_cost)

    def objection(self, schema: Schema) -> Objection | None:
        if objection := super().objection(schema):
            return objection
        target = schema.class_attribute
        if self.costs and len(self.costs) != len(target.labels):
            return Objection(
                trn(
                    "The cost matrix has {n} row, but the class {name} has {labels}.",
                    "The cost matrix has {n} rows, but the class {name} has {labels}.",
                    len(self.costs),
                    name=quoted(target.name),
                    labels=trn("{n} label", "{n} labels", len(target.labels)),
                ),
                tr(
                    "Give it a row and a column for each of {labels}, in that order.",
                    labels=listed(target.labels),
                ),
            )
        return None

    def fit(self, data: Dataset, progress: Progress) -> CostSensitive:
        costs = np.array(self.costs or equal_costs(len(data.schema.class_attribute.labels)))
        if self.minimize_cost:
            return CostSensitive(data.schema, train(self.base, data, progress), costs, None)
        weights = _class_weights(data, costs)
        weighted = data.with_weights(data.weights * weights[data.class_values])
        inner = train_by_weight(self.base, weighted, JavaRandom(self.seed), progress)
        return CostSensitive(data.schema, inner, costs, weights)


def _class_weights(data: Dataset, costs: Array) -> Array:
    """What the mistakes on each class cost over the right answer, scaled to keep the total weight."""
    regrets = (costs - np.diag(costs)[:, None]).sum(axis=1) if len(costs) > 1 else np.ones(1)
    advice = tr("Make mistakes cost more than the right answers, which are on the diagonal.")
    if (regrets < 0).any():
        label = quoted(data.schema.class_attribute.labels[regrets.argmin()])
        raise WorkbenchError(
            tr("The cost matrix rewards mistakes on the class {label}.", label=label), advice
        )
    counts = class_counts(data)
    if not counts @ regrets > 0:
        raise WorkbenchError(
            tr("No mistake on these instances has a cost, so there is nothing to learn."), advice
        )
    return regrets * (counts.sum() / (counts @ regrets))
