"""A small scatter plot for every pair of attributes, of which only those on screen are drawn."""

import numpy as np
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from workbench.analyses.explore.plane import unit_scaled
from workbench.analyses.explore.relevance import plottable
from workbench.data import Array, Dataset
from workbench.data.sampling import sampled

from ..plots.attribute_scatter import attribute_box, jittered
from ..plots.colours import translucent
from ..plots.frame import PlotFrame
from ..plots.groups import Groups, groups_of
from ..plots.tiles import Tiles
from ..selection import Link
from ..theme import colours
from .scene import Scene, named, on_change, tr

MOST_POINTS = 1_500
_POINTS_PER_SCREEN = 40_000
_SMALLEST_TILE, _INSET = 108, 7
_FEW_ATTRIBUTES = 12


class ScatterMatrix(Tiles):
    def __init__(self, data: Dataset, link: Link) -> None:
        super().__init__()
        self.indices = plottable(data)
        tiles = min(len(self.indices), 11) * min(len(self.indices), 5)
        self.sample = sampled(data, min(MOST_POINTS, _POINTS_PER_SCREEN // tiles))
        self._link = link
        self.restyle(data.schema.class_index, 0)
        link.selection.changed.connect(self._show_picked)

    def restyle(self, colour: int | None, jitter: float) -> None:
        self.groups: Groups = groups_of(self.sample, colour)
        self._jitter = jitter
        self._positions: dict[tuple[int, int], Array] = {}
        self._show_picked()

    def go_to(self, place: int) -> None:
        self.horizontalScrollBar().setValue(place * self.tile.width())
        self.verticalScrollBar().setValue(place * self.tile.height())

    def arrange(self, room: QSize) -> None:
        line = self.fontMetrics().height() + 4
        self.rows = self.columns = count = len(self.indices)
        self.margin = QPoint(line, line)
        height = max(_SMALLEST_TILE - 14, (room.height() - line) // count)
        width = max(_SMALLEST_TILE, min((room.width() - line) // count, round(height * 2.4)))
        self.tile = QSize(width, height) * self.magnification

    def paint_tile(self, painter: QPainter, row: int, column: int, box: QRect) -> None:
        theme = colours()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(QColor(theme.line))
        painter.setBrush(QColor(theme.window if row == column else theme.surface))
        painter.drawRect(box.adjusted(2, 2, -2, -2))
        x = box.left() + _INSET + self._along(column, 1) * (box.width() - 2 * _INSET)
        y = box.bottom() - _INSET - self._along(row, 2) * (box.height() - 2 * _INSET)
        known, few = ~np.isnan(x + y), len(x) <= 400 and self.rows <= 10
        size = (4.5 if few else 2.2) * self.magnification**0.5
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, few)
        for members, pen, scale in self._layers:
            if len(rows := members[known[members]]):
                pen.setWidthF(size * scale)
                pen.setCapStyle(Qt.PenCapStyle.RoundCap if few else Qt.PenCapStyle.SquareCap)
                painter.setPen(pen)
                painter.drawPointsNp(x[rows], y[rows])

    def paint_margins(self, painter: QPainter, rows: range, columns: range) -> None:
        line, theme = self.margin.x(), colours()
        for turned, places, length in ((False, columns, self.tile.width()), (True, rows, self.tile.height())):
            painter.fillRect(
                QRect(0, 0, line, self.height()) if turned else QRect(0, 0, self.width(), line),
                QColor(theme.surface),
            )
            painter.save()
            painter.setPen(QColor(theme.text))
            painter.rotate(-90 if turned else 0)
            for place in places:
                start = -self.tile_box(place, 0).bottom() if turned else self.tile_box(0, place).left()
                name = self.fontMetrics().elidedText(
                    self._name(place), Qt.TextElideMode.ElideMiddle, length - 6
                )
                painter.drawText(QRect(start, 0, length, line), Qt.AlignmentFlag.AlignCenter, name)
            painter.restore()

    def describe_tile(self, row: int, column: int) -> str:
        return f"X: {self._name(column)}\nY: {self._name(row)}"

    def _name(self, place: int) -> str:
        return self.sample.schema.names[self.indices[place]]

    def _along(self, place: int, seed: int) -> Array:
        """Each point's position from 0 to 1, worked out when its attribute first comes into view."""
        if (place, seed) not in self._positions:
            values = jittered(self.sample, self.indices[place], self._jitter, seed)
            self._positions[place, seed] = unit_scaled(values)
        return self._positions[place, seed]

    def _show_picked(self) -> None:
        self.picked = picked = self._link.mask(self.sample.row_ids)
        self._layers = [
            (members, QPen(translucent(entry.colour, opacity)), scale)
            for chosen, opacity, scale in ((~picked, 0.2 if picked.any() else 0.8, 1.0), (picked, 1.0, 1.4))
            for code, entry in enumerate(self.groups.entries)
            if len(members := np.flatnonzero(chosen & (self.groups.codes == code)))
        ]
        self.viewport().update()


class MatrixPage(PlotFrame):
    hint = tr("Click a tile to open it.")

    def __init__(self, scene: Scene) -> None:
        matrix, data = ScatterMatrix(scene.data, scene.link), scene.data
        self._colour, self._jitter = scene.colour_box("colour"), scene.jitter()
        controls = named(self._colour, self._jitter)
        if len(matrix.indices) > _FEW_ATTRIBUTES:
            finder = attribute_box(tr("Go to"), data, None)
            finder.activated.connect(matrix.go_to)
            controls += named(finder)
        caption = tr(
            "Each tile plots two attributes. Where the colours separate, that pair tells the classes apart."
        )
        if len(matrix.sample) < len(data):
            caption += " " + tr(
                "The tiles show a random {count:,} of {total:,} instances.",
                count=len(matrix.sample),
                total=len(data),
            )
        super().__init__(matrix, tr("Scatter matrix"), *controls, None, caption=caption)
        self.fit_button.setToolTip(tr("Ctrl and the wheel zoom. This goes back to the usual size."))
        self._scene = scene
        on_change(self._restyle, self._colour, self._jitter)
        matrix.activated.connect(self._open_pair)
        self._restyle()

    def _restyle(self) -> None:
        self.canvas.restyle(self._colour.currentData(), self._jitter.value() / 100)
        self.legend.set_entries(self.canvas.groups.keyed("o"))

    def _open_pair(self, row: int, column: int) -> None:
        self._scene.open_pair(self.canvas.indices[column], self.canvas.indices[row])
