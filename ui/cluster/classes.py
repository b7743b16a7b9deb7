"""Classes against clusters, as a heat map."""

import numpy as np
from PySide6.QtCore import QPointF

from workbench.analyses.cluster.assessment import ClassMatch
from workbench.analyses.cluster.result import Clustering
from workbench.analyses.cluster.tables import match_map

from ..plots.heat_map import NEGATIVE, POSITIVE, HeatMapPlot
from ..plots.legend import Entry
from ..selection import Link


class ClassesPlot(HeatMapPlot):
    def __init__(self, result: Clustering, match: ClassMatch, link: Link) -> None:
        view = match_map(match)
        counts = view.values
        agree = np.arange(len(counts))[:, None] == np.append(match.classes, -1)[: counts.shape[1]]
        strength = 0.18 + 0.82 * counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
        super().__init__(view, shades=np.where(agree, 1, -1) * strength * (counts > 0))
        self._result, self._match, self._link = result, match, link
        self.legend.set_entries(
            [Entry(self.tr("in its class's cluster"), POSITIVE), Entry(self.tr("elsewhere"), NEGATIVE)]
        )
        self.canvas.cell_text = lambda row, column: f"{counts[row, column]:.0f}"
        self.canvas.clicked.connect(self._pick)

    def _pick(self, point: QPointF) -> None:
        result, chosen = self._result, np.zeros(len(self._result.data), dtype=bool)
        self.canvas.outlined = cell = self.canvas.cell_at(point)
        if cell is not None:
            cluster = cell[1] if cell[1] < result.cluster_count else -1
            chosen = (result.data.column(self._match.target.name) == cell[0]) & (
                result.assignments == cluster
            )
        self.canvas.update()
        self._link.pick(result.data.row_ids[chosen])
