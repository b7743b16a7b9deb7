"""What the lists of data sets and of algorithms share."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPushButton, QSizePolicy

from ..widgets.text import shortened, tip


class NameList(QListWidget):
    """The Delete key presses `remove`."""

    def __init__(self, name: str, remove: QPushButton) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(3 * self.fontMetrics().height() + 6)
        QShortcut(
            QKeySequence.StandardKey.Delete, self, remove.click, context=Qt.ShortcutContext.WidgetShortcut
        )

    def show_names(self, names: Sequence[str], hints: Sequence[str]) -> None:
        """A name that is added becomes the current one."""
        current = (
            len(names) - 1
            if len(names) == self.count() + 1
            else min(max(self.currentRow(), 0), len(names) - 1)
        )
        with QSignalBlocker(self):
            self.clear()
            for name, hint in zip(names, hints, strict=True):
                QListWidgetItem(shortened(name, 300), self).setToolTip(tip(hint))
            self.setCurrentRow(current)
