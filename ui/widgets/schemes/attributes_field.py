"""Picking attributes by typing names or positions, or by ticking them."""

from collections.abc import Collection

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QListWidget, QListWidgetItem, QWidget

from workbench.data import Schema
from workbench.errors import WorkbenchError
from workbench.language import tr, translated, trc
from workbench.plugins.ranges import ALL, by_name, pick

from ...theme import GAP
from ..dialog import Dialog
from ..layout import button, column, panel, row
from ..text import shortened
from .fields import TextField


class AttributePicker(Dialog):
    def __init__(self, title: str, schema: Schema, ticked: Collection[int], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.list = QListWidget()
        self.list.setUniformItemSizes(True)
        self.list.setAccessibleName(title)
        self._items = [
            QListWidgetItem(f"{shortened(a.name, 70)}  ({translated(a.kind)})", self.list) for a in schema
        ]
        chosen = set(ticked)
        for index, item in enumerate(self._items):
            item.setCheckState(Qt.CheckState.Checked if index in chosen else Qt.CheckState.Unchecked)
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        every = button(trc("what to tick", "All"), lambda: self._tick_shown(Qt.CheckState.Checked))
        none = button(trc("what to tick", "None"), lambda: self._tick_shown(Qt.CheckState.Unchecked))
        self.setLayout(column(search, (self.list, 1), row(every, none, None, buttons), margin=GAP + 4))
        search.textChanged.connect(self._search)
        self.resize(440, 460)

    def ticked(self) -> list[int]:
        return [index for index, item in enumerate(self._items) if item.checkState() == Qt.CheckState.Checked]

    def _search(self, text: str) -> None:
        for item in self._items:
            item.setHidden(text.casefold() not in item.text().casefold())

    def _tick_shown(self, state: Qt.CheckState) -> None:
        for item in self._items:
            if not item.isHidden():
                item.setCheckState(state)


class AttributesField(TextField):
    wide = True

    def build(self, value: str) -> QWidget:
        super().build(value)
        self.edit.setAccessibleName(self.option.label)
        self.edit.setPlaceholderText(
            getattr(self.option, "blank", "") or tr("Names, or positions such as 1,3-5")
        )
        return panel(row((self.edit, 1), button(tr("Pick…"), self._pick), gap=4))

    def _pick(self) -> None:
        if (schema := self.context.schema()) is None:
            return
        try:
            ticked = pick(self.edit.text(), schema)
        except WorkbenchError:
            ticked = []
        picker = AttributePicker(self.option.label, schema, ticked, self)

        def take() -> None:
            chosen = picker.ticked()
            self.edit.setText(ALL if len(chosen) == len(schema) else by_name(schema.names[j] for j in chosen))

        picker.accepted.connect(take)
        picker.open()
