"""Tick a report's parts, put them in order, and write text of your own."""

import secrets
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QPlainTextEdit, QWidget

from workbench.export.outline import Outline
from workbench.export.plan import OwnText, Plan
from workbench.language import tr, trc

from ..widgets.layout import button, column, panel, row
from ..widgets.text import label, shortened

_KEY, _TICKED, _UNTICKED = Qt.ItemDataRole.UserRole, Qt.CheckState.Checked, Qt.CheckState.Unchecked


class PartList(QWidget):
    """It only asks: `wanted` gives the changed plan, which comes back through `show_parts`."""

    wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._plan, self._chosen = Plan(), ""
        self.list, self.heading = QListWidget(), QLineEdit(maxLength=200, placeholderText=tr("Heading"))
        self.body = QPlainTextEdit(placeholderText=tr("Your text"), tabChangesFocus=True)
        for field, name in (
            (self.list, tr("Parts")),
            (self.heading, tr("Heading")),
            (self.body, tr("Your text")),
        ):
            field.setAccessibleName(name)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.body.setFixedHeight(4 * self.body.fontMetrics().lineSpacing() + 12)
        self._up = button(trc("move in a list", "Up"), lambda: self._move(-1), role="link")
        self._down = button(trc("move in a list", "Down"), lambda: self._move(1), role="link")
        add = button(tr("Add text"), self._add_text, tr("Your own words, kept in the project"), "link")
        delete = button(tr("Delete"), self._delete_text, tr("Delete this text from the project"), "link")
        self._editor = panel(column(row((self.heading, 1), delete), self.body, gap=4))
        top = row(label(tr("Parts"), "heading"), None, self._up, self._down, add, gap=12)
        self.setLayout(column(top, (self.list, 1), self._editor, gap=4))
        self.list.itemChanged.connect(self._tick)
        self.list.currentRowChanged.connect(self._choose)
        self.heading.textEdited.connect(self._edit_text)
        self.body.textChanged.connect(self._edit_text)

    def show_parts(self, outline: Outline, plan: Plan) -> None:
        self._plan, has_several = plan, len({part.owner for part in outline.parts} - {None}) > 1
        with QSignalBlocker(self.list):
            # Rows are used again, since the one that was clicked may still be at work.
            while self.list.count() > len(outline.parts):
                self.list.takeItem(self.list.count() - 1)
            for place, part in enumerate(outline.parts):
                line = self.list.item(place) or QListWidgetItem(self.list)
                owner = f" – {shortened(part.owner.text, 30)}" if has_several and part.owner else ""
                line.setText(shortened(part.title, 60) + owner)
                line.setData(_KEY, part.key)
                line.setCheckState(_TICKED if outline.has(part) else _UNTICKED)
            keys = self._keys()
            self.list.setCurrentRow(keys.index(self._chosen) if self._chosen in keys else -1)
        self._choose(self.list.currentRow())

    def _keys(self) -> list[str]:
        return [self.list.item(place).data(_KEY) for place in range(self.list.count())]

    def _choose(self, place: int) -> None:
        self._chosen = self._keys()[place] if place >= 0 else ""
        self._up.setEnabled(place > 0)
        self._down.setEnabled(0 <= place < self.list.count() - 1)
        text = next((each for each in self._plan.texts if each.key == self._chosen), None)
        self._editor.setVisible(text is not None)
        if text is not None and text != self._typed():
            self.heading.setText(text.heading)
            with QSignalBlocker(self.body):
                self.body.setPlainText(text.body)

    def _tick(self, line: QListWidgetItem) -> None:
        self.wanted.emit(self._plan.ticked(line.data(_KEY), line.checkState() == _TICKED))

    def _move(self, step: int) -> None:
        keys, place = self._keys(), self.list.currentRow()
        keys.insert(place + step, keys.pop(place))
        self.wanted.emit(replace(self._plan, order=tuple(keys)))

    def _add_text(self) -> None:
        """After the chosen part, or else after the first."""
        keys, text = self._keys(), OwnText(secrets.token_hex(4))
        keys.insert(max(0, self.list.currentRow()) + 1, text.key)
        self._chosen = text.key
        self.wanted.emit(replace(self._plan, order=tuple(keys)).with_text(text).ticked(text.key, True))
        self.body.setFocus()

    def _typed(self) -> OwnText:
        return OwnText(self._chosen, self.heading.text(), self.body.toPlainText())

    def _edit_text(self) -> None:
        self.wanted.emit(self._plan.with_text(self._typed()))

    def _delete_text(self) -> None:
        self.wanted.emit(self._plan.without_text(self._chosen))
