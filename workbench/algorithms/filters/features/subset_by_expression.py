"""Keep the instances that meet a condition."""

from workbench.algorithms.expressions import Formula, Type, evaluate, names_read, parse
from workbench.plugins import Dataset, Progress, RowFilter, Schema, WorkbenchError


class SubsetByExpression(RowFilter):
    name = "weka.filters.unsupervised.instance.SubsetByExpression"
    group = "Instances"
    summary = "Keeps the instances that meet a condition, such as age >= 18 and sex is 'female'."

    expression = Formula(
        "-E",
        "true",
        "Keep where",
        "Compare attributes with < <= = != >= > or is 'label', and join the tests with and, or and not. "
        "ismissing(name) finds missing values.",
    )

    def learns(self, schema: Schema) -> bool:
        return False

    def uses_class(self, schema: Schema) -> bool:
        return schema.class_name in names_read(self.expression, schema)

    def rows(self, data: Dataset, progress: Progress) -> Dataset:
        # As in Weka, a comparison with a missing value is false.
        value = evaluate(parse(self.expression, data.schema), data, undecided=0)
        if value.type is not Type.CONDITION:
            raise WorkbenchError(
                f"The expression gives {value.type}, and a condition is needed to choose instances.",
                "Compare it with something, as in age > 30.",
            )
        kept = value.cells == 1
        if len(data) and not kept.any():
            raise WorkbenchError("No instance meets the condition.", "Check it, or loosen it.")
        return data.take(kept)
