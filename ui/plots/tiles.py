"""A scrolling grid of small pictures, which draws only those on screen."""

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QToolTip

from ..theme import colours
from ..widgets.text import tip

_ARROWS = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}


class Tiles(QAbstractScrollArea):
    """A subclass sets `rows`, `columns`, `tile` and `margin` in `arrange`. Ctrl and the wheel zoom."""

    activated = Signal(int, int)

    def __init__(self) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.viewport().setMouseTracking(True)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.rows = self.columns = 0
        self.tile, self.margin = QSize(1, 1), QPoint()
        self.magnification = 1.0
        self._cursor: tuple[int, int] | None = None

    def arrange(self, room: QSize) -> None:
        raise NotImplementedError

    def paint_tile(self, painter: QPainter, row: int, column: int, box: QRect) -> None:
        raise NotImplementedError

    def paint_margins(self, painter: QPainter, rows: range, columns: range) -> None:
        """For headers that stay in view."""

    def describe_tile(self, row: int, column: int) -> str:
        """Empty where the grid has no tile."""
        raise NotImplementedError

    def tile_box(self, row: int, column: int) -> QRect:
        scrolled = QPoint(self.horizontalScrollBar().value(), self.verticalScrollBar().value())
        return QRect(
            self.margin + QPoint(column * self.tile.width(), row * self.tile.height()) - scrolled, self.tile
        )

    def reset_view(self) -> None:
        self.magnification = 1.0
        self.rearrange()

    def rearrange(self) -> None:
        # Room for both bars is always left, so that their coming cannot change the layout again.
        bar = self.verticalScrollBar().sizeHint().width()
        self.arrange(self.size() - QSize(bar, bar))
        room = self.viewport().size() - QSize(self.margin.x(), self.margin.y())
        for scroll_bar, count, step, length in (
            (self.horizontalScrollBar(), self.columns, self.tile.width(), room.width()),
            (self.verticalScrollBar(), self.rows, self.tile.height(), room.height()),
        ):
            scroll_bar.setRange(0, max(0, count * step - length))
            scroll_bar.setPageStep(length)
            scroll_bar.setSingleStep(step // 4)
        self.viewport().update()

    def draw(self, painter: QPainter) -> None:
        first, last = self._tile_at(self.margin), self._tile_at(self.viewport().rect().bottomRight())
        rows, columns = (
            range(first[0], min(self.rows, last[0] + 1)),
            range(first[1], min(self.columns, last[1] + 1)),
        )
        painter.setFont(self.font())
        painter.setClipRect(self.viewport().rect())
        for row in rows:
            for column in columns:
                self.paint_tile(painter, row, column, self.tile_box(row, column))
        self.paint_margins(painter, rows, columns)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            self.draw(painter)
            if self._cursor is not None:
                painter.setClipRect(QRect(self.margin, self.size()))
                painter.setPen(QPen(QColor(colours().accent), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(self.tile_box(*self._cursor).adjusted(1, 1, -1, -1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rearrange()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.rows:
            self.rearrange()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.magnification = min(4.0, max(0.5, self.magnification * 1.0015 ** event.angleDelta().y()))
            self.rearrange()
        else:
            super().wheelEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        text = self._point_at(*self._tile_at(event.position().toPoint()))
        QToolTip.showText(event.globalPosition().toPoint(), tip(text), self)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        place = self._tile_at(event.position().toPoint())
        if event.button() == Qt.MouseButton.LeftButton and self._point_at(*place):
            self.activated.emit(*place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (step := _ARROWS.get(Qt.Key(event.key()))) is not None:
            row, column = self._cursor or (-step[0], -step[1])
            if not self._point_at(row + step[0], column + step[1]):
                self._point_at(row, column)
            box = self.tile_box(*(self._cursor or (0, 0)))
            inside = QRect(self.margin, self.viewport().rect().bottomRight())
            across = min(0, box.left() - inside.left()) + max(0, box.right() - inside.right())
            down = min(0, box.top() - inside.top()) + max(0, box.bottom() - inside.bottom())
            for scroll_bar, distance in (
                (self.horizontalScrollBar(), across),
                (self.verticalScrollBar(), down),
            ):
                scroll_bar.setValue(scroll_bar.value() + distance)
        elif (
            event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
            and self._cursor is not None
        ):
            self.activated.emit(*self._cursor)
        else:
            super().keyPressEvent(event)

    def _point_at(self, row: int, column: int) -> str:
        text = self.describe_tile(row, column) if 0 <= row < self.rows and 0 <= column < self.columns else ""
        before, self._cursor = self._cursor, (row, column) if text else None
        if before != self._cursor:
            self.viewport().update()
        return text

    def _tile_at(self, place: QPoint) -> tuple[int, int]:
        inside = place - self.tile_box(0, 0).topLeft()
        return inside.y() // self.tile.height(), inside.x() // self.tile.width()
