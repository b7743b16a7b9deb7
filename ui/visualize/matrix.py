"""A small scatter plot for every pair of attributes."""

import numpy as np
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from workbench.data import Array, Dataset

from ..plots.attribute_scatter import jittered, plottable
from ..plots.colours import translucent
from ..plots.groups import Groups, groups_of, sample_of
from ..plots.tiles import Tiles
from ..selection import Link
from ..theme import colours

MOST_POINTS = 1_500
_POINTS_PER_SCREEN = 40_000
_SMALLEST_TILE, _INSET = 108, 7


class ScatterMatrix(Tiles):
    def __init__(self, data: Dataset, link: Link) -> None:
        super().__init__()
        self.indices = plottable(data)
        tiles = min(len(self.indices), 11) * min(len(self.indices), 5)
        self.sample = data.take(sample_of(len(data), min(MOST_POINTS, _POINTS_PER_SCREEN // tiles)))
        self._link = link
        self.restyle(data.schema.class_index, 0)
        link.selection.changed.connect(self._show_picked)
        self._show_picked()

    def restyle(self, colour: int | None, jitter: float) -> None:
        self.groups: Groups = groups_of(self.sample, colour)
        self._members = [
            np.flatnonzero(self.groups.codes == code) for code in range(len(self.groups.entries))
        ]
        self._jitter = jitter
        self._positions: dict[tuple[int, int], Array] = {}
        self.viewport().update()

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
        cap = Qt.PenCapStyle.RoundCap if few else Qt.PenCapStyle.SquareCap
        dim = 0.2 if self._picked.any() else 0.8
        for chosen, opacity, scale in ((known, dim, 1.0), (known & self._picked, 1.0, 1.4)):
            for entry, members in zip(self.groups.entries, self._members, strict=True):
                if len(rows := members[chosen[members]]):
                    painter.setPen(QPen(translucent(entry.colour, opacity), size * scale, c=cap))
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
            low, high = np.fmin.reduce(values, initial=np.inf), np.fmax.reduce(values, initial=-np.inf)
            self._positions[place, seed] = (values - low) / (high - low) if high > low else values * 0 + 0.5
        return self._positions[place, seed]

    def _show_picked(self) -> None:
        self._picked = self._link.mask(self.sample.row_ids)
        self.viewport().update()
