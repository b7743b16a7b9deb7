"""Drawing a rectangle or a polygon on a chart."""

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainterPath, QPolygonF
from PySide6.QtWidgets import QGraphicsPathItem

from ...plots.chart import Chart, pg
from ...theme import colours

_NEAR_PIXELS = 8
_LEFT = Qt.MouseButton.LeftButton


class RegionPen(QObject):
    """It takes the left button. `drawn` gives the corners in the data's units, two of them for a rectangle.

    A polygon ends with a click on its first corner, a double click or a right click.
    """

    drawn = Signal(object)

    def __init__(self, chart: Chart) -> None:
        super().__init__(chart)
        self.is_polygon = False
        self.corners: list[QPointF] = []
        self._chart = chart
        self._outline = QGraphicsPathItem()
        self._outline.setZValue(1e9)
        # In the data's units, so that it stays in place when the chart is zoomed half way through.
        chart.box.addItem(self._outline, ignoreBounds=True)
        chart.viewport().installEventFilter(self)
        chart.viewport().setCursor(Qt.CursorShape.CrossCursor)

    def finish(self) -> None:
        corners = self.corners
        if len(corners) > (2 if self.is_polygon else 1):
            self.cancel()
            self.drawn.emit(np.array([corner.toTuple() for corner in corners]))

    def cancel(self) -> None:
        self.corners = []
        self._outline.setPath(QPainterPath())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        place = self._chart.box.mapSceneToView(self._chart.mapToScene(event.position().toPoint()))
        is_press = event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
        if is_press and event.button() == _LEFT:
            self._press(place)
        elif not self.corners:
            return False
        elif is_press:
            self.finish()
        elif event.type() == QEvent.Type.MouseButtonRelease and not self.is_polygon:
            self.corners += [] if self._is_near(place, self.corners[0]) else [place]
            self.finish()
            self.cancel()
        if self.corners:
            self._show(place)
        return True

    def _press(self, place: QPointF) -> None:
        if self.corners and any(self._is_near(place, self.corners[end]) for end in (0, -1)):
            self.finish()
        else:
            self.corners.append(place)

    def _is_near(self, first: QPointF, second: QPointF) -> bool:
        apart = self._chart.place_of(first.x(), first.y()) - self._chart.place_of(second.x(), second.y())
        return apart.manhattanLength() <= _NEAR_PIXELS

    def _show(self, pointer: QPointF) -> None:
        path = QPainterPath()
        path.addPolygon(
            QPolygonF([*self.corners, pointer])
            if self.is_polygon
            else QPolygonF(QRectF(self.corners[0], pointer))
        )
        self._outline.setPen(pg.mkPen(colours().accent, width=1.5))
        self._outline.setBrush(pg.mkBrush(colours().accent + "30"))
        self._outline.setPath(path)
