"""Choosing which options of a nested algorithm to vary, and over what values."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QLineEdit, QMenu, QPushButton, QWidget

from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.plugins import Scheme
from workbench.plugins.searches import Search, SearchList, key_of, label_of, searchable, suggested_values

from ..layout import button, clear, column, panel, row
from ..text import caption, label, tip
from .fields import Field


class SearchesField(Field):
    wide = True

    def build(self, value: tuple[Search, ...]) -> QWidget:
        self.edits: dict[str, QLineEdit] = {}
        self._lines = column(gap=4)
        self._starting = value
        self.menu = QMenu(self)
        self.menu.aboutToShow.connect(self._offer)
        add = QPushButton(tr("Vary an option"))
        add.setMenu(self.menu)
        return panel(column(self._lines, row(add, None), gap=4))

    def siblings_ready(self) -> None:
        for search in self._starting:
            self._add(search.key, str(search).partition(" ")[2])

    def value(self) -> Any:
        return self.option.checked([f"{key} {edit.text()}" for key, edit in self.edits.items()])

    def unfinished(self) -> dict[str, str] | None:
        return None if self.is_usable() else {key: edit.text() for key, edit in self.edits.items()}

    def resume(self, unfinished: dict[str, str]) -> None:
        clear(self._lines)
        self.edits.clear()
        for key, values in unfinished.items():
            self._add(key, values)

    def _varied(self) -> Scheme | None:
        assert isinstance(self.option, SearchList)
        try:
            return self.context.sibling(self.option.over)
        except WorkbenchError:
            return None

    def _offer(self) -> None:
        self.menu.clear()
        if scheme := self._varied():
            taken = {key_of(scheme, key) for key in self.edits}
            for key, option in searchable(scheme).items():
                if key not in taken:
                    add = partial(self._add, key, suggested_values(option))
                    self.menu.addAction(caption(label_of(scheme, key)), add)
        if self.menu.isEmpty():
            self.menu.addAction(tr("It has no other option to vary")).setEnabled(False)

    def _add(self, key: str, values: str) -> None:
        name = key
        if (scheme := self._varied()) and (known := key_of(scheme, key)) in searchable(scheme):
            name = label_of(scheme, known)
        edit = self.edits[key] = QLineEdit(values)
        edit.setAccessibleName(name)
        edit.setToolTip(tip(tr("Values with commas between them, or: lowest highest how-many")))
        edit.textChanged.connect(self.announce)

        def remove() -> None:
            del self.edits[key]
            line.deleteLater()
            self.announce()

        line = panel(
            column(row((label(name, wrap=True), 1), button(tr("Remove"), remove, role="link")), edit, gap=0)
        )
        self._lines.addWidget(line)
        self.announce()
