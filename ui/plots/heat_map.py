"""A grid of numbers, shaded by size."""

import math
from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QImage, QPainter, QPen, QResizeEvent

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import HeatMapView
from workbench.wording import roughly

from ..theme import Colours, colours
from ..widgets.layout import Part
from ..widgets.text import label_text
from .canvas import Canvas
from .colours import class_colour, mixed
from .frame import PlotFrame
from .legend import Entry

_TITLE, _PAD = 22, 6
_MOST_MEASURED = 300
_CENTRE = Qt.AlignmentFlag.AlignCenter
POSITIVE, NEGATIVE = class_colour(0), class_colour(4)


class HeatMapCanvas(Canvas):
    """`shades` run from -1 to 1. Where columns have the rows' names and no room, they get numbers."""

    largest_fit = 1.0

    def __init__(self, view: HeatMapView, shades: Array) -> None:
        super().__init__()
        self.view, self.axis_names = view, (view.column_label, view.row_label)
        self.show_shades(shades)
        self.cell_text: Callable[[int, int], str] = lambda row, column: roughly(view.values[row, column])
        self.cell_tip: Callable[[int, int], str] = self._plain_tip
        self.outlined: tuple[int, int] | None = None
        self.measure()

    def show_shades(self, shades: Array) -> None:
        self.shades = np.nan_to_num(shades) if np.isnan(shades).any() else shades
        self._image: tuple[Colours, QImage] | None = None
        self.update()

    def cell_at(self, point: QPointF) -> tuple[int, int] | None:
        row, column = math.floor(point.y() / self._height), math.floor(point.x() / self._width)
        return (
            (row, column) if 0 <= row < self.shades.shape[0] and 0 <= column < self.shades.shape[1] else None
        )

    def cell_box(self, row: int, column: int) -> QRectF:
        return QRectF(column * self._width, row * self._height, self._width, self._height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.measure()
        super().resizeEvent(event)

    def measure(self) -> None:
        view, (rows, columns), line = self.view, self.shades.shape, self.fontMetrics().height()
        longest = int(np.clip(self.room().width() / 22, 14, 36))
        self._row_names = [_row_name(name, longest) for name in view.row_names]
        self._column_names = [label_text(name, 24) for name in view.column_names]
        self._left = self._widest(self._row_names) + _TITLE + _PAD
        room = (self.room().width() - 12 - self._left) / max(1, columns)
        self._turned = self._widest(self._column_names) + _PAD > room
        if self._turned and list(view.row_names) == list(view.column_names):
            self._row_names = [f"{name}  {number}" for number, name in enumerate(self._row_names, 1)]
            self._column_names, self._turned = [str(number) for number in range(1, columns + 1)], False
            self._left = self._widest(self._row_names) + _TITLE + _PAD
            room = (self.room().width() - 12 - self._left) / columns
        self._top = _TITLE + _PAD + (self._widest(self._column_names) if self._turned else line)
        least = line if self._turned else self._widest(self._column_names) + _PAD
        self._width = float(np.clip(room, least, max(120, least)))
        self._height = float(np.clip((self.room().height() - 12 - self._top) / max(1, rows), line, 84))

    def _widest(self, names: list[str]) -> int:
        """Of thousands, only those with the most letters are measured."""
        longest = sorted(names, key=len)[-_MOST_MEASURED:]
        return max(map(self.fontMetrics().horizontalAdvance, longest), default=0)

    def bounds(self) -> QRectF:
        rows, columns = self.shades.shape
        return QRectF(
            -self._left, -self._top, self._left + columns * self._width, self._top + rows * self._height
        )

    def paint(self, painter: QPainter, visible: QRectF) -> None:
        rows = range(
            max(0, int(visible.top() / self._height)),
            min(self.shades.shape[0], int(visible.bottom() / self._height) + 1),
        )
        columns = range(
            max(0, int(visible.left() / self._width)),
            min(self.shades.shape[1], int(visible.right() / self._width) + 1),
        )
        if len(rows) * len(columns) > 4_000:
            painter.drawImage(QRectF(QPointF(), self.bounds().bottomRight()), self._as_image())
        else:
            metrics = self.fontMetrics()
            for row in rows:
                for column in columns:
                    self._paint_cell(painter, metrics, row, column)
        if self.outlined is not None:
            painter.setPen(QPen(QColor(colours().text), 2))
            painter.drawRect(self.cell_box(*self.outlined).adjusted(1, 1, -1, -1))
        if self.scale > 0.3:
            self._paint_names(painter, rows, columns)

    def _paint_cell(self, painter: QPainter, metrics: QFontMetrics, row: int, column: int) -> None:
        box, shade, theme = self.cell_box(row, column), self.shades[row, column], colours()
        fill = mixed(theme.window, POSITIVE if shade > 0 else NEGATIVE, min(1, abs(shade)))
        painter.fillRect(box.adjusted(0.5, 0.5, -0.5, -0.5), fill)
        if self.scale > 0.45 and metrics.horizontalAdvance(text := self.cell_text(row, column)) < self._width:
            painter.setPen(QColor("white" if abs(shade) > 0.7 else theme.text if shade else theme.disabled))
            painter.drawText(box, _CENTRE, text)

    def _as_image(self) -> QImage:
        if self._image is None or self._image[0] is not colours():
            plain, positive, negative = (
                np.array(QColor(c).getRgb()) for c in (colours().window, POSITIVE, NEGATIVE)
            )
            image = QImage(self.shades.shape[1], self.shades.shape[0], QImage.Format.Format_RGBA8888)
            image.fill(QColor(colours().window))
            cells = np.flatnonzero(self.shades != 0)
            shades = self.shades.flat[cells][:, None]
            pixels = np.frombuffer(image.bits(), np.uint8).reshape(-1, 4)
            pixels[cells] = plain + np.abs(shades) * (np.where(shades > 0, positive, negative) - plain)
            self._image = colours(), image
        return self._image[1]

    def _paint_names(self, painter: QPainter, rows: range, columns: range) -> None:
        bounds, right = self.bounds(), Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        painter.setPen(QColor(colours().text))
        for row in rows:
            painter.drawText(
                QRectF(-self._left, row * self._height, self._left - _PAD, self._height),
                right,
                self._row_names[row],
            )
        for column in () if self._turned else columns:
            box = QRectF(column * self._width, _TITLE - self._top, self._width, self._top - _TITLE)
            painter.drawText(box, _CENTRE, self._column_names[column])
        painter.setPen(QColor(colours().muted))
        unclipped = _CENTRE | Qt.TextFlag.TextDontClip
        painter.drawText(QRectF(0, -self._top, bounds.right(), _TITLE), unclipped, self.axis_names[0])
        painter.rotate(-90)
        painter.drawText(
            QRectF(-bounds.bottom(), -self._left, bounds.bottom(), _TITLE - 4), unclipped, self.axis_names[1]
        )
        painter.setPen(QColor(colours().text))
        for column in columns if self._turned else ():
            box = QRectF(_PAD, column * self._width, self._top, self._width)
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, self._column_names[column])

    def describe_at(self, point: QPointF) -> str:
        return "" if (cell := self.cell_at(point)) is None else self.cell_tip(*cell)

    def _plain_tip(self, row: int, column: int) -> str:
        view = self.view
        place = f"{view.row_label}: {view.row_names[row]}\n{view.column_label}: {view.column_names[column]}"
        return f"{place}\n{roughly(view.values[row, column])}"


class HeatMapPlot(PlotFrame):
    def __init__(self, view: HeatMapView, *controls: Part, shades: Array | None = None) -> None:
        """With `shades` of its own, the caller sets the legend."""
        ends = []
        if shades is None:
            values = np.nan_to_num(np.asarray(view.values, float))
            shades = values / (np.abs(values).max(initial=0) or 1.0)
            ends = [(values.min(initial=0), NEGATIVE), (values.max(initial=0), POSITIVE)]
        super().__init__(HeatMapCanvas(view, shades), view.title, *controls, caption=view.caption)
        self.legend.set_entries(
            [Entry(tr("towards {end}", end=roughly(end)), colour) for end, colour in ends if end]
        )


def _row_name(name: str, longest: int) -> str:
    """Both halves of “attribute = label” keep their start, or the rows of one attribute would look alike."""
    attribute, sign, value = name.partition(" = ")
    if not sign or len(name) <= longest:
        return label_text(name, longest)
    value = label_text(value, max(longest // 2, longest - len(attribute)))
    return label_text(attribute, longest - len(value)) + sign + value
