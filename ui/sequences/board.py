"""Where the model believes something to be, for states that are the squares of a grid."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QSlider

from workbench.analyses.sequences.decoding import Decoded
from workbench.analyses.sequences.tracks import Board
from workbench.language import localised, tr, trc

from ..plots.canvas import Canvas
from ..plots.colours import class_colour, mixed
from ..plots.frame import PlotFrame
from ..plots.legend import Entry
from ..plots.sequence_picker import SequencePicker
from ..theme import colours
from ..widgets.text import label

_SQUARE, _MARGIN = 48, 24
_CENTRE = Qt.AlignmentFlag.AlignCenter
_BELIEF, _TRUTH = class_colour(0), class_colour(1)


class BoardCanvas(Canvas):
    """The filtered and the smoothed chances at `step`, side by side."""

    largest_fit = 2.0

    def __init__(self, result: Decoded, board: Board) -> None:
        super().__init__()
        self._result, self._board, self.step = result, board, 0
        self._sides = {tr("Filtering"): result.decoding.filtered, tr("Smoothing"): result.decoding.smoothed}
        self._width = len(board.columns) * _SQUARE + 3 * _MARGIN

    def bounds(self) -> QRectF:
        return QRectF(
            -_MARGIN, -2 * _MARGIN, 2 * self._width - _MARGIN, len(self._board.rows) * _SQUARE + 2 * _MARGIN
        )

    def paint(self, painter: QPainter, visible: QRectF) -> None:
        theme, board, result = colours(), self._board, self._result
        truth = -1
        if result.agreement is not None and result.sequences.states is not None:
            truth = np.append(result.agreement.states, -1)[result.sequences.states.values[self.step]]
        for side, (title, shares) in enumerate(self._sides.items()):
            left = side * self._width
            painter.setPen(QColor(theme.text))
            painter.drawText(
                QRectF(left, -2 * _MARGIN, len(board.columns) * _SQUARE, _MARGIN), _CENTRE, title
            )
            painter.setPen(QColor(theme.muted))
            for place, name in enumerate(board.columns):
                painter.drawText(QRectF(left + place * _SQUARE, -_MARGIN, _SQUARE, _MARGIN), _CENTRE, name)
            for place, name in enumerate(board.rows):
                painter.drawText(QRectF(left - _MARGIN, place * _SQUARE, _MARGIN, _SQUARE), _CENTRE, name)
            for state, share in enumerate(shares[self.step]):
                painter.setPen(QPen(_TRUTH, 3) if state == truth else QPen(QColor(theme.line)))
                painter.setBrush(mixed(theme.surface, _BELIEF, 0.85 * share**0.5))
                painter.drawRect(self._square(side, state))
                painter.setPen(QColor(theme.text))
                painter.drawText(self._square(side, state), _CENTRE, f"{share:.0%}" if share >= 0.005 else "")

    def describe_at(self, point: QPointF) -> str:
        return "".join(
            f"{name}\n{title}: {localised(shares[self.step, state], '.3f')}"
            for side, (title, shares) in enumerate(self._sides.items())
            for state, name in enumerate(self._result.model.tables.states)
            if self._square(side, state).contains(point)
        )

    def _square(self, side: int, state: int) -> QRectF:
        down, across = self._board.places[state].tolist()
        return QRectF(side * self._width + across * _SQUARE, down * _SQUARE, _SQUARE, _SQUARE).adjusted(
            2, 2, -2, -2
        )


class BoardPlot(PlotFrame):
    hint = tr("Drag the slider to follow.")

    def __init__(self, result: Decoded, board: Board) -> None:
        self._sequences = result.sequences
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(trc("of a sequence", "Step"))
        picker = SequencePicker(result.sequences, self._show_sequence)
        super().__init__(
            BoardCanvas(result, board),
            tr("The grid"),
            picker,
            label(trc("of a sequence", "Step")),
            (self.slider, 1),
        )
        truth = [Entry(tr("The true square"), _TRUTH, "ring")] if result.agreement else []
        self.legend.set_entries([Entry(tr("The chance of each square"), _BELIEF), *truth])
        self.slider.valueChanged.connect(self._show_step)
        self._show_sequence(0)

    def _show_sequence(self, number: int) -> None:
        steps = self._sequences.steps_of(number)
        self.slider.setRange(steps.start, steps.stop - 1)
        self.slider.setValue(steps.start)
        self._show_step(steps.start)

    def _show_step(self, step: int) -> None:
        self.canvas.step = step
        self.canvas.update()
        self.set_caption(
            tr(
                "Seen at {place}: {seen}. Filtering knows the steps so far, and smoothing all.",
                place=self._sequences.place(step),
                seen=self._sequences.text_at(step),
            )
        )
