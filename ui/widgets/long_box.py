"""Combo boxes that are quick to fill with thousands of attributes or labels."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtWidgets import QComboBox

from ..zoom import scaled
from .layout import ElidingCombo


def set_texts(box: QComboBox, texts: list[str]) -> None:
    """`addItems` makes an object of each."""
    if isinstance(model := box.model(), QStringListModel):
        model.setStringList(texts)
    else:
        box.setModel(QStringListModel(texts, box))


class LongBox(ElidingCombo):
    """It holds its items' `values` itself, since handing each to Qt is slow."""

    def __init__(self, name: str, letters: int, texts: list[str], values: Sequence[Any]) -> None:
        super().__init__(name, letters)
        self._values = values
        self.view().setMinimumWidth(scaled(260))
        self.view().setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        set_texts(self, texts)

    def currentData(self, role: int = Qt.ItemDataRole.UserRole) -> Any:
        return self._values[self.currentIndex()] if self.currentIndex() >= 0 else None

    def findData(self, data: Any, *_: Any) -> int:
        return self._values.index(data) if data in self._values else -1
