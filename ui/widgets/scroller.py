"""What is left to do where a page cannot be made small enough: scrolling it."""

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPalette, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QLayout, QSizePolicy, QWidget

_LEAST_HEIGHT, _LEAST_WIDTH, _AIR = 130, 200, 3


class Scroller(QAbstractScrollArea):
    """Its content fills it, and scrolls only below its least size. Unless `sideways`, it is as wide as that.

    A QScrollArea would scroll as soon as there was less than the height that wrapped text and pictures would like.
    """

    def __init__(self, content: QWidget, sideways: bool = False) -> None:
        super().__init__()
        self.content, self._sideways = content, sideways
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.viewport().setAutoFillBackground(False)
        # What is inside would inherit the colour of a text field.
        self.viewport().setBackgroundRole(QPalette.ColorRole.Window)
        content.setParent(self.viewport())
        for bar in (self.horizontalScrollBar(), self.verticalScrollBar()):
            bar.setSingleStep(20)

    def sizeHint(self) -> QSize:
        return self.content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        least = self._least_size()
        width = min(least.width(), _LEAST_WIDTH) if self._sideways else least.width() + self._bar_width()
        return QSize(width, min(least.height(), _LEAST_HEIGHT))

    def reveal(self, widget: QWidget) -> None:
        """As much as there is room for, from its top left."""
        box = QRect(widget.mapTo(self.content, QPoint()), widget.size())
        for bar, start, end in (
            (self.horizontalScrollBar(), box.left(), box.right()),
            (self.verticalScrollBar(), box.top(), box.bottom()),
        ):
            bar.setValue(min(start, max(bar.value(), end + 1 - bar.pageStep())))

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
            self._place()
        return super().viewportEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def scrollContentsBy(self, across: int, down: int) -> None:
        self.content.move(-self.horizontalScrollBar().value(), -self.verticalScrollBar().value())

    def _bar_width(self) -> int:
        return self.verticalScrollBar().sizeHint().width() + _AIR

    def _least_size(self) -> QSize:
        return self.content.minimumSizeHint().expandedTo(self.content.minimumSize())

    def _size_in(self, room: QSize) -> QSize:
        size = room.expandedTo(self._least_size())
        if isinstance(layout := self.content.layout(), QLayout) and layout.hasHeightForWidth():
            margins = self.content.contentsMargins()
            needed = layout.minimumHeightForWidth(size.width() - margins.left() - margins.right())
            size.setHeight(max(size.height(), needed + margins.top() + margins.bottom()))
        return size

    def _place(self) -> None:
        # From the room without bars, so that their coming cannot change the answer.
        room, bar = self.size(), self._bar_width()
        if (size := self._size_in(room)).height() > room.height():
            room -= QSize(bar, 0)
            size = self._size_in(room)
        if size.width() > room.width():
            room -= QSize(0, bar)
            size = self._size_in(room)
        for scroll_bar, whole, shown in (
            (self.horizontalScrollBar(), size.width(), room.width()),
            (self.verticalScrollBar(), size.height(), room.height()),
        ):
            scroll_bar.setRange(0, whole - shown)
            scroll_bar.setPageStep(shown)
        self.content.resize(size)
