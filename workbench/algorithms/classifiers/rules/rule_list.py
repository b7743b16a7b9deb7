"""Ordered rules as arrays: the first that fits an instance decides."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from typing import NamedTuple, Self

import numpy as np

from workbench.algorithms.numerics import TOLERANCE, shares
from workbench.data import Array
from workbench.language import tr, trc
from workbench.plugins import Dataset, FittedClassifier, Schema, TableView, View

from .condition import SIGNS, Condition, Rule
from .firing import firing_views


class Rows(NamedTuple):
    rows: Array
    weights: Array

    def part(self, parts: Array) -> Rows:
        """The rows with a part above 0, weighing that part of what they did."""
        kept = parts > TOLERANCE
        return Rows(self.rows[kept], self.weights[kept] * parts[kept])


def coverage(rule: Rule, columns: Mapping[int, Array], rows: Array) -> tuple[Array, Array]:
    """The places in `rows` that the rule covers, and by how much. `columns` go by the schema."""
    places, parts = np.arange(len(rows)), np.ones(len(rows))
    for condition in rule:
        fit = condition.fit(columns[condition.attribute][rows])
        kept = np.flatnonzero(fit)
        rows, places, parts = rows[kept], places[kept], parts[kept] * fit[kept]
    return places, parts


def columns_of(data: Dataset, used: Iterable[int]) -> dict[int, Array]:
    return {index: data.numbers(index) for index in used}


class RuleList(FittedClassifier):
    """`conditions` has the rules' conditions one after another, and `lengths` how many each rule has.

    `counts` has the training weight by class that each rule took, and `outcomes` the class it names.
    """

    conditions: Array
    lengths: Array
    counts: Array
    outcomes: Array

    @classmethod
    def of(cls, schema: Schema, rules: Sequence[Rule], counts: Array, outcomes: Array) -> Self:
        conditions = np.array([condition for rule in rules for condition in rule], dtype=np.float64)
        return cls(schema, conditions.reshape(-1, 4), np.array(list(map(len, rules))), counts, outcomes)

    def check(self) -> None:
        size, classes = len(self.lengths), len(self.schema.class_attribute.labels)
        if not (
            (self.lengths >= 0).all()
            and self.conditions.shape == (self.lengths.sum(), 4)
            and np.isin(self.conditions[:, 0], self.schema.inputs).all()
            and np.isin(self.conditions[:, 1], range(len(SIGNS))).all()
            and self.counts.shape == (size, classes)
            and self.outcomes.shape == (size,)
            and np.isin(self.outcomes, range(classes)).all()
        ):
            raise ValueError("not a list of rules")

    def rules(self) -> list[Rule]:
        return [
            tuple(
                Condition(int(index), int(sign), value, share) for index, sign, value, share in part.tolist()
            )
            for part in np.split(self.conditions, np.cumsum(self.lengths)[:-1])
        ]

    def predict(self, data: Dataset) -> Array:
        """The part of a row that a rule leaves uncovered goes on to the later rules."""
        columns = columns_of(data, set(self.conditions[:, 0].astype(int)))
        answers = np.where(self.counts.sum(axis=1, keepdims=True) > 0, shares(self.counts), self._named())
        output = np.zeros((len(data), answers.shape[1]))
        rows, left = np.arange(len(data)), np.ones(len(data))
        for rule, answer in zip(self.rules(), answers, strict=True):
            places, parts = coverage(rule, columns, rows)
            output[rows[places]] += (left[places] * parts)[:, None] * answer
            left[places] *= 1 - parts
            rows, left = rows[left > TOLERANCE], left[left > TOLERANCE]
        output[rows[left == 1]] = self.counts.sum(axis=0)
        return shares(output)

    def _named(self) -> Array:
        return self.outcomes[:, None] == np.arange(self.counts.shape[1])

    def summaries(self) -> list[tuple[list[str], str, float, float]]:
        """Each rule's conditions, class, covered weight and errors."""
        labels, covered = self.schema.class_attribute.labels, self.counts.sum(axis=1)
        errors = np.where(self._named(), 0, self.counts).sum(axis=1)
        return [
            ([condition.text(self.schema) for condition in rule], labels[outcome], float(size), float(wrong))
            for rule, outcome, size, wrong in zip(self.rules(), self.outcomes, covered, errors, strict=True)
        ]

    def explain(self, row: Dataset) -> list[View]:
        return firing_views(self.rules(), self.summaries(), row)

    def views(self, data: Dataset) -> list[View]:
        rows = [
            (
                number,
                reduce(both, conditions) if conditions else tr("otherwise") if number > 1 else tr("always"),
                outcome,
                round(covered, 2),
                round(wrong, 2),
                round(100 * (1 - wrong / covered), 1) if covered else None,
            )
            for number, (conditions, outcome, covered, wrong) in enumerate(self.summaries(), 1)
        ]
        hints = {
            tr("Covers"): tr(
                "The training instances that fit this rule and no earlier one. Weights and missing "
                "values can give fractions."
            ),
            trc("wrong answers", "Errors"): tr("Those of them that belong to another class."),
            tr("Right (%)"): tr("Measured on the training data, so expect less on new instances."),
        }
        caption = tr("Read from the top. The first rule that fits an instance gives its prediction.")
        return [
            TableView(tr("Rules"), [tr("Rule"), tr("If"), tr("Then"), *hints], rows, hints, caption=caption)
        ]


def both(first: str, second: str) -> str:
    return tr("{first} and {second}", first=first, second=second)
