"""Honest evaluation: which steps of a recipe are fitted again inside each training fold."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from workbench.data import Column, Dataset, Note, align
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.plugins import FittedFilter, RowFilter, apply_filter
from workbench.wording import listed

from .recipe import Prepared
from .stage import Stage, would_leak

Refit = Literal["class-aware", "all", "none"]
REFIT_CHOICES: tuple[Refit, ...] = ("all", "class-aware", "none")
Transform = Callable[[Dataset], Dataset]


@dataclass(frozen=True)
class FoldData:
    """A fold after its steps. The test rows' class is hidden."""

    train: Dataset
    test: Dataset
    notes: tuple[Note, ...]


def first_refitted(prepared: Prepared, refit: Refit) -> int:
    """The position of the first stage to fit again, or the count of stages where there is none."""
    wanted = (
        number
        for number, stage in enumerate(prepared.stages)
        if refit != "none" and (would_leak(stage) or (refit == "all" and _learns(stage)))
    )
    return next(wanted, len(prepared.stages))


def has_steps_to_refit(prepared: Prepared) -> bool:
    return first_refitted(prepared, "all") < len(prepared.stages)


class Refitting:
    """Folds are drawn on `base`: the data before the first step to refit, as the task finally stands.

    That is, with its final class, and without the rows that a fixed rule removes later on.
    `transformed` is `base` through the steps as they were fitted on all rows, with no row added or lost.
    """

    def __init__(self, prepared: Prepared, refit: Refit) -> None:
        if refit not in REFIT_CHOICES:
            raise WorkbenchError(
                tr("Refitting is one of {refit_choices}.", refit_choices=listed(REFIT_CHOICES))
            )
        self._leaky = [stage for stage in prepared.stages if would_leak(stage)]
        first = first_refitted(prepared, refit)
        self.base = self.transformed = (
            prepared.stages[first].before if prepared.stages[first:] else prepared.data
        )
        self._stages: list[Stage] = []
        self._change_class: list[Stage] = []
        for stage in prepared.stages[first:]:
            self._plan(stage)
        if self._change_class:
            self.base = _with_class_column(self.base, self.transformed)

    def _plan(self, stage: Stage) -> None:
        is_fixed = not (_learns(stage) or stage in self._leaky or self._reads_what_was_learned(stage))
        is_rule = isinstance(stage.plugin, RowFilter) and is_fixed
        if is_rule:
            self._keep_rows_of(stage)
        before = self.transformed
        self.transformed = _as_shown(stage, before).with_class(stage.after.schema.class_name)
        self.transformed = self.transformed.with_roles(stage.after.schema.roles)
        if self.transformed.schema.class_index is not None and not before.has_class_of(self.transformed):
            self._change_class.append(stage)
        # A rule runs again in the folds only for the sake of made-up rows, or of labels that it drops.
        invented = any(_invents_rows(earlier) for earlier in self._stages)
        changes_more = invented or stage.before.schema != stage.after.schema
        if not is_rule or (changes_more and not _uses_class(stage)):
            self._stages.append(stage)

    def _reads_what_was_learned(self, rule: Stage) -> bool:
        """As when rows are removed by a column that flags outliers, which is one learned step in two."""
        learned = (stage for stage in self._stages if _learns(stage) and stage not in self._change_class)
        made = {name for s in learned for name in s.after.schema.names if name not in s.before.schema}
        words = " ".join(str(value) for _, value in rule.scheme.changed)
        return any(name in words for name in made)

    @property
    def would_leak(self) -> bool:
        """Whether the steps, run once on all rows, would give answers away or take test rows out."""
        return bool(self._leaky) or any(isinstance(stage.plugin, RowFilter) for stage in self._stages)

    @property
    def refitted_titles(self) -> str:
        refitted = (s for s in self._stages if not (s.plugin.by_hand or s in self._change_class))
        return _titles([stage for stage in refitted if _learns(stage) or isinstance(stage.plugin, RowFilter)])

    def _keep_rows_of(self, rule: Stage) -> None:
        """Rows that a fixed rule removes are no part of the task, so they are not tested either."""
        ids = self.transformed.row_ids
        same_rows = np.array_equal(ids, rule.before.row_ids)
        remaining = rule.after if same_rows else apply_filter(rule.scheme, self.transformed)[1]
        order = ids.argsort()
        kept = order[np.searchsorted(ids, remaining.row_ids, sorter=order)]
        self.base, self.transformed = self.base.take(kept), self.transformed.take(kept)

    def notes(self) -> list[Note]:
        """What the user should know about a cross-validation or split under this plan."""
        if not self._stages:
            text = tr(
                "{titles} saw the test rows, because refitting is off, so this score does not hold for new data.",
                titles=_titles(self._leaky),
            )
            return [Note(text, warning=True)] if self._leaky else []
        notes = []
        if self.refitted_titles:
            text = tr(
                "{titles} ran again on the training rows alone, so the test rows stayed unseen.",
                titles=self.refitted_titles,
            )
            notes.append(Note(text))
        if on_class := [stage for stage in self._change_class if _learns(stage)]:
            text = tr(
                "{titles} changed the class, which sets the task, so that change used all rows.",
                titles=_titles(on_class),
            )
            notes.append(Note(text))
        return notes

    @property
    def refits(self) -> bool:
        return bool(self._stages)

    def named_as_shown(self, rows: Dataset) -> Dataset:
        """A fold's columns under the names on screen. A name such as a component's tells of its fit."""
        shown, own = self.transformed.schema, rows.schema
        attributes = [
            replace(ours, name=theirs.name) if ours.name not in shown and theirs.name not in own else ours
            for ours, theirs in zip(own, shown, strict=False)
        ]
        attributes += own.attributes[len(attributes) :]
        return replace(rows, schema=replace(own, attributes=tuple(attributes)))

    def fold(self, train: Dataset, test: Dataset) -> FoldData:
        """Fit the steps on some rows of `base`, and pass other rows through them."""
        filtered, transform, notes = self.fit(train)
        return FoldData(filtered, transform(test), notes)

    def fit(self, train: Dataset) -> tuple[Dataset, Transform, tuple[Note, ...]]:
        """Some rows of `base` after the steps, and the way through those steps for any others."""
        notes: list[Note] = []
        steps: list[tuple[Transform, bool, bool]] = []
        for stage in self._stages:
            hide = stage in self._change_class and not _uses_class(stage)
            transform, filtered = _refit(stage, _without_class(train) if hide else train, notes)
            # The class is already the final one, so no step may change it again or lose it.
            restore = stage in self._change_class or filtered.schema.class_index is None
            train = _with_class_column(filtered, train) if restore else filtered
            train = train.with_roles(stage.after.schema.roles)
            steps.append((transform, hide, restore))

        def through_steps(rows: Dataset) -> Dataset:
            rows = rows.with_class_hidden()
            for transform, hide, restore in steps:
                passed = transform(_without_class(rows) if hide else rows)
                rows = _with_class_column(passed, rows) if restore else passed
            return rows.with_class_hidden() if steps else rows

        return train, through_steps, tuple(notes)


def _refit(stage: Stage, train: Dataset, notes: list[Note]) -> tuple[Transform, Dataset]:
    try:
        fitted, filtered = apply_filter(stage.scheme, train)
    except WorkbenchError as fault:
        text = (
            tr(
                "{title} could not be fitted again on the training rows alone. {message}",
                title=stage.scheme.title,
                message=fault.message,
            )
            + " "
        )
        # What it learned from all rows, or a choice of columns made there, would let the test rows in.
        is_fixed = not (_learns(stage) or _uses_class(stage) or isinstance(stage.plugin, RowFilter))
        if not is_fixed or {*train.schema.names} != {*stage.before.schema.names}:
            notes.append(Note(text + tr("It was skipped there."), warning=True))
            return FittedFilter().transform, train
        notes.append(Note(text + tr("It was applied there with the labels of all rows.")))

        def as_shown(rows: Dataset) -> Dataset:
            return _with_class_column(_as_shown(stage, align(rows, stage.before.schema).data), rows)

        return as_shown, as_shown(train)
    if stage.plugin.by_hand:
        return lambda rows: apply_filter(stage.scheme, rows)[1], filtered
    return fitted.transform, filtered


def _as_shown(stage: Stage, rows: Dataset) -> Dataset:
    return apply_filter(stage.scheme, rows)[1] if stage.plugin.by_hand else stage.fitted.transform(rows)


def _uses_class(stage: Stage) -> bool:
    return stage.plugin.uses_class(stage.before.schema)


def _invents_rows(stage: Stage) -> bool:
    return stage.plugin.invents_rows(stage.before.schema)


def _learns(stage: Stage) -> bool:
    return stage.plugin.learns(stage.before.schema)


def _titles(stages: list[Stage]) -> str:
    return listed(list(dict.fromkeys(stage.scheme.title for stage in stages)))


def _without_class(data: Dataset) -> Dataset:
    return data if data.schema.class_index is None else data.without([data.schema.class_index])


def _with_class_column(data: Dataset, holder: Dataset) -> Dataset:
    """`data` with the class of `holder`, which has the same rows, in place of its own."""
    if holder.schema.class_index is None:
        return data
    target = holder.schema.class_attribute
    inputs = [
        index
        for index, name in enumerate(data.schema.names)
        if name not in (target.name, data.schema.class_name)
    ]
    return data.select([*inputs, Column(target, holder.class_values)]).with_class(-1)
