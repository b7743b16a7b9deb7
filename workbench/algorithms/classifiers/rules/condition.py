"""The tests that a rule is made of."""

from typing import NamedTuple

import numpy as np

from workbench.data import Array, Schema

from ..trees.tree import threshold_text

SIGNS = ("=", "!=", "<=", ">", ">=")
EQUAL, UNEQUAL, AT_MOST, ABOVE, AT_LEAST = range(len(SIGNS))
_COMPARISONS = (np.equal, np.not_equal, np.less_equal, np.greater, np.greater_equal)


class Condition(NamedTuple):
    """`value` is a label's code or a number. A row without a value fits by `missing_share`."""

    attribute: int
    sign: int
    value: float
    missing_share: float = 0.0

    def fit(self, values: Array) -> Array:
        holds = _COMPARISONS[self.sign](values, self.value)
        if self.missing_share == 0 and self.sign != UNEQUAL:
            return holds
        return np.where(np.isnan(values), self.missing_share, holds)

    def text(self, schema: Schema) -> str:
        attribute = schema[self.attribute]
        return f"{attribute.name} {SIGNS[self.sign]} {threshold_text(attribute, self.value)}"


Rule = tuple[Condition, ...]
