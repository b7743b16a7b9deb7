"""The tree of joins, with a cut that the user drags."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import Qt

from workbench.analyses.cluster.dendrogram import dendrogram
from workbench.analyses.cluster.result import Clustering
from workbench.data import Array
from workbench.plugins.hierarchy import Hierarchy
from workbench.wording import counted, readable

from ..plots.chart import Chart, padded, pg
from ..plots.colours import class_colour
from ..plots.frame import PlotFrame
from ..plots.legend import Entry
from ..selection import Link
from ..theme import colours
from ..widgets.layout import button
from ..widgets.schemes.fields import whole_number_box
from ..widgets.text import label, translator

tr = translator("DendrogramPlot")
_NEAR_PIXELS = 8


class DendrogramPlot(PlotFrame):
    """`use_count` makes the cut a result of its own."""

    def __init__(
        self, result: Clustering, tree: Hierarchy, link: Link, use_count: Callable[[int], None]
    ) -> None:
        self._result, self._link, self._drawing = result, link, dendrogram(tree)
        leaves = self._drawing.leaf_count
        self.count_box = whole_number_box(result.cluster_count, 1, min(leaves, tree.count_at(0)))
        self.count_box.setAccessibleName(tr("Clusters at the cut"))
        hint = tr("Make a new result with the clusters at this cut")
        self.use_button = button(
            tr("Use this cut"), lambda: use_count(self.count_box.value()), hint, "primary"
        )
        caption = tr(
            "Groups that join low down are alike, and a long upright line is a natural place to cut. "
            "Drag the dashed line to move the cut, and click a branch to pick its instances."
        )
        controls = (label(tr("Clusters at the cut")), self.count_box, self.use_button, None)
        super().__init__(Chart(), tr("Dendrogram"), *controls, caption=caption)
        chart, top = self.canvas, float(tree.heights[-1]) * 1.06
        self._levels = np.concatenate([[top], tree.heights[::-1], [0]])
        self._branches: list[pg.PlotCurveItem] = []
        self.cut = pg.InfiniteLine(angle=0, movable=True, bounds=(0, top))
        self.cut.setZValue(1)
        self.cut.setCursor(Qt.CursorShape.SizeVerCursor)
        chart.addItem(self.cut)
        if leaves < tree.size:
            title = tr("{:,} instances, gathered into {} small groups").format(tree.size, leaves)
            chart.across.describe(title, [""] * leaves)
        else:
            numbers = result.data.row_ids[self._drawing.leaves.argsort()] + 1
            chart.across.describe(tr("Instance"), [*map(str, numbers)])
        chart.up.describe(tr("Distance at which groups join"))
        chart.set_home(*padded(-0.5, leaves - 0.5, 0.01), *padded(0, top, 0.02))
        chart.describe_at = self._describe
        chart.clicked.connect(self._pick)
        chart.restyled.connect(self._restyle)
        self.cut.sigDragged.connect(self._follow_cut)
        self.count_box.valueChanged.connect(self._show_count)
        self._restyle()

    def _restyle(self) -> None:
        self.cut.setPen(pg.mkPen(colours().text, width=3, dash=[3, 2]))
        self.cut.setHoverPen(pg.mkPen(colours().accent, width=5))
        self._show_count(self.count_box.value())

    def _follow_cut(self) -> None:
        self.count_box.setValue(self._drawing.tree.count_at(self.cut.value()))

    def _show_count(self, count: int) -> None:
        chart, drawing = self.canvas, self._drawing
        if not self.cut.moving:
            self.cut.setValue(self._levels[count - 1 : count + 1].mean())
        while self._branches:
            chart.removeItem(self._branches.pop())
        clusters = drawing.branch_clusters(count)
        for cluster in np.unique(clusters).tolist():
            x, y = drawing.x[clusters == cluster].ravel(), drawing.y[clusters == cluster].ravel()
            pen = pg.mkPen(class_colour(cluster), width=2 if drawing.leaf_count <= 60 else 1.4)
            self._branches.append(pg.PlotCurveItem(x, y, connect=np.arange(len(x)) % 3 < 2, pen=pen))
            chart.addItem(self._branches[-1])
        sizes = enumerate(np.bincount(drawing.tree.cut(count)))
        self.legend.set_entries(
            [Entry(tr("Cluster {} ({:,})").format(n, size), class_colour(n), "line") for n, size in sizes]
        )
        self.use_button.setEnabled(count != self._result.cluster_count)

    def _members_at(self, x: float, y: float) -> tuple[Array, float] | None:
        """The instances under the nearest upright line, and the height at which they join others."""
        drawing, (width, height) = self._drawing, self.canvas.pixel_size()
        beyond = y - np.clip(y, drawing.y[:, 0], drawing.y[:, 1])
        distances = np.hypot((drawing.x[:, 0] - x) / width, beyond / height)
        branch = int(distances.argmin())
        return (drawing.members(branch), drawing.y[branch, 1]) if distances[branch] < _NEAR_PIXELS else None

    def _describe(self, x: float, y: float) -> str:
        if (found := self._members_at(x, y)) is None:
            return ""
        rows, height = found
        number = self._result.data.row_ids[rows[0]] + 1
        who = tr("Instance {:,}").format(number) if len(rows) == 1 else counted(len(rows), "instance")
        return tr("{}\nJoins others at a distance of {}").format(who, readable(height))

    def _pick(self, x: float, y: float) -> None:
        found = self._members_at(x, y)
        self._link.pick(self._result.data.row_ids[[] if found is None else found[0]])
