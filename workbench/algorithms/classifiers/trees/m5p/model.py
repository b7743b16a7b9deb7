"""A fitted model tree."""

from dataclasses import field, replace

import numpy as np

from workbench.data import Array
from workbench.language import in_english, tr
from workbench.plugins import Column, Dataset, FittedClassifier, Schema, TextView, View
from workbench.plugins.explaining import evidence_view, value_text
from workbench.wording import rounded

from ...linear.equations import figure
from ...linear.regression.indicators import Indicators, indicator_count
from ..tree import DecisionTree

_MOST_EQUATIONS = 1_000


class EquationTree(DecisionTree, stored_as="M5P.Tree"):
    """A row of `equations` has a coefficient per input and then the constant.

    `squares` is a leaf's squared training error before smoothing.
    """

    equations: Array = field(default_factory=lambda: np.zeros((0, 0)))
    squares: Array = field(default_factory=lambda: np.zeros(0))

    def check(self) -> None:
        super().check()
        nodes = len(self.branches)
        if self.equations.shape != (nodes, len(self.schema)) or self.squares.shape != (nodes,):
            raise ValueError("the equations do not match the tree")

    def predict(self, data: Dataset) -> Array:
        return equation_values(self.equations, self.descend(data)[1], data)

    def outcomes(self) -> list[str]:
        names = {node: f"LM{number}" for number, node in enumerate(self.leaves(), 1)}
        return [names.get(node, "") for node in range(len(self.branches))]

    def errors(self) -> Array:
        """As a percentage of the class's standard deviation."""
        overall = super().errors()[0]
        return 100 * np.sqrt(self.squares / self.weights / (overall if overall > 0 else 1))

    def leaf_texts(self) -> list[str]:
        return [
            f" : {name} ({weight:.0f}/{rounded(error, 3)}%)"
            for name, weight, error in zip(self.outcomes(), self.weights, self.errors(), strict=True)
        ]

    def equations_text(self) -> str:
        leaves, blocks = self.leaves(), []
        for number, equation in enumerate(self.equations[leaves[:_MOST_EQUATIONS]], 1):
            # English on purpose: as in the text report.
            heading = f"LM num: {number}\n{self.schema.class_name} ="
            blocks.append("\n\t".join([heading, *equation_terms(equation, self.schema)]))
        if len(leaves) > _MOST_EQUATIONS:
            blocks.append(
                tr("The other {count:,} equations are not shown.", count=len(leaves) - _MOST_EQUATIONS)
            )
        return "\n\n".join(blocks)

    @in_english()
    def describe(self) -> str:
        count = f"Number of Rules : {(self.branches == 0).sum()}"
        return "\n\n".join([self.heading, "\n".join(self.lines()), self.equations_text(), count])


class ModelTree(FittedClassifier, stored_as="M5P"):
    """`tree` works on numbers alone: missing values become `typical`, and labels `indicators`."""

    typical: Array
    indicators: Indicators
    tree: EquationTree

    def check(self) -> None:
        if self.typical.shape != (len(self.schema.inputs),) or len(
            self.tree.schema.inputs
        ) != indicator_count(self.schema):
            raise ValueError("the tree does not match the attributes")

    def _numbers(self, data: Dataset) -> Dataset:
        return self.indicators.transform(filled(data, self.typical))

    def predict(self, data: Dataset) -> Array:
        return self.tree.predict(self._numbers(data))

    def explain(self, row: Dataset) -> list[View]:
        numbers = self._numbers(row)
        equation = self.tree.equations[self.tree.descend(numbers)[1][0]]
        caption = tr("The terms of the equation at the end of the path. They add up to the prediction.")
        return [*self.tree.explain(numbers), equation_view(equation, numbers, caption)]

    def describe(self) -> str:
        return self.tree.describe()

    def views(self, data: Dataset) -> list[View]:
        view = self.tree.tree_view(self._numbers(data))
        # A question about labels reads better with no and yes than with 0.5.
        answers = [
            text
            if parent < 0 or view.node_texts[parent] in self.schema
            else tr("yes")
            if text[0] == ">"
            else tr("no")
            for parent, text in zip(view.parents, view.branch_texts, strict=True)
        ]
        way = tr(
            "Start at the top, and follow the branch that fits an instance. The box where you end names "
            "its equation."
        )
        terms = tr(
            "One equation for each leaf of the tree. A term such as colour=red,blue is 1 for either of those "
            "labels, and otherwise 0."
        )
        return [
            replace(view, branch_texts=answers, caption=way),
            TextView(tr("Equations"), self.tree.equations_text(), caption=terms),
        ]


def equation_values(equations: Array, chosen: Array, numbers: Dataset) -> Array:
    """Each row's answer by its `chosen` equation."""
    output = equations[chosen, -1]
    for position in np.flatnonzero(equations[:, :-1].any(axis=0)):
        output += equations[chosen, position] * numbers.numbers(numbers.schema.inputs[position])
    return output


def equation_terms(equation: Array, schema: Schema) -> list[str]:
    names = {j: f" * {schema.names[schema.inputs[j]]}" for j in np.flatnonzero(equation[:-1]).tolist()} | {
        -1: ""
    }
    return [
        f"{'-' if equation[j] < 0 else '+'} {figure(abs(equation[j]))}{name}" for j, name in names.items()
    ]


def equation_view(equation: Array, numbers: Dataset, caption: str) -> View:
    used = np.flatnonzero(equation[:-1])
    names = [value_text(numbers, numbers.schema.inputs[j]) for j in used]
    unit = tr("Part of {class_name}", class_name=numbers.schema.class_name)
    terms = (equation[:-1] * numbers.matrix()[0])[used]
    return evidence_view(names, terms, unit, caption, (tr("the constant"), equation[-1]))


def filled(data: Dataset, typical: Array) -> Dataset:
    """With each input's missing values replaced."""
    changes = {}
    for index, value in zip(data.schema.inputs, typical, strict=True):
        attribute, missing = data.schema[index], np.isnan(data.numbers(index))
        if missing.any() and (attribute.labels or not attribute.is_nominal):
            changes[index] = [Column(attribute, np.where(missing, value, data.column(index)))]
    return data.replacing(changes) if changes else data
