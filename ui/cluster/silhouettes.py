"""How well each instance sits in its cluster."""

import numpy as np

from workbench.analyses.cluster.result import Clustering
from workbench.wording import rounded

from ..plots.chart import Chart, padded, pg
from ..plots.colours import NEUTRAL, class_colour
from ..plots.frame import PlotFrame
from ..plots.legend import Entry
from ..selection import Link
from ..widgets.text import translator

tr = translator("SilhouettePlot")


class SilhouettePlot(PlotFrame):
    """A bar for each instance, cluster by cluster and best first."""

    def __init__(self, result: Clustering, link: Link) -> None:
        assigned = result.assigned
        caption = tr(
            "A bar for each instance. Near 1 it sits well inside its cluster, near 0 on a border, and below 0 it is "
            "nearer to another cluster. Click a bar to pick it and the worse ones of its cluster."
        )
        if len(assigned.sampled) < len(result.data):
            caption += " " + tr("A random {:,} of {:,} are shown.").format(
                len(assigned.sampled), len(result.data)
            )
        super().__init__(Chart(), tr("Silhouettes"), caption=caption)
        known = ~np.isnan(assigned.silhouettes)
        rows, values = assigned.sampled[known], assigned.silhouettes[known]
        order = np.lexsort((-values, assigned.clusters[rows]))
        self._link, self._row_ids = link, result.data.row_ids[rows[order]]
        self._clusters, self._values = assigned.clusters[rows[order]], values[order]
        chart, entries = self.canvas, []
        for cluster in np.unique(self._clusters).tolist():
            places, colour = np.flatnonzero(self._clusters == cluster), class_colour(cluster)
            edges, heights = np.append(places, places[-1] + 1) + 0.5, self._values[places]
            chart.addItem(
                pg.PlotCurveItem(edges, heights, stepMode="center", fillLevel=0, brush=colour, pen=colour)
            )
            entries.append(Entry(tr("Cluster {}: {}").format(cluster, rounded(heights.mean(), 2)), colour))
        chart.addItem(
            pg.InfiniteLine(assigned.silhouette, angle=0, pen=pg.mkPen(NEUTRAL, width=1.5, dash=[4, 4]))
        )
        mean = Entry(
            tr("mean of all: {}").format(rounded(assigned.silhouette, 2)), class_colour(-1), "dashes"
        )
        self.legend.set_entries([mean, *entries])
        chart.across.describe(tr("Instances, cluster by cluster"), is_whole=True)
        chart.up.describe(tr("Silhouette"))
        chart.set_home(*padded(0.5, len(rows) + 0.5, 0.01), *padded(values.min(initial=0), 1, 0.03))
        chart.describe_at = self._describe
        chart.clicked.connect(self._pick)

    def _describe(self, x: float, y: float) -> str:
        if not 0 <= (bar := round(x) - 1) < len(self._values):
            return ""
        facts = (self._row_ids[bar] + 1, self._clusters[bar], rounded(self._values[bar], 3))
        return tr("Instance {:,}\nCluster {}\nSilhouette: {}").format(*facts)

    def _pick(self, x: float, y: float) -> None:
        if 0 <= (bar := round(x) - 1) < len(self._values):
            self._link.pick(self._row_ids[bar:][self._clusters[bar:] == self._clusters[bar]])
