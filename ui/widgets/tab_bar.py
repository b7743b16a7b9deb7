"""Tabs that go on in a further line where they have no room, so that none is out of sight."""

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QTabBar, QTabWidget

from ..theme import colours

# At each side of a title with room and at the least, above and below it, and between two tabs.
_PADDINGS = {"main": (18, 7, 7, 0), "pages": (11, 5, 6, 0), "inner": (11, 6, 3, 4)}
_UNDERLINE = 2


class WrappingTabBar(QTabBar):
    """Its tabs first move closer together. Qt has one line only, so this places and draws them itself.

    `role` is main, pages, or inner for tabs that look like buttons.
    """

    def __init__(self, tabs: QTabWidget, role: str) -> None:
        super().__init__(tabs)
        self._tabs, self._role, self._hovered = tabs, role, -1
        self._known: tuple[object, list[QRect]] = (None, [])
        self.setMouseTracking(True)

    def tabRect(self, index: int) -> QRect:
        return QRect(self._boxes()[index]) if 0 <= index < self.count() else QRect()

    def tabAt(self, place: QPoint) -> int:
        return next((index for index, box in enumerate(self._boxes()) if box.contains(place)), -1)

    def tabSizeHint(self, index: int) -> QSize:
        return self.tabRect(index).size()

    def minimumTabSizeHint(self, index: int) -> QSize:
        return self.tabSizeHint(index)

    def sizeHint(self) -> QSize:
        boxes = self._boxes() or [QRect()]
        return QSize(max(box.right() for box in boxes) + 1, boxes[-1].bottom() + 1)

    def minimumSizeHint(self) -> QSize:
        return QSize(max((box.width() for box in self._boxes()), default=0), self.sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().height() != event.oldSize().height():
            self._tabs.updateGeometry()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.tabAt(event.position().toPoint())
        if event.button() == Qt.MouseButton.LeftButton and self.isTabEnabled(index):
            self.setCurrentIndex(index)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self.tabAt(event.position().toPoint()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(-1)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(self._font())
            for index, box in enumerate(self._boxes()):
                is_current = index == self.currentIndex()
                if self._role == "inner":
                    painter.setPen(QColor(theme.accent if is_current else theme.line))
                    painter.setBrush(QColor(theme.note if is_current else theme.window))
                    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)
                elif is_current:
                    painter.fillRect(box.adjusted(0, box.height() - _UNDERLINE, 0, 0), QColor(theme.accent))
                ink = theme.text if is_current or index == self._hovered else theme.muted
                painter.setPen(QColor(ink if self.isTabEnabled(index) else theme.disabled))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextHideMnemonic
                painter.drawText(box, flags, self.tabText(index))

    def _hover(self, index: int) -> None:
        if index != self._hovered:
            self._hovered = index
            self.update()

    def _font(self) -> QFont:
        font = self.font()
        if self._role == "main":
            font.setWeight(QFont.Weight.DemiBold)
        return font

    def _boxes(self) -> list[QRect]:
        corner = self._tabs.cornerWidget()
        room = self._tabs.width() - (corner.sizeHint().width() if corner and not corner.isHidden() else 0)
        titles = [self.tabText(index) for index in range(self.count())]
        if self._known[0] != (state := (titles, room, self.font())):
            self._known = state, self._arranged(titles, room)
        return self._known[1]

    def _arranged(self, titles: list[str], room: int) -> list[QRect]:
        metrics, (most, least, above, gap) = QFontMetrics(self._font()), _PADDINGS[self._role]
        widths = [metrics.size(Qt.TextFlag.TextShowMnemonic, title).width() for title in titles]
        side = min(most, ((room - sum(widths)) // max(1, len(widths)) - gap) // 2)
        if side < least:
            side, above = least + 2, min(above, 4)
        height = metrics.height() + 2 * above + _UNDERLINE
        boxes, left, top = [], 0, 0
        for width in widths:
            if left and left + width + 2 * side > room:
                left, top = 0, top + height + gap
            boxes.append(QRect(left, top, width + 2 * side, height))
            left += width + 2 * side + gap
        return boxes
