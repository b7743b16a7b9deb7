"""Add an empty attribute, or copies of those there are."""

from dataclasses import replace

from workbench.data import Role
from workbench.data.schema import ISO_DATE_FORMAT
from workbench.language import tr
from workbench.plugins import (
    Attribute,
    Attributes,
    Choice,
    Column,
    Dataset,
    Filter,
    FittedFilter,
    Kind,
    Number,
    Progress,
    Schema,
    SparseBlock,
    Switch,
    Text,
    WorkbenchError,
)
from workbench.plugins.ranges import pick

from ..labels.relabelling import NewLabels
from ..reshape.columns import adding_roles, unused
from .add_id import Place


class EmptyColumn(FittedFilter, stored_as="EmptyColumn"):
    attribute: Attribute
    position: int

    def transform(self, data: Dataset) -> Dataset:
        kept = range(len(data.schema))
        column = Column(self.attribute, self.attribute.missing_column(len(data)))
        return data.select([*kept[: self.position], column, *kept[self.position :]])


class Add(Filter):
    name = "weka.filters.unsupervised.attribute.Add"
    group = "Attributes"
    summary = tr("Adds an empty attribute, for you to fill in the table.")

    new_name = Text("-N", "unnamed", tr("Name"), tr("What to call it."), weka="attributeName")
    type = Choice(
        "-T",
        "numeric",
        tr("Type"),
        tr("What it will hold."),
        {"numeric": "NUM", "nominal": "NOM", "string": "STR", "date": "DAT"},
        weka="attributeType",
    )
    labels = NewLabels(
        "-L",
        "",
        tr("Labels"),
        tr("Their names, with commas between."),
        only_if=lambda plugin: plugin.type == "nominal",
        weka="nominalLabels",
    )
    place = Place(
        "-C",
        "last",
        tr("Position"),
        tr("Where it goes: first, last or a position from 1."),
        weka="attributeIndex",
    )
    date_format = Text(
        "-F",
        ISO_DATE_FORMAT,
        tr("Date format"),
        tr("How its dates are written, such as yyyy-MM-dd."),
        advanced=True,
        only_if=lambda plugin: plugin.type == "date",
    )
    weight = Number(
        "-W", 1.0, tr("Weight"), tr("It is only kept for ARFF files."), low=0, advanced=True, weka="weight"
    )

    def learns(self, schema: Schema) -> bool:
        return False

    def fit(self, data: Dataset, progress: Progress) -> EmptyColumn:
        if not (name := self.new_name.strip()):
            raise WorkbenchError(tr("The new attribute has no name."), tr("Set Name (-N)."))
        made = Attribute(name, Kind(self.type), weight=self.weight)
        if made.is_nominal:
            made = replace(made, labels=NewLabels.split(self.labels))
        if made.kind is Kind.DATE:
            made = replace(made, date_format=self.date_format)
        return EmptyColumn(made, Place.index(self.place, len(data.schema)))


class Copies(FittedFilter, stored_as="Copies"):
    """`names` has each copy's name by that of its source. New rows count as having no class."""

    names: dict[str, str]

    def transform(self, data: Dataset) -> Dataset:
        return self.added_to(data, data.with_class_hidden())

    def added_to(self, data: Dataset, source: Dataset) -> Dataset:
        chosen = source.select(map(source.schema.index, self.names))
        renamed = (replace(attribute, name=self.names[attribute.name]) for attribute in chosen.schema)
        copies = data.appending(
            Column(next(renamed), part)
            if part.ndim == 1
            else SparseBlock(tuple(next(renamed) for _ in range(part.shape[1])), part)
            for part in chosen.parts
        )
        inputs = {data.schema.names[j] for j in data.schema.inputs}
        return adding_roles(
            copies, {new: Role.CARRIED for old, new in self.names.items() if old not in inputs}
        )


class Copy(Filter):
    name = "weka.filters.unsupervised.attribute.Copy"
    group = "Attributes"
    summary = tr(
        "Adds copies of attributes, to keep them beside a changed version. A copy of the class is carried."
    )

    attributes = Attributes(
        "-R", "", tr("Attributes"), tr("The attributes to copy."), weka="attributeIndices"
    )
    invert = Switch(
        "-V",
        False,
        tr("All but these"),
        tr("Work on the attributes that are not picked."),
        advanced=True,
        weka="invertSelection",
    )

    def learns(self, schema: Schema) -> bool:
        return False

    def uses_class(self, schema: Schema) -> bool:
        return schema.class_index in self._chosen(schema)

    def fit(self, data: Dataset, progress: Progress) -> Copies:
        names, taken = data.schema.names, set(data.schema.names)
        # English on purpose, as the names of attributes are.
        return Copies({names[j]: unused(f"Copy of {names[j]}", taken) for j in self._chosen(data.schema)})

    def apply(self, data: Dataset, progress: Progress) -> tuple[FittedFilter, Dataset]:
        fitted = self.fit(data, progress)
        return fitted, fitted.added_to(data, data)

    def _chosen(self, schema: Schema) -> list[int]:
        picked = pick(self.attributes, schema)
        return sorted(set(range(len(schema))) - set(picked)) if self.invert else picked
