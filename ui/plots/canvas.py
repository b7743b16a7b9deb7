"""A drawing that pans and zooms, for pictures that are not charts."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QFont,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QToolTip, QWidget

from workbench.data.ranges import ranges_in_words

from ..widgets.text import tip
from ..zoom import magnification, usual_font

ARROWS = {
    Qt.Key.Key_Left: (1, 0),
    Qt.Key.Key_Right: (-1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}
_CLOSEST = 4.0


class Canvas(QWidget):
    """A subclass gives `bounds`, `paint` and `describe_at`, in units that are pixels at scale 1.

    The window's zoom magnifies the whole drawing. So `font` is the usual one, and `room` is what there is to fill.
    """

    clicked = Signal(QPointF)
    largest_fit, text_share = 1.25, 1.0

    def __init__(self) -> None:
        super().__init__(mouseTracking=True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.scale, self.shift = 1.0, QPointF()
        self.is_fitted = True
        self._pressed_at: QPointF | None = None
        self._dragging = False
        self._look = (self.font(), magnification(self))

    def font(self) -> QFont:
        font = usual_font(self)
        if self.text_share != 1:
            font.setPointSizeF(font.pointSizeF() * self.text_share)
        return font

    def fontMetrics(self) -> QFontMetrics:
        return QFontMetrics(self.font())

    def room(self) -> QSizeF:
        return QSizeF(self.size()) / magnification(self)

    def bounds(self) -> QRectF:
        raise NotImplementedError

    def paint(self, painter: QPainter, visible: QRectF) -> None:
        raise NotImplementedError

    def describe_at(self, point: QPointF) -> str:
        raise NotImplementedError

    def measure(self) -> None:
        """Work out again whatever depends on the size of the text."""

    def vertical_scale(self) -> float:
        """A very wide drawing may keep more of its height than of its width."""
        return self.scale

    def to_drawing(self, place: QPointF) -> QPointF:
        return QPointF(
            (place - self.shift).x() / self.scale, (place - self.shift).y() / self.vertical_scale()
        )

    def to_widget(self, point: QPointF) -> QPointF:
        return QPointF(point.x() * self.scale, point.y() * self.vertical_scale()) + self.shift

    def reset_view(self) -> None:
        self.scale = self._fitting_scale()
        self.shift += QRectF(self.rect()).center() - self.to_widget(self.bounds().center())
        self.is_fitted = True
        self.update()

    def zoom(self, factor: float, around: QPointF | None = None) -> None:
        around = QRectF(self.rect()).center() if around is None else around
        fixed, closest = self.to_drawing(around), _CLOSEST * magnification(self)
        self.scale = min(max(self.scale * factor, min(self.scale, self._fitting_scale() * 0.7)), closest)
        self.move_by(around - self.to_widget(fixed))

    def move_by(self, offset: QPointF) -> None:
        self.shift += offset
        self.is_fitted = False
        self.update()

    def draw(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self.font())
        painter.setClipRect(self.rect())
        painter.translate(self.shift)
        painter.scale(self.scale, self.vertical_scale())
        self.paint(
            painter, QRectF(self.to_drawing(QPointF()), self.to_drawing(QPointF(self.width(), self.height())))
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw(painter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.is_fitted:
            self.reset_view()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            (font, before), self._look = self._look, (self.font(), magnification(self))
            self.measure()
            if self.is_fitted or font != self.font():
                self.reset_view()
            else:
                self.zoom(magnification(self) / before)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.002 ** event.angleDelta().y(), event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (direction := ARROWS.get(Qt.Key(event.key()))) is not None:
            self.move_by(QPointF(*direction) * 60)
        elif event.text() in ("+", "=", "-"):
            self.zoom(0.8 if event.text() == "-" else 1.25)
        elif event.text() == "0":
            self.reset_view()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at, self._dragging = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is None:
            QToolTip.showText(
                event.globalPosition().toPoint(),
                tip(ranges_in_words(self.describe_at(self.to_drawing(event.position())))),
                self,
            )
        elif self._dragging or (event.position() - self._pressed_at).manhattanLength() > 4:
            self.move_by(event.position() - self._pressed_at)
            self._pressed_at, self._dragging = event.position(), True

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_click, self._pressed_at = self._pressed_at is not None and not self._dragging, None
        if was_click and event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(self.to_drawing(event.position()))

    def _fitting_scale(self) -> float:
        bounds = self.bounds()
        room = (
            max(1, self.width() - 12) / max(1.0, bounds.width()),
            max(1, self.height() - 12) / max(1.0, bounds.height()),
        )
        return min(*room, self.largest_fit * magnification(self))
