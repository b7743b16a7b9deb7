"""Where a network's cards and arrows lie."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QFontMetrics, QPainterPath

from workbench.bayesnets.layers import columns
from workbench.bayesnets.network import BayesianNetwork

MOST_VALUES = 24
ARROW_HEAD = 9.0
_NARROWEST, _WIDEST = 130, 230


class Arrangement:
    """Cards in columns, wrapped so that the whole has about the shape of `room`."""

    def __init__(self, network: BayesianNetwork, metrics: QFontMetrics, room: QSizeF) -> None:
        self.line, self.header = metrics.height() + 1, metrics.height() + 5
        is_small = len(network.nodes) <= 12
        is_tangled = any(len(node.parents) > 1 for node in network.nodes)
        self._gutter, gap = (60, 30) if is_small else (70 if is_tangled else 30, 8)
        heights = [self.header + self.line * min(size, MOST_VALUES + 1) + 3 for size in network.sizes]
        widths = []
        for node in network.nodes:
            values = max(map(metrics.horizontalAdvance, node.values[:MOST_VALUES]))
            wanted = max(
                metrics.horizontalAdvance(node.name) * 1.15 + 14,
                values + metrics.horizontalAdvance("100.0%") + 18,
            )
            widths.append(min(_WIDEST, max(_NARROWEST, wanted)))
        spaced = [height + gap for height in heights]

        def fit(layout: list[list[int]]) -> float:
            across = sum(max(widths[index] for index in column) + self._gutter for column in layout)
            down = max((sum(spaced[index] for index in column) for column in layout), default=0)
            return min(room.width() / (across + 1), room.height() / (down + 16), 1)

        self._columns = max(
            (columns(network, spaced, room.height() * f) for f in (4, 3, 2, 1.7, 1.5, 1.4, 1.3, 1.2, 1.1, 1)),
            key=fit,
        )
        self.boxes = [QRectF()] * len(heights)
        self._column_of: dict[int, int] = {}
        self.bounds, x = QRectF(), 0.0
        for number, column in enumerate(self._columns):
            width, y = (
                max(widths[index] for index in column),
                (gap - sum(spaced[index] for index in column)) / 2,
            )
            for index in column:
                self.boxes[index], self._column_of[index] = QRectF(x, y, width, heights[index]), number
                self.bounds |= self.boxes[index]
                y += spaced[index]
            x += width + self._gutter
        self.arrows = {
            (parent, child): self._route(parent, child, (at + 1) / (len(node.parents) + 1))
            for child, node in enumerate(network.nodes)
            for at, parent in enumerate(sorted(node.parents, key=lambda p: self._entry_order(p, child)))
        }
        self.bounds.adjust(-4, -16, 4, 4)

    def row(self, node: int, value: int) -> QRectF:
        box = self.boxes[node]
        return QRectF(
            box.left() + 3, box.top() + self.header + value * self.line + 1, box.width() - 6, self.line - 1
        )

    def find(self, point: QPointF) -> tuple[int, int]:
        """The node and the row of its card at this point. -1 stands for no node, and for the heading."""
        for index, box in enumerate(self.boxes):
            if box.contains(point):
                return index, max(-1, int((point.y() - box.top() - self.header) // self.line))
        return -1, -1

    def _entry_order(self, parent: int, child: int) -> tuple[int, float]:
        return self._column_of[parent] - self._column_of[child], self.boxes[parent].top()

    def _route(self, parent: int, child: int, share: float) -> QPainterPath:
        """An arrow that skips columns goes over them, since behind a card it would seem to start there."""
        source, target = self.boxes[parent], self.boxes[child]
        start = QPointF(source.right(), source.center().y())
        end = QPointF(target.left() - ARROW_HEAD, target.top() + target.height() * share)
        skipped = self._columns[self._column_of[parent] + 1 : self._column_of[child]]
        path = QPainterPath(start)
        if not skipped:
            middle = (start.x() + end.x()) / 2
            path.cubicTo(middle, start.y(), middle, end.y(), end.x(), end.y())
            return path
        # Each parent has a lane of its own, as far as the gutter has room.
        lane = parent % 3 * 4
        over = min(self.boxes[column[0]].top() for column in skipped) - 6 - lane
        leaving, arriving = start.x() + 5, end.x() - 2 - lane
        for x, y in ((leaving, start.y()), (leaving, over), (arriving, over), (arriving, end.y())):
            path.lineTo(x, y)
        path.lineTo(end)
        return path
