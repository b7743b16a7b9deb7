"""The confusion matrix as a heat map whose cells pick their instances."""

import numpy as np
from PySide6.QtCore import QPointF

from workbench.evaluation.result import Classification
from workbench.plugins import HeatMapView
from workbench.wording import counted, quoted, rounded

from ..plots.heat_map import NEGATIVE, POSITIVE, HeatMapPlot
from ..plots.legend import Entry
from ..selection import Link
from ..widgets.text import translator

tr = translator("ConfusionPlot")
_FAINTEST = 0.18


class ConfusionPlot(HeatMapPlot):
    """Shaded by the share of each row, so that a rare class shows as clearly as a common one."""

    def __init__(self, result: Classification, link: Link) -> None:
        self._predictions, self._link = result.predictions, link
        self.counts, self._labels = result.metrics.confusion, result.predictions.target.labels
        totals = self.counts.sum(axis=1, keepdims=True)
        self._shares = self.counts / np.where(totals > 0, totals, 1)
        signs = 2 * np.eye(len(self._labels)) - 1
        shades = np.where(self.counts > 0, _FAINTEST + (1 - _FAINTEST) * self._shares, 0) * signs
        caption = tr(
            "Right answers lie on the diagonal. Click a cell to pick its instances in the other views."
        )
        view = HeatMapView(
            tr("Confusion matrix"),
            tr("Actual class"),
            tr("Predicted class"),
            self._labels,
            self._labels,
            self.counts,
            caption=caption,
        )
        super().__init__(view, shades=shades)
        self.legend.set_entries([Entry(tr("right"), POSITIVE), Entry(tr("wrong"), NEGATIVE)])
        self.canvas.cell_text = lambda actual, predicted: rounded(float(self.counts[actual, predicted]), 1)
        self.canvas.cell_tip = self._describe
        self.canvas.clicked.connect(self._pick)
        link.selection.changed.connect(self._forget_cell)

    def _describe(self, actual: int, predicted: int) -> str:
        count, really = counted(self.counts[actual, predicted], "instance"), quoted(self._labels[actual])
        if actual == predicted:
            text = tr("Right: {} of {}, which is {:.0%} of that class.")
            return text.format(count, really, self._shares[actual, predicted])
        text = tr("Wrongly called {}: {} of {}, which is {:.0%} of that class.")
        return text.format(quoted(self._labels[predicted]), count, really, self._shares[actual, predicted])

    def _pick(self, point: QPointF) -> None:
        cell, predictions = self.canvas.cell_at(point), self._predictions
        actual, predicted = cell or (-1, -1)
        self._link.pick(
            predictions.row_ids[(predictions.actual == actual) & (predictions.predicted == predicted)]
        )
        self.canvas.outlined = cell

    def _forget_cell(self) -> None:
        self.canvas.outlined = None
        self.canvas.update()
