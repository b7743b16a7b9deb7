"""A new attribute from a formula."""

from collections.abc import Mapping

import numpy as np

from workbench.algorithms.expressions import Formula, Type, evaluate, names_read, parse
from workbench.data import MISSING_LABEL
from workbench.data.arrays import object_array
from workbench.language import tr
from workbench.plugins import (
    Attribute,
    Column,
    Dataset,
    Filter,
    FittedFilter,
    Kind,
    Progress,
    Schema,
    Text,
    WorkbenchError,
)
from workbench.wording import listed, quoted


class Calculated(FittedFilter, stored_as="Calculated"):
    """`expression` has names only. With `reads_class`, new rows count as having no class."""

    expression: str
    name: str
    reads_class: bool

    def transform(self, data: Dataset) -> Dataset:
        return data.appending([self.column(data.with_class_hidden() if self.reads_class else data)])

    def wider_inputs(self, later: Mapping[str, Attribute]) -> Mapping[str, Attribute]:
        return {name: wider for name, wider in later.items() if name not in self.expression}

    def column(self, data: Dataset) -> Column:
        value = evaluate(parse(self.expression, data.schema), data)
        if value.type in (Type.NUMBER, Type.DATE):
            kind = Kind.DATE if value.type is Type.DATE else Kind.NUMERIC
            return Column(Attribute(self.name, kind), np.ascontiguousarray(value.cells))
        if value.type is Type.TABLE:
            raise WorkbenchError(tr("The expression gives a nested table, which cannot be calculated with."))
        codes = np.nan_to_num(value.cells, nan=MISSING_LABEL).astype(np.int32)
        if value.type is Type.TEXT:
            return Column(Attribute(self.name, Kind.STRING), object_array([*value.labels, None])[codes])
        labels = ("false", "true") if value.type is Type.CONDITION else value.labels
        return Column(Attribute.nominal(self.name, labels), codes)


class AddExpression(Filter):
    name = "weka.filters.unsupervised.attribute.AddExpression"
    group = "New features"
    summary = tr("Adds an attribute that is calculated from others, such as weight / height^2.")

    expression = Formula(
        "-E",
        "a1^2",
        tr("Expression"),
        tr(
            "Use attribute names (or a1, a2, …), + - * / ^, and functions such as log, sqrt, abs and ifelse. "
            "A name may be put in square brackets."
        ),
        weka="expression",
    )
    attribute_name = Text(
        "-N", "", tr("Name"), tr("The new attribute's name. Left empty, it is the expression."), weka="name"
    )

    def learns(self, schema: Schema) -> bool:
        return False

    def uses_class(self, schema: Schema) -> bool:
        return schema.class_name in names_read(self.expression, schema)

    def caution(self, schema: Schema, final: Schema) -> str:
        name = self._new_name(schema)
        if self.uses_class(schema):
            return tr(
                "{name} is calculated from the class, so it gives the answer away in training and is "
                "missing for new instances. This score means little. Remove that step, or make it the "
                "class.",
                name=quoted(name),
            )
        sources = [source for source in names_read(self.expression, schema) if source in final]
        if final.class_name == name and sources:
            return tr(
                "The class {name} is calculated from {sources}, which the learner can still see, so "
                "this score may be too good. Remove what would not be known when predicting.",
                name=quoted(name),
                sources=listed(sources),
            )
        return ""

    def fit(self, data: Dataset, progress: Progress) -> Calculated:
        expression = parse(self.expression, data.schema)
        numbers = [
            step.word for step in expression.steps if step.kind == "number" and step.word in data.schema
        ]
        if numbers and not expression.names:
            raise WorkbenchError(
                tr(
                    "The expression reads no attribute, because {number} is taken as a number.",
                    number=quoted(numbers[0]),
                ),
                tr("For the attribute, write [{number}].", number=numbers[0]),
            )
        text = AddExpression.expression.bound(self.expression, data.schema)
        return Calculated(text, self._new_name(data.schema), self.uses_class(data.schema))

    def apply(self, data: Dataset, progress: Progress) -> tuple[FittedFilter, Dataset]:
        fitted = self.fit(data, progress)
        return fitted, data.appending([fitted.column(data)])

    def _new_name(self, schema: Schema) -> str:
        return self.attribute_name.strip() or schema.unused_name(parse(self.expression, schema).spelled(str))
