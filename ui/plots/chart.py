"""A pyqtgraph plot in the application's colours, with plain-text axes, hover and clicks."""

import html
import math
from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontInfo,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QGraphicsItem, QSizePolicy, QToolTip

# After PySide6, so that pyqtgraph picks that binding.
import pyqtgraph as pg  # isort: skip

from workbench.data import Attribute, Kind
from workbench.data.ranges import ranges_in_words
from workbench.language import localised

from ..theme import Colours, colours
from ..widgets.text import label_text, tip
from ..zoom import magnification, usual_font
from .canvas import ARROWS
from .date_ticks import are_like_years, date_text, date_ticks
from .plot_area import Markers, PlotArea, thicker_lines


class Axis(pg.AxisItem):
    """Shows numbers, dates, or names at whole positions, as many as fit."""

    def __init__(self, side: str) -> None:
        super().__init__(side, maxTickLength=4)
        self.names: Sequence[str] = ()
        self.is_date = self.is_whole = False
        self.enableAutoSIPrefix(False)
        self.setStyle(maxTextLevel=0, maxTickLevel=0, hideOverlappingLabels=30)
        self._room = 0.0

    def describe(
        self, title: str, names: Sequence[str] = (), is_date: bool = False, is_whole: bool = False
    ) -> None:
        self.names, self.is_date, self.is_whole = names, is_date, is_whole
        self.setLabel(html.escape(label_text(title, 70)))
        self.picture = None

    def tickValues(self, low: float, high: float, size: float) -> list[tuple[float, list[float]]]:
        low, high = sorted((low, high))
        if not (high > low and size > 0 and math.isfinite(high - low)):
            return []
        across = self.orientation == "bottom"
        size /= self._enlargement()
        if self.names:
            step = max(1, math.ceil((high - low) * (36 if across else 15) / size))
            self._room = step * size / (high - low) if across else self._side_room()
            return [
                (
                    step,
                    [
                        float(n)
                        for n in range(
                            max(0, math.ceil(low)), min(len(self.names), math.floor(high) + 1), step
                        )
                    ],
                )
            ]
        if self.is_date and (ticks := date_ticks(low, high, (high - low) * (64 if across else 34) / size)):
            return [ticks]
        rough = (high - low) * ((130 if self.is_date else 64) if across else 34) / size
        power = 10.0 ** math.floor(math.log10(rough))
        spacing = max(next(power * m for m in (1, 2, 5, 10) if power * m >= rough), self.is_whole)
        return [
            (spacing, [n * spacing for n in range(math.ceil(low / spacing), math.floor(high / spacing) + 1)])
        ]

    def _side_room(self) -> float:
        """For names beside the plot, which may take more of a wide one."""
        return 230 if (area := self.parentItem()) is None else max(230, 0.42 * area.size().width())

    def _enlargement(self) -> float:
        """Larger text than the usual needs more room between ticks."""
        return max(1.0, QFontInfo(self.label.font()).pixelSize() / 13)

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        if self.names:
            return [label_text(self.names[int(value)], max(4, int(self._room / 7))) for value in values]
        if self.is_date:
            return [date_text(value, spacing) for value in values]
        style = ".10g" if values and are_like_years(min(values), max(values)) else ",.10g"
        return [localised(value, style) for value in values]


class _ViewBox(pg.ViewBox):
    boxed = Signal(QRectF)
    selecting = False

    def mouseDragEvent(self, event: Any, axis: int | None = None) -> None:
        if not (self.selecting and event.button() == Qt.MouseButton.LeftButton and axis is None):
            super().mouseDragEvent(event, axis)
            return
        event.accept()
        self.updateScaleBox(event.buttonDownPos(), event.pos())
        if event.isFinish():
            self.rbScaleBox.hide()
            self.boxed.emit(
                QRectF(self.mapToView(event.buttonDownPos()), self.mapToView(event.pos())).normalized()
            )


class Chart(pg.GraphicsView):
    """`describe_at` gives the hover text for a point in the data's units.

    The window's zoom magnifies the whole scene, so `font` is the usual one.
    """

    magnified, centralWidget = 1.0, None
    clicked = Signal(float, float)
    restyled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.magnified = magnification(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.box, self.across, self.up = _ViewBox(enableMenu=False), Axis("bottom"), Axis("left")
        self.plotItem = PlotArea(self.box, self.across, self.up)
        self.setCentralItem(self.plotItem)
        self.describe_at: Callable[[float, float], str] = lambda x, y: ""
        self._home = QRectF(0, 0, 1, 1)
        self.plotItem.setContentsMargins(2, 10, 16, 2)
        self.setAntialiasing(True)
        self.scene().sigMouseClicked.connect(self._click)
        self._restyle()

    def sizeHint(self) -> QSize:
        return QSize(320, 160)

    def font(self) -> QFont:
        return usual_font(self)

    def updateMatrix(self, propagate: bool = True) -> None:
        whole = QRectF(0, 0, self.width() / self.magnified, self.height() / self.magnified)
        self.setSceneRect(whole)
        self.setTransform(QTransform.fromScale(self.magnified, self.magnified))
        if self.centralWidget is not None:
            self.centralWidget.setGeometry(whole)
        self.sigDeviceTransformChanged.emit(self)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        self.updateMatrix()

    def paintEvent(self, event: QPaintEvent) -> None:
        with thicker_lines(self.plotItem.items, self.magnified):
            super().paintEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (direction := ARROWS.get(Qt.Key(event.key()))) is not None:
            seen = self.box.viewRect()
            down = -direction[1] if self.box.yInverted() else direction[1]
            self.box.translateBy(x=-direction[0] * seen.width() / 10, y=down * seen.height() / 10)
        elif event.text() in ("+", "=", "-"):
            self.box.scaleBy((1.25, 1.25) if event.text() == "-" else (0.8, 0.8))
        elif event.text() == "0":
            self.reset_view()
        else:
            event.ignore()

    def addItem(self, item: QGraphicsItem, ignoreBounds: bool = False) -> None:
        if isinstance(item, pg.TextItem):
            item.setFont(self.font())
        elif isinstance(item, Markers):
            item.magnify(self.magnified)
        self.plotItem.items.append(item)
        self.box.addItem(item, ignoreBounds)

    def removeItem(self, item: QGraphicsItem) -> None:
        if item in self.plotItem.items:
            self.plotItem.items.remove(item)
            self.box.removeItem(item)

    def clear(self) -> None:
        for item in list(self.plotItem.items):
            self.removeItem(item)

    def plot(self, *values: Any, **looks: Any) -> pg.PlotDataItem:
        self.addItem(line := pg.PlotDataItem(*values, **looks))
        return line

    def label_axis(self, axis: Axis, attribute: Attribute) -> None:
        axis.describe(attribute.name, attribute.labels, attribute.kind is Kind.DATE)

    @property
    def axis_names(self) -> tuple[str, str]:
        return html.unescape(self.across.labelText), html.unescape(self.up.labelText)

    @axis_names.setter
    def axis_names(self, names: tuple[str, str]) -> None:
        for axis, name in zip((self.across, self.up), names, strict=True):
            axis.setLabel(html.escape(name))

    def set_home(self, left: float, right: float, bottom: float, top: float) -> None:
        self._home = QRectF(left, bottom, right - left, top - bottom)
        self.reset_view()

    def reset_view(self) -> None:
        self.box.setRange(self._home, padding=0)

    def draw(self, painter: QPainter) -> None:
        whole = self.viewport().rect()
        with thicker_lines(self.plotItem.items, self.magnified):
            self.scene().render(painter, QRectF(whole), self.mapToScene(whole).boundingRect())

    def pixel_size(self) -> tuple[float, float]:
        return self.box.viewPixelSize()

    def place_of(self, x: float, y: float) -> QPointF:
        """Where a point in the data's units is in the widget."""
        return QPointF(self.mapFromScene(self.box.mapViewToScene(QPointF(x, y))))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        place = self.mapToScene(event.position().toPoint())
        if event.buttons() == Qt.MouseButton.NoButton and self.box.sceneBoundingRect().contains(place):
            point = self.box.mapSceneToView(place)
            QToolTip.showText(
                event.globalPosition().toPoint(),
                tip(ranges_in_words(self.describe_at(point.x(), point.y()))),
                self,
            )

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        # Qt also tells of a new style each time that the chart, or anything round it, gets a parent.
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.FontChange) and "_look" in self.__dict__:
            self.follow_theme()

    def follow_theme(self) -> None:
        if self.magnified != (wanted := magnification(self)):
            self.magnified = wanted
            self.updateMatrix()
            for item in self.plotItem.items:
                if isinstance(item, Markers):
                    item.magnify(wanted)
        if self._look != (colours(), self.font()):
            self._restyle()

    def _click(self, event: Any) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.box.sceneBoundingRect().contains(
            event.scenePos()
        ):
            point = self.box.mapSceneToView(event.scenePos())
            self.clicked.emit(point.x(), point.y())

    def _restyle(self) -> None:
        theme = colours()
        self._look: tuple[Colours, QFont] = (theme, self.font())
        self.setBackground(QColor(theme.surface))
        self.box.rbScaleBox.setPen(pg.mkPen(theme.accent))
        self.box.rbScaleBox.setBrush(pg.mkBrush(theme.accent + "30"))
        for axis in (self.across, self.up):
            axis.setPen(theme.disabled)
            axis.setTextPen(theme.muted)
            axis.setTickFont(self.font())
            axis.label.setFont(self.font())
        self.restyled.emit()


def padded(low: float, high: float, share: float = 0.05) -> tuple[float, float]:
    """A range with some air around it, even where it is one value or none."""
    if not (math.isfinite(low) and math.isfinite(high)):
        return 0.0, 1.0
    # Some files mark a gap with the largest number there is, and the range must stay finite.
    low, high = (min(max(float(end), -1e300), 1e300) for end in (low, high))
    margin = (high - low) * share or max(abs(low) * 0.05, 0.5)
    return low - margin, high + margin
