"""Put attributes in another order."""

from workbench.language import tr
from workbench.plugins import Attributes, Dataset, Filter, Progress, Schema
from workbench.plugins.ranges import ALL, pick

from .remove import KeptColumns


class Reorder(Filter):
    name = "weka.filters.unsupervised.attribute.Reorder"
    group = "Attributes"
    summary = tr("Puts the attributes in the order that you list, and drops those that you leave out.")
    only_selects = True

    attributes = Attributes(
        "-R",
        ALL,
        tr("New order"),
        tr("For example, 2-last,1 moves the first one to the end."),
        weka="attributeIndices",
    )

    def learns(self, schema: Schema) -> bool:
        return False

    def fit(self, data: Dataset, progress: Progress) -> KeptColumns:
        return KeptColumns(tuple(pick(self.attributes, data.schema)))
