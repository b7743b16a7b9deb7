"""Any plot as a figure for a paper or a slide: with a title and axis names, at a size, as PNG, PDF or SVG."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from workbench.errors import WorkbenchError
from workbench.formats.files import replacing_file
from workbench.language import tr

from ..theme import colours
from ..zoom import unmagnified, usual_font
from .legend import Legend
from .posing import for_print, on_white, resized, settle

DOTS_PER_INCH, CM_PER_INCH = 300, 2.54
_AIR, _LEAST = 6, QSize(120, 70)
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


@dataclass(frozen=True)
class Look:
    """`width` and `height` are in centimetres, and `points` is the size of the text."""

    title: str = ""
    across: str = ""
    up: str = ""
    width: float = 16.0
    height: float = 10.0
    points: float = 9.0


class Figure:
    """It is laid out in the window's pixels and scaled as a whole, so markers and lines grow with the text."""

    def __init__(self, canvas: Any, legend: Legend, look: Look) -> None:
        self._canvas, self._look, self._legend = canvas, look, Legend()
        self._dpi = canvas.logicalDpiX()
        font = usual_font(canvas)
        self._scale = look.points / (
            font.pointSizeF() if font.pixelSize() < 0 else font.pixelSize() * 72 / self._dpi
        )
        self._inches = QSizeF(look.width, look.height) / CM_PER_INCH
        self._size = self._inches * self._dpi / self._scale
        self._legend.setFont(usual_font(legend))
        self._legend.resize(int(self._size.width()), 0)
        self._key = legend

    def image(self, dots_per_inch: float = DOTS_PER_INCH) -> QImage:
        image = QImage((self._inches * dots_per_inch).toSize(), QImage.Format.Format_RGB32)
        density = self._scale * dots_per_inch / self._dpi
        image.setDevicePixelRatio(density)
        with QPainter(image) as painter:
            self._draw(painter, 1.0, density)
        image.setDevicePixelRatio(1)
        # Only now, since it would have changed the size of the text.
        image.setDotsPerMeterX(per_metre := round(dots_per_inch * 100 / CM_PER_INCH))
        image.setDotsPerMeterY(per_metre)
        return image

    def save(self, path: Path) -> None:
        content = QBuffer()
        content.open(QIODevice.OpenModeFlag.WriteOnly)
        if (suffix := path.suffix.lower()) in (".svg", ".pdf"):
            device = self._drawing(content) if suffix == ".svg" else self._page(content)
            with QPainter(device) as painter:
                painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
                self._draw(painter, self._scale, self._scale)
        else:
            self.image().save(content, "PNG")  # type: ignore[call-overload]
        with replacing_file(path) as stream:
            stream.write(content.data().data())

    def _drawing(self, content: QBuffer) -> QSvgGenerator:
        """pyqtgraph's own SVG exporter crashes with current PySide6."""
        drawing, size = QSvgGenerator(), self._inches * self._dpi
        drawing.setOutputDevice(content)
        drawing.setResolution(self._dpi)
        drawing.setSize(size.toSize())
        drawing.setViewBox(QRectF(QPointF(), size))
        return drawing

    def _page(self, content: QBuffer) -> QPdfWriter:
        page = QPdfWriter(content)
        page.setPageSize(
            QPageSize(self._inches, QPageSize.Unit.Inch, "", QPageSize.SizeMatchPolicy.ExactMatch)
        )
        page.setPageMargins(QMarginsF())
        page.setResolution(self._dpi)
        page.setTitle(self._look.title)
        return page

    def _draw(self, painter: QPainter, scale: float, density: float) -> None:
        canvas, whole = self._canvas, QRectF(QPointF(), self._size)
        painter.scale(scale, scale)
        with unmagnified(canvas), on_white(canvas):
            self._legend.set_entries(self._key.entries)
            painter.fillRect(whole.adjusted(0, 0, 2, 2), QColor(colours().surface))
            room = self._write_around(painter, whole.adjusted(_AIR, _AIR, 0, -self._legend.height()))
            if room.width() < _LEAST.width() or room.height() < _LEAST.height():
                raise WorkbenchError(
                    tr("The text leaves no room for the plot."),
                    tr("Make the figure larger, or its text smaller."),
                )
            with self._posed(room.size().toSize()), for_print(canvas, density, scale):
                painter.save()
                painter.translate(room.topLeft())
                canvas.draw(painter)
                painter.restore()
            painter.translate(0, whole.height() - self._legend.height())
            self._legend.draw(painter)

    def _write_around(self, painter: QPainter, room: QRectF) -> QRectF:
        """The title, and the axis names of a picture that has no place for them. Returns the room that is left."""
        look, font = self._look, usual_font(self._canvas)
        painter.setPen(QColor(colours().text))
        if look.title:
            bold = QFont(font)
            bold.setBold(True)
            painter.setFont(bold)
            height = painter.boundingRect(room, _CENTRED, look.title).height()
            painter.drawText(QRectF(room.left(), room.top(), room.width(), height), _CENTRED, look.title)
            room.setTop(room.top() + height + _AIR)
        if hasattr(self._canvas, "axis_names"):
            return room
        line = QFontMetrics(font).height()
        painter.setFont(font)
        if look.across:
            room.setBottom(room.bottom() - line - _AIR)
            painter.drawText(QRectF(room.left(), room.bottom(), room.width(), line), _CENTRED, look.across)
        if look.up:
            painter.rotate(-90)
            painter.drawText(QRectF(-room.bottom(), room.left(), room.height(), line), _CENTRED, look.up)
            painter.rotate(90)
            room.setLeft(room.left() + line + _AIR)
        return room

    @contextmanager
    def _posed(self, size: QSize) -> Iterator[None]:
        canvas = self._canvas
        with ExitStack() as undoing:
            if hasattr(canvas, "axis_names"):
                undoing.callback(setattr, canvas, "axis_names", canvas.axis_names)
                canvas.axis_names = (self._look.across, self._look.up)
            undoing.enter_context(resized(canvas, size))
            # An axis learns how much room its ticks need only by drawing them.
            for _ in range(2):
                with QPainter(scrap := QImage(1, 1, QImage.Format.Format_RGB32)) as painter:
                    canvas.draw(painter)
                del scrap
                settle(canvas)
            yield
