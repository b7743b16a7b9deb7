"""How well each instance sits in its cluster."""

import numpy as np

from workbench.language import tr
from workbench.views.clusters import SilhouetteView
from workbench.wording import rounded

from ..selection import Link
from .chart import Chart, padded, pg
from .colours import NEUTRAL, class_colour
from .frame import PlotFrame
from .legend import Entry


class SilhouettePlot(PlotFrame):
    """A bar for each instance, cluster by cluster and best first."""

    hint = tr("Click a bar to pick it and the worse ones of its cluster.")

    def __init__(self, view: SilhouetteView, link: Link) -> None:
        super().__init__(Chart(), view.title, caption=view.caption)
        self._link, self._row_ids, self._clusters, self._values = (
            link,
            view.row_ids,
            view.clusters,
            view.values,
        )
        chart, entries = self.canvas, []
        for cluster in np.unique(self._clusters).tolist():
            places, colour = np.flatnonzero(self._clusters == cluster), class_colour(cluster)
            edges, heights = np.append(places, places[-1] + 1) + 0.5, self._values[places]
            chart.addItem(
                pg.PlotCurveItem(edges, heights, stepMode="center", fillLevel=0, brush=colour, pen=colour)
            )
            entries.append(
                Entry(tr("Cluster {number}: {mean}", number=cluster, mean=rounded(heights.mean(), 2)), colour)
            )
        chart.addItem(pg.InfiniteLine(view.mean, angle=0, pen=pg.mkPen(NEUTRAL, width=1.5, dash=[4, 4])))
        mean = Entry(tr("mean of all: {mean}", mean=rounded(view.mean, 2)), class_colour(-1), "dashes")
        self.legend.set_entries([mean, *entries])
        chart.across.describe(tr("Instances, cluster by cluster"), is_whole=True)
        chart.up.describe(tr("Silhouette"))
        chart.set_home(
            *padded(0.5, len(view.values) + 0.5, 0.01), *padded(view.values.min(initial=0), 1, 0.03)
        )
        chart.describe_at = self._describe
        chart.clicked.connect(self._pick)

    def _describe(self, x: float, y: float) -> str:
        if not 0 <= (bar := round(x) - 1) < len(self._values):
            return ""
        return tr(
            "Instance {number:,}\nCluster {cluster}\nSilhouette: {value}",
            number=self._row_ids[bar] + 1,
            cluster=self._clusters[bar],
            value=rounded(self._values[bar], 3),
        )

    def _pick(self, x: float, y: float) -> None:
        if 0 <= (bar := round(x) - 1) < len(self._values):
            self._link.pick(self._row_ids[bar:][self._clusters[bar:] == self._clusters[bar]])
