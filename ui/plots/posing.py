"""A plot that is on screen, set up for a moment as it is to be saved, and then put back."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, QRectF, QSize
from PySide6.QtWidgets import QGraphicsPathItem, QWidget

from ..theme import LIGHT, colours, drawing_in
from .canvas import Canvas
from .chart import Chart, pg
from .tiles import Tiles


@contextmanager
def on_white(canvas: QWidget) -> Iterator[None]:
    """A canvas that is made of other widgets keeps the window's colours, since they do."""
    if not isinstance(canvas, Chart):
        with drawing_in(LIGHT if isinstance(canvas, Canvas | Tiles) else colours()):
            yield
        return
    in_view = canvas.box.targetRect()

    def follow() -> None:
        canvas.follow_theme()
        canvas.box.setRange(in_view, padding=0)

    try:
        with drawing_in(LIGHT):
            follow()
            yield
    finally:
        follow()


@contextmanager
def resized(widget: Any, size: QSize) -> Iterator[None]:
    """Its parent's layout waits meanwhile. A drawing that was zoomed keeps its middle."""
    layout, before, least = widget.parentWidget().layout(), widget.size(), widget.minimumSize()
    is_moved = isinstance(widget, Canvas) and not widget.is_fitted

    def take(wanted: QSize) -> None:
        if is_moved:
            widget.shift += QRectF(QPointF(), wanted).center() - QRectF(widget.rect()).center()
        widget.resize(wanted)
        settle(widget)

    layout.setEnabled(False)
    widget.setMinimumSize(0, 0)
    try:
        take(size)
        yield
    finally:
        take(before)
        widget.setMinimumSize(least)
        layout.setEnabled(True)


def settle(canvas: QWidget) -> None:
    """Lay out now what Qt would at its next turn."""
    for widget in (canvas, *canvas.findChildren(QWidget)):
        QCoreApplication.sendPostedEvents(widget, QEvent.Type.LayoutRequest)
    for chart in _charts(canvas):
        chart.plotItem.layout().invalidate()
        chart.plotItem.layout().activate()
        chart.scene().prepareForPaint()


@contextmanager
def for_print(canvas: QWidget, density: float, marker_scale: float) -> Iterator[None]:
    """A chart's pens count the device's dots, `density` to a pixel, and its markers are pictures for the screen."""
    with ExitStack() as undoing:
        for chart in _charts(canvas):
            for item in chart.scene().items():
                if isinstance(item, pg.ScatterPlotItem) and chart is canvas:
                    item.setExportMode(True, {"resolutionScale": marker_scale})
                    undoing.callback(item.setExportMode, False)
                if (undo := _widened(item, density)) is not None:
                    undoing.callback(undo)
        yield


def _widened(item: Any, factor: float) -> Callable[[], None] | None:
    if isinstance(item, pg.PlotCurveItem | pg.ScatterPlotItem):
        pen = item.opts["pen"]
    elif isinstance(item, QGraphicsPathItem | pg.AxisItem):
        pen = item.pen()
    elif isinstance(item, pg.InfiniteLine):
        pen = item.pen
    else:
        return None
    if pen is None or not (wider := pg.mkPen(pen)).isCosmetic():
        return None
    wider.setWidthF(max(1.0, wider.widthF()) * factor)
    # An axis gives its name the colour of a new pen.
    change = partial(_set_axis_pen, item) if isinstance(item, pg.AxisItem) else item.setPen
    change(wider)
    return partial(change, pen)


def _set_axis_pen(axis: pg.AxisItem, pen: Any) -> None:
    axis.setPen(pen)
    axis.setTextPen(axis.textPen())


def _charts(canvas: QWidget) -> list[Chart]:
    return [canvas] if isinstance(canvas, Chart) else [*canvas.findChildren(Chart)]
