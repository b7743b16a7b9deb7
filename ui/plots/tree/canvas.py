"""Draws the part of a tree that is open and on screen."""

from itertools import islice

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen, QResizeEvent

from workbench.data import Array
from workbench.language import localised, tr, trn
from workbench.plugins import TreeView
from workbench.wording import rounded, shown_number

from ...theme import colours
from ...widgets.text import label_text
from ..canvas import Canvas
from ..colours import class_colour, mixed
from .layout import TreeShape

_READABLE, _TEXT_SHOWS = 0.8, 0.4
_MOST_OPENED_AT_FIRST, _MOST_LISTED = 60, 8
_KNOB = 7.0
_CENTRE = Qt.AlignmentFlag.AlignCenter


class TreeCanvas(Canvas):
    """At first it opens as much as can be read. A knob under a node opens or closes it."""

    picked = Signal(int)
    rearranged = Signal()

    def __init__(self, view: TreeView) -> None:
        super().__init__()
        self.view, self.shape = view, TreeShape(view.parents)
        self.weights = view.counts.sum(axis=1)
        self.is_open = np.ones(len(view.parents), dtype=bool)
        self.chosen: int | None = None
        self.marked = np.zeros(len(view.parents), dtype=bool)
        self.shows_facts = not view.bits
        self._is_automatic = True
        self.clicked.connect(self._click)
        self.measure()

    def measure(self) -> None:
        self._bold = self.font()
        self._bold.setBold(True)
        self._line = self.fontMetrics().height()
        self._box_height, self._level = 2 * self._line + 14, 3 * self._line + 42
        self._widths = np.zeros(len(self.view.parents))
        if self._is_automatic:
            self._open_what_fits()
        else:
            self._arrange()

    def set_all_open(self, wanted: bool) -> None:
        self.show_open(np.full(len(self.is_open), wanted))

    def show_open(self, wanted: Array) -> None:
        self._is_automatic = False
        self.is_open[:], self.is_open[0] = wanted, True
        self._arrange()
        self.reset_view()

    def toggle(self, node: int) -> None:
        """The node stays where it is on screen."""
        before = self.to_widget(self.box(node).center())
        self._is_automatic = False
        self.is_open[node] ^= True
        self._arrange()
        self.move_by(before - self.to_widget(self.box(node).center()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._is_automatic and self.is_fitted:
            self._open_what_fits()
        super().resizeEvent(event)

    def _open_what_fits(self) -> None:
        self.is_open[:] = False
        for node in islice(self.shape.openings(self.weights), _MOST_OPENED_AT_FIRST):
            if node and (not self.is_open[self.view.parents[node]] or len(self.shape.children[node]) > 30):
                continue
            self.is_open[node] = True
            self._arrange(announce=False)
            size, room = self.bounds().size() * _READABLE, self.room()
            self.is_open[node] = not node or (size.width() < room.width() and size.height() < room.height())
        self._arrange()

    def _arrange(self, announce: bool = True) -> None:
        self.nodes = nodes = self.shape.visible(self.is_open)
        plain, bold = self.fontMetrics(), QFontMetrics(self._bold)
        for node in nodes[self._widths[nodes] == 0]:
            title, branch, size = self._texts(node)
            self._widths[node] = max(
                bold.horizontalAdvance(title) + 16,
                plain.horizontalAdvance(branch),
                plain.horizontalAdvance(size) + 14,
                58,
            )
        self._x = np.zeros(len(self.is_open))
        self._x[nodes] = self.shape.place(nodes, self._widths[nodes])
        self._height = self.bounds().height()
        if announce:
            self.rearranged.emit()

    def _texts(self, node: int) -> tuple[str, str, str]:
        weight = self.weights[node]
        size = localised(f"{weight:,.0f}" if weight >= 100 else rounded(weight, 1))
        if (
            self.view.class_labels
            and not self.shape.children[node]
            and node not in self.view.with_models
            and (wrong := weight - self.view.counts[node].max()) >= 0.05
        ):
            size = tr("{size} ({wrong} wrong)", size=size, wrong=rounded(wrong, 0 if wrong >= 100 else 1))
        return label_text(self.view.node_texts[node], 28), label_text(self.view.branch_texts[node], 26), size

    def box(self, node: int) -> QRectF:
        return QRectF(
            self._x[node] - self._widths[node] / 2,
            self.shape.depths[node] * self._level,
            self._widths[node],
            self._box_height,
        )

    def knob(self, node: int) -> QPointF:
        return QPointF(self._x[node], self.box(node).bottom() + _KNOB)

    def bounds(self) -> QRectF:
        x, half = self._x[self.nodes], self._widths[self.nodes] / 2
        depth = self.shape.depths[self.nodes].max()
        return QRectF(
            QPointF((x - half).min() - 4, -4),
            QPointF((x + half).max() + 4, depth * self._level + self._box_height + 2 * _KNOB + 4),
        )

    def vertical_scale(self) -> float:
        """Far out, where there is no text to distort, the levels stay apart."""
        return max(self.scale, min(_TEXT_SHOWS, (self.height() - 12) / self._height))

    def paint(self, painter: QPainter, visible: QRectF) -> None:
        nodes = self.nodes
        x, above, y = (
            self._x[nodes],
            self._x[np.maximum(self.view.parents[nodes], 0)],
            self.shape.depths[nodes] * self._level,
        )
        across = (np.maximum(x, above) > visible.left() - 200) & (
            np.minimum(x, above) < visible.right() + 200
        )
        on_screen = across & (y > visible.top() - self._level) & (y < visible.bottom() + self._level)
        nodes, x, above, y = (values[on_screen].tolist() for values in (nodes, x, above, y))
        detailed, rail, lines = self.scale > _TEXT_SHOWS, self._level - self._box_height - _KNOB, []
        for node, own, parent, top in zip(nodes, x, above, y, strict=True):
            lines += (
                [QLineF(parent, top - rail, own, top - rail), QLineF(own, top - rail, own, top)]
                if node
                else []
            )
            lines += [QLineF(parent, top - rail - _KNOB, parent, top - rail)] if node else []
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, detailed)
        painter.setPen(QPen(QColor(colours().disabled), 1.2 if detailed else 0))
        painter.drawLines(lines)
        for node in nodes:
            if detailed:
                self._paint_node(painter, node)
            else:
                box = self.box(node)
                box.setSize(box.size().expandedTo(QSizeF(1 / self.scale, 0)))
                painter.fillRect(box, self._colour(node))

    def _colour(self, node: int) -> QColor:
        if not self.view.class_labels:
            return class_colour(0)
        return class_colour(int(self.view.counts[node].argmax()) if self.weights[node] else -1)

    def _paint_node(self, painter: QPainter, node: int) -> None:
        theme, box, line = colours(), self.box(node), self._line
        is_leaf, (title, branch, size) = not self.shape.children[node], self._texts(node)
        outline = (
            theme.text
            if node == self.chosen or self.marked[node]
            else self._colour(node)
            if is_leaf
            else theme.disabled
        )
        painter.setPen(QPen(QColor(outline), 2.2 if node == self.chosen or self.marked[node] else 1.1))
        painter.setBrush(mixed(theme.surface, self._colour(node), 0.2) if is_leaf else QColor(theme.surface))
        painter.drawRoundedRect(box, 6, 6)
        if self.view.class_labels and self.weights[node] > 0:
            left = box.left() + 6
            for code in np.flatnonzero(self.view.counts[node]):
                width = (box.width() - 12) * self.view.counts[node, code] / self.weights[node]
                painter.fillRect(QRectF(left, box.bottom() - 10, width, 5), class_colour(code))
                left += width
        if branch:
            place = QRectF(box.left(), box.top() - line - 4, box.width(), line)
            painter.fillRect(QRectF(place.center().x() - 3, place.top(), 6, line), QColor(theme.surface))
            painter.setPen(QColor(theme.text))
            painter.drawText(place, _CENTRE | Qt.TextFlag.TextDontClip, branch)
        painter.setPen(QColor(theme.muted))
        painter.drawText(QRectF(box.left(), box.top() + line + 2, box.width(), line), _CENTRE, size)
        painter.setPen(QColor(theme.text))
        painter.setFont(self._bold)
        painter.drawText(QRectF(box.left(), box.top() + 3, box.width(), line), _CENTRE, title)
        painter.setFont(self.font())
        if not is_leaf:
            self._paint_knob(painter, self.knob(node), self.is_open[node])

    def _paint_knob(self, painter: QPainter, centre: QPointF, is_open: bool) -> None:
        theme = colours()
        painter.setPen(QPen(QColor(theme.disabled if is_open else theme.accent), 1))
        painter.setBrush(QColor(theme.surface if is_open else theme.accent))
        painter.drawEllipse(centre, _KNOB - 1, _KNOB - 1)
        painter.setPen(QPen(QColor(theme.muted if is_open else theme.on_accent), 1.4))
        for arm in [QPointF(2.6, 0)] if is_open else [QPointF(2.6, 0), QPointF(0, 2.6)]:
            painter.drawLine(centre - arm, centre + arm)

    def node_at(self, point: QPointF) -> tuple[int | None, bool]:
        """The node there, and whether the point is on its knob."""
        nodes = self.nodes[self.shape.depths[self.nodes] == point.y() // self._level]
        nodes = nodes[np.abs(self._x[nodes] - point.x()) <= self._widths[nodes] / 2]
        if not len(nodes):
            return None, False
        node = int(nodes[0])
        on_knob = bool(self.shape.children[node]) and QLineF(point, self.knob(node)).length() <= _KNOB + 3
        return (node if on_knob or self.box(node).contains(point) else None), on_knob

    def _click(self, point: QPointF) -> None:
        node, on_knob = self.node_at(point)
        if node is not None and on_knob:
            self.toggle(node)
        else:
            self.picked.emit(-1 if node is None else node)

    def describe_at(self, point: QPointF) -> str:
        node, on_knob = self.node_at(point)
        if node is None:
            return ""
        if on_knob:
            below = self.shape.sizes[node] - 1
            return (
                trn("Hide the {n} node below", "Hide the {n} nodes below", below)
                if self.is_open[node]
                else trn("Open this branch of {n} node", "Open this branch of {n} nodes", below)
            )
        view, path, step = self.view, [], node
        while step:
            path.append(f"{view.node_texts[view.parents[step]]} {view.branch_texts[step]}")
            step = view.parents[step]
        path = path[::-1] if len(path) <= _MOST_LISTED else ["…", *path[_MOST_LISTED - 1 :: -1]]
        lines = [
            (tr("and {test}", test=test) if number else tr("If {test}", test=test))
            for number, test in enumerate(path)
        ]
        text = view.node_texts[node]
        lines.append(
            tr("Ask about {attribute}", attribute=text)
            if self.shape.children[node]
            else tr("Predict {answer}", answer=text)
        )
        lines += ["", trn("{n} instance in training", "{n} instances in training", self.weights[node])]
        for code in np.argsort(-view.counts[node], kind="stable")[: _MOST_LISTED if view.class_labels else 0]:
            if count := view.counts[node, code]:
                lines.append(
                    f"  {view.class_labels[code]}: {localised(rounded(count, 2))} ({count / self.weights[node]:.0%})"
                )
        if self.shows_facts:
            lines += [
                f"{name}: {shown_number(v[node])}" for name, v in view.facts.items() if not np.isnan(v[node])
            ]
        return "\n".join(lines)
