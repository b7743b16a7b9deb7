"""The Viterbi algorithm's working: the best way into each state at each step."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from workbench.analyses.sequences.decoding import Decoded
from workbench.analyses.sequences.tracks import TRELLIS_STEPS, trellis
from workbench.language import localised, tr

from ..plots.canvas import Canvas
from ..plots.colours import NEUTRAL, class_colour, mixed
from ..plots.frame import PlotFrame
from ..plots.legend import Entry
from ..plots.sequence_picker import SequencePicker
from ..theme import colours
from ..widgets.text import shortened

_ACROSS, _NAMES, _HEAD = 88, 100, 44
_CENTRE = Qt.AlignmentFlag.AlignCenter


class TrellisCanvas(Canvas):
    def __init__(self, result: Decoded) -> None:
        super().__init__()
        self._result, self._states = result, result.model.tables.states
        self._down = 80 if len(self._states) <= 5 else 32
        self.trellis = trellis(result, 0)

    def show_sequence(self, number: int) -> None:
        self.trellis = trellis(self._result, number)
        self.reset_view()

    def bounds(self) -> QRectF:
        steps, states = self.trellis.scores.shape
        return QRectF(-_NAMES, -_HEAD, _NAMES + steps * _ACROSS, _HEAD + states * self._down)

    def paint(self, painter: QPainter, visible: QRectF) -> None:
        theme, found = colours(), self.trellis
        for (step, state), before in np.ndenumerate(found.came_from):
            if step and np.isfinite(found.scores[step, state]):
                is_best = state == found.path[step]
                painter.setPen(QPen(QColor(theme.accent), 3) if is_best else QPen(QColor(NEUTRAL), 1))
                start, end = (
                    self._box(step - 1, found.path[step - 1] if is_best else before),
                    self._box(step, state),
                )
                painter.drawLine(
                    QPointF(start.right(), start.center().y()), QPointF(end.left(), end.center().y())
                )
        for (step, state), score in np.ndenumerate(found.scores):
            is_best = state == found.path[step]
            painter.setPen(QPen(QColor(theme.accent), 2.5) if is_best else QPen(QColor(theme.line)))
            painter.setBrush(mixed(theme.surface, class_colour(state), 0.35 if is_best else 0.1))
            painter.drawRoundedRect(self._box(step, state), 6, 6)
            painter.setPen(QColor(theme.text))
            painter.drawText(self._box(step, state), _CENTRE, _chance(score))
        for step, seen in enumerate(found.seen):
            painter.drawText(
                QRectF(step * _ACROSS, -_HEAD, _ACROSS, _HEAD), _CENTRE, f"{step + 1}\n{shortened(seen, 11)}"
            )
        painter.drawText(QRectF(-_NAMES, -_HEAD, _NAMES, _HEAD), _CENTRE, tr("Step\nSeen"))
        for state, name in enumerate(self._states):
            painter.drawText(
                QRectF(-_NAMES, state * self._down, _NAMES, self._down), _CENTRE, shortened(name, 13)
            )

    def describe_at(self, point: QPointF) -> str:
        for (step, state), score in np.ndenumerate(self.trellis.scores):
            if self._box(step, state).contains(point):
                text = tr(
                    "The best path into {state} at step {step} has {chance}.",
                    state=self._states[state],
                    step=step + 1,
                    chance=_chance(score),
                )
                before = self._states[self.trellis.came_from[step, state]]
                return text + (
                    "\n" + tr("It comes from {before}.", before=before) if step and np.isfinite(score) else ""
                )
        return ""

    def _box(self, step: int, state: int) -> QRectF:
        return QRectF(step * _ACROSS + 12, (int(state) + 0.5) * self._down - 13, _ACROSS - 24, 26)


class TrellisPlot(PlotFrame):
    def __init__(self, result: Decoded) -> None:
        canvas = TrellisCanvas(result)
        caption = tr(
            "Each box has the chance of the best path that ends there, together with what was seen. A line shows "
            "where that path came from, and following the lines back from the end gives the likeliest path."
        )
        if result.sequences.lengths.max() > TRELLIS_STEPS:
            caption += " " + tr(
                "Only the first {trellis_steps} steps are drawn.", trellis_steps=TRELLIS_STEPS
            )
        super().__init__(
            canvas,
            tr("Trellis"),
            SequencePicker(result.sequences, canvas.show_sequence),
            None,
            caption=caption,
        )
        best = Entry(tr("The likeliest path"), QColor(colours().accent), "line")
        self.legend.set_entries([best, Entry(tr("The best way into another state"), QColor(NEUTRAL), "line")])


def _chance(logarithm: float) -> str:
    """From the logarithm, since the number itself may be too small to hold."""
    if not math.isfinite(logarithm):
        return "0"
    power, rest = divmod(logarithm / math.log(10), 1)
    return localised(f"{math.exp(logarithm):.3g}" if -4 < power < 3 else f"{10**rest:.1f}e{power:.0f}")
