"""Lighter stand-ins for two of pyqtgraph's items."""

from typing import Any

from PySide6.QtWidgets import QGraphicsGridLayout, QGraphicsItem

# After PySide6, so that pyqtgraph picks that binding.
import pyqtgraph as pg  # isort: skip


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


class AlikePoints(pg.ScatterPlotItem):
    """Points that all look the same, so that their picture is looked up once and not for each."""

    def updateSpots(self, dataSet: Any = None) -> None:
        spots = self.data if dataSet is None else dataSet
        super().updateSpots(spots[:1])
        spots["sourceRect"] = spots["sourceRect"][:1]
