"""Classes against clusters, as a heat map."""

import numpy as np
from PySide6.QtCore import QPointF

from workbench.language import tr
from workbench.views.clusters import ClassMatchView

from ..selection import Link
from .heat_map import NEGATIVE, POSITIVE, HeatMapPlot
from .legend import Entry


class ClassesPlot(HeatMapPlot):
    hint = tr("Click a cell to pick its instances.")

    def __init__(self, view: ClassMatchView, link: Link) -> None:
        counts = view.values
        agree = np.arange(len(counts))[:, None] == view.paired
        strength = 0.18 + 0.82 * counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
        super().__init__(view, shades=np.where(agree, 1, -1) * strength * (counts > 0))
        self._match, self._link = view, link
        self.legend.set_entries(
            [Entry(tr("in its class's cluster"), POSITIVE), Entry(tr("elsewhere"), NEGATIVE)]
        )
        self.canvas.cell_text = lambda row, column: f"{counts[row, column]:.0f}"
        self.canvas.clicked.connect(self._pick)

    def _pick(self, point: QPointF) -> None:
        match, chosen = self._match, np.zeros(len(self._match.row_ids), dtype=bool)
        self.canvas.outlined = cell = self.canvas.cell_at(point)
        if cell is not None:
            chosen = (match.classes == cell[0]) & (match.columns == cell[1])
        self.canvas.update()
        self._link.pick(match.row_ids[chosen])
