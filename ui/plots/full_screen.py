"""A plot on the whole screen, for a class to see."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QWidget

from workbench.language import tr

from ..theme import GAP
from ..widgets.dialog import Dialog
from ..widgets.layout import button, column, panel, row
from ..widgets.text import ElidedLabel, tip
from ..zoom import enlarge, scaled

_ENLARGEMENT, _LEAST_ENLARGEMENT, _HEIGHT_FOR_A_PLOT = 1.6, 1.15, 480


class FullScreen(Dialog):
    """It borrows all that is in the `frame`, so the controls work and the plot returns as it was left."""

    def __init__(self, frame: QWidget, enlarged: Sequence[QWidget], name: str) -> None:
        super().__init__(frame)
        self.setWindowFlag(Qt.WindowType.Dialog, False)
        self.setWindowFlag(Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setModal(True)
        self.setWindowTitle(name)
        self._frame, self._enlarged = frame, enlarged
        layout = frame.layout()
        assert layout is not None
        self._borrowed = layout
        top = row((ElidedLabel(name, "title"), 1), button(tr("Back (Esc)"), self.reject))
        self.setLayout(column(top, (panel(layout), 1), margin=GAP + 4))
        fitting = self.room().height() / scaled(_HEIGHT_FOR_A_PLOT)
        for part in enlarged:
            enlarge(part, round(min(_ENLARGEMENT, max(_LEAST_ENLARGEMENT, fitting)), 1))
        self.setGeometry(frame.screen().geometry())
        self.finished.connect(self._give_back)

    def _give_back(self) -> None:
        for part in self._enlarged:
            enlarge(part, 1)
        self._frame.setLayout(self._borrowed)


class FullScreenButton(QPushButton):
    """Four corners, drawn since few fonts have the sign."""

    def __init__(self) -> None:
        super().__init__(autoDefault=False)
        self.setAccessibleName(tr("Full screen"))
        self.setToolTip(tip(tr("Show this plot on the whole screen (F11)")))
        self.setFixedWidth(scaled(30))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        half = self.fontMetrics().height() * 0.38
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(self.palette().buttonText(), half / 4))
            painter.translate(QRectF(self.rect()).center())
            for _ in range(4):
                painter.drawPolyline([QPointF(half / 3, half), QPointF(half, half), QPointF(half, half / 3)])
                painter.rotate(90)
