"""The clusters on two attributes or principal components, with their centres and ellipses."""

from functools import partial

import numpy as np
from PySide6.QtGui import QColor

from workbench.analyses.cluster.analysis import ClusterAnalysis
from workbench.analyses.cluster.cluster_map import Outline, outlines
from workbench.analyses.cluster.result import Clustering

from ..plots.attribute_scatter import AttributeScatter
from ..plots.chart import padded, pg
from ..plots.colours import NEUTRAL, class_colour, class_shape
from ..plots.groups import groups_of_labels
from ..plots.legend import Entry
from ..selection import Link
from ..tasks import Background
from ..theme import colours
from ..widgets.text import translator

tr = translator("ClusterPlot")


def cluster_names(result: Clustering) -> list[str]:
    return [tr("Cluster {} ({:,})").format(number, size) for number, size in enumerate(result.sizes)]


class ClusterPlot(AttributeScatter):
    def __init__(self, analysis: ClusterAnalysis, link: Link) -> None:
        groups = groups_of_labels(
            analysis.result.assignments, cluster_names(analysis.result), tr("no cluster")
        )
        caption = tr("Clusters that overlap here may differ on other attributes.")
        if analysis.map.components:
            caption += " " + tr("A principal component blends them all, and keeps that % of the spread.")
        super().__init__(analysis.map.data, link, analysis.map.pair, groups=groups, caption=caption)
        self._analysis, self._outlining = analysis, Background(self)
        self.outlines: list[Outline] = []
        self.decorate = self._outline
        self.canvas.restyled.connect(self.redraw)
        self.redraw()

    def _outline(self, x: int, y: int) -> None:
        result = self._analysis.result
        work = partial(outlines, self._analysis.map.data, result.assignments, result.learner, x, y)
        self._outlining.run(work, self._draw_outlines, len(result.data))

    def _draw_outlines(self, found: list[Outline]) -> None:
        self.outlines, chart = found, self.canvas
        if not (found and len(self.drawn)):
            return
        ellipses = {each.cluster: each.ellipse for each in found if each.ellipse is not None}
        for cluster, points in ellipses.items():
            chart.addItem(
                pg.PlotCurveItem(*points.T, pen=pg.mkPen(class_colour(cluster), width=1.5), antialias=True)
            )
        numbers, (x, y) = [each.cluster for each in found], np.array([each.centre for each in found]).T
        looks = {"symbol": [*map(class_shape, numbers)], "brush": [*map(class_colour, numbers)]}
        rim = pg.mkPen(colours().text, width=1.5)
        chart.addItem(pg.ScatterPlotItem(x, y, size=22, pen=rim, brush=colours().surface))
        chart.addItem(pg.ScatterPlotItem(x, y, size=13, pen=None, **looks))
        self.add_key(Entry(tr("centre"), QColor(NEUTRAL), "ring"))
        if ellipses:
            self.add_key(Entry(tr("2 standard deviations"), QColor(NEUTRAL), "line"))
            shown = np.vstack([np.column_stack([self.x_values, self.y_values]), *ellipses.values()]).T
            across, up = (padded(np.nanmin(values), np.nanmax(values), 0.03) for values in shown)
            chart.set_home(*across, *up)
