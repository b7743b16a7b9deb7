"""The editor of a hidden Markov model's tables."""

import csv
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from workbench.analyses.sequences.markov_draft import Draft
from workbench.errors import WorkbenchError
from workbench.jobs import Failure
from workbench.language import tr, translatable, translated, trn
from workbench.plugins.markov_tables import MAX_STATES, MarkovTables
from workbench.wording import listed

from ...theme import GAP
from ...zoom import scaled
from ..dialog import Dialog
from ..layout import button, column, combo, panel, row
from ..notice import Notice
from ..text import label, shortened
from .fields import Field

_MOST_CELLS = 50_000


class _Grid(QTableWidget):
    """A row per state, and columns from one or more of the draft's tables."""

    def __init__(self, name: str, draft: Draft) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._draft = draft
        self._keys: list[tuple[str, str]] = []
        self.horizontalHeader().setDefaultSectionSize(scaled(104))
        self.itemChanged.connect(self._store)

    def fill(self, headings: dict[str, str]) -> None:
        """`headings` has each table's `translatable` pattern for the names of its columns."""
        draft = self._draft
        self._keys = [(table, name) for table in headings for name in draft.columns_of(table)]
        with QSignalBlocker(self):
            self.setRowCount(len(draft.states))
            self.setColumnCount(len(self._keys))
            self.setVerticalHeaderLabels([shortened(state, 24) for state in draft.states])
            self.setHorizontalHeaderLabels(
                [translated(headings[table]).format(name=shortened(name, 12)) for table, name in self._keys]
            )
            for line, state in enumerate(draft.states):
                for place, (table, name) in enumerate(self._keys):
                    item = QTableWidgetItem(draft.text(table, state, name))
                    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                    self.setItem(line, place, item)

    def _store(self, item: QTableWidgetItem) -> None:
        table, name = self._keys[item.column()]
        self._draft.cells[table, self._draft.states[item.row()], name] = item.text()


class TablesDialog(Dialog):
    edited = Signal()
    cancelled = Signal()

    def __init__(self, tables: MarkovTables, draft: Draft, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("The model's tables"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.tables, self._draft = tables, draft
        self.states = self._names_field(tr("States"), self._draft.states)
        self.outputs = self._names_field(tr("Outputs"), self._draft.outputs)
        self.kind = combo(tr("Kind of outputs"), 18)
        self.kind.addItems([tr("Symbols"), tr("Columns of numbers")])
        self.kind.setCurrentIndex(not draft.is_discrete)
        self.kind.currentIndexChanged.connect(self._reshape)
        self.moves, self.gives = (
            _Grid(tr("Transitions"), self._draft),
            _Grid(tr("Output table"), self._draft),
        )
        self.notice, self._gives_heading = Notice(), label(role="heading")
        names = QFormLayout()
        names.addRow(tr("States"), self.states)
        names.addRow(self.kind, self.outputs)
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        buttons.accepted.connect(self._check)
        buttons.rejected.connect(self.cancelled)
        buttons.rejected.connect(self.reject)
        hint = tr("Turn counts or weights into chances, keeping their proportions")
        text = tr("List the names with commas between them. Type chances as 0.25, 25% or 1/4.")
        self.setLayout(
            column(
                label(text, "muted", wrap=True),
                names,
                label(tr("The chance of starting in each state, and of moving on from it"), "heading"),
                (self.moves, 1),
                self._gives_heading,
                (self.gives, 1),
                self.notice,
                row(button(tr("Make chances add up to 1"), self._scale, hint), None, buttons),
                margin=GAP + 4,
            )
        )
        self.resize(760, 560)
        for grid in (self.moves, self.gives):
            grid.itemChanged.connect(self.edited)
        self._fill()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter ends a name or a cell, and not the whole dialog."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def _names_field(self, name: str, names: Sequence[str]) -> QLineEdit:
        cells = ('"' + n.replace('"', '""') + '"' if "," in n or '"' in n else n for n in names)
        edit = QLineEdit(maxLength=2**24)
        edit.setText(", ".join(cells))
        edit.setAccessibleName(name)
        edit.editingFinished.connect(self._reshape)
        return edit

    def _reshape(self, *_: object) -> bool:
        states, outputs = (_names(edit.text()) for edit in (self.states, self.outputs))
        if len(states) > MAX_STATES or len(states) * len(outputs) > _MOST_CELLS:
            text = tr(
                "The editor takes up to {states} states, and {cells:,} cells in a table.",
                states=MAX_STATES,
                cells=_MOST_CELLS,
            )
            self.notice.say(text, "error")
            return False
        draft, is_discrete = self._draft, self.kind.currentIndex() == 0
        if (states, outputs, is_discrete) != (draft.states, draft.outputs, draft.is_discrete):
            draft.set_names(states, outputs)
            draft.is_discrete = is_discrete
            self._fill()
        return True

    def _fill(self) -> None:
        self.edited.emit()
        self.notice.hide()
        self.moves.fill({"start": translatable("At start"), "transitions": translatable("to {name}")})
        if self._draft.is_discrete:
            self._gives_heading.setText(tr("The chance of each symbol in each state"))
            self.gives.fill({"outputs": "{name}"})
        else:
            self._gives_heading.setText(tr("The bell curve of each column in each state"))
            self.gives.fill(
                {"means": translatable("{name}\nmean"), "deviations": translatable("{name}\ndeviation")}
            )

    def _scale(self) -> None:
        try:
            self._draft.scale()
            self._fill()
        except WorkbenchError as fault:
            self.notice.fail(Failure(fault.message, fault.advice))

    def _check(self) -> None:
        try:
            if self._reshape():
                self.tables = self._draft.tables()
                self.accept()
        except WorkbenchError as fault:
            self.notice.fail(Failure(fault.message, fault.advice))


class TablesField(Field):
    wide = True
    _draft: Draft | None
    _untouched: Draft | None

    def build(self, value: str) -> QWidget:
        self._about = label(role="muted", wrap=True)
        self._edit = button(tr("Edit tables…"), self._open)
        self._take(MarkovTables.parse(value))
        return panel(row((self._about, 1), self._edit))

    def value(self) -> str:
        return self._tables.text

    def unfinished(self) -> dict[str, Any] | None:
        """What is typed in the dialog, which may be much work before it adds up."""
        return self._draft.plain() if self._draft and self._draft != self._untouched else None

    def resume(self, unfinished: dict[str, Any]) -> None:
        self._draft = Draft.from_plain(unfinished)
        self._show_unfinished()
        self.announce()

    def _show_unfinished(self) -> None:
        if self.unfinished():
            self._about.setText(tr("Your changes to the tables are not finished, and not used yet."))

    def _take(self, tables: MarkovTables) -> None:
        self._draft = self._untouched = None
        self._tables, outputs = tables, tables.symbols or tables.columns
        self._about.setText(
            trn(
                "{n} state, giving {outputs}",
                "{n} states, giving {outputs}",
                len(tables.states),
                outputs=listed(outputs, 3),
            )
        )
        self._edit.setEnabled(len(tables.states) * len(outputs) <= _MOST_CELLS)
        self.announce()

    def _open(self) -> None:
        self._draft, self._untouched = self._draft or Draft.of(self._tables), Draft.of(self._tables)
        dialog = TablesDialog(self._tables, self._draft, self)
        dialog.edited.connect(self.announce)
        dialog.accepted.connect(lambda: self._take(dialog.tables))
        dialog.cancelled.connect(lambda: self._take(self._tables))
        # Escape is easily pressed once too often, so only Cancel drops what is typed.
        dialog.rejected.connect(self._show_unfinished)
        dialog.open()


def _names(text: str) -> list[str]:
    """A name with a comma in it stands in double quotes."""
    with suppress(csv.Error):
        return [name.strip() for name in next(csv.reader([text], skipinitialspace=True), []) if name.strip()]
    return []
