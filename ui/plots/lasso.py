"""An outline drawn freehand on a chart."""

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainterPath, QPolygonF
from PySide6.QtWidgets import QGraphicsPathItem

from ..theme import colours
from .chart import Chart, pg

_STEP_PIXELS = 3


class Lasso(QObject):
    """While it is `active` it takes the left button. `closed` gives the corners in the data's units."""

    closed = Signal(object)

    def __init__(self, chart: Chart) -> None:
        super().__init__(chart)
        self.active = False
        self._chart = chart
        self._corners: list[QPointF] = []
        self._outline = QGraphicsPathItem()
        self._outline.setZValue(1e9)
        chart.scene().addItem(self._outline)
        chart.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QMouseEvent) and self.active):
            return False
        place = self._chart.mapToScene(event.position().toPoint())
        is_left = event.button() == Qt.MouseButton.LeftButton
        if event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick) and is_left:
            self._corners = [place]
        elif not self._corners:
            return False
        elif event.type() == QEvent.Type.MouseButtonRelease and is_left:
            self._close()
        elif (place - self._corners[-1]).manhattanLength() >= _STEP_PIXELS:
            self._corners.append(place)
        self._show()
        return True

    def _close(self) -> None:
        corners = np.array([self._chart.box.mapSceneToView(place).toTuple() for place in self._corners])
        self._corners = []
        if len(corners) < 3:
            self._chart.clicked.emit(*corners[0])
        else:
            self.closed.emit(corners)

    def _show(self) -> None:
        path = QPainterPath()
        path.addPolygon(QPolygonF(self._corners))
        path.closeSubpath()
        self._outline.setPen(pg.mkPen(colours().accent))
        self._outline.setBrush(pg.mkBrush(colours().accent + "30"))
        self._outline.setPath(path)
