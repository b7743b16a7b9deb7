"""Stand-ins for pyqtgraph's items, which are lighter or follow the zoom."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from PySide6.QtWidgets import QGraphicsGridLayout, QGraphicsItem

# After PySide6, so that pyqtgraph picks that binding.
import pyqtgraph as pg  # isort: skip

_MOST_THICKENED = 5_000


class PlotArea(pg.GraphicsWidget):
    """A view box between two axes. A `PlotItem` spends most of its time on menus that are never shown here."""

    def __init__(self, box: pg.ViewBox, across: pg.AxisItem, up: pg.AxisItem) -> None:
        super().__init__()
        self.items: list[QGraphicsItem] = []
        grid = QGraphicsGridLayout()
        grid.setContentsMargins(1, 1, 1, 1)
        grid.setSpacing(0)
        self.setLayout(grid)
        grid.addItem(box, 0, 1)
        for axis, place in ((across, (1, 1)), (up, (0, 0))):
            axis.linkToView(box)
            grid.addItem(axis, *place)
            axis.setZValue(0.5)
            axis.setFlag(QGraphicsItem.GraphicsItemFlag.ItemNegativeZStacksBehindParent)
        grid.setRowStretchFactor(0, 100)
        grid.setColumnStretchFactor(1, 100)


class Markers(pg.ScatterPlotItem):
    """Markers are sized in the screen's pixels, so magnifying their chart does not reach them."""

    _factor = 1.0

    def magnify(self, factor: float) -> None:
        if factor != self._factor:
            self._factor = factor
            self.data["sourceRect"] = 0
            self.updateSpots()

    def _style(self, opts: Any, data: Any = None, idx: Any = None, scale: float | None = None) -> Any:
        return super()._style(opts, data, idx, (scale or 1) * self._factor)


class AlikePoints(Markers):
    """Points that all look the same, so that their picture is looked up once and not for each."""

    def updateSpots(self, dataSet: Any = None) -> None:
        spots = self.data if dataSet is None else dataSet
        super().updateSpots(spots[:1])
        spots["sourceRect"] = spots["sourceRect"][:1]


@contextmanager
def thicker_lines(items: Sequence[Any], factor: float) -> Iterator[None]:
    """While they are painted, since their pens count pixels too. Thousands of thick lines would take seconds."""
    swapped = []
    for item in items if factor != 1 else ():
        item = item.curve if isinstance(item, pg.PlotDataItem) else item
        if isinstance(item, pg.InfiniteLine):
            swapped.append((vars(item), "currentPen", item.currentPen))
        elif (
            isinstance(item, pg.PlotCurveItem)
            and item.xData is not None
            and len(item.xData) < _MOST_THICKENED
        ):
            swapped.append((item.opts, "pen", item.opts["pen"]))
    for owner, key, pen in swapped:
        if pen is not None:
            owner[key] = thicker = pg.mkPen(pen)
            thicker.setWidthF(max(1.0, pen.widthF()) * factor)
    try:
        yield
    finally:
        for owner, key, pen in swapped:
            owner[key] = pen
