"""One typed-in row with the model's answer and its reasons, which follow each change."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QWidget

from workbench.analyses.classify import what_if
from workbench.data import Dataset
from workbench.jobs import Failure, WorkerPool
from workbench.language import tr
from workbench.models.influence import TYPICAL_TITLE
from workbench.models.model import Model

from ...selection import Link, Selection
from ...tasks import Task
from ...views.widgets import widget_for
from ...widgets.busy import Busy
from ...widgets.layout import Holder, button, column, panel, row, side_by_side
from ...widgets.notice import EmptyPane, Notice
from ...widgets.tabs import SubTabs
from ...widgets.text import ElidedLabel, label
from .row_form import RowForm
from .typed_rows import TypedRows

_FORM_WIDTH = 290


class WhatIf(QWidget):
    def __init__(
        self, model: Model, pool: WorkerPool, data: Dataset | None, link: Link | None, typed: TypedRows
    ) -> None:
        super().__init__()
        self._model, self._pool, self._data, self._typed = model, pool, data, typed
        self._link = link or Link(Selection(self), "")
        self._task = Task(pool, self)
        self._task.done.connect(self._show)
        self._task.failed.connect(self._fail)
        self._typical = what_if.typical_row(model)
        self.form = RowForm(model, self._typical)
        self.form.changed.connect(self._ask)
        self.headline, self.chances = label(role="title", wrap=True), label(wrap=True)
        self.notice, self.reasons, self.origin = Notice(), Holder(), ElidedLabel(role="muted")
        typical = button(
            tr("Typical values"),
            self._start_typical,
            tr("Start again from each attribute's median, or its commonest label"),
        )
        self.picked = button(
            tr("Picked instance"),
            self._start_picked,
            tr("Start from the instance that you picked in a table, a plot or a tree"),
        )
        left = panel(column(row(typical, self.picked), self.origin, (self.form, 1), gap=4))
        top = row((self.headline, 1), Busy(self._task, doing=tr("Working…")))
        right = panel(column(top, self.chances, self.notice, (self.reasons, 1), gap=4))
        self.setLayout(row(side_by_side(left, right, _FORM_WIDTH)))
        self.picked.setVisible(data is not None)
        self._link.selection.changed.connect(self._follow_selection)
        self._follow_selection()
        if kept := typed.get("what_if"):
            self.origin.setText(tr("With the values that you typed"))
            self.form.start_from(kept["start"], kept["cells"])
        else:
            (self._start_picked if self.picked.isEnabled() else self._start_typical)()

    def _follow_selection(self) -> None:
        self.picked.setEnabled(self._data is not None and bool(self._link.mask(self._data.row_ids).any()))

    def _start_typical(self) -> None:
        self.origin.setText(tr("Starting from typical values"))
        self.form.start_from(self._typical)

    def _start_picked(self) -> None:
        assert self._data is not None
        position = int(np.argmax(self._link.mask(self._data.row_ids)))
        self.origin.setText(tr("Starting from instance {row_id:,}", row_id=self._data.row_ids[position] + 1))
        self.form.start_from(what_if.instance_row(self._model, self._data, position))

    def _ask(self, patient: bool = False) -> None:
        cells = dict(self.form.typed)
        self._typed.put("what_if", {"start": self.form.start, "cells": cells} if cells else None)
        if fault := next(iter(self.form.faults.values()), None):
            self._task.discard()
            self._fail(Failure.of(fault))
        else:
            self._task.update(what_if.answer, self._model, self.form.start, dict(self.form.changes), patient)

    def _fail(self, failure: Failure) -> None:
        self.headline.setText(tr("No answer"))
        self.form.mark({})
        self.chances.hide()
        self.reasons.hide()
        self.notice.fail(failure)

    def _show(self, answer: what_if.Answer) -> None:
        self.headline.setText(answer.headline)
        self.chances.setText(answer.chances)
        self.chances.setVisible(bool(answer.chances))
        warns = any(note.warning for note in answer.notes)
        self.notice.say("\n".join(note.text for note in answer.notes), "warning" if warns else "note")
        self.form.mark(answer.marks)
        self.reasons.hold(self._reasons(answer))
        self.reasons.show()
        if not self.form.changes:
            self.form.put_first(answer.telling)

    def _reasons(self, answer: what_if.Answer) -> QWidget:
        if not (answer.reasons or answer.untried):
            return EmptyPane(
                tr("No single value stands out"),
                tr("Change a value on the left, and see here how far it moves the answer."),
            )
        before, tabs = self.reasons.content, SubTabs(inner=True)
        for view in answer.reasons:
            tabs.add(view.title, partial(widget_for, view, self._link, self._pool))
        if answer.untried:
            tabs.add(TYPICAL_TITLE, partial(self._offer, answer.untried))
        if isinstance(before, SubTabs):
            tabs.open(before.current_name)
        return tabs

    def _offer(self, count: int) -> EmptyPane:
        return EmptyPane(
            tr("{count:,} values are not the typical ones", count=count),
            tr("Trying a typical value in place of each takes a while."),
            (tr("Try them all"), partial(self._ask, True)),
        )
