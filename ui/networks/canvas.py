"""Draws each node as a card, with a bar for each value."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QResizeEvent

from workbench.bayesnets.network import BayesianNetwork
from workbench.data import Array
from workbench.language import localised, tr
from workbench.wording import listed, percent

from ..plots.canvas import Canvas
from ..plots.colours import class_colour, mixed
from ..theme import colours
from .arrangement import ARROW_HEAD, MOST_VALUES, Arrangement

_READABLE, _TEXT_SHOWS = 0.6, 0.3
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class NetworkCanvas(Canvas):
    """`picked` gives a node and a value by position, with -1 for the background and for a card's heading."""

    picked = Signal(int, int)

    def __init__(self) -> None:
        super().__init__()
        self.evidence: dict[str, str] = {}
        self.probabilities: list[Array] | None = None
        self.chosen = -1
        self.clicked.connect(lambda point: self.picked.emit(*self._find(point)))
        self.show_network(BayesianNetwork())

    def show_network(self, network: BayesianNetwork) -> None:
        self.network, self.probabilities = network, None
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        # A table that opens below changes only the height, and the cards should keep their order.
        if self.is_fitted and event.size().width() != event.oldSize().width():
            self._arrange()
        else:
            self._frame()

    def bounds(self) -> QRectF:
        return self.places.bounds

    def paint(self, painter: QPainter, visible: QRectF) -> None:
        for (parent, child), path in sorted(
            self.places.arrows.items(), key=lambda item: self.chosen in item[0]
        ):
            is_lit = self.chosen in (parent, child)
            colour, end = QColor(colours().accent if is_lit else colours().muted), path.currentPosition()
            painter.strokePath(path, QPen(colour, 2 if is_lit else 1.1))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour)
            painter.drawPolygon([end + QPointF(0, -4), end + QPointF(ARROW_HEAD, 0), end + QPointF(0, 4)])
        for index, box in enumerate(self.places.boxes):
            if box.intersects(visible):
                self._paint_card(painter, index, box)

    def describe_at(self, point: QPointF) -> str:
        index, value = self._find(point)
        if index < 0:
            return ""
        node = self.network.nodes[index]
        if value < 0:
            parents = listed([self.network.names[parent] for parent in node.parents])
            depends = tr("Depends on {parents}.", parents=parents) if parents else tr("Has no parents.")
            return "\n".join([node.name, depends, tr("Click for its table.")])
        chance = "" if self.probabilities is None else localised(f": {self.probabilities[index][value]:.4g}")
        is_known = self.evidence.get(node.name) == node.values[value]
        action = tr("Click to take this evidence back.") if is_known else tr("Click to set it as evidence.")
        return f"{node.name} = {node.values[value]}{chance}\n{action}"

    def _arrange(self) -> None:
        self.places = Arrangement(self.network, self.fontMetrics(), self.room())
        self._frame()

    def _frame(self) -> None:
        """All of it where that can be read, and otherwise the part around the chosen node."""
        if self.is_fitted:
            self.reset_view()
            if self.scale < _READABLE and self.places.boxes:
                self.scale = _READABLE
                spare = self.width() - self.bounds().width() * _READABLE
                self.shift = QPointF(max(8, spare / 2), self.height() / 2)
        if 0 <= self.chosen < len(self.places.boxes):
            box, middle = self.places.boxes[self.chosen], QRectF(self.rect()).center()
            shown = QRectF(self.to_widget(box.topLeft()), self.to_widget(box.bottomRight()))
            if not QRectF(self.rect()).contains(shown):
                self.shift += middle - shown.center()
        self.update()

    def _find(self, point: QPointF) -> tuple[int, int]:
        index, value = self.places.find(point)
        return index, value if index >= 0 and value < min(self.network.sizes[index], MOST_VALUES) else -1

    def _paint_card(self, painter: QPainter, index: int, box: QRectF) -> None:
        node, palette, places = self.network.nodes[index], colours(), self.places
        known = self.evidence.get(node.name)
        heading = QRectF(box.left(), box.top(), box.width(), places.header)
        painter.fillRect(box, QColor(palette.surface))
        painter.fillRect(heading, QColor(palette.note if known is None else palette.picked))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(
            QPen(QColor(palette.accent), 2.5) if index == self.chosen else QColor(palette.disabled)
        )
        painter.drawRoundedRect(box, 3, 3)
        painter.setPen(QColor(palette.text))
        bold = QFont(self.font())
        bold.setBold(True)
        painter.setFont(bold)
        self._write(painter, heading.adjusted(6, 0, -4, 0), node.name)
        painter.setFont(self.font())
        for code, value in enumerate(node.values[:MOST_VALUES]):
            row, figure = places.row(index, code), ""
            if self.probabilities is not None:
                chance = float(self.probabilities[index][code])
                bar = QRectF(row.left(), row.top(), row.width() * chance, row.height())
                painter.fillRect(bar, mixed(palette.surface, class_colour(code), 0.45))
                figure = percent(chance)
            figure = tr("known") if value == known else figure
            self._write(painter, row.adjusted(3, 0, -2, 0), value, figure)
        if (more := len(node.values) - MOST_VALUES) > 0:
            self._write(painter, places.row(index, MOST_VALUES), tr("and {more:,} more", more=more))

    def _write(self, painter: QPainter, room: QRectF, text: str, figure: str = "") -> None:
        if self.scale >= _TEXT_SHOWS:
            metrics = painter.fontMetrics()
            width = int(room.width()) - metrics.horizontalAdvance(figure) - 3
            painter.drawText(
                room, _LEFT, metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideMiddle, width)
            )
            painter.drawText(room, _RIGHT, figure)
