"""One side of the grid: which option it varies, and the value at each step."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from workbench.algorithms.expressions import evaluate, parse
from workbench.language import tr
from workbench.plugins import Attribute, Column, Dataset, Number, Scheme, Text, WorkbenchError
from workbench.plugins.searches import ValueRange, key_of, searchable, values_of

_MOST_STEPS = 100


def axis_options(
    side: str, key: str, names: tuple[str, ...]
) -> tuple[Text, Number, Number, Number, Number, Text]:
    """`names` has the labels of the six options."""
    option, low, high, step, base, formula = names
    axis = side.upper()
    return (
        Text(
            f"-{side}-property",
            key,
            option,
            tr("The name or flag of an option to vary, such as C or kernel.gamma."),
            weka=f"{axis}Property",
        ),
        Number(f"-{side}-min", -3, low, tr("The first value of I in the formula."), weka=f"{axis}Min"),
        Number(f"-{side}-max", 3, high, tr("The last value of I in the formula."), weka=f"{axis}Max"),
        Number(f"-{side}-step", 1, step, tr("How much I grows each time."), above=0, weka=f"{axis}Step"),
        Number(
            f"-{side}-base",
            10,
            base,
            tr("The value of BASE in the formula."),
            advanced=True,
            weka=f"{axis}Base",
        ),
        Text(
            f"-{side}-expression",
            "pow(BASE,I)",
            formula,
            tr("Makes the option's value from I. Write just I for even steps."),
            weka=f"{axis}Expression",
        ),
    )


@dataclass(frozen=True)
class Side:
    scheme: Scheme
    path: str
    low: float
    high: float
    step: float
    base: float
    formula: str

    @property
    def key(self) -> str:
        # Older handouts start the path at the search itself.
        key = key_of(self.scheme, self.path)
        return (
            key
            if key in searchable(self.scheme)
            else key_of(self.scheme, self.path.removeprefix("classifier."))
        )

    def steps(self) -> range:
        count = (self.high - self.low) / self.step
        if not 0 <= count < _MOST_STEPS:
            raise WorkbenchError(
                tr(
                    "The values of {option} must rise, in at most {limit} steps.",
                    option=self.path,
                    limit=_MOST_STEPS,
                )
            )
        return range(math.floor(count + 1e-9) + 1)

    def value(self, step: int) -> Any:
        """Steps may lie outside the range. A value that the option does not take is an error."""
        known = {
            "I": self.low + step * self.step,
            "BASE": self.base,
            "FROM": self.low,
            "TO": self.high,
            "STEP": self.step,
        }
        table = Dataset.of(
            [Column(Attribute(name), np.array([number], float)) for name, number in known.items()]
        )
        number = float(evaluate(parse(self.formula, table.schema), table).cells[0])
        if not math.isfinite(number):
            raise WorkbenchError(tr("The formula gives no number for I = {value}.", value=known["I"]))
        return values_of(ValueRange(self.key, number, number, 1), self.scheme, 0, 0)[0]
