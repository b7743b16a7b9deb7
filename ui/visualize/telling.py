"""The attributes that go most with the class, each as a small chart of the class by its values."""

import numpy as np
from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter

from workbench.analyses.explore.crosstab import Crosstab
from workbench.analyses.explore.relevance import telling_inputs
from workbench.data import Array, Dataset, Kind
from workbench.data.sampling import sampled
from workbench.errors import WorkbenchError
from workbench.wording import quoted, roughly

from ..plots.colours import PLAIN_BAR
from ..plots.frame import PlotFrame
from ..plots.groups import groups_of
from ..plots.histogram import edge_text
from ..plots.tiles import Tiles
from ..theme import colours
from ..widgets.text import label_text
from .means import ATTRIBUTE, BY
from .scene import Scene, tr

_MOST_TILES, _MOST_BARS, _MOST_ROWS = 9, 7, 20_000
_LEAST_WIDTH, _PAD, _THINNEST = 230, 8, 0.15
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class TellingTiles(Tiles):
    """`bars` has for each attribute its largest groups: names, shares of each class or means, and sizes."""

    def __init__(self, data: Dataset, indices: list[int]) -> None:
        super().__init__()
        self.data, self.indices, self._has_labels = data, indices, data.schema.class_attribute.is_nominal
        self.classes = groups_of(data, data.schema.class_index)
        self.bars = [self._measure(index) for index in indices]
        means = np.concatenate([figures.ravel() for _, figures, _ in self.bars])
        self._span = (float(means.min(initial=0)), float(means.max(initial=0)))

    def _measure(self, index: int) -> tuple[list[str], Array, Array]:
        data, groups = self.data, groups_of(self.data, index)
        shape = (len(groups.entries), len(self.classes.entries))
        totals = Crosstab.of(groups.codes, self.classes.codes, shape, data.weights).counts
        sizes = totals.sum(axis=1)
        if not self._has_labels:
            totals = np.bincount(groups.codes, data.weights * data.class_values, shape[0])[:, None]
        shown = [code for code in np.sort(np.argsort(-sizes, kind="stable")[:_MOST_BARS]) if sizes[code]]
        return [groups.names[code] for code in shown], totals[shown] / sizes[shown, None], sizes[shown]

    def place(self, row: int, column: int) -> int | None:
        return place if (place := row * self.columns + column) < len(self.indices) else None

    def arrange(self, room: QSize) -> None:
        self.columns = int(np.clip(room.width() // (_LEAST_WIDTH * self.magnification), 1, 3))
        self.rows = -(-len(self.indices) // self.columns)
        least = (max(len(names) for names, *_ in self.bars) + 1) * self.fontMetrics().height() + 3 * _PAD
        self.tile = QSize(
            room.width() // self.columns, int(np.clip(room.height() // self.rows, least, 1.6 * least))
        )

    def paint_tile(self, painter: QPainter, row: int, column: int, box: QRect) -> None:
        if (place := self.place(row, column)) is None:
            return
        (names, figures, sizes), theme, metrics = self.bars[place], colours(), self.fontMetrics()
        inside, line = QRectF(box.adjusted(_PAD, _PAD, -_PAD, -_PAD)), metrics.height()
        bold = self.font()
        bold.setBold(True)
        painter.setFont(bold)
        painter.setPen(QColor(theme.text))
        title = f"{place + 1}. {self.data.schema.names[self.indices[place]]}"
        painter.drawText(
            inside, painter.fontMetrics().elidedText(title, Qt.TextElideMode.ElideMiddle, int(inside.width()))
        )
        painter.setFont(self.font())
        step, left = min(1.7 * line, (inside.height() - line - 4) / max(1, len(names))), inside.width() * 0.48
        for number, (name, values) in enumerate(zip(names, figures, strict=True)):
            band = QRectF(inside.left(), inside.top() + line + 4 + number * step, left - 6, step)
            painter.setPen(QColor(theme.muted))
            text = metrics.elidedText(label_text(name, 60), Qt.TextElideMode.ElideMiddle, int(band.width()))
            painter.drawText(band, _RIGHT, text)
            room = QRectF(band.left() + left, band.top() + 2, inside.width() - left, step - 4)
            # Otherwise a lone instance would draw the purest bar of all, as large as any.
            thickness = max(_THINNEST, min(1, sizes[number] / sizes.mean()) ** 0.5)
            inset = (1 - thickness) * room.height() / 2
            self._paint_bar(painter, room.adjusted(0, inset, 0, -inset), values)
            if not self._has_labels:
                painter.drawText(room.adjusted(0, -2, 0, 2), _RIGHT, self._texts(values)[0])

    def _paint_bar(self, painter: QPainter, room: QRectF, values: Array) -> None:
        if self._has_labels:
            starts = room.left() + room.width() * (values.cumsum() - values)
            for start, share, entry in zip(starts, values, self.classes.entries, strict=True):
                painter.fillRect(QRectF(start, room.top(), share * room.width(), room.height()), entry.colour)
            return
        low, high = self._span
        zero, end = (
            room.left() + 0.62 * room.width() * (at - low) / (high - low or 1) for at in (0, values[0])
        )
        painter.fillRect(QRectF(zero, room.top(), end - zero, room.height()).normalized(), PLAIN_BAR)

    def describe_tile(self, row: int, column: int) -> str:
        if (place := self.place(row, column)) is None:
            return ""
        names, figures, _ = self.bars[place]
        lines = (
            f"{label_text(name, 60)}: {', '.join(self._texts(figures[n]))}" for n, name in enumerate(names)
        )
        return "\n".join([self.data.schema.names[self.indices[place]], *lines])

    def _texts(self, values: Array) -> list[str]:
        if not (target := self.data.schema.class_attribute).is_nominal:
            return [edge_text(target, values[0])[:10] if target.kind is Kind.DATE else roughly(values[0])]
        return [
            f"{self.classes.names[code]} {values[code]:.0%}"
            for code in np.argsort(-values)[:3]
            if values[code]
        ]


class TellingPage(PlotFrame):
    hint = tr("Click a chart to look closer.")

    def __init__(self, scene: Scene) -> None:
        if not (ranked := telling_inputs(scene.data)) or not len(known := scene.data.labelled()):
            raise WorkbenchError(
                tr("This view needs a class with numbers or labels, and other attributes."),
                tr("Choose the class on the Preprocess tab."),
            )
        tiles, target = (
            TellingTiles(sampled(known, _MOST_ROWS), ranked[:_MOST_TILES]),
            known.schema.class_attribute,
        )
        texts = [
            tr("Each bar is split by {name}.", name=quoted(target.name))
            if target.is_nominal
            else tr("Each bar is the mean of {name}.", name=quoted(target.name)),
            tr("The more an attribute's bars differ, the more it tells on its own."),
            tr("A thin bar has few instances."),
            scene.chosen_remark(len(tiles.indices), len(ranked)).strip(),
        ]
        if any(len(known.schema[j].labels) > _MOST_BARS for j in tiles.indices):
            texts.append(tr("Only the {most} commonest labels have a bar.", most=_MOST_BARS))
        if len(tiles.data) < len(known):
            texts.append(tr("Drawn from a random {count:,} instances.", count=len(tiles.data)))
        super().__init__(tiles, tr("Telling attributes"), caption=" ".join(filter(None, texts)))
        self.fit_button.setToolTip(tr("Ctrl and the wheel zoom. This goes back to the usual size."))
        self.legend.set_entries(tiles.classes.keyed("s") if target.is_nominal else [])
        self._scene = scene
        tiles.activated.connect(self._look_closer)

    def _look_closer(self, row: int, column: int) -> None:
        schema, index = self._scene.data.schema, self.canvas.indices[self.canvas.place(row, column)]
        self._scene.choices.update({ATTRIBUTE: schema.class_name, BY: schema.names[index]})
        self._scene.open_view("means", True)
