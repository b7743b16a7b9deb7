"""One step of a recipe as it was carried out, and whether it would let answers through."""

import numpy as np

from workbench.data import Dataset
from workbench.plugins import Filter, FittedFilter, RowFilter, Scheme
from workbench.plugins.reshaping import FittedReshape, Horizon
from workbench.plugins.sampler import Sampler
from workbench.storage.stored import Stored


class Stage(Stored, stored_as="Stage", typed=True):
    """A step as it was carried out."""

    scheme: Scheme
    fitted: FittedFilter
    before: Dataset
    after: Dataset

    @property
    def plugin(self) -> Filter:
        return self.scheme.build()

    @property
    def reshapes(self) -> bool:
        return isinstance(self.fitted, FittedReshape)

    @property
    def samples(self) -> bool:
        return issubclass(self.scheme.plugin, Sampler)

    @property
    def makes_rows(self) -> bool:
        """Whether it reshapes, and its rows are other cases than those before it."""
        return self.reshapes and self.scheme.build().makes_rows

    @property
    def names_given_roles(self) -> set[str]:
        """The attributes whose role follows from what the step did, and so is no guess."""
        if not isinstance(self.fitted, FittedReshape):
            return set()
        return set(self.fitted.fitting_roles(self.after))

    @property
    def horizon(self) -> Horizon | None:
        return self.fitted.looks_back() if isinstance(self.fitted, FittedReshape) else None


def would_leak(stage: Stage) -> bool:
    if stage.samples:
        return False
    plugin, schema = stage.plugin, stage.before.schema
    return plugin.invents_rows(schema) or (plugin.uses_class(schema) and not _picks_classes(stage))


def _picks_classes(stage: Stage) -> bool:
    """Whether it is a fixed rule that keeps whole classes, or one range of a numeric class."""
    plugin, schema = stage.plugin, stage.before.schema
    if plugin.learns(schema) or not isinstance(plugin, RowFilter) or schema.class_index is None:
        return False
    rows = stage.before.labelled()
    order = np.argsort(rows.class_values)
    classes, kept = rows.class_values[order], np.isin(rows.row_ids[order], stage.after.row_ids)
    switches = np.flatnonzero(kept[1:] != kept[:-1])
    whole = bool((classes[switches] != classes[switches + 1]).all())
    return whole and (rows.schema.class_attribute.is_nominal or len(switches) <= 2)
