"""Keep the instances of the commonest labels."""

import numpy as np

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Attributes, Dataset, FittedFilter, Integer, Objection, Progress, Schema, Switch
from workbench.plugins.ranges import pick

from ..rules import ColumnRules, keeping_labels
from .choosing import RowChoice


class RemoveFrequentValues(RowChoice):
    name = "weka.filters.unsupervised.instance.RemoveFrequentValues"
    summary = tr("Keeps only the instances with an attribute's commonest labels, or its rarest.")
    advice_if_empty = tr("Change Labels to keep (-N).")

    attribute = Attributes(
        "-C", "last", tr("Attribute"), tr("The attribute whose value decides."), weka="attributeIndex"
    )
    count = Integer("-N", 2, tr("Labels to keep"), tr("How many labels stay."), low=1, weka="numValues")
    rarest = Switch(
        "-L", False, tr("The rarest"), tr("Keep the rarest labels, not the commonest."), weka="useLeastValues"
    )
    invert = Switch(
        "-V",
        False,
        tr("Keep the others"),
        tr("Remove the instances with those labels instead."),
        weka="invertSelection",
    )
    drop_labels = Switch(
        "-H",
        False,
        tr("Drop their labels"),
        tr("Take the removed labels out of the attribute."),
        weka="modifyHeader",
    )

    def uses_class(self, schema: Schema) -> bool:
        return schema.class_index in pick(self.attribute, schema)

    def learns(self, schema: Schema) -> bool:
        """Keeping whole classes sets the task, as with RemoveWithValues."""
        return not self.uses_class(schema)

    def objection(self, schema: Schema) -> Objection | None:
        picked = pick(self.attribute, schema)
        if len(picked) > 1 or not self.attribute.strip() or not all(schema[j].is_nominal for j in picked):
            return Objection(
                tr("RemoveFrequentValues looks at one nominal attribute."),
                tr("Set Attribute (-C) to its name."),
            )
        return None

    def kept(self, data: Dataset, progress: Progress) -> Array:
        for index in pick(self.attribute, data.schema):
            return np.isin(data.column(index), [-1, *self._kept_codes(data, index)])
        return np.ones(len(data), bool)

    def apply(self, data: Dataset, progress: Progress) -> tuple[FittedFilter, Dataset]:
        fitted = FittedFilter()
        for index in pick(self.attribute, data.schema) if self.drop_labels else ():
            attribute = data.schema[index]
            fitted = ColumnRules({attribute.name: keeping_labels(attribute, self._kept_codes(data, index))})
        return fitted, fitted.transform(self.rows(data, progress))

    def _kept_codes(self, data: Dataset, index: int) -> list[int]:
        counts = np.bincount(data.column(index) + 1, minlength=len(data.schema[index].labels) + 1)[1:]
        order = np.argsort(counts if self.rarest else -counts, kind="stable").tolist()
        return sorted(order[self.count :] if self.invert else order[: self.count])
