"""A model's way from rows as they were opened to the reshaped table that it learned from."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from workbench.data import Column, Dataset, Note, Schema, align
from workbench.data.alignment import matching_names
from workbench.data.arrays import is_missing
from workbench.data.open_labels import align_openly
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.plugins import FittedFilter, RowFilter, Scheme, apply_filter
from workbench.plugins.reshaping import FittedReshape, Reshaped
from workbench.storage.stored import Stored
from workbench.wording import listed, quoted

from .reshaping import with_lost_ties
from .same_units import in_units_of
from .stage import Stage


class ShapingStep(Stored, stored_as="ShapingStep", typed=True):
    """`text` is its scheme. `rule` chose the rows that were then combined, so it chooses among new ones too."""

    text: str
    fitted: FittedFilter
    before: Schema
    makes_rows: bool = False
    rule: Scheme | None = None

    def passed(self, rows: Dataset) -> Dataset:
        """Through a step that does not reshape. A column that it leaves alone keeps its new labels."""
        if self.rule is not None:
            return apply_filter(self.rule, rows)[1]
        known = align(rows, self.before).data
        made, old = self.fitted.transform(known), known.schema
        alone = (a.name for a in made.schema if a.is_nominal and a.name in old and a == old[a.name])
        return made.replacing(
            {
                made.schema.index(name): [Column(rows.schema[name], rows.column(name))]
                for name in alone
                if name in rows.schema and np.array_equal(made.column(name), known.column(name))
            }
        )


class Shaping(Stored, stored_as="Shaping", typed=True):
    """The steps up to the last one that reshapes."""

    steps: tuple[ShapingStep, ...]

    @classmethod
    def of(cls, stages: Sequence[Stage]) -> Shaping:
        steps = []
        for number, stage in enumerate(stages):
            plugin, schema = stage.plugin, stage.before.schema
            is_rule = (
                isinstance(plugin, RowFilter) and plugin.goes_by_values and not plugin.uses_class(schema)
            )
            is_combined = any(_combines(later) for later in stages[number:])
            rule = stage.scheme if is_rule and is_combined else None
            steps.append(ShapingStep(str(stage.scheme), stage.fitted, schema, stage.makes_rows, rule))
        return cls(tuple(steps))

    @property
    def source(self) -> Schema:
        return self.steps[0].before

    def needs(self) -> str:
        texts = (step.fitted.needs() for step in self.steps if isinstance(step.fitted, FittedReshape))
        return " ".join(filter(None, texts))

    def is_done_to(self, data: Dataset, wanted: Schema, asked: Collection[str]) -> bool:
        """Whether the rows already have what the steps would make."""
        if data.schema.attributes == wanted.attributes != self.source.attributes:
            return True
        made = [name for name in asked if name not in self.source]
        return bool(made) and matching_names(data.schema.names, wanted).keys() >= set(made)

    def shaped(self, data: Dataset, unused: Collection[str]) -> Reshaped:
        source = self.source
        data, notes = in_units_of(data, source, lambda name: (np.nan, np.nan), unused)
        alignment = align_openly(data, source)
        idle = {*unused, *(source.names[j] for j in source.carried)}
        absent = tuple(name for name in alignment.missing_columns if name not in idle)
        notes += replace(alignment, missing_columns=absent).notes
        tables = [alignment.data]
        for step in self.steps:
            rows = tables[-1] = tables[-1].with_roles(step.before.roles)
            if not isinstance(step.fitted, FittedReshape):
                tables.append(step.passed(rows))
                continue
            rows = with_lost_ties(tables) if step.makes_rows else rows
            self._require(step.fitted.needed_names(), rows)
            rows, said = step.fitted.reshape(rows)
            tables = [rows] if step.makes_rows else [*tables, rows]
            notes += said
        return Reshaped(self._with_extras(tables[-1], data), tuple(notes))

    def _require(self, names: Sequence[str], rows: Dataset) -> None:
        blank = [name for name in names if name not in rows.schema or is_missing(rows.column(name)).all()]
        if blank and len(rows):
            text = tr("The new rows have no values of {names}.", names=listed([*map(quoted, blank)]))
            raise WorkbenchError(text, self.needs())

    def _with_extras(self, rows: Dataset, given: Dataset) -> Dataset:
        """Where they are still the same rows, the columns that the model does not know stay beside them."""
        known = {*matching_names(given.schema.names, self.source).values(), *rows.schema.names}
        if not np.array_equal(rows.row_ids, given.row_ids):
            return rows
        return rows.appending(Column(a, given.column(a.name)) for a in given.schema if a.name not in known)

    def check(self) -> None:
        if not self.steps:
            raise ValueError("no steps")


def _combines(stage: Stage) -> bool:
    """Whether a row that it gives depends on several that it was given."""
    return stage.reshapes and stage.scheme.build().combines_rows


def reading_schema(shaping: Shaping | None, inputs: Schema) -> Schema:
    """The columns that a file of new rows may have, whether it is reshaped or not."""
    if shaping is None:
        return inputs
    source = shaping.source
    return replace(source, attributes=(*source, *(a for a in inputs if a.name not in source)))


def shaping_notes(stages: Sequence[Stage]) -> tuple[Note, ...]:
    """What the steps that reshape have to tell, such as how many rows matched."""
    return tuple(note for s in stages if isinstance(s.fitted, FittedReshape) for note in s.fitted.notes)
