"""What a change did to the data, and which steps have lost their attributes, in words."""

import numpy as np

from workbench.data import Dataset, Kind
from workbench.data.dataset import same_cells
from workbench.language import tr, trn
from workbench.models.recipe import Prepared
from workbench.plugins.ranges import Attributes, picked_names
from workbench.wording import listed


class Difference:
    """The attributes that are `altered`, `added` and `removed` between two data sets."""

    def __init__(self, before: Dataset, after: Dataset) -> None:
        self._before, self._after = before, after
        self._same_rows = len(before) == len(after) and bool((before.row_ids == after.row_ids).all())
        old, new = before.schema, after.schema
        shared = {name for name in new.names if name in old}
        if len(shared) < len(new):
            # The count of a word may have the name of the text that it came from.
            shared -= {n for n in shared if (old[n].kind, new[n].kind) == (Kind.STRING, Kind.NUMERIC)}
        self.added = [name for name in new.names if name not in shared]
        self.removed = [name for name in old.names if name not in shared]
        self.altered = [name for name in new.names if name in shared and self._differs(name)]

    def summary(self) -> str:
        """Empty where nothing differs."""
        before, after = self._before, self._after
        sentences = []
        if self.altered:
            sentences.append(tr("Changes {names}.", names=listed(self.altered, 3)))
        if self.added:
            sentences.append(tr("Adds {names}.", names=listed(self.added, 3)))
        if self.removed:
            sentences.append(tr("Removes {names}.", names=listed(self.removed, 3)))
        if len(before) != len(after):
            sentences.append(
                trn(
                    "Goes from {before:,} to {n} instance.",
                    "Goes from {before:,} to {n} instances.",
                    len(after),
                    before=len(before),
                )
            )
        elif not self._same_rows:
            is_order = np.array_equal(np.sort(before.row_ids), np.sort(after.row_ids))
            sentences.append(
                tr("Puts the instances in another order.")
                if is_order
                else tr("Has other instances, but as many.")
            )
        elif (before.weights != after.weights).any():
            sentences.append(tr("Changes the weights of instances."))
        if not sentences and before.schema.names != after.schema.names:
            sentences.append(tr("Changes the order of the attributes."))
        return " ".join(sentences)

    def _differs(self, name: str) -> bool:
        return self._before.schema[name] != self._after.schema[name] or (
            self._same_rows and not same_cells(self._before.column(name), self._after.column(name))
        )


def stranded_steps(prepared: Prepared) -> dict[int, str]:
    """By position in the recipe, a sentence for each step that names attributes which it is not given."""
    positions = [position for position, step in enumerate(prepared.recipe.steps) if step.enabled]
    sentences = {}
    for position, stage in zip(positions, prepared.stages, strict=True):
        scheme = stage.scheme
        absent = [
            name
            for key, option in scheme.plugin.options().items()
            if isinstance(option, Attributes)
            for name in picked_names(scheme.value(key))
            if name not in stage.before.schema
        ]
        if absent:
            sentences[position] = tr(
                "Step {position} ({title}) skips {absent}, which the data does not have at that point.",
                position=position + 1,
                title=scheme.title,
                absent=listed(absent, 3),
            )
    return sentences
