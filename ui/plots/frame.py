"""What every picture has around it: a caption, a legend, zoom reset, Copy, Save and full screen."""

from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from workbench.language import tr, trc

from ..theme import colours
from ..widgets.layout import Part, button, column, flow, panel, row
from ..widgets.text import label
from ..zoom import scaled
from .figure_dialog import FigureDialog
from .full_screen import FullScreen, FullScreenButton
from .legend import Legend
from .posing import for_print

_SHARPNESS, _LEAST_HEIGHT = 2, 170


class PlotFrame(QWidget):
    """`canvas` is a widget with `reset_view()` and `draw(painter)`.

    `hint` says what the mouse can do. It follows the caption on screen, and is left off paper.
    """

    hint = ""

    def __init__(self, canvas: Any, name: str, *controls: Part, caption: str = "", hint: str = "") -> None:
        super().__init__()
        self.caption_text, self.hint = caption, hint or self.hint
        self.canvas = canvas
        self.canvas.setAccessibleName(name)
        self.canvas.setAccessibleDescription(caption)
        self.canvas.setMinimumSize(scaled(160), scaled(_LEAST_HEIGHT))
        self.legend = Legend()
        self.caption = label(f"{caption} {self.hint}".strip(), "muted", wrap=True)
        fits = tr("Scroll to zoom and drag to move. This goes back to the whole picture.")
        self.fit_button = button(trc("a picture into its frame", "Fit"), canvas.reset_view, fits)
        self.copy_button = button(tr("Copy"), self.copy, tr("Copy the picture"))
        self.save_button = button(tr("Save…"), self._ask_and_save, tr("Save as a figure: PNG, PDF or SVG"))
        self.full_screen_button = FullScreenButton()
        self.full_screen_button.clicked.connect(self.show_full_screen)
        tools = (self.fit_button, self.copy_button, self.save_button, self.full_screen_button)
        for tool in tools:
            tool.setProperty("role", "small")
            tool.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        picture = self._picture = panel(column((canvas, 1), self.legend, margin=4, gap=2), "card")
        if controls:
            self.setLayout(
                column(flow(*controls, row(*tools, gap=6), gap=6), (picture, 1), self.caption, gap=6)
            )
        else:
            self.setLayout(column(flow((self.caption, 1), row(*tools, gap=6), gap=6), (picture, 1), gap=6))
        if controls and not self.caption.text():
            self.caption.hide()

    def add_controls(self, *controls: Part) -> None:
        """In a second row, where one would be too wide for a small window."""
        rows: Any = self.layout()
        rows.insertLayout(1, flow(*controls, gap=6))

    def set_caption(self, text: str) -> None:
        self.caption_text = text
        self.canvas.setAccessibleDescription(text)
        self.caption.setText(f"{text} {self.hint}".strip())
        self.caption.show()

    def show_picture_alone(self) -> None:
        """For a picture inside another frame, which has the caption and the buttons."""
        self.canvas.setMinimumHeight(scaled(70))
        for child in self.children():
            if isinstance(child, QWidget) and child is not self._picture:
                child.hide()
        if self._picture.property("role"):
            self._picture.setProperty("role", "")
            self.style().unpolish(self._picture)
            self.style().polish(self._picture)

    def show_full_screen(self) -> None:
        screen = FullScreen(self, (self._picture, self.caption), self.canvas.accessibleName())
        self.full_screen_button.hide()
        screen.finished.connect(self.full_screen_button.show)
        screen.finished.connect(lambda: self.canvas.setFocus())
        screen.showFullScreen()
        self.canvas.setFocus()

    def image(self, sharpness: int = _SHARPNESS) -> QImage:
        image = QImage(self._picture_size() * sharpness, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(sharpness)
        with QPainter(image) as painter, for_print(self.canvas, sharpness * 0.85, 1):
            self._draw(painter)
        return image

    def copy(self) -> None:
        QGuiApplication.clipboard().setImage(self.image())

    def _ask_and_save(self) -> None:
        FigureDialog(self.canvas, self.legend, self.canvas.accessibleName()).open()

    def _picture_size(self) -> QSize:
        return QSize(self.canvas.width(), self.canvas.height() + self.legend.height())

    def _draw(self, painter: QPainter) -> None:
        painter.fillRect(
            0, 0, self._picture_size().width(), self._picture_size().height(), QColor(colours().surface)
        )
        painter.save()
        self.canvas.draw(painter)
        painter.restore()
        painter.translate(0, self.canvas.height())
        self.legend.draw(painter)


def plot_frame_in(widget: QWidget) -> PlotFrame | None:
    """None too where the plot has given way to a reason for having nothing to show."""
    frame = widget if isinstance(widget, PlotFrame) else widget.findChild(PlotFrame)
    return None if frame is None or frame.canvas.isHidden() else frame
