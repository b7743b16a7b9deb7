"""Groups of pictures, such as clusters or kinds of mistake."""

import numpy as np
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPainter

from workbench.data.pixels import pixels_of
from workbench.language import localised, tr
from workbench.views.thumbnails import ThumbnailsView

from ..selection import Link
from ..theme import colours
from ..widgets.layout import combo
from ..widgets.text import label, shortened
from .frame import PlotFrame
from .gallery import GAP, Gallery
from .groups import groups_of_labels


class _GroupedGallery(Gallery):
    """Each group starts a line, and has only its share of the lines unless it is the `only` one."""

    only: int | None = None
    side, names_each = 76, False

    def arrange(self, room: QSize) -> None:
        super().arrange(room)
        codes = self.groups.codes
        if self.only is not None:
            order = np.flatnonzero(codes == self.only)
        else:
            present = np.unique(codes)
            lines = max(1, round(room.height() / self.tile.height() / max(1, len(present))))
            firsts = [np.flatnonzero(codes == code)[: lines * self.columns] for code in present]
            padded = [np.pad(each, (0, -len(each) % self.columns), constant_values=GAP) for each in firsts]
            order = np.concatenate([np.arange(0), *padded])
        self.hold_order(order)
        super().arrange(room)

    def paint_margins(self, painter: QPainter, rows: range, columns: range) -> None:
        """A line has one name, so that a long one fits."""
        painter.setPen(QColor(colours().muted))
        for row in rows:
            box = self.tile_box(row, 0).adjusted(4, 0, self.viewport().width(), -2)
            name = self.groups.entries[self.groups.codes[self.order[row * self.columns]]].text
            painter.drawText(box, Qt.AlignmentFlag.AlignBottom, name)


class ThumbnailsPlot(PlotFrame):
    def __init__(self, view: ThumbnailsView, link: Link) -> None:
        groups, pixels = groups_of_labels(view.codes, view.names), pixels_of(view.data.schema)
        assert pixels is not None
        self.group_box = combo(tr("Show"), 22)
        self.group_box.addItem(tr("Some of each"), None)
        for code, count in enumerate(np.bincount(groups.codes).tolist()):
            self.group_box.addItem(f"{shortened(groups.names[code], 50)} ({localised(count, ',')})", code)
        gallery = _GroupedGallery(view.data, groups, link)
        super().__init__(gallery, view.title, label(tr("Show")), self.group_box, None, caption=view.caption)
        gallery.set_picture(pixels)
        self.group_box.currentIndexChanged.connect(self._show_group)

    def _show_group(self) -> None:
        self.canvas.only = self.group_box.currentData()
        self.canvas.rearrange()
