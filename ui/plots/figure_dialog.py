"""Name and size a figure, see it, and save it."""

from typing import Any

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QDoubleSpinBox, QFormLayout, QLabel, QLineEdit

from workbench.errors import WorkbenchError
from workbench.jobs import Failure
from workbench.language import tr

from ..settings import Settings
from ..theme import GAP
from ..widgets.decimal_box import DecimalBox
from ..widgets.dialog import Dialog
from ..widgets.layout import button, column, row
from ..widgets.notice import Notice
from ..widgets.saving import ask_save_path
from ..widgets.text import label
from ..zoom import zoom
from .figure import CM_PER_INCH, DOTS_PER_INCH, Figure, Look
from .legend import Legend

_TYPING_MILLISECONDS = 150


class FigureDialog(Dialog):
    """The sizes are those of the last figure that was saved, so that the figures of one paper match."""

    def __init__(self, canvas: Any, legend: Legend, title: str) -> None:
        super().__init__(canvas.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Save the figure"))
        self._canvas, self._legend = canvas, legend
        # A job that ends meanwhile may replace the plot.
        canvas.destroyed.connect(self.reject)
        across, up = getattr(canvas, "axis_names", ("", ""))
        usual = Look()
        width, height, points = Settings().figure_sizes or (usual.width, usual.height, usual.points)
        form, self._waiting = QFormLayout(), QTimer(self, singleShot=True, interval=_TYPING_MILLISECONDS)
        self._waiting.timeout.connect(self._show)
        self._texts = [
            self._text(form, name, text)
            for name, text in ((tr("Title"), title), (tr("X axis"), across), (tr("Y axis"), up))
        ]
        self._numbers = [
            self._number(form, tr("Width (cm)"), width, 4, 50),
            self._number(form, tr("Height (cm)"), height, 3, 50),
            self._number(form, tr("Text size (pt)"), points, 5, 36),
        ]
        self.preview = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.preview.setFixedSize((QSize(560, 400) * zoom()).boundedTo(self.room() * 0.64))
        self.preview.setAccessibleName(tr("Preview"))
        self._pixels, self.notice = label(role="muted", wrap=True), Notice()
        self._saves = [
            button(tr("Save as PNG…"), lambda: self._save(".png", tr("Picture")), role="primary"),
            button(tr("Save as PDF…"), lambda: self._save(".pdf", tr("PDF document"))),
            button(tr("Save as SVG…"), lambda: self._save(".svg", tr("Drawing that scales"))),
        ]
        top = row((column(form, self._pixels, None), 1), self.preview, gap=14)
        buttons = row(None, *self._saves, button(tr("Close"), self.reject))
        self.setLayout(column(top, self.notice, buttons, margin=GAP + 4))
        self.resize(900, 470)
        self._show()

    def look(self) -> Look:
        title, across, up = (field.text().strip() for field in self._texts)
        width, height, points = (box.value() for box in self._numbers)
        return Look(title, across, up, width, height, points)

    def _text(self, form: QFormLayout, name: str, text: str) -> QLineEdit:
        field = QLineEdit(text, maxLength=200)
        field.setAccessibleName(name)
        field.textChanged.connect(lambda: self._waiting.start())
        form.addRow(name, field)
        return field

    def _number(self, form: QFormLayout, name: str, value: float, low: int, high: int) -> QDoubleSpinBox:
        box = DecimalBox(decimals=1, minimum=low, maximum=high, value=value)
        box.setKeyboardTracking(False)
        box.setAccessibleName(name)
        box.valueChanged.connect(lambda: self._waiting.start())
        form.addRow(name, box)
        return box

    def _show(self) -> None:
        look, room, ratio = self.look(), self.preview.size(), self.devicePixelRatioF()
        width, height = (round(side / CM_PER_INCH * DOTS_PER_INCH) for side in (look.width, look.height))
        text = tr(
            "A PNG has {width} × {height} pixels, at {dots} dpi.",
            width=width,
            height=height,
            dots=DOTS_PER_INCH,
        )
        self._pixels.setText(text)
        fitting = CM_PER_INCH * min(room.width() / look.width, room.height() / look.height)
        self.notice.hide()
        try:
            picture = QPixmap.fromImage(Figure(self._canvas, self._legend, look).image(2 * ratio * fitting))
            picture = picture.scaledToWidth(picture.width() // 2, Qt.TransformationMode.SmoothTransformation)
            picture.setDevicePixelRatio(ratio)
        except WorkbenchError as fault:
            picture = QPixmap()
            self.notice.fail(Failure.of(fault))
        self.preview.setPixmap(picture)
        for save in self._saves:
            save.setEnabled(not picture.isNull())

    def _save(self, suffix: str, kind: str) -> None:
        look = self.look()
        name = (look.title or self._canvas.accessibleName()).replace(".", " ")
        if path := ask_save_path(self, tr("Save the figure"), name, {suffix: kind}, self.notice.fail):
            try:
                Figure(self._canvas, self._legend, look).save(path)
            except WorkbenchError as fault:
                self.notice.fail(Failure.of(fault))
            else:
                Settings().figure_sizes = (look.width, look.height, look.points)
                self.notice.say(tr("Saved {name}.", name=path.name))
