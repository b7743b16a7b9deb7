"""Growing and pruning one rule. `wanted` marks the rows of the rule's class among all training rows."""

import numpy as np

from workbench.algorithms.numerics import TOLERANCE, label_counts
from workbench.data import Array, Dataset

from ...trees.growing import Grower
from ..condition import EQUAL, Condition, Rule
from ..rule_list import columns_of, coverage
from ._conditions import best_condition


class RuleSearch:
    def __init__(self, data: Dataset, least: float) -> None:
        self.weights, self._inputs, self._least = data.weights, data.schema.inputs, least
        self._ranked, self._columns = Grower.of(data), columns_of(data, self._inputs)
        self._numeric = label_counts(data.schema, self._inputs) < 0
        # A label gives one condition, and a number two.
        self.possible_conditions = int((np.diff(self._ranked.starts) * (1 + self._numeric)).sum())

    def covers(self, rule: Rule, rows: Array) -> Array:
        covered = np.zeros(len(rows), dtype=bool)
        covered[coverage(rule, self._columns, rows)[0]] = True
        return covered

    def _covered(self, rule: Rule, rows: Array) -> Array:
        for condition in rule:
            rows = rows.compress(condition.fit(self._columns[condition.attribute][rows]))
        return rows

    def grown(self, rule: Rule, rows: Array, wanted: Array) -> Rule:
        """With conditions added until it makes no mistakes, or none helps."""
        ranked, rows = self._ranked, self._covered(rule, rows).astype(np.uint32)
        while not wanted[rows].all():
            weights = self.weights[rows]
            column, sign, rank, right = best_condition(
                ranked.codes, self._numeric, rows, weights, weights * wanted[rows]
            )
            if column < 0 or right < self._least - TOLERANCE:
                break
            condition = Condition(self._inputs[column], sign, ranked.levels[ranked.starts[column] + rank])
            rule, rows = (*rule, condition), self._covered((condition,), rows)
        return rule

    def pruned(self, rule: Rule, rows: Array, wanted: Array, by_accuracy: bool) -> Rule:
        """Its best beginning: the most precise on `rows`, or the one that sorts most of them correctly."""
        worths = []
        for condition in rule:
            rows = self._covered((condition,), rows)
            covered, right = self.weights[rows].sum(), self.weights[rows[wanted[rows]]].sum()
            worths.append(2 * right - covered if by_accuracy else (right + 1) / (covered + 2))
        return rule[: int(np.argmax(np.round(worths, 9))) + 1] if rule else rule


def tidied(rule: Rule) -> Rule:
    """Without bounds that a later, tighter one makes needless."""
    last = {(condition.attribute, condition.sign): condition for condition in rule}
    return tuple(c for c in rule if c.sign == EQUAL or last[c.attribute, c.sign] is c)
