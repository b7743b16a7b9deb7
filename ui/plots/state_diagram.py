"""A model's states as circles, with arrows for the moves between them."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from workbench.analyses.sequences.tracks import board_of
from workbench.language import localised, tr
from workbench.views.sequences import StateDiagramView
from workbench.wording import readable

from ..theme import colours
from ..widgets.text import shortened
from .canvas import Canvas
from .colours import class_colour, mixed
from .frame import PlotFrame

_RADIUS, _LINE = 34, 17
_FEW_STATES = 6
_FAINT, _NEVER = 0.01, 1e-7
_CENTRE = Qt.AlignmentFlag.AlignCenter


class DiagramCanvas(Canvas):
    """States stand in a ring, or on their squares where their names are those of a grid."""

    def __init__(self, view: StateDiagramView) -> None:
        super().__init__()
        self._view, count = view, len(view.states)
        self._is_small = count <= _FEW_STATES
        if board := board_of(tuple(view.states)):
            self._is_small = False
            self._outward = [QPointF(0.7, -0.7)] * count
            self.places = [QPointF(across, down) * 150 for down, across in board.places.tolist()]
        else:
            angles = [math.pi + 2 * math.pi * n / count for n in range(count)]
            self._outward = [QPointF(math.cos(angle), math.sin(angle)) for angle in angles]
            self.places = [way * max(130, 22 * count) for way in self._outward]

    def bounds(self) -> QRectF:
        box = QPolygonF(self.places).boundingRect().adjusted(-110, -110, 110, 110)
        for state in range(len(self.places)) if self._is_small else ():
            box |= self._card(state)
        return box

    def paint(self, painter: QPainter, visible: QRectF) -> None:
        theme, view = colours(), self._view
        # A state that lasts for thousands of steps still shows its ways out.
        least = np.maximum(_FAINT * (1 - view.transitions.diagonal()), _NEVER)
        for start, end in np.argwhere(view.transitions >= least[:, None]).tolist():
            self._arrow(painter, start, end)
        for state, place in enumerate(self.places):
            painter.setPen(QPen(class_colour(state), 2.5))
            painter.setBrush(mixed(theme.surface, class_colour(state), 0.25))
            painter.drawEllipse(place, _RADIUS, _RADIUS)
            painter.setPen(QColor(theme.text))
            painter.drawText(_around(place, 2 * _RADIUS, _LINE), _CENTRE, shortened(view.states[state], 9))
            if self._is_small:
                painter.setPen(QPen(class_colour(state), 1))
                painter.setBrush(mixed(theme.surface, class_colour(state), 0.08))
                painter.drawRoundedRect(self._card(state), 6, 6)
                painter.setPen(QColor(theme.text))
                painter.drawText(self._card(state), _CENTRE, "\n".join(self._outputs(state)))

    def describe_at(self, point: QPointF) -> str:
        view = self._view
        for state, place in enumerate(self.places):
            if math.dist(place.toTuple(), point.toTuple()) <= _RADIUS:
                moves = view.transitions[state]
                onward = (
                    tr("to {state}: {chance}", state=view.states[j], chance=readable(moves[j]))
                    for j in np.argsort(-moves)[:6]
                )
                start = tr("start: {chance}", chance=readable(view.start[state]))
                return "\n".join([view.states[state], start, *onward, "", *self._outputs(state)])
        return ""

    def _outputs(self, state: int) -> list[str]:
        lines = [f"{shortened(name, 16)}: {figure}" for name, figure in self._view.outputs[state]]
        return [*lines, "…"] if self._view.gives_more else lines

    def _card(self, state: int) -> QRectF:
        lines, way = self._outputs(state), self._outward[state]
        width = max(map(self.fontMetrics().horizontalAdvance, lines)) + 20
        side = math.copysign(_RADIUS + 84 + width / 2, way.x())
        return _around(self.places[state] + QPointF(side, way.y() * 20), width, len(lines) * _LINE + 14)

    def _arrow(self, painter: QPainter, start: int, end: int) -> None:
        chance, first, last = self._view.transitions[start, end], self.places[start], self.places[end]
        along = self._outward[start] if start == end else _unit(last - first)
        aside = QPointF(along.y(), -along.x())
        if start == end:
            bends = [first + along * (_RADIUS + 48) + aside * side for side in (44, -44)]
        else:
            bends = [first + (last - first) * share + aside * 30 for share in (0.35, 0.65)]
        back = _unit(bends[1] - last)
        tip, wing = last + back * (_RADIUS + 2), QPointF(back.y(), -back.x()) * 5.5
        path = QPainterPath(first + _unit(bends[0] - first) * _RADIUS)
        path.cubicTo(bends[0], bends[1], tip + back * 10)
        painter.strokePath(path, QPen(class_colour(start), 1 + 3.5 * chance))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(class_colour(start))
        painter.drawPolygon(QPolygonF([tip, tip + back * 13 + wing, tip + back * 13 - wing]))
        if self._is_small or chance >= 0.1:
            text = localised(f"{chance:.2f}") if chance >= _FAINT else localised(f"{chance:.1g}")
            middle = path.pointAtPercent(0.5) + (along * 20 if start == end else QPointF())
            box = _around(middle, self.fontMetrics().horizontalAdvance(text) + 8, _LINE)
            painter.fillRect(box, QColor(colours().surface))
            painter.setPen(QColor(colours().text))
            painter.drawText(box, _CENTRE, text)


def state_diagram(view: StateDiagramView) -> PlotFrame:
    hint = tr("Point at a state for its start, its moves and what it gives.")
    return PlotFrame(DiagramCanvas(view), view.title, caption=view.caption, hint=hint)


def _unit(way: QPointF) -> QPointF:
    return way / (math.hypot(way.x(), way.y()) or 1)


def _around(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)
