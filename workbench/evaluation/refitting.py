"""Honest evaluation: which steps of a recipe are fitted again inside each training fold."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from workbench.data import Column, Dataset, Note, align
from workbench.data.dataset import same_cells
from workbench.errors import WorkbenchError
from workbench.plugins import FittedFilter, RowFilter, apply_filter
from workbench.wording import listed

from .recipe import Prepared, Stage

Refit = Literal["class-aware", "all", "none"]
REFIT_CHOICES: tuple[Refit, ...] = ("class-aware", "all", "none")


@dataclass(frozen=True)
class FoldData:
    """A fold after its steps. The test rows' class is hidden."""

    train: Dataset
    test: Dataset
    notes: tuple[Note, ...]


class Refitting:
    """Folds are drawn on `base`: the data before the first step to refit, with its final class."""

    def __init__(self, prepared: Prepared, refit: Refit) -> None:
        if refit not in REFIT_CHOICES:
            raise WorkbenchError(f"Refitting is one of {listed(REFIT_CHOICES)}.")
        self._leaky = [stage for stage in prepared.stages if _would_leak(stage)]
        wanted = [
            stage for stage in prepared.stages if _would_leak(stage) or (refit == "all" and _learns(stage))
        ]
        first = len(prepared.stages) if refit == "none" or not wanted else prepared.stages.index(wanted[0])
        self.base = prepared.stages[first].before if first < len(prepared.stages) else prepared.data
        self._stages = self._drop_rows_first(prepared.stages[first:])
        self._change_class: list[Stage] = []
        self.transformed = self._change_class_first(prepared.stages[first:])
        """`base` through the steps as they were fitted on all rows, with no row added or lost."""

    def _drop_rows_first(self, stages: tuple[Stage, ...]) -> list[Stage]:
        """Rows that a fixed rule removes are no part of the task, so they are not tested either."""
        kept: list[Stage] = []
        for stage in stages:
            resampled = any(isinstance(earlier.plugin, RowFilter) for earlier in kept)
            if isinstance(stage.plugin, RowFilter) and not (
                resampled or _learns(stage) or _would_leak(stage)
            ):
                self.base = self.base.take(np.isin(self.base.row_ids, stage.after.row_ids))
            else:
                kept.append(stage)
        return kept

    def _change_class_first(self, stages: tuple[Stage, ...]) -> Dataset:
        rows, changed = self.base, False
        for stage in stages:
            before, rows = rows, stage.fitted.transform(rows).with_class(stage.after.schema.class_name)
            if rows.schema.class_index is not None and not _same_class(before, rows):
                self._change_class.append(stage)
                changed = True
        if changed:
            self.base = _with_class_column(self.base, rows)
        return rows

    def notes(self) -> list[Note]:
        """What the user should know about a cross-validation or split under this plan."""
        if self._stages:
            names = listed(list(dict.fromkeys(stage.scheme.title for stage in self._stages)))
            return [Note(f"{names} ran again on the training rows alone, so the test rows stayed unseen.")]
        if not self._leaky:
            return []
        names = listed(list(dict.fromkeys(stage.scheme.title for stage in self._leaky)))
        text = f"This score is probably too good: {names} saw the test rows, because refitting is off."
        return [Note(text, warning=True)]

    def fold(self, train: Dataset, test: Dataset) -> FoldData:
        """Fit the steps on some rows of `base`, and pass other rows through them."""
        test = test.with_class_hidden()
        notes: list[Note] = []
        for stage in self._stages:
            if stage in self._change_class:
                transform, fitted_on = _refit(stage, _without_class(train), notes)
                train = _with_class_column(fitted_on, train)
                test = _with_class_column(transform(_without_class(test)), test)
            else:
                transform, train = _refit(stage, train, notes)
                test = transform(test)
        return FoldData(train, test, tuple(notes))


def _refit(stage: Stage, train: Dataset, notes: list[Note]) -> tuple[Callable[[Dataset], Dataset], Dataset]:
    try:
        fitted, filtered = apply_filter(stage.scheme, train)
    except WorkbenchError as fault:
        text = f"{stage.scheme.title} could not be fitted again on the training rows alone. {fault.message} "
        if isinstance(stage.plugin, RowFilter):
            notes.append(Note(text + "It was skipped there.", warning=True))
            return FittedFilter().transform, train
        notes.append(Note(text + "Its fit on all rows was used, so the score may be too good.", warning=True))

        def as_shown(rows: Dataset) -> Dataset:
            return stage.fitted.transform(align(rows, stage.before.schema).data)

        return as_shown, as_shown(train)
    return fitted.transform, filtered


def _would_leak(stage: Stage) -> bool:
    return stage.plugin.uses_class(stage.before.schema) or stage.plugin.invents_rows(stage.before.schema)


def _learns(stage: Stage) -> bool:
    return stage.plugin.learns(stage.before.schema)


def _same_class(before: Dataset, after: Dataset) -> bool:
    return (
        before.schema.class_index is not None
        and before.schema.class_attribute == after.schema.class_attribute
        and same_cells(before.class_values, after.class_values)
    )


def _without_class(data: Dataset) -> Dataset:
    return data if data.schema.class_index is None else data.without([data.schema.class_index])


def _with_class_column(data: Dataset, holder: Dataset) -> Dataset:
    """`data` with the class of `holder`, which has the same rows, in place of its own."""
    target = holder.schema.class_attribute
    inputs = [index for index in data.schema.inputs if data.schema.names[index] != target.name]
    return data.select([*inputs, Column(target, holder.class_values)]).with_class(-1)
