"""Growing and pruning one rule. `hits` has each training row's weight if it is of the rule's class, or 0."""

import numpy as np

from workbench.algorithms.numerics import for_kernel, label_counts
from workbench.data import Array, Dataset

from ..condition import EQUAL, Condition, Rule
from ._conditions import grow_rule


class RuleSearch:
    def __init__(self, data: Dataset, least: float) -> None:
        self.weights, self._data, self._least = for_kernel(data.weights), data, float(least)
        labels = label_counts(data.schema, data.schema.inputs)
        self._numeric, self._columns = labels < 0, dict[int, Array]()
        rows, values, gaps = [np.zeros(0, np.uint32)], [np.zeros(0)], []
        self.possible_conditions = 0
        for index, count in zip(data.schema.inputs, labels.tolist(), strict=True):
            column = data.numbers(index)
            listed = np.flatnonzero(column).astype(np.uint32)
            rows.append(listed[np.argsort(column[listed])])
            values.append(ordered := column[rows[-1]])
            gaps.append(known := np.searchsorted(ordered, np.nan))
            distinct = np.count_nonzero(np.diff(ordered[:known])) + (known > 0) + (len(listed) < len(data))
            # A label gives one condition, and a number two.
            self.possible_conditions += count if count >= 0 else 2 * int(distinct)
        starts = np.cumsum([len(each) for each in rows], dtype=np.int64)
        self._listed = (
            np.concatenate(rows),
            np.concatenate(values),
            starts,
            starts[:-1] + np.array(gaps, dtype=np.int64),
        )
        self._room = tuple(each.copy() for each in self._listed)

    def holds(self, condition: Condition, rows: Array) -> Array:
        if condition.attribute not in self._columns:
            self._columns[condition.attribute] = self._data.numbers(condition.attribute)
        return condition.fit(self._columns[condition.attribute][rows])

    def covered(self, rule: Rule, rows: Array) -> Array:
        for condition in rule:
            rows = rows.compress(self.holds(condition, rows))
        return rows

    def grown(self, rule: Rule, rows: Array, hits: Array) -> Rule:
        """With conditions added until it makes no mistakes, or none helps."""
        rows, inputs = self.covered(rule, rows).astype(np.uint32), self._data.schema.inputs
        found = grow_rule(self._listed, self._room, self._numeric, rows, self.weights, hits, self._least)
        return (*rule, *(Condition(inputs[column], sign, value) for column, sign, value in found))

    def pruned(self, rule: Rule, rows: Array, hits: Array, by_accuracy: bool) -> Rule:
        """Its best beginning: the most precise on `rows`, or the one that sorts most of them correctly."""
        total, wanted = self.weights[rows].sum(), hits[rows].sum()
        if not total > 0:
            return rule
        worths = [(wanted + 1) / (total + 2)]
        for condition in rule:
            rows = self.covered((condition,), rows)
            covered, right = self.weights[rows].sum(), hits[rows].sum()
            passed_over = total - wanted - (covered - right)
            worths.append((right + passed_over) / total if by_accuracy else (right + 1) / (covered + 2))
        return rule[: int(np.argmax(np.round(worths, 12)))]


def tidied(rule: Rule) -> Rule:
    """Without bounds that a later, tighter one makes needless."""
    last = {(condition.attribute, condition.sign): condition for condition in rule}
    return tuple(c for c in rule if c.sign == EQUAL or last[c.attribute, c.sign] is c)
