"""The clusters on two attributes or principal components, with their centres and ellipses."""

from functools import partial

import numpy as np
from PySide6.QtGui import QColor

from workbench.language import tr
from workbench.views.clusters import ClusterMapView, Outline

from ..selection import Link
from ..tasks import Background
from ..theme import colours
from .attribute_scatter import AttributeScatter
from .chart import padded, pg
from .colours import NEUTRAL, class_colour, class_shape
from .groups import groups_of_labels
from .legend import Entry
from .plot_area import Markers


class ClusterPlot(AttributeScatter):
    def __init__(self, view: ClusterMapView, link: Link) -> None:
        groups = groups_of_labels(view.clusters, view.names, tr("no cluster"))
        super().__init__(view.data, link, view.pair, groups=groups, caption=view.caption)
        self._view, self._outlining = view, Background(self)
        self.outlines: list[Outline] = []
        self.decorate = self._outline
        self.canvas.restyled.connect(self.redraw)
        self.redraw()

    def _outline(self, x: int, y: int) -> None:
        self._outlining.run(partial(self._view.outlines, x, y), self._draw_outlines, len(self._view.data))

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
        chart.addItem(Markers(x, y, size=22, pen=rim, brush=colours().surface))
        chart.addItem(Markers(x, y, size=13, pen=None, **looks))
        self.add_key(Entry(tr("centre"), QColor(NEUTRAL), "ring"))
        if ellipses:
            self.add_key(Entry(tr("2 standard deviations"), QColor(NEUTRAL), "line"))
            shown = np.vstack([np.column_stack([self.x_values, self.y_values]), *ellipses.values()]).T
            across, up = (padded(np.nanmin(values), np.nanmax(values), 0.03) for values in shown)
            chart.set_home(*across, *up)
