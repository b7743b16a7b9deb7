"""Named rows of small images, such as digits."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from workbench.data import Array
from workbench.views.sketch import ImagesView, Strip

from ..theme import colours
from .canvas import Canvas
from .colours import class_colour
from .frame import PlotFrame
from .pictures import photo

_GAP = 6


class _StripsCanvas(Canvas):
    """The images take the room that there is, so that the words keep their size."""

    largest_fit = 1.0
    view = ImagesView("", ())

    def bounds(self) -> QRectF:
        area = QRectF(0, 0, 1, 1)
        for strip, boxes in self._arranged():
            area |= boxes[-1].adjusted(0, 0, 0, self.fontMetrics().height() * bool(strip.labels))
        return area

    def paint(self, painter: QPainter, visible: QRectF) -> None:
        line = self.fontMetrics().height()
        for strip, boxes in self._arranged():
            painter.setPen(QColor(colours().text))
            painter.drawText(QPointF(0, boxes[0].top() - self.fontMetrics().descent() - 2), strip.name)
            for number, box in enumerate(boxes):
                values = strip.images[number]
                painter.drawImage(box, photo(255 * values) if strip.photos else _image(values, strip.signed))
                painter.setPen(QColor(colours().line))
                painter.drawRect(box)
                if strip.labels:
                    painter.setPen(QColor(colours().muted))
                    under = QRectF(box.left() - _GAP, box.bottom(), box.width() + 2 * _GAP, line)
                    painter.drawText(under, Qt.AlignmentFlag.AlignCenter, strip.labels[number])

    def describe_at(self, point: QPointF) -> str:
        for strip, boxes in self._arranged():
            for number, box in enumerate(boxes):
                if box.contains(point):
                    return f"{strip.name}: {strip.labels[number] if strip.labels else number + 1}"
        return ""

    def _arranged(self) -> list[tuple[Strip, list[QRectF]]]:
        strips, line = [strip for strip in self.view.strips if len(strip.images)], self.fontMetrics().height()
        if not strips:
            return []
        words = sum(line * (bool(strip.name) + bool(strip.labels)) + _GAP + 2 for strip in strips)
        widest = max(len(strip.images) for strip in strips)
        side = max(
            8.0,
            min(
                (self.room().width() - 12) / widest - _GAP, (self.room().height() - 12 - words) / len(strips)
            ),
        )
        arranged, top = [], 0.0
        for strip in strips:
            top += line * bool(strip.name) + 2
            arranged.append(
                (strip, [QRectF(n * (side + _GAP), top, side, side) for n in range(len(strip.images))])
            )
            top += side + line * bool(strip.labels) + _GAP
        return arranged


class StripsPlot(PlotFrame):
    def __init__(self, view: ImagesView) -> None:
        super().__init__(_StripsCanvas(), view.title, caption=view.caption)
        self.show_view(view)

    def show_view(self, view: ImagesView) -> None:
        self.view = self.canvas.view = view
        self.canvas.reset_view()


def _image(values: Array, signed: bool) -> QImage:
    inks = (class_colour(0), class_colour(4)) if signed else (QColor(colours().text),) * 2
    pixels = np.array([ink.getRgb() for ink in inks], dtype=np.uint8)[(values > 0).astype(int)]
    pixels[..., 3] = 255 * np.clip(np.abs(values) if signed else values, 0, 1)
    height, width = values.shape
    return QImage(pixels.tobytes(), width, height, QImage.Format.Format_RGBA8888).copy()
