"""A filter and an associator as one."""

from dataclasses import replace

from workbench.language import tr
from workbench.plugins import (
    Associator,
    Capabilities,
    Dataset,
    Integer,
    Kind,
    Objection,
    Progress,
    Rules,
    Schema,
    SchemeOption,
    WorkbenchError,
    apply_filter,
)
from workbench.plugins.reshaping import wrapping_objection
from workbench.plugins.training import suitable_columns


class FilteredAssociator(Associator):
    name = "weka.associations.FilteredAssociator"
    summary = tr("Runs a filter first, such as one that cuts numbers into ranges, and then looks for rules.")
    capabilities = Capabilities(attributes=[Kind.NOMINAL, Kind.NUMERIC, Kind.DATE], weights=False)

    filter = SchemeOption(
        "-F",
        "supervised.attribute.Discretize",
        tr("Filter"),
        tr("What prepares the instances."),
        kind="filter",
        weka="filter",
    )
    class_number = Integer(
        "-c", -1, tr("Class number"), tr("The filter's class, counted from 1, or -1 for the chosen class."),
        low=-1, low_means=tr("the chosen class"), advanced=True, weka="classIndex",
    )  # fmt: skip
    associator = SchemeOption(
        "-W",
        "Apriori",
        tr("Associator"),
        tr("What looks for the rules."),
        kind="associator",
        trailing=True,
        weka="associator",
    )

    def uses_class(self) -> bool:
        return bool(self.associator.build().uses_class())

    def skips_first_labels(self) -> bool:
        return bool(self.associator.build().skips_first_labels())

    def objection(self, schema: Schema) -> Objection | None:
        return wrapping_objection(self.filter) or super().objection(schema)

    def prepare(self, data: Dataset, progress: Progress) -> Dataset:
        if self.class_number > len(data.schema):
            raise WorkbenchError(
                tr("There is no attribute number {class_number}.", class_number=self.class_number)
            )
        data = data.with_class(self.class_number - 1) if self.class_number > 0 else data
        inner: Associator = self.associator.build()
        return inner.prepare(apply_filter(self.filter, data, progress)[1], progress)

    def mine(self, data: Dataset, progress: Progress) -> Rules:
        inner: Associator = self.associator.build()
        found = inner.mine(suitable_columns(inner, data), progress)
        # English on purpose: the text report.
        heading = f"FilteredAssociator using {self.associator} on data filtered through {self.filter}"
        return replace(found, description=f"{heading}\n\n{found.description}")
