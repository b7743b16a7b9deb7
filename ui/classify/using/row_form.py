"""A form for one row. Of very many attributes it shows a few, and finds the others by name."""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QLineEdit, QPlainTextEdit, QWidget

from workbench.analyses.classify.what_if import typed_cell
from workbench.data import Attribute, Column, Dataset, Kind
from workbench.data.cells import cell_text
from workbench.errors import WorkbenchError
from workbench.language import tr, with_local_point
from workbench.models.model import Model

from ...widgets.layout import Holder, column, combo, panel, row, scrolling
from ...widgets.long_box import set_texts
from ...widgets.schemes.fields import ignoring_wheel
from ...widgets.text import ElidedLabel, label, label_text, tip
from ...zoom import scaled

_MOST_SHOWN = 40
_WORTH_SEARCHING = 12


class RowForm(QWidget):
    """`changes` are the cells that differ from `start`, and `faults` says what cannot be read, by name.

    `typed` has the text of each cell that the user set, or for a label its position.
    """

    changed = Signal()

    def __init__(self, model: Model, start: Dataset) -> None:
        super().__init__()
        self._model, self._names = model, model.asked_names
        self.search = QLineEdit(placeholderText=tr("Find an attribute"), clearButtonEnabled=True)
        self.search.setAccessibleName(self.search.placeholderText())
        self.search.textChanged.connect(self._list)
        self._marks: Mapping[str, str] = {}
        self._is_listed = False
        self.signs: dict[str, QLabel] = {}
        self._fields, self._count = Holder(), label(role="muted", wrap=True)
        self.setLayout(column(self.search, (scrolling(self._fields), 1), self._count, gap=4))
        self.search.setVisible(len(self._names) > _WORTH_SEARCHING)
        self.start_from(start)

    def start_from(self, start: Dataset, typed: Mapping[str, str | int] | None = None) -> None:
        self.start = start
        self.changes: dict[str, Column] = {}
        self.faults: dict[str, WorkbenchError] = {}
        self.typed: dict[str, str | int] = {}
        for name, cell in (typed or {}).items():
            self._read(start.schema[name], cell)
        self._list()
        self.changed.emit()

    def put_first(self, names: Sequence[str]) -> None:
        """Where not all fit, these are the ones to show."""
        if len(self._names) > _MOST_SHOWN and names:
            self._names = list(dict.fromkeys([*names, *self._names]))
            self._list()

    def mark(self, marks: Mapping[str, str]) -> None:
        """Put a sign beside the fields of these attributes, which shows the text on hover."""
        self._marks = marks
        for name, sign in self.signs.items():
            sign.setVisible(name in marks)
            sign.setToolTip(tip(marks.get(name, "")))
            sign.setAccessibleName(marks.get(name, ""))

    def showEvent(self, event: QShowEvent) -> None:
        if not self._is_listed:
            self._list()

    def _list(self, *_: object) -> None:
        """Only in view, since Qt styles every field again for each parent that the form gets before that."""
        self._is_listed = self.isVisible()
        if not self._is_listed:
            return
        wanted = self.search.text().strip().casefold()
        found = [name for name in self._names if wanted in name.casefold()]
        found.sort(key=lambda name: name.casefold() != wanted)
        grid, self.signs = QGridLayout(), {}
        grid.setVerticalSpacing(4)
        for line, name in enumerate(found[:_MOST_SHOWN]):
            field = self._field(self.start.schema[name])
            field.setAccessibleName(name)
            if isinstance(field, QPlainTextEdit):
                grid.addLayout(column(ElidedLabel(name), field, gap=2), line, 0, 1, 2)
            else:
                field.setFixedWidth(scaled(140))
                unit = self._model.input_schema[name].unit
                title = ElidedLabel(tr("{name} ({unit})", name=name, unit=unit) if unit else name)
                self.signs[name] = label("⚠")
                grid.addLayout(row((title, 1), self.signs[name], gap=4), line, 0)
                grid.addWidget(field, line, 1)
        grid.setColumnStretch(0, 1)
        grid.setContentsMargins(0, 0, 4, 0)
        self._fields.hold(panel(column(grid, None)))
        self.mark(self._marks)
        more = tr(
            "{most_shown} of {count:,} are shown. Find the others by name.",
            most_shown=_MOST_SHOWN,
            count=len(found),
        )
        self._count.setText(more if found else tr("No attribute to show."))
        self._count.setVisible(not 0 < len(found) <= _MOST_SHOWN)

    def _field(self, attribute: Attribute) -> QWidget:
        name = attribute.name
        value = (self.changes[name].values if name in self.changes else self.start.column(name))[0]
        if attribute.is_nominal:
            box = ignoring_wheel(combo(name))
            set_texts(box, [*(label_text(text, 70) for text in attribute.labels), tr("(missing)")])
            box.setCurrentIndex(value if value >= 0 else len(attribute.labels))
            box.currentIndexChanged.connect(partial(self._type, attribute))
            return box
        text = cell_text(attribute, value)
        text = with_local_point(text) if attribute.kind is Kind.NUMERIC else text
        text = str(self.typed.get(name, "" if text == "?" else text))
        if attribute.kind is Kind.STRING:
            page = QPlainTextEdit(placeholderText=tr("(missing)"), tabChangesFocus=True)
            page.setPlainText(text)
            page.setFixedHeight(scaled(110))
            page.textChanged.connect(lambda: self._type(attribute, page.toPlainText()))
            return page
        edit = QLineEdit(text, placeholderText=tr("(missing)"))
        edit.setCursorPosition(0)
        edit.textEdited.connect(partial(self._type, attribute))
        if attribute.kind is Kind.RELATIONAL:
            edit.setEnabled(False)
            edit.setToolTip(tip(tr("A nested table cannot be typed. Start from an instance.")))
        return edit

    def _type(self, attribute: Attribute, cell: str | int) -> None:
        self._read(attribute, cell)
        self.changed.emit()

    def _read(self, attribute: Attribute, cell: str | int) -> None:
        self.typed[attribute.name] = cell
        self.faults.pop(attribute.name, None)
        if isinstance(cell, int):
            code = cell if 0 <= cell < len(attribute.labels) else -1
            self.changes[attribute.name] = Column(attribute, np.array([code], attribute.dtype))
            return
        try:
            self.changes[attribute.name] = typed_cell(self._model, attribute, cell)
        except WorkbenchError as fault:
            self.faults[attribute.name] = fault
