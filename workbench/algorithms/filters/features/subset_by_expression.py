"""Keep the instances that meet a condition."""

from workbench.algorithms.expressions import Formula, Type, evaluate, names_read, parse
from workbench.data import Array
from workbench.language import tr, translated
from workbench.plugins import Dataset, Progress, Schema, WorkbenchError

from ..rows.choosing import RowChoice


class SubsetByExpression(RowChoice):
    name = "weka.filters.unsupervised.instance.SubsetByExpression"
    goes_by_values = True
    summary = tr("Keeps the instances that meet a condition, such as age >= 18 and sex is 'female'.")
    advice_if_empty = tr("None meets the condition. Check it, or loosen it.")

    expression = Formula(
        "-E",
        "true",
        tr("Keep where"),
        tr(
            "Compare attributes with < <= = != >= > or is 'label', and join the tests with and, or and not. "
            "ismissing(name) finds missing values."
        ),
        weka="expression",
    )

    def learns(self, schema: Schema) -> bool:
        return False

    def uses_class(self, schema: Schema) -> bool:
        return schema.class_name in names_read(self.expression, schema)

    def kept(self, data: Dataset, progress: Progress) -> Array:
        # As in Weka, a comparison with a missing value is false.
        value = evaluate(parse(self.expression, data.schema), data, undecided=0)
        if value.type is not Type.CONDITION:
            raise WorkbenchError(
                tr(
                    "The expression gives {actual}, and a condition is needed to choose instances.",
                    actual=translated(value.type),
                ),
                tr("Compare it with something, as in age > 30."),
            )
        return value.cells == 1
