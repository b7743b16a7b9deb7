"""The confusion matrix as a heat map."""

from typing import Literal

import numpy as np
from PySide6.QtCore import Signal

from workbench.data import Array
from workbench.evaluation.curves import ratio
from workbench.language import grouped, localised, tr, trn
from workbench.plugins import HeatMapView
from workbench.views.mistakes import FEW_CLASSES, ConfusionView
from workbench.wording import quoted, readable, rounded

from ..widgets.layout import Part
from .heat_map import NEGATIVE, POSITIVE, HeatMapPlot
from .legend import Entry

Shown = Literal["counts", "of actual", "of predicted", "costs"]
_FAINTEST = 0.18


class ConfusionPlot(HeatMapPlot):
    """Counts are shaded by the share of each row, so that a rare class shows as clearly as a common one.

    `cell_clicked` gives the actual and the predicted code, or None for a click beside the cells.
    """

    hint = tr("Click a cell to see its instances.")
    cell_clicked = Signal(object)

    def __init__(self, view: ConfusionView, *controls: Part) -> None:
        counts, labels = view.counts, view.labels
        axes = (tr("Actual class"), tr("Predicted class"), labels, labels)
        heat_map = HeatMapView(view.title, *axes, counts, caption=view.caption)
        super().__init__(heat_map, *controls, shades=np.zeros(counts.shape))
        self._labels = labels
        if len(labels) > 2 * FEW_CLASSES:
            self.canvas.text_share = 0.85
        self.legend.set_entries([Entry(tr("right"), POSITIVE), Entry(tr("wrong"), NEGATIVE)])
        self.canvas.cell_text, self.canvas.cell_tip = self._text, self._describe
        self.canvas.clicked.connect(lambda point: self.cell_clicked.emit(self.canvas.cell_at(point)))
        self.show_counts(counts)

    def show_counts(self, counts: Array, shown: Shown = "counts", costs: Array | None = None) -> None:
        self.counts, self._shown, self._costs = counts, shown, costs
        # Among thousands of classes nearly all cells are empty, so only the others are worked out.
        cells = actual, predicted = np.divmod(np.flatnonzero(counts != 0), max(1, len(counts)))
        values, is_right = counts[cells], actual == predicted
        self._sizes = counts.sum(axis=1)
        strength = ratio(values, self._sizes[actual])
        if shown == "of actual":
            values = strength
        elif shown == "of predicted":
            values = strength = ratio(values, counts.sum(axis=0)[predicted])
        elif shown == "costs":
            values = values * (~is_right if costs is None else costs[cells])
            strength = np.abs(values) / (np.abs(values).max(initial=0) or 1)
        self._values, shades = np.zeros(counts.shape), np.zeros(counts.shape)
        self._values[cells] = values
        shades[cells] = np.where(values != 0, _FAINTEST + (1 - _FAINTEST) * strength, 0) * (2 * is_right - 1)
        self.canvas.show_shades(shades)

    def outline(self, cell: tuple[int, int] | None) -> None:
        self.canvas.outlined = cell
        self.canvas.update()

    def _text(self, actual: int, predicted: int) -> str:
        """The fullest form that fits the cell."""
        value = float(self._values[actual, predicted])
        if not value and len(self._labels) > FEW_CLASSES:
            return "·"
        if self._shown in ("counts", "costs"):
            forms = [
                grouped(round(value, 1)),
                localised(rounded(value, 1)),
                f"{value:.0f}",
                localised(f"{value / 1e3:.1f}k"),
                f"{value / 1e3:.0f}k",
            ]
        else:
            whole = "<1" if 0 < value < 0.005 else f"{100 * value:.0f}"
            forms = [localised(f"{rounded(100 * value, 1)}%"), f"{whole}%", whole][
                2 * (len(self._labels) > FEW_CLASSES) :
            ]
        room, metrics = self.canvas.cell_box(0, 0).width(), self.canvas.fontMetrics()
        return next((form for form in forms if metrics.horizontalAdvance(form) < room), "…")

    def _describe(self, actual: int, predicted: int) -> str:
        number = self.counts[actual, predicted]
        share = number / (self._sizes[actual] or 1)
        really, called = (quoted(self._labels[code]) for code in (actual, predicted))
        facts = {"really": really, "share": share}
        if actual == predicted:
            text = trn(
                "Right: {n} instance of {really}, which is {share:.0%} of that class.",
                "Right: {n} instances of {really}, which is {share:.0%} of that class.",
                number,
                **facts,
            )
        else:
            text = trn(
                "Wrongly called {called}: {n} instance of {really}, which is {share:.0%} of that class.",
                "Wrongly called {called}: {n} instances of {really}, which is {share:.0%} of that class.",
                number,
                called=called,
                **facts,
            )
        if self._shown == "of predicted":
            share = self._values[actual, predicted]
            text += " " + tr(
                "They are {share:.0%} of all that were called {called}.", share=share, called=called
            )
        if self._costs is not None and (each := self._costs[actual, predicted]):
            text += " " + tr(
                "At {each} each, they cost {all}.", each=readable(each), all=readable(each * number)
            )
        return text
