"""Rules with a linear equation each, read off one model tree after another."""

from functools import reduce

import numpy as np

from workbench.data import Array
from workbench.language import in_english, tr
from workbench.plugins import Dataset, FittedClassifier, Progress, TableView, View
from workbench.wording import rounded

from ..linear.regression.indicators import Indicators, indicator_count
from ..trees.m5p import M5Learner
from ..trees.m5p.model import EquationTree, equation_terms, equation_values, equation_view, filled
from .condition import ABOVE, AT_MOST, Condition, Rule
from .rule_list import both, columns_of, coverage


class EquationRules(FittedClassifier, stored_as="M5Rules"):
    """The rules work on numbers alone, as a model tree does. The last one has no conditions.

    A row of `conditions` has its rule, attribute, sign and value. A row of `scores` has the instances
    that a rule took, and its error as a percentage of the deviation of those that were left.
    """

    heading: str
    typical: Array
    indicators: Indicators
    conditions: Array
    equations: Array
    scores: Array

    def check(self) -> None:
        count, width = len(self.equations), indicator_count(self.schema) + 1
        if not (
            count > 0
            and self.typical.shape == (len(self.schema.inputs),)
            and (self.equations.shape, self.scores.shape) == ((count, width), (count, 2))
            and self.conditions.shape[1:] == (4,)
            and np.isin(self.conditions[:, 0], range(count - 1)).all()
            and np.isin(self.conditions[:, 1], range(width + len(self.schema.carried))).all()
            and np.isin(self.conditions[:, 2], (AT_MOST, ABOVE)).all()
        ):
            raise ValueError("not a list of rules")

    def rules(self) -> list[Rule]:
        rules: list[Rule] = [()] * len(self.equations)
        for number, attribute, sign, value in self.conditions.tolist():
            rules[int(number)] += (Condition(int(attribute), int(sign), value),)
        return rules

    def _numbers(self, data: Dataset) -> Dataset:
        return self.indicators.transform(filled(data, self.typical))

    def _firing(self, numbers: Dataset) -> Array:
        columns = columns_of(numbers, set(self.conditions[:, 1].astype(int)))
        firing, rows = np.zeros(len(numbers), np.intp), np.arange(len(numbers))
        for number, rule in enumerate(self.rules()):
            places = coverage(rule, columns, rows)[0]
            firing[rows[places]], rows = number, np.delete(rows, places)
        return firing

    def predict(self, data: Dataset) -> Array:
        numbers = self._numbers(data)
        return equation_values(self.equations, self._firing(numbers), numbers)

    def explain(self, row: Dataset) -> list[View]:
        numbers = self._numbers(row)
        number = self._firing(numbers)[0]
        caption = tr(
            "The terms of rule {number}, the first that fits. They add up to the prediction.",
            number=number + 1,
        )
        return [equation_view(self.equations[number], numbers, caption)]

    def _texts(self) -> list[tuple[list[str], list[str], float, float]]:
        """Each rule's conditions, terms, instances and error."""
        schema = self.indicators.numeric_schema()
        return [
            ([condition.text(schema) for condition in rule], equation_terms(equation, schema), covered, error)
            for rule, equation, (covered, error) in zip(
                self.rules(), self.equations, self.scores.tolist(), strict=True
            )
        ]

    @in_english()
    def describe(self) -> str:
        blocks = [f"{self.heading}\nNumber of Rules : {len(self.equations)}"]
        for number, (tests, terms, covered, error) in enumerate(self._texts(), 1):
            premise = "\n\t".join(["\nIF", *tests]) + "\nTHEN" if tests else ""
            equation = "\n\t".join([f"{self.schema.class_name} =", *terms])
            blocks.append(f"Rule: {number}{premise}\n\n{equation} [{covered:.0f}/{rounded(error, 3)}%]")
        return "\n\n".join(blocks)

    def views(self, data: Dataset) -> list[View]:
        rows = [
            (
                number,
                reduce(both, tests) if tests else tr("otherwise") if number > 1 else tr("always"),
                int(covered),
                " ".join(terms).removeprefix("+ "),
            )
            for number, (tests, terms, covered, _) in enumerate(self._texts(), 1)
        ]
        hints = {tr("Covers"): tr("The training instances that fit this rule and no earlier one.")}
        caption = tr("Read from the top. The first rule that fits an instance gives its prediction.")
        return [
            TableView(tr("Rules"), [tr("Rule"), tr("If"), *hints, tr("Then")], rows, hints, caption=caption)
        ]


class M5Rules(M5Learner):
    name = "weka.classifiers.rules.M5Rules"
    group = "Rules"
    summary = tr("Predicts a number with a list of if-then rules, each of which ends in a linear equation.")
    paper = "Holmes, Hall and Frank (1999). Generating rule sets from model trees."

    def fit(self, data: Dataset, progress: Progress) -> EquationRules:
        typical, indicators, left = self.as_numbers(data)
        conditions: list[tuple[float, ...]] = []
        equations, scores = list[Array](), []
        while len(left):
            done = 1 - len(left) / len(data)
            tree = self.grow(left, progress.between(done, done))
            leaf = max(tree.leaves(), key=tree.weights.__getitem__)
            conditions += [(len(equations), *condition) for condition in _way_to(tree, leaf)]
            equations.append(tree.equations[leaf].copy())
            scores.append((tree.weights[leaf], tree.errors()[leaf]))
            left = left.take(tree.descend(left)[1] != leaf)
        progress(1)
        rules = (np.array(conditions, np.float64).reshape(-1, 4), np.array(equations), np.array(scores))
        return EquationRules(data.schema, self.heading("rules"), typical, indicators, *rules)


def _way_to(tree: EquationTree, node: int) -> list[tuple[int, int, float]]:
    way = []
    while (parent := tree.parents[node]) >= 0:
        sign = AT_MOST if node == tree.first_child[parent] else ABOVE
        way.append((tree.attribute[parent], sign, tree.threshold[parent]))
        node = parent
    return way[::-1]
