"""The key under a plot. It wraps, and says how many entries did not fit."""

from collections.abc import Sequence
from dataclasses import dataclass

from pyqtgraph.graphicsItems.ScatterPlotItem import Symbols
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QHelpEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QToolTip, QWidget

from workbench.language import tr

from ..theme import colours
from ..widgets.text import label_text, tip
from ..zoom import magnification, usual_font
from .colours import class_colour, class_shape

_MOST_LINES = 4
_MARK = 18


@dataclass(frozen=True)
class Entry:
    """`shape` is a pyqtgraph symbol, or line, dashes or ring."""

    text: str
    colour: QColor
    shape: str = "s"


def class_entries(labels: Sequence[str], shaped: bool = True) -> list[Entry]:
    return [
        Entry(text, class_colour(code), class_shape(code) if shaped else "s")
        for code, text in enumerate(labels)
    ]


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.entries: Sequence[Entry] = ()
        self._places: list[tuple[QRectF, Entry]] = []
        self.setFixedHeight(0)

    def set_entries(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        self.setAccessibleDescription(", ".join(entry.text for entry in entries[:50]))
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._arrange()

    def _arrange(self) -> None:
        metrics, factor = QFontMetrics(usual_font(self)), magnification(self)
        height, room = metrics.height() + 2, self.width() / factor
        self._places, x, line = [], 10.0, 0
        for number, entry in enumerate(self.entries):
            text = label_text(entry.text, 44 if len(self.entries) < 12 else 32)
            width = _MARK + metrics.horizontalAdvance(text) + 14
            last_line = line == _MOST_LINES - 1
            if x > 10 and x + width > room - (90 if last_line else 0):
                if last_line:
                    more = Entry(tr("{count:,} more", count=len(self.entries) - number), QColor(), "")
                    self._places.append((QRectF(x, line * height, 120, height), more))
                    break
                x, line = 10.0, line + 1
            self._places.append(
                (QRectF(x, line * height, width, height), Entry(text, entry.colour, entry.shape))
            )
            x += width
        self.setFixedHeight(round(((line + 1) * height + 6) * factor) if self.entries else 0)
        self.update()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            under = (
                entry
                for (box, _), entry in zip(self._places, self.entries, strict=False)
                if box.contains(QPointF(event.pos()) / magnification(self))
            )
            QToolTip.showText(event.globalPos(), tip(next((entry.text for entry in under), "")), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(usual_font(self))
        painter.scale(magnification(self), magnification(self))
        for box, entry in self._places:
            _draw_mark(painter, QPointF(box.left() + 6, box.center().y()), entry)
            painter.setPen(QColor(colours().text))
            painter.drawText(
                box.adjusted(_MARK if entry.shape else 0, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, entry.text
            )


def _draw_mark(painter: QPainter, centre: QPointF, entry: Entry) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if entry.shape in ("line", "dashes"):
        painter.setPen(
            QPen(entry.colour, 2, Qt.PenStyle.DotLine if entry.shape == "dashes" else Qt.PenStyle.SolidLine)
        )
        painter.drawLine(centre - QPointF(6, 0), centre + QPointF(7, 0))
    elif entry.shape == "ring":
        painter.setPen(QPen(entry.colour, 1.3))
        painter.drawEllipse(centre, 5, 5)
    elif entry.shape:
        painter.fillPath(
            QTransform(10, 0, 0, 10, centre.x(), centre.y()).map(Symbols[entry.shape]), entry.colour
        )
