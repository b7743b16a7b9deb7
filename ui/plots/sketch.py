"""Marks of several kinds on one pair of axes."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainterPath, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsSimpleTextItem

from workbench.data import Array
from workbench.language import with_local_point
from workbench.views.sketch import (
    Band,
    Boxes,
    Layer,
    Line,
    Points,
    Regions,
    Rule,
    Shade,
    SketchView,
    Text,
)
from workbench.wording import shown_number

from ..theme import colours
from .chart import Chart, pg
from .colours import class_colour, class_shape, translucent
from .frame import PlotFrame
from .legend import Entry
from .plot_area import Markers
from .surface import image_over, surface_pixels

_NEAR_PIXELS, _AIR_PIXELS = 14, 4
_MOST_OUTLINED = 1_500


class Words(QGraphicsSimpleTextItem):
    """At the picture's edge they slide inwards, rather than being cut off."""

    def __init__(self, layer: Text, colour: QColor, font: QFont) -> None:
        super().__init__(with_local_point(layer.text))
        self._layer = layer
        self.setFlag(self.GraphicsItemFlag.ItemIgnoresTransformations)
        self.setBrush(colour)
        self.setFont(font)
        self.setPos(layer.x, layer.y)

    def place_in(self, box: pg.ViewBox) -> None:
        (left, right), (bottom, top) = box.viewRange()
        across, down = (self._layer.x - left) / (right - left), (top - self._layer.y) / (top - bottom)
        size, (x, y) = self.boundingRect(), self._layer.anchor
        # They ignore the chart's magnification with the rest of its transformations.
        factor = box.getViewWidget().magnified
        self.setTransform(
            QTransform.fromScale(factor, factor).translate(
                _offset(size.width(), x, across, box.width()), _offset(size.height(), y, down, box.height())
            )
        )


def _offset(length: float, anchor: float, share: float, room: float) -> float:
    """In pixels along one axis, from a point at this share of the room to the start of its words."""
    offset = _AIR_PIXELS - anchor * (length + 2 * _AIR_PIXELS)
    return max(min(offset, (1 - share) * room - length), -share * room) if 0 <= share <= 1 else offset


class SketchPlot(PlotFrame):
    def __init__(self, view: SketchView) -> None:
        super().__init__(Chart(), view.title, caption=view.caption)
        self._frame: object = None
        self.canvas.describe_at = self._describe
        self.canvas.restyled.connect(self._draw_layers)
        self.canvas.box.sigResized.connect(self._place_words)
        self.canvas.box.sigRangeChanged.connect(self._place_words)
        self.show_view(view)

    def show_view(self, view: SketchView) -> None:
        """The user's zoom stays for as long as the ranges do."""
        self.view, chart = view, self.canvas
        for axis, title, ticks in (
            (chart.across, view.x_label, view.x_ticks),
            (chart.up, view.y_label, view.y_ticks),
        ):
            axis.describe(title, ticks)
            axis.showLabel(bool(title))
            axis.setVisible(bool(title or ticks))
        if self._frame != (frame := (view.x_range, view.y_range, view.square)):
            self._frame = frame
            chart.box.setAspectLocked(view.square)
            chart.set_home(*view.x_range, *view.y_range)
        self._draw_layers()

    def _draw_layers(self) -> None:
        self.canvas.clear()
        for height, layer in enumerate(self.view.layers):
            item = self._item(layer)
            item.setZValue(height)
            self.canvas.addItem(item, ignoreBounds=True)
        named = {layer.name: layer for layer in self.view.layers if layer.name}
        self.legend.set_entries([_entry(layer) for layer in named.values()])

    def _place_words(self, *_: object) -> None:
        for item in self.canvas.plotItem.items:
            if isinstance(item, Words):
                item.place_in(self.canvas.box)

    def _item(self, layer: Layer) -> QGraphicsItem:
        colour = translucent(_colour(layer), layer.opacity)
        match layer:
            case Points():
                x, y, size = _numbers(layer.x, layer.y, layer.size)
                outline = pg.mkPen(colours().surface, width=0.8) if len(x) <= _MOST_OUTLINED else None
                pen, brush = (pg.mkPen(colour, width=1.8), None) if layer.rings else (outline, colour)
                symbol = "o" if layer.rings else _shape(layer)
                return Markers(x, y, size=size, symbol=symbol, pen=pen, brush=brush)
            case Line():
                pen = pg.mkPen(colour, width=layer.width, dash=[3, 3] if layer.dashed else None)
                return pg.PlotCurveItem(
                    *_numbers(layer.x, layer.y), pen=pen, connect="finite", antialias=True
                )
            case Rule():
                pen = pg.mkPen(colour, width=layer.width, dash=[4, 4] if layer.dashed else None)
                return pg.InfiniteLine(*((layer.y, 0) if layer.x is None else (layer.x, 90)), pen=pen)
            case Band():
                x, low, high = _numbers(layer.x, layer.low, layer.high)
                return _filled(pg.arrayToQPath(np.r_[x, x[::-1]], np.r_[high, low[::-1]]), colour)
            case Boxes():
                path, edges = QPainterPath(), _numbers(layer.left, layer.right, layer.bottom, layer.top)
                path.setFillRule(Qt.FillRule.WindingFill)
                for left, right, bottom, top in np.transpose(edges).tolist():
                    path.addRect(QRectF(left, bottom, right - left, top - bottom).normalized())
                return _filled(path, colour)
            case Text():
                words = Words(layer, colour, self.font())
                words.place_in(self.canvas.box)
                return words
            case Shade():
                pixels = np.full((*layer.values.shape, 4), colour.getRgb(), dtype=np.uint8)
                pixels[..., 3] = colour.alpha() * np.clip(np.nan_to_num(layer.values), 0, 1)
                return image_over(pixels, layer.x, layer.y)[0]
            case Regions():
                return image_over(surface_pixels(layer.surface), layer.surface.x, layer.surface.y)[0]
        raise TypeError(layer)

    def _describe(self, x: float, y: float) -> str:
        width, height = self.canvas.pixel_size()
        for layer in reversed(self.view.layers):
            if isinstance(layer, Points | Line) and layer.name:
                xs, ys = _numbers(layer.x, layer.y)
                distances = np.nan_to_num(np.hypot((xs - x) / width, (ys - y) / height), nan=np.inf)
                if distances.min(initial=np.inf) < _NEAR_PIXELS:
                    return self._place(layer.name, xs[distances.argmin()], ys[distances.argmin()])
            elif isinstance(layer, Boxes):
                left, right, bottom, top = _numbers(layer.left, layer.right, layer.bottom, layer.top)
                if ((left <= x) & (x <= right) & ((bottom - y) * (top - y) <= 0)).any():
                    return self._place(layer.name, x, y)
        return ""

    def _place(self, name: str, x: float, y: float) -> str:
        view, lines = self.view, [name]
        for title, ticks, value in ((view.x_label, view.x_ticks, x), (view.y_label, view.y_ticks, y)):
            if 0 <= round(value) < len(ticks):
                lines.append(ticks[round(value)])
            elif title:
                lines.append(f"{title}: {shown_number(value)}")
        return "\n".join(filter(None, lines))


def _filled(path: QPainterPath, colour: QColor) -> QGraphicsItem:
    """Qt's own items take a fraction of the time of pyqtgraph's, and a slider redraws them all."""
    area = QGraphicsPathItem(path)
    area.setPen(Qt.PenStyle.NoPen)
    area.setBrush(colour)
    return area


def _numbers(*values: object) -> tuple[Array, ...]:
    return tuple(np.broadcast_arrays(*(np.atleast_1d(np.asarray(each, float)) for each in values)))


def _colour(layer: Layer) -> QColor:
    named = layer.colour
    return QColor(getattr(colours(), named)) if isinstance(named, str) else class_colour(named)


def _shape(layer: Layer) -> str:
    return "o" if isinstance(layer.colour, str) else class_shape(layer.colour)


def _entry(layer: Layer) -> Entry:
    if isinstance(layer, Line | Rule):
        return Entry(layer.name, _colour(layer), "dashes" if layer.dashed else "line")
    if isinstance(layer, Points):
        return Entry(layer.name, _colour(layer), "ring" if layer.rings else _shape(layer))
    return Entry(layer.name, translucent(_colour(layer), max(0.35, layer.opacity)))
