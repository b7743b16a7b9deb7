"""A button that holds labels, which may wrap, and a grid of them."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from .layout import column

_LETTERS_OF_A_TILE = 25


class Tile(QPushButton):
    def __init__(self, action: Callable[[], object], name: str, *lines: QWidget) -> None:
        super().__init__()
        self.setProperty("role", "tile")
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.clicked.connect(lambda: action())
        for line in lines:
            line.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._box = column(*lines, None, gap=1)
        self._box.setContentsMargins(10, 6, 10, 6)
        self.setLayout(self._box)

    def sizeHint(self) -> QSize:
        return self._box.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._box.minimumSize()


class TileGrid(QWidget):
    """It has fewer columns where its tiles would cut their text."""

    def __init__(self, tiles: Sequence[QWidget], most_columns: int, gap: int) -> None:
        super().__init__()
        self._tiles, self._most, self._columns = tiles, most_columns, 0
        self._grid = QGridLayout(self)
        self._grid.setSpacing(gap)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._arrange(most_columns)

    def resizeEvent(self, event: QResizeEvent) -> None:
        least = _LETTERS_OF_A_TILE * self.fontMetrics().averageCharWidth() + self._grid.spacing()
        self._arrange(min(self._most, max(1, self.width() // least)))

    def _arrange(self, columns: int) -> None:
        if columns == self._columns:
            return
        self._columns = columns
        for place, tile in enumerate(self._tiles):
            self._grid.removeWidget(tile)
            self._grid.addWidget(tile, *divmod(place, columns))
        for place in range(self._most):
            self._grid.setColumnStretch(place, place < columns)
