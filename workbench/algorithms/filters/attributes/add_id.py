"""Number the instances."""

import numpy as np

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import (
    Attribute,
    Column,
    Dataset,
    Filter,
    FittedFilter,
    Progress,
    Schema,
    Text,
    WorkbenchError,
)


class Place(Text):
    def parse(self, text: str) -> str:
        if text not in ("first", "last") and not (text.isdecimal() and len(text) < 10 and int(text)):
            raise self.refusal(text, tr("first, last or a position from 1"))
        return text

    @staticmethod
    def index(text: str, width: int) -> int:
        return ({"first": 1, "last": width + 1}.get(text) or int(text)) - 1


class Numbering(FittedFilter, stored_as="AddID"):
    """New rows get their number in their own file."""

    name: str
    position: int

    def transform(self, data: Dataset) -> Dataset:
        return self.numbered(data, data.row_ids)

    def numbered(self, data: Dataset, from_zero: Array) -> Dataset:
        kept, column = range(len(data.schema)), Column(Attribute(self.name), from_zero + 1)
        return data.select([*kept[: self.position], column, *kept[self.position :]])


class AddID(Filter):
    name = "weka.filters.unsupervised.attribute.AddID"
    group = "Attributes"
    summary = tr("Adds an attribute that numbers the instances from 1. Remove it before learning.")

    place = Place(
        "-C", "first", tr("Position"), tr("Where it goes: first, last or a position from 1."), weka="IDIndex"
    )
    new_name = Text("-N", "ID", tr("Name"), tr("What to call it."), weka="attributeName")

    def learns(self, schema: Schema) -> bool:
        return False

    def fit(self, data: Dataset, progress: Progress) -> Numbering:
        if not self.new_name.strip():
            raise WorkbenchError(tr("The new attribute has no name."), tr("Set Name (-N)."))
        return Numbering(self.new_name, Place.index(self.place, len(data.schema)))

    def apply(self, data: Dataset, progress: Progress) -> tuple[FittedFilter, Dataset]:
        fitted = self.fit(data, progress)
        return fitted, fitted.numbered(data, np.arange(len(data)))
