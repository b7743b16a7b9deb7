"""Hide what the data is about."""

from dataclasses import replace

from workbench.language import tr
from workbench.plugins import Attribute, Dataset, Filter, FittedFilter, Progress, Schema


class Obfuscated(FittedFilter, stored_as="Obfuscated"):
    def transform(self, data: Dataset) -> Dataset:
        schema = data.schema
        others = (name for name in schema.names if name != schema.class_name)
        # English on purpose, as the names of attributes are.
        names = {name: f"A{number}" for number, name in enumerate(others, 1)}
        # English on purpose too.
        attributes = tuple(_hidden(attribute, names.get(attribute.name, "Class")) for attribute in schema)
        roles = tuple((names[name], role) for name, role in schema.roles if name in names)
        return replace(data, schema=Schema(attributes, schema.class_index, roles), name="R", description="")


def _hidden(attribute: Attribute, name: str) -> Attribute:
    labels = tuple(f"V{code + 1}" for code in range(len(attribute.labels)))
    return replace(attribute, name=name, labels=labels, description="")


class Obfuscate(Filter):
    name = "weka.filters.unsupervised.attribute.Obfuscate"
    group = "Attributes"
    summary = tr(
        "Replaces names and labels with codes such as A1 and V2. Numbers, dates and text stay readable."
    )

    def learns(self, schema: Schema) -> bool:
        return False

    def fit(self, data: Dataset, progress: Progress) -> Obfuscated:
        return Obfuscated()
