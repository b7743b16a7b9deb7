"""A neural network: layers of units, and a line for each weight."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from workbench.language import tr
from workbench.plugins import NetworkView
from workbench.wording import shown_number

from ..theme import colours
from ..widgets.text import shortened
from .canvas import Canvas
from .colours import translucent
from .frame import PlotFrame
from .heat_map import NEGATIVE, POSITIVE
from .legend import Entry

_RADIUS, _SPACING, _MOST_LINES, _STRONGEST_LISTED = 9, 24, 2_500, 8


class NetworkCanvas(Canvas):
    """A click on a unit shows only its own weights."""

    def __init__(self, view: NetworkView) -> None:
        super().__init__()
        self.view = view
        self.focus: tuple[int, int] | None = None
        self._height = max(300, _SPACING * max(map(len, view.layers)))
        step = max(130, 1.3 * self._height / len(view.weights))
        self._x = np.arange(len(view.layers)) * step
        self._y = [(np.arange(len(units)) + 0.5) * self._height / len(units) for units in view.layers]
        self._names = [[shortened(name, 30) for name in view.layers[side]] for side in (0, -1)]
        self.measure()
        sizes = np.sort(np.abs(np.concatenate([np.ravel(weights) for weights in view.weights])))
        self._largest = sizes[-1] or 1.0
        self.least_drawn = sizes[-_MOST_LINES] if len(sizes) > _MOST_LINES else 0.0
        self.clicked.connect(self._click)

    def measure(self) -> None:
        self._margins = [max(map(self.fontMetrics().horizontalAdvance, names)) + 20 for names in self._names]

    def centre(self, layer: int, unit: int) -> QPointF:
        return QPointF(self._x[layer], self._y[layer][unit])

    def bounds(self) -> QRectF:
        return QRectF(-self._margins[0], -24, self._x[-1] + sum(self._margins), self._height + 24)

    def paint(self, painter: QPainter, visible: QRectF) -> None:
        for layer, weights in enumerate(self.view.weights):
            drawn = np.abs(weights) >= self.least_drawn
            if self.focus is not None:
                drawn[:] = False
                drawn[self.focus[1] if self.focus[0] == layer else [], :] = True
                drawn[:, self.focus[1] if self.focus[0] == layer + 1 else []] = True
            for source, target in np.argwhere(drawn)[:_MOST_LINES]:
                strength = abs(weights[source, target]) / self._largest
                colour = translucent(
                    POSITIVE if weights[source, target] > 0 else NEGATIVE, 0.2 + 0.7 * strength
                )
                painter.setPen(QPen(colour, 0.5 + 4 * strength))
                painter.drawLine(QLineF(self.centre(layer, source), self.centre(layer + 1, target)))
        theme, last = colours(), len(self.view.layers) - 1
        for layer, units in enumerate(self.view.layers):
            painter.setPen(QColor(theme.muted))
            title = tr("Inputs") if layer == 0 else tr("Outputs") if layer == last else tr("Hidden")
            painter.drawText(QRectF(self._x[layer] - 60, -24, 120, 20), Qt.AlignmentFlag.AlignCenter, title)
            painter.setPen(QColor(theme.text))
            for unit in range(len(units)):
                painter.setBrush(QColor(theme.accent if self.focus == (layer, unit) else theme.surface))
                painter.drawEllipse(self.centre(layer, unit), _RADIUS, _RADIUS)
        for side, align in ((0, Qt.AlignmentFlag.AlignRight), (-1, Qt.AlignmentFlag.AlignLeft)):
            left = -self._margins[0] if side == 0 else self._x[-1] + 15
            for name, y in zip(self._names[side], self._y[side], strict=True):
                painter.drawText(
                    QRectF(left, y - 10, self._margins[side] - 15, 20),
                    align | Qt.AlignmentFlag.AlignVCenter,
                    name,
                )

    def _unit_at(self, point: QPointF) -> tuple[int, int] | None:
        layer = int(np.abs(self._x - point.x()).argmin())
        unit = int(np.abs(self._y[layer] - point.y()).argmin())
        return (
            (layer, unit)
            if QLineF(point, self.centre(layer, unit)).length() < _RADIUS + 4 / self.scale
            else None
        )

    def _click(self, point: QPointF) -> None:
        unit = self._unit_at(point)
        self.focus = None if unit == self.focus else unit
        self.update()

    def describe_at(self, point: QPointF) -> str:
        if (found := self._unit_at(point)) is None:
            return ""
        (layer, unit), view = found, self.view
        weights, others = (
            (view.weights[0][unit], view.layers[1])
            if layer == 0
            else (view.weights[layer - 1][:, unit], view.layers[layer - 1])
        )
        lines = [view.layers[layer][unit], tr("Strongest weights:")]
        lines += [
            f"  {others[j]}: {shown_number(weights[j])}"
            for j in np.argsort(-np.abs(weights))[:_STRONGEST_LISTED]
        ]
        return "\n".join(
            lines
            + ([tr("Bias: {biases}", biases=shown_number(view.biases[layer - 1][unit]))] if layer else [])
        )


class NetworkPlot(PlotFrame):
    def __init__(self, view: NetworkView) -> None:
        canvas = NetworkCanvas(view)
        few = tr("Only the {most_lines:,} strongest are drawn.", most_lines=_MOST_LINES)
        caption = f"{view.caption} {few}".strip() if canvas.least_drawn else view.caption
        super().__init__(
            canvas, view.title, caption=caption, hint=tr("Click a unit to see its weights alone.")
        )
        self.legend.set_entries(
            [
                Entry(tr("positive weight"), POSITIVE, "line"),
                Entry(tr("negative weight"), NEGATIVE, "line"),
            ]
        )
