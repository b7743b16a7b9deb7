"""Instances as small pictures in a scrolling grid."""

import math

import numpy as np
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter, QPen

from workbench.analyses.explore.plane import span_of, unit_scaled
from workbench.data import Array, Dataset
from workbench.data.pixels import Pixels
from workbench.data.sampling import sampled

from ..selection import Link
from ..theme import colours
from .groups import Groups
from .hover import cells_text, instance_name
from .pictures import inked, photo
from .tiles import Tiles

GAP = -1
"""Stands in an order for a tile that is left empty."""
_INSET = 5
_BATCH, _MOST_BATCHES = 128, 16
_MOST_SCANNED_CELLS = 1_000_000


class Gallery(Tiles):
    """`order` has the positions of the instances on show. Their pixels are fetched as they come into view."""

    side, names_each = 62, True

    def __init__(self, data: Dataset, groups: Groups, link: Link) -> None:
        super().__init__()
        self._data, self.groups, self._link = data, groups, link
        self.order: Array = np.arange(0)
        self.picked = link.mask(data.row_ids)
        link.selection.changed.connect(self._show_picked)
        self.activated.connect(self._pick)

    def set_picture(self, pixels: Pixels) -> None:
        self.set_pixels(pixels.indices, pixels.side, pixels.shape if pixels.is_photo else None)

    def set_pixels(self, indices: list[int], width: int, photo_shape: tuple[int, ...] | None = None) -> None:
        self._photo_shape = photo_shape
        self._pixels, self._width = self._data.select(indices), width
        some = sampled(self._pixels, max(20, _MOST_SCANNED_CELLS // len(indices)))
        self._span = span_of(some.matrix(range(len(indices))).ravel(order="K"))
        self.set_order(self.order)

    def set_order(self, order: Array) -> None:
        self.hold_order(order)
        self.rearrange()

    def hold_order(self, order: Array) -> None:
        self.order = order
        self._batches: dict[int, Array] = {}

    def arrange(self, room: QSize) -> None:
        side = round(self.side * self.magnification)
        self.tile = QSize(side, side + self.fontMetrics().height())
        self.columns = max(1, room.width() // side)
        self.rows = math.ceil(len(self.order) / self.columns)

    def picture(self, place: int) -> QImage:
        """A photo as it is, and else ink for high values, on paper of the theme's colour."""
        batch, offset = divmod(place, _BATCH)
        if batch not in self._batches:
            if len(self._batches) >= _MOST_BATCHES:
                del self._batches[next(iter(self._batches))]
            some = self._pixels.take(self.order[batch * _BATCH : (batch + 1) * _BATCH])
            shades = np.nan_to_num(unit_scaled(some.matrix(range(len(some.schema))), self._span)).clip(0, 1)
            shades = np.pad(shades, ((0, 0), (0, -shades.shape[1] % self._width)))
            self._batches[batch] = (255 * shades).round().astype(np.uint8).reshape(len(some), -1, self._width)
        if self._photo_shape:
            return photo(self._batches[batch][offset].reshape(self._photo_shape))
        pixels = inked(QColor(colours().text), self._batches[batch][offset])
        return QImage(pixels.data, self._width, len(pixels), QImage.Format.Format_RGBA8888).copy()

    def paint_tile(self, painter: QPainter, row: int, column: int, box: QRect) -> None:
        if (place := row * self.columns + column) >= len(self.order) or self.order[place] == GAP:
            return
        entry, picture = self.groups.entries[self.groups.codes[self.order[place]]], self.picture(place)
        if self.picked[self.order[place]]:
            painter.fillRect(box, QColor(colours().picked))
        square = QRect(box.topLeft(), QSize(box.width(), box.width())).adjusted(
            _INSET, _INSET, -_INSET, -_INSET
        )
        frame = QRect(
            square.topLeft(), picture.size().scaled(square.size(), Qt.AspectRatioMode.KeepAspectRatio)
        )
        frame.moveCenter(square.center())
        painter.drawImage(frame, picture)
        painter.setPen(QPen(entry.colour, 2))
        painter.drawRect(frame.adjusted(-1, -1, 1, 1))
        if self.names_each and len(self.groups.entries) > 1:
            painter.setPen(QColor(colours().muted))
            text = self.fontMetrics().elidedText(entry.text, Qt.TextElideMode.ElideRight, box.width() - 4)
            painter.drawText(
                box.adjusted(0, 0, 0, -2), Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignHCenter, text
            )

    def describe_tile(self, row: int, column: int) -> str:
        if (place := row * self.columns + column) >= len(self.order) or self.order[place] == GAP:
            return ""
        position = self.order[place]
        cells = cells_text(self._data, position, [*self._data.schema.carried[:1]])
        return f"{instance_name(self._data.row_ids[position])}\n{cells}".strip()

    def _pick(self, row: int, column: int) -> None:
        adding = QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ControlModifier
        picked = self.picked.copy() if adding else np.zeros_like(self.picked)
        picked[self.order[row * self.columns + column]] ^= True
        self._link.pick(self._data.row_ids[picked])

    def _show_picked(self) -> None:
        self.picked = self._link.mask(self._data.row_ids)
        self.viewport().update()
