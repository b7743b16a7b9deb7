"""Drop attributes."""

from workbench.language import tr
from workbench.plugins import Attributes, Dataset, Filter, FittedFilter, Progress, Schema, Switch
from workbench.plugins.ranges import pick


class KeptColumns(FittedFilter, stored_as="KeptColumns"):
    positions: tuple[int, ...]

    def transform(self, data: Dataset) -> Dataset:
        return data.select(self.positions)


class Remove(Filter):
    name = "weka.filters.unsupervised.attribute.Remove"
    group = "Attributes"
    summary = tr("Takes attributes out, such as an identifier that would only mislead a learner.")
    only_selects = True

    attributes = Attributes(
        "-R", "", tr("Attributes"), tr("The attributes to remove."), weka="attributeIndices"
    )
    invert = Switch(
        "-V",
        False,
        tr("Keep these instead"),
        tr("Remove all the other attributes. The class is kept."),
        weka="invertSelection",
    )

    def learns(self, schema: Schema) -> bool:
        return False

    def fit(self, data: Dataset, progress: Progress) -> KeptColumns:
        picked = set(pick(self.attributes, data.schema))
        dropped = {*data.schema.inputs, *data.schema.carried} - picked if self.invert else picked
        return KeptColumns(tuple(index for index in range(len(data.schema)) if index not in dropped))
