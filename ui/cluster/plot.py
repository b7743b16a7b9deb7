"""The clusters on two attributes, with their centres."""

from PySide6.QtGui import QColor

from workbench.evaluation.result import Clustering

from ..plots.attribute_scatter import AttributeScatter
from ..plots.chart import pg
from ..plots.colours import NEUTRAL, class_colour, class_shape
from ..plots.groups import groups_of_labels
from ..plots.legend import Entry
from ..selection import Link
from ..theme import colours
from ..widgets.text import translator

tr = translator("ClusterPlot")


class ClusterPlot(AttributeScatter):
    def __init__(self, result: Clustering, pair: tuple[int, int], link: Link) -> None:
        names = [tr("Cluster {} ({:,})").format(number, size) for number, size in enumerate(result.sizes)]
        groups = groups_of_labels(result.assignments, names, tr("no cluster"))
        caption = tr("Clusters that overlap here may differ on other attributes.")
        super().__init__(result.data, link, pair, groups=groups, caption=caption)
        self._result = result
        self.decorate = self._mark_centres
        self.canvas.restyled.connect(self.redraw)
        self.redraw()

    def _mark_centres(self, *axes: int) -> None:
        used, centres = self._result.model.learner.schema, self._result.centres
        names = [self._result.data.schema.names[index] for index in axes]
        if centres is None or not all(name in used for name in names):
            return
        x, y = (centres[:, used.index(name)] for name in names)
        numbers = range(len(centres))
        looks = {"symbol": [*map(class_shape, numbers)], "brush": [*map(class_colour, numbers)]}
        self.canvas.addItem(
            pg.ScatterPlotItem(
                x, y, size=26, pen=pg.mkPen(colours().text, width=1.5), brush=colours().surface
            )
        )
        self.canvas.addItem(pg.ScatterPlotItem(x, y, size=15, pen=None, **looks))
        self.add_key(Entry(tr("centre"), QColor(NEUTRAL), "ring"))
