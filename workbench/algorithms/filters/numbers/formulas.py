"""Put each number through a formula or a function."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

import numpy as np

from workbench.algorithms.expressions import Expression, Type, evaluate, parse
from workbench.data import Array
from workbench.data.growth import Pieces
from workbench.language import tr
from workbench.plugins import (
    Attribute,
    Attributes,
    Choice,
    Column,
    Dataset,
    Kind,
    Objection,
    Schema,
    Switch,
    Text,
    WorkbenchError,
)
from workbench.plugins.ranges import Columns, pick
from workbench.wording import quoted

from ..picking import FixedColumnFilter, InputFilter
from ..rules import ColumnRule
from ..scaling import mean_and_deviation

_VALUE = "A"
_FIGURES: dict[str, Callable[[Dataset], float]] = {
    "MIN": lambda known: known.column(0).min(),
    "MAX": lambda known: known.column(0).max(),
    "MEAN": lambda known: mean_and_deviation(known, 0)[0],
    "SD": lambda known: mean_and_deviation(known, 0)[1],
    "COUNT": lambda known: known.weights.sum(),
    "SUM": lambda known: float(known.column(0) @ known.weights),
    "SUMSQUARED": lambda known: known.column(0) ** 2 @ known.weights,
}
_VARIABLES = Schema(tuple(map(Attribute, [_VALUE, *_FIGURES])))
_SAME_NAME = (
    "abs sqrt cbrt log log10 log1p exp expm1 sin cos tan asin acos atan sinh cosh tanh floor ceil rint"
)
_FUNCTIONS = {name: name for name in _SAME_NAME.split()} | {"round": "round", "sign": "signum"}


@lru_cache(maxsize=16)
def _parsed(text: str) -> Expression:
    expression = parse(text, _VARIABLES)
    for step in expression.steps:
        # The language would take A2 for the second of the variables.
        if step.kind == "attribute" and (word := text[step.start : step.end].strip("[]")) != step.word:
            raise WorkbenchError(
                tr("This expression cannot read another attribute, such as {name}.", name=quoted(word)),
                tr("Use AddExpression for that."),
            )
    return expression


class Recalculated(ColumnRule, stored_as="Recalculated"):
    """`figures` has what the expression reads of the training rows, such as their mean."""

    expression: str
    figures: dict[str, float]

    def apply(self, attribute: Attribute, values: Array) -> Pieces:
        given = {_VALUE: values} | {
            n: np.broadcast_to(figure, len(values)) for n, figure in self.figures.items()
        }
        result = evaluate(
            _parsed(self.expression), Dataset.of(Column(_VARIABLES[n], c) for n, c in given.items())
        )
        if result.type not in (Type.NUMBER, Type.CONDITION):
            raise WorkbenchError(tr("The expression must give a number."), tr("Use AddExpression for that."))
        unknown = np.isnan(values) | np.isinf(result.cells)
        return [Column(replace(attribute, unit=""), np.where(unknown, np.nan, result.cells))]


class MathExpression(InputFilter):
    name = "weka.filters.unsupervised.attribute.MathExpression"
    group = "Scaling"
    summary = tr("Puts every number through a formula of your own, such as log(A) or A - MEAN.")
    kinds = (Kind.NUMERIC,)

    expression = Text(
        "-E",
        "(A-MIN)/(MAX-MIN)",
        tr("Expression"),
        tr("A is the value. MIN, MAX, MEAN, SD, COUNT, SUM and SUMSQUARED are those of its attribute."),
        weka="expression",
    )
    attributes = Columns(
        "-R",
        "",
        tr("Leave alone"),
        tr("The attributes that stay as they are."),
        tr("None"),
        weka="ignoreRange",
    )
    invert = Switch(
        "-V",
        False,
        tr("Change only these"),
        tr("Leave all the other attributes alone."),
        weka="invertSelection",
    )

    def chosen(self, schema: Schema) -> list[int]:
        picked = set(pick(self.attributes, schema))
        allowed: set[int | None] = {*schema.inputs, *(schema.carried if self.invert else ())}
        if self.takes_class(self.invert and picked == {schema.class_index}):
            allowed |= {schema.class_index}
        return [
            j
            for j in range(len(schema))
            if j in allowed and (j in picked) == self.invert and schema[j].kind in self.kinds
        ]

    def objection(self, schema: Schema) -> Objection | None:
        return None

    def learns(self, schema: Schema) -> bool:
        return any(name in self.expression for name in _FIGURES)

    def rule(self, data: Dataset, index: int) -> Recalculated:
        names = [name for name in _parsed(self.expression).names if name in _FIGURES]
        if not names:
            return Recalculated(self.expression, {})
        values = data.column(index)
        rows = ~np.isnan(values)
        known = Dataset.of([Column(_VARIABLES[_VALUE], values[rows])], weights=data.weights[rows])
        with np.errstate(over="ignore", invalid="ignore"):
            figures = {name: float(_FIGURES[name](known)) if len(known) else np.nan for name in names}
        return Recalculated(self.expression, figures)


class NumericTransform(FixedColumnFilter):
    name = "weka.filters.unsupervised.attribute.NumericTransform"
    group = "Scaling"
    summary = tr("Replaces numbers with their logarithm, square root or another function of them.")
    kinds = (Kind.NUMERIC,)
    weka_defaults = {"-C": ("java.lang.Math", "java.lang.StrictMath")}

    attributes = Attributes(
        "-R", "", tr("Attributes"), tr("The attributes to work on."), weka="attributeIndices"
    )
    function = Choice(
        "-M",
        "abs",
        tr("Function"),
        tr("Where it has no answer, as log has none for 0, the value becomes missing."),
        _FUNCTIONS,
        weka="methodName",
    )

    def rule(self, data: Dataset, index: int) -> Recalculated:
        return Recalculated(f"{self.function}({_VALUE})", {})
