"""A small histogram of every attribute."""

import numpy as np
from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter

from workbench.data import Dataset
from workbench.data.ranges import ranges_in_words
from workbench.data.sampling import sampled
from workbench.data.statistics import Histogram
from workbench.language import tr, translated, trn

from ..plots.frame import PlotFrame
from ..plots.histogram import edge_text, stackable_histogram, stacks
from ..plots.tiles import Tiles
from ..theme import colours

_MOST_ROWS, _MOST_BARS = 30_000, 60


class HistogramTiles(Tiles):
    def __init__(self, data: Dataset) -> None:
        super().__init__()
        self.sample = sampled(data, _MOST_ROWS)
        self._histograms: dict[int, Histogram | None] = {}

    def histogram(self, index: int) -> Histogram | None:
        if index not in self._histograms:
            self._histograms[index] = stackable_histogram(self.sample, index)
        return self._histograms[index]

    def arrange(self, room: QSize) -> None:
        count = len(self.sample.schema)
        self.columns = max(
            1, min(int(room.width() / (200 * self.magnification)), int(np.ceil(np.sqrt(count * 1.4))))
        )
        self.rows = -(-count // self.columns)
        width = max(1, room.width() // self.columns)
        self.tile, self.margin = (
            QSize(width, int(np.clip(room.height() // self.rows, width * 0.6, width))),
            QPoint(),
        )

    def paint_tile(self, painter: QPainter, row: int, column: int, box: QRect) -> None:
        if (index := row * self.columns + column) >= len(self.sample.schema):
            return
        attribute, bars, line = (
            self.sample.schema[index],
            self.histogram(index),
            self.fontMetrics().height() + 4,
        )
        area = QRectF(box.adjusted(10, line + 4, -10, -line - 4))
        painter.setPen(QColor(colours().text))
        self._text(painter, QRectF(area.left(), box.top() + 2, area.width(), line), attribute.name)
        painter.setPen(QColor(colours().muted))
        if bars is None or not bars.weights.any():
            self._text(painter, area, tr("no values to count"))
            return
        layers, entries = stacks(self.sample, bars)
        layers = layers[:_MOST_BARS]
        width, heights = area.width() / len(layers), layers * area.height() / (layers.sum(axis=1).max() or 1)
        gap, tops = width * (0.12 if bars.edges is None else 0.04), area.bottom() - heights.cumsum(axis=1)
        heights, tops = heights.tolist(), tops.tolist()
        for bar, layer in np.argwhere(layers > 0).tolist():
            painter.fillRect(
                QRectF(
                    area.left() + bar * width + gap, tops[bar][layer], width - 2 * gap, heights[bar][layer]
                ),
                entries[layer].colour,
            )
        painter.drawLine(area.bottomLeft(), area.bottomRight())
        below = QRectF(area.left(), area.bottom(), area.width(), line)
        if bars.edges is not None:
            for edge, side in (
                (np.fmin.reduce(self.sample.column(index)), Qt.AlignmentFlag.AlignLeft),
                (np.fmax.reduce(self.sample.column(index)), Qt.AlignmentFlag.AlignRight),
            ):
                painter.drawText(below, side | Qt.AlignmentFlag.AlignVCenter, edge_text(attribute, edge)[:10])
        elif width >= 34:
            for bar, name in enumerate(map(ranges_in_words, attribute.labels)):
                self._text(
                    painter, QRectF(below.left() + bar * width + 1, below.top(), width - 2, line), name
                )
        else:
            count = len(attribute.labels)
            shown = (
                trn("{n} label", "{n} labels", count)
                if count == len(layers)
                else tr("first {drawn} of {count:,} labels", drawn=len(layers), count=count)
            )
            self._text(painter, below, shown)

    def _text(self, painter: QPainter, box: QRectF, text: str) -> None:
        painter.drawText(
            box,
            Qt.AlignmentFlag.AlignCenter,
            self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, int(box.width())),
        )

    def describe_tile(self, row: int, column: int) -> str:
        attributes = self.sample.schema.attributes[row * self.columns + column :]
        return f"{attributes[0].name} ({translated(attributes[0].kind)})" if attributes else ""


def all_histograms(data: Dataset) -> PlotFrame:
    tiles = HistogramTiles(data)
    caption = tr("Where the colours separate, that attribute tells the classes apart.")
    if len(tiles.sample) < len(data):
        caption += " " + tr("Drawn from a random {count:,} instances.", count=len(tiles.sample))
    frame = PlotFrame(tiles, tr("All histograms"), caption=caption, hint=tr("Click one to look closer."))
    if data.schema.class_index is not None and data.schema.class_attribute.is_nominal:
        classes = tiles.histogram(data.schema.class_index)
        frame.legend.set_entries([] if classes is None else stacks(tiles.sample, classes)[1])
    return frame
