"""Two panes with a handle between them."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QSplitter, QWidget

from ..theme import GAP
from ..zoom import scaled
from .scroller import Scroller

_LEAST_LEFT, _LEAST_RIGHT, _STACKED_HEIGHT = 230, 320, 330


class Halves(QSplitter):
    """Side by side, or one above the other where they would not fit. Each scrolls by itself."""

    def __init__(self, left: QWidget, right: QWidget, left_width: int) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=GAP + 4)
        self._panes, self._left_width = (Scroller(left), Scroller(right)), left_width
        for pane in self._panes:
            self.addWidget(pane)
        self.setStretchFactor(1, 1)
        self.setSizes([scaled(left_width), 100])

    @property
    def is_stacked(self) -> bool:
        return self.orientation() == Qt.Orientation.Vertical

    def minimumSizeHint(self) -> QSize:
        left, right = (pane.minimumSizeHint() for pane in self._panes)
        least = left.expandedTo(right)
        return QSize(least.width(), 2 * scaled(_STACKED_HEIGHT) if self.is_stacked else least.height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest) and self.isVisible():
            self._turn()
        handled = super().event(event)
        if event.type() == QEvent.Type.Show:
            self._turn()
        return handled

    def _turn(self) -> None:
        left, right = (pane.minimumSizeHint().width() for pane in self._panes)
        is_narrow = self.width() < max(left, scaled(_LEAST_LEFT)) + self.handleWidth() + max(
            right, scaled(_LEAST_RIGHT)
        )
        if is_narrow != self.is_stacked:
            self.setOrientation(Qt.Orientation.Vertical if is_narrow else Qt.Orientation.Horizontal)
            first = scaled(_STACKED_HEIGHT if is_narrow else self._left_width)
            self.setSizes([first, first if is_narrow else self.width() - first])
            self.updateGeometry()
